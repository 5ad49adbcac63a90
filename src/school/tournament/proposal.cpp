#include "school/tournament/proposal.h"

#include "play/referee/header.h"
#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/tr.h"

#include <bit>

namespace puntigato {
namespace {

/// The time for starting the tournament and for its podium.
constexpr int minutesOfCeremony = 5;

} // namespace

QString GameAndBoard::title() const {
    return rulesOf(game).sideLengths.isFixed() ? titleOf(game) : titleOf(game) + ", " + describe(board);
}

int GameAndBoard::minutesPerRound(Seating seating) const {
    constexpr int secondsPerMove = 8;
    constexpr int minutesToChangeTables = 2;
    const auto moves = static_cast<int>(startOf({game, board, 2, 0})->legalMoves().size());
    // With shared computers, a round's games are played in two shifts, or sometimes three (see
    // `shiftsOfTables`). The estimate takes the average.
    const double shifts = seating == Seating::TwoPupilsPerComputer ? 2.5 : 1;
    return qRound(shifts * moves * secondsPerMove / 60) + minutesToChangeTables;
}

QList<GameAndBoard> tournamentChoices() {
    QList<GameAndBoard> choices;
    for (const int side : {4, 5, 6, 7, 9})
        choices << GameAndBoard{mainGame, {side, side}};
    for (const Game game : allGames)
        if (game != mainGame)
            choices << GameAndBoard{game, rulesOf(game).defaultBoard};
    return choices;
}

int roundsForOneWinner(int pupils) {
    return static_cast<int>(std::bit_width(static_cast<unsigned>(std::max(2, pupils) - 1)));
}

int maxUsefulSwissRounds(int pupils) {
    return roundsForOneWinner(pupils) + 2;
}

int minutesOfTournament(const GameAndBoard& gameAndBoard, Seating seating, int rounds) {
    return minutesOfCeremony + rounds * gameAndBoard.minutesPerRound(seating);
}

TournamentProposal proposeTournament(const GameAndBoard& gameAndBoard, Seating seating, int pupils,
                                     int minutes) {
    const int fit = std::max(1, (minutes - minutesOfCeremony) / gameAndBoard.minutesPerRound(seating));
    if (fit >= roundsOfRoundRobin(pupils))
        return {Tournament::System::RoundRobin, roundsOfRoundRobin(pupils)};
    return {Tournament::System::Swiss, std::min(fit, maxUsefulSwissRounds(pupils))};
}

Tournament createTournament(const GameAndBoard& gameAndBoard, const TournamentProposal& proposal,
                            QStringList pupils, Random& random) {
    if (!Tournament::entrantCounts.contains(static_cast<int>(pupils.size())))
        throw Problem(explainWrongEntrantCount(static_cast<int>(pupils.size())));
    for (auto left = static_cast<int>(pupils.size()); left > 1; --left)
        pupils.swapItemsAt(left - 1, random.below(left));
    Tournament tournament{MatchHeader::newId(),
                          QDateTime::currentDateTime(),
                          gameAndBoard.game,
                          gameAndBoard.board,
                          proposal.system,
                          proposal.rounds,
                          pupils};
    tournament.pairNextRound();
    return tournament;
}

QString explainWrongEntrantCount(int pupils) {
    return Text::tr("Un torneo necesita de %1 a %2 alumnos, y hay %3.")
        .arg(Tournament::entrantCounts.min)
        .arg(Tournament::entrantCounts.max)
        .arg(pupils);
}

QString titleOf(Tournament::System system) {
    return system == Tournament::System::Swiss ? Text::tr("Suizo") : Text::tr("Todos contra todos");
}

} // namespace puntigato
