#pragma once

#include "rules/random.h"
#include "school/tournament/tournament.h"

namespace puntigato {

/// Where two pupils share a computer, their tables are played one after the other.
enum class Seating { ATableEach, TwoToAComputer };

/// What a tournament is played on.
struct Field {
    Game game;
    BoardSize board;

    /// "Puntito, 5 × 5 puntos".
    QString title() const;
    /// For children to play a game, and to change tables.
    int minutesARound(Seating seating) const;

    bool operator==(const Field&) const = default;
};

/// Those on offer.
QList<Field> tournamentFields();

struct Proposal {
    Tournament::System system;
    int rounds;
};

int roundsOfRoundRobin(int pupils);
/// With fewer, two pupils may win all their games.
int roundsForOneWinner(int pupils);
/// More would hardly change the standings.
int mostUsefulSwissRounds(int pupils);
/// With the start and the podium.
int minutesFor(const Field& field, Seating seating, int rounds);
/// All against all if there is time for it, and otherwise as many Swiss rounds as fit or are of use.
Proposal propose(const Field& field, Seating seating, int pupils, int minutes);

/// Draws the entrants' order, and pairs the first round. Throws a Problem for too few or too many.
Tournament openTournament(const Field& field, const Proposal& proposal, QStringList pupils, Random& random);

/// Why so many cannot play one.
QString explainSize(int pupils);

/// "Suizo", or "Todos contra todos".
QString titleOf(Tournament::System system);

} // namespace puntigato
