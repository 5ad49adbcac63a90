#pragma once

#include "rules/random.h"
#include "school/tournament/tournament.h"

namespace puntigato {

/// Where two pupils share a computer, their tables are played one after the other.
enum class Seating { ATableEach, TwoToAComputer };

/// The game and the size of board that a tournament is played with.
struct GameAndBoard {
    Game game;
    BoardSize board;

    /// For example "Puntito, 5 × 5 puntos".
    QString title() const;
    /// Estimates the minutes that children need to play one round and change tables.
    int minutesARound(Seating seating) const;

    bool operator==(const GameAndBoard&) const = default;
};

/// The games and boards that a tournament can be played with.
QList<GameAndBoard> tournamentChoices();

/// The system and the number of rounds that are suggested for a tournament.
struct Proposal {
    Tournament::System system;
    int rounds;
};

int roundsOfRoundRobin(int pupils);
/// The Swiss rounds that are needed for a single winner. With fewer, two pupils may both win all their games.
int roundsForOneWinner(int pupils);
/// More Swiss rounds than this would hardly change the standings.
int mostUsefulSwissRounds(int pupils);
/// Estimates the length of a whole tournament, including its start and the podium at its end.
int minutesFor(const GameAndBoard& gameAndBoard, Seating seating, int rounds);
/// Proposes a round robin if there is time for it. Otherwise it proposes a Swiss with as many rounds as fit,
/// up to `mostUsefulSwissRounds`.
Proposal propose(const GameAndBoard& gameAndBoard, Seating seating, int pupils, int minutes);

/// Draws the entrants' order, and pairs the first round. Throws a Problem for too few or too many pupils.
Tournament openTournament(const GameAndBoard& gameAndBoard, const Proposal& proposal, QStringList pupils,
                          Random& random);

/// The message for a number of pupils that is too small or too large for a tournament.
QString explainWrongSize(int pupils);

/// Returns "Suizo" or "Todos contra todos", in the current language.
QString titleOf(Tournament::System system);

} // namespace puntigato
