#pragma once

#include "rules/random.h"
#include "school/tournament/round_robin.h"
#include "school/tournament/tournament.h"

namespace puntigato {

/// How many pupils sit at each computer. If two share a computer, their games are played one after the other,
/// so a round takes longer.
enum class Seating { ComputerPerPupil, TwoPupilsPerComputer };

/// The game and the size of board that a tournament is played with.
struct GameAndBoard {
    Game game;
    BoardSize board;

    /// A title such as "Puntito, 5 × 5 puntos".
    QString title() const;
    /// Estimates the minutes that children need to play one round and change tables.
    int minutesPerRound(Seating seating) const;

    bool operator==(const GameAndBoard&) const = default;
};

/// The games and boards that a tournament can be played with.
QList<GameAndBoard> tournamentChoices();

/// The system and the number of rounds that are suggested for a tournament.
struct TournamentProposal {
    Tournament::System system;
    int rounds;
};

/// The Swiss rounds that are needed for a single winner. With fewer, two pupils may both win all their games.
int roundsForOneWinner(int pupils);
/// The most rounds worth playing in a Swiss tournament. Further rounds would hardly change the standings.
int maxUsefulSwissRounds(int pupils);
/// Estimates the length of a whole tournament, including its start and the podium at its end.
int minutesOfTournament(const GameAndBoard& gameAndBoard, Seating seating, int rounds);
/// Proposes a round robin if there is time for it. Otherwise it proposes a Swiss with as many rounds as fit,
/// up to `maxUsefulSwissRounds`.
TournamentProposal proposeTournament(const GameAndBoard& gameAndBoard, Seating seating, int pupils,
                                     int minutes);

/// Creates a tournament: it shuffles the pupils, and pairs the first round. Throws a Problem for too few or
/// too many pupils.
Tournament createTournament(const GameAndBoard& gameAndBoard, const TournamentProposal& proposal,
                            QStringList pupils, Random& random);

/// The message for a number of pupils that is too small or too large for a tournament.
QString explainWrongEntrantCount(int pupils);

/// Returns "Suizo" or "Todos contra todos", in the current language.
QString titleOf(Tournament::System system);

} // namespace puntigato
