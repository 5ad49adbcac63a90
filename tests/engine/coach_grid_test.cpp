#include "engine/coach/coach.h"
#include "rules/grid/grid_position.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

using Row = std::array<int, 3>;
constexpr std::array<Row, 8> rows{
    {{0, 1, 2}, {3, 4, 5}, {6, 7, 8}, {0, 3, 6}, {1, 4, 7}, {2, 5, 8}, {0, 4, 8}, {2, 4, 6}}};

/// The rows where the seat has this many marks and the other seat none, once it has marked `extra` too.
std::vector<Row> rowsWith(const GridPosition& position, Seat seat, int marks, Move extra = offBoard) {
    std::vector<Row> found;
    for (const Row& row : rows)
        if (std::ranges::count_if(row, [&](int at) { return at == extra || position.owner(at) == seat; }) ==
                marks &&
            std::ranges::none_of(row, [&](int at) { return position.owner(at) == 1 - seat; }))
            found.push_back(row);
    return found;
}

Places squaresOf(const std::vector<Row>& some, Move through = offBoard) {
    std::set<int> squares;
    for (const Row& row : some)
        if (through == offBoard || std::ranges::count(row, through) > 0)
            squares.insert(row.begin(), row.end());
    return {squares.begin(), squares.end()};
}

bool forks(const GridPosition& position, Seat seat, Move move) {
    std::set<int> gaps;
    for (const int square : squaresOf(rowsWith(position, seat, 2, move)))
        if (square != move && !position.owner(square))
            gaps.insert(square);
    return gaps.size() > 1;
}

bool holds(const GridPosition& position, Move move, const Reason& reason) {
    const Enumeration truth(position);
    const Seat mover = position.turn();
    const int result = truth.valueOf(position, move);
    Places theirForks = position.legalMoves();
    std::erase_if(theirForks, [&](Move square) { return !forks(position, 1 - mover, square); });
    switch (reason.idea) {
    case Idea::Win: return result == 1 && reason.places == squaresOf(rowsWith(position, mover, 2), move);
    case Idea::Block:
        return !reason.places.empty() && reason.places == squaresOf(rowsWith(position, 1 - mover, 2), move);
    case Idea::Fork: return result == 1 && forks(position, mover, move);
    case Idea::PrepareFork: return result == 1 && !forks(position, mover, move);
    case Idea::StopFork: return result == 0 && !theirForks.empty() && reason.places == theirForks;
    case Idea::HoldDraw: return result == 0 && reason.places == truth.bestMoves(position);
    case Idea::Resist: return result == -1;
    default: return false;
    }
}

bool holds(const GridPosition& position, Move move, const Slip& slip) {
    const PositionPtr next = position.after(move);
    const Places threats = squaresOf(rowsWith(next->as<GridPosition>(), next->turn(), 2));
    switch (slip.fault) {
    case Fault::MissedWin:
        return !slip.places.empty() && slip.places == squaresOf(rowsWith(position, position.turn(), 2));
    case Fault::MissedBlock: return !threats.empty() && slip.places == threats;
    case Fault::AllowedFork: return threats.empty() && Enumeration(*next).value(*next) == 1;
    case Fault::MissedFork: return Enumeration(position).value(position) == 1;
    default: return false;
    }
}

/// Every position of an unfinished game, whoever started it.
std::vector<GridPosition> allPositions() {
    std::vector<GridPosition> all{GridPosition(0), GridPosition(1)};
    std::set<std::pair<grid::Board, Seat>> seen;
    for (std::size_t index = 0; index < all.size(); ++index)
        for (const Move move : all[index].legalMoves())
            if (const auto next = all[index].after(move)->as<GridPosition>();
                !next.isOver() && seen.emplace(next.board(), next.turn()).second)
                all.push_back(next);
    return all;
}

} // namespace

class CoachGridTest : public QObject {
    Q_OBJECT

private slots:
    void everyHintIsOptimalAndItsReasonHolds() {
        const Coach coach;
        const auto positions = allPositions();
        QCOMPARE(positions.size(), 2 * 4520);
        std::set<Idea> ideas;
        for (const GridPosition& position : positions) {
            const Hint hint = coach.hint(position, {});
            const Enumeration truth(position);
            QCOMPARE(hint.value, truth.value(position));
            QCOMPARE(hint.value, truth.valueOf(position, hint.move));
            QVERIFY2(holds(position, hint.move, hint.reason), idOf(hint.reason.idea).data());
            if (!rowsWith(position, position.turn(), 2).empty())
                QCOMPARE(hint.reason.idea, Idea::Win);
            else if (!rowsWith(position, 1 - position.turn(), 2).empty())
                QCOMPARE(hint.reason.idea, Idea::Block);
            ideas.insert(hint.reason.idea);
        }
        for (const Idea idea : {Idea::Fork, Idea::PrepareFork, Idea::StopFork, Idea::HoldDraw})
            QVERIFY(ideas.contains(idea));
    }

    void everyMoveIsJudgedTruly() {
        const Coach coach;
        for (const GridPosition& position : allPositions()) {
            const Enumeration truth(position);
            const int value = truth.value(position);
            for (const Move move : position.turn() == 0 ? position.legalMoves() : std::vector<Move>()) {
                const MoveComment comment = coach.judgeMove(position, move, {});
                const int loss = value - truth.valueOf(position, move);
                QCOMPARE(comment.loss(), loss);
                QCOMPARE(comment.verdict, loss == 0 ? Verdict::Best : Verdict::Mistake);
                QVERIFY(loss == 0 ? holds(position, move, comment.reason)
                                  : holds(position, move, comment.slip.value()));
                if (loss > 0)
                    QCOMPARE(truth.valueOf(position, comment.better.value().move), value);
            }
        }
    }

    void aMoveInALostGameIsNotTheMistake() {
        GameRecord record({Game::Classic, {3, 3}, 2, 0});
        // The move on an edge square is the one that loses. The later failure to block changes nothing.
        playAll(record, "2 1 3 9");
        const Review review = Coach().review(record, {});
        QCOMPARE(review.keyMoments([](int) { return true; }), std::vector{1});
        QCOMPARE(review.decisiveMistake(), 1);
        QCOMPARE(review.comments[3].verdict, Verdict::Best);
        QCOMPARE(review.outlooks[1].lead(), 0);
        QCOMPARE(review.outlooks[2].lead(), 1);
        QCOMPARE(review.outlooks[5].lead(), 1);
    }
};

TEST_SUITE(CoachGridTest)
#include "coach_grid_test.moc"
