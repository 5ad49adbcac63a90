#include "engine/levels.h"
#include "rules/grid/grid_position.h"
#include "support/games.h"
#include "support/suite.h"

#include <map>
#include <set>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// Every move that the level may choose here, found by scripting each possible draw.
std::set<Move> choices(const Position& position, Level level) {
    std::set<Move> moves;
    for (std::uint64_t draw = 0; draw < position.legalMoves().size(); ++draw) {
        Random random = scripted({draw});
        moves.insert(chooseMoveWithoutSearch(position, level, random));
    }
    return moves;
}

std::set<Move> winningMoves(const Position& position, Seat seat) {
    const GridPosition forSeat(seat, position.as<GridPosition>().board());
    std::set<Move> moves;
    for (const Move move : forSeat.legalMoves())
        if (forSeat.after(move)->score(seat) == 1)
            moves.insert(move);
    return moves;
}

std::set<Move> allMoves(const Position& position) {
    const auto moves = position.legalMoves();
    return {moves.begin(), moves.end()};
}

} // namespace

class GridPlayersTest : public QObject {
    Q_OBJECT

    /// Plain minimax over every position, for the seat to move.
    int solve(const PositionPtr& position) {
        const grid::Board& board = position->as<GridPosition>().board();
        if (!m_values.contains(board)) {
            int best = position->isOver() ? -position->score(1 - position->turn()) : -1;
            for (const Move move : position->legalMoves())
                best = std::max(best, -solve(position->after(move)));
            m_values[board] = best;
            if (!position->isOver())
                m_open.push_back(position);
        }
        return m_values[board];
    }

    std::map<grid::Board, int> m_values;
    std::vector<PositionPtr> m_open;

private slots:
    void initTestCase() {
        QCOMPARE(solve(gatoAfter("")), 0);
        QCOMPARE(m_open.size(), 4'520U);
    }

    void randomIgnoresEvenAWin() {
        for (const PositionPtr& position : m_open)
            QCOMPARE(choices(*position, Level::Random), allMoves(*position));
    }

    void opportunistNeverMissesAWinAndDoesNotPreferBlocking() {
        for (const PositionPtr& position : m_open) {
            const auto wins = winningMoves(*position, position->turn());
            QCOMPARE(choices(*position, Level::Opportunist), wins.empty() ? allMoves(*position) : wins);
        }
    }

    void carefulWinsOrElseBlocks() {
        for (const PositionPtr& position : m_open) {
            auto expected = winningMoves(*position, position->turn());
            if (expected.empty())
                expected = winningMoves(*position, 1 - position->turn());
            QCOMPARE(choices(*position, Level::Careful), expected.empty() ? allMoves(*position) : expected);
        }
    }

    // The empty board and the centre opening are both draws, so this shows that `perfect` never loses a game.
    void perfectNeverLowersTheValue() {
        for (const PositionPtr& position : std::vector(m_open))
            for (const Move move : choices(*position, Level::Perfect))
                QCOMPARE(-solve(position->after(move)), solve(position));
    }

    void choicesAreUniform() {
        const auto threatened = gatoAfter("1 5 2");
        for (const Level level : {Level::Random, Level::Opportunist}) {
            Random random(11);
            std::map<Move, int> byMove;
            for (int draw = 0; draw < 12'000; ++draw)
                ++byMove[chooseMoveWithoutSearch(*threatened, level, random)];
            std::vector<int> counts;
            for (const Move move : threatened->legalMoves())
                counts.push_back(byMove[move]);
            QVERIFY(looksUniform(counts));
        }
    }

    void levelsFormALadder() {
        QCOMPARE(levelAbove(Game::Gato, Level::Opportunist), Level::Careful);
        QVERIFY(!levelAbove(Game::Gato, Level::Perfect));
        QCOMPARE(levelAbove(Game::Puntito, Level::Beginner), Level::Novice);
    }
};

TEST_SUITE(GridPlayersTest)
#include "grid_players_test.moc"
