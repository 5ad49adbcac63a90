#include "engine/coach/coach.h"
#include "engine/coach/dots/effect.h"
#include "engine/coach/stages.h"
#include "engine/engine.h"
#include "support/suite.h"

#include <set>

using namespace puntigato;
using namespace puntigato::coach;

namespace {

// The helpers below use only the rules, and none of the coach's code.

/// How many boxes the mover can close in a row.
int mostToTake(const Position& position) {
    for (const Move move : position.isOver() ? std::vector<Move>() : position.legalMoves())
        if (const PositionPtr next = position.after(move);
            next->score(position.turn()) > position.score(position.turn()))
            return next->score(position.turn()) - position.score(position.turn()) + mostToTake(*next);
    return 0;
}

bool closesAny(const Position& position, Move move) {
    return position.after(move)->score(position.turn()) > position.score(position.turn());
}

int giftOf(const Position& position, Move move) {
    return closesAny(position, move) ? 0 : mostToTake(*position.after(move));
}

int leastGiftIn(const Position& position) {
    return giftOf(position, std::ranges::min(position.legalMoves(), {},
                                             [&](Move move) { return giftOf(position, move); }));
}

/// The chains and loops that contain one of these boxes. Each is a group of two or more boxes that have two
/// sides drawn and are joined by free lines.
std::set<std::set<int>> groupsWith(const DotsPosition& board, const auto& boxes) {
    std::set<std::set<int>> groups;
    for (const int start : boxes) {
        std::set<int> group;
        for (std::vector<int> pending{start}; !pending.empty();) {
            const int box = pending.back();
            pending.pop_back();
            if (box != dots::outside && board.sidesDrawn(box) == 2 && group.insert(box).second)
                for (const Move side : board.lattice().sides(box))
                    if (!board.lineOwner(side))
                        std::ranges::copy(board.lattice().boxesBeside(side), std::back_inserter(pending));
        }
        if (group.size() >= 2)
            groups.insert(group);
    }
    return groups;
}

GameRecord gameOfPupils(BoardSize board, Random& random) {
    GameRecord record({Game::Puntito, board, 2, 0});
    while (!record.position()->isOver())
        record.play(chooseMoveWithoutSearch(
            *record.position(), random.pick(std::array{Level::Learner, Level::Easy, Level::Medium}), random));
    return record;
}

} // namespace

class StagesTest : public QObject {
    Q_OBJECT

private slots:
    void anEffectIsWhatTheLineDoes() {
        using enum LineEffect::Kind;
        Random random(2);
        std::set<LineEffect::Kind> seen;
        for (int game = 0; game < 12; ++game) {
            const GameRecord record = gameOfPupils({5, 5}, random);
            for (int ply = 0; ply < record.size(); ++ply) {
                const auto& board = record.positionAfter(ply)->as<DotsPosition>();
                for (const Move line : board.legalMoves()) {
                    const auto [kind, boxes, shape] = effectOf(board, line);
                    seen.insert(kind);
                    QCOMPARE(kind == Takes, closesAny(board, line));
                    QCOMPARE(kind == Gives ? std::ssize(boxes) : 0, giftOf(board, line));
                    if (kind == Takes || kind == Gives)
                        continue;
                    const auto made =
                        groupsWith(board.after(line)->as<DotsPosition>(), board.lattice().boxesBeside(line));
                    QCOMPARE(made.size(), kind == Separates ? 2U : kind != None);
                    QVERIFY(made.size() != 1 || *made.begin() == std::set(boxes.begin(), boxes.end()));
                    QVERIFY(kind != Joins || groupsWith(board, boxes).size() == 2);
                }
            }
        }
        QCOMPARE(seen.size(), 6U);
    }

    void aBeginnersHintIsTheMoveThatTheirIdeasFind() {
        Random random(3);
        const Coach coach;
        int worseThanBest = 0;
        for (int game = 0; game < 25; ++game) {
            const GameRecord record = gameOfPupils({4, 4}, random);
            for (int ply = 6; ply < record.size(); ++ply) {
                const Position& position = *record.positionAfter(ply);
                const Hint best = coach.hint(position, {});
                const Hint hint = fittedToStage(position, best, game % 2 == 0 ? Stage::Boxes : Stage::Chains);
                QCOMPARE(hint.value, best.value);
                QCOMPARE(closesAny(position, hint.move), mostToTake(position) > 0);
                QCOMPARE(giftOf(position, hint.move), leastGiftIn(position));
                const bool isWorse = coach.judgeMove(position, hint.move, {}).loss() > 0;
                QVERIFY(!isWorse || hint.certainty != Certainty::Proof);
                worseThanBest += isWorse ? 1 : 0;
            }
        }
        QVERIFY(worseThanBest > 0);
    }

    void aReviewCorrectsWhatCouldBeSeenAndKeepsItsVerdicts() {
        Random random(4);
        const Coach coach;
        for (int game = 0; game < 25; ++game) {
            const GameRecord record = gameOfPupils({4, 4}, random);
            const Review whole = coach.review(record, {});
            const StagedReview staged(record, whole);
            for (const Stage stage : allStages) {
                const Review& review = staged.atStage(stage);
                for (int ply = 0; ply < record.size(); ++ply) {
                    const MoveComment& comment = review.comments[ply];
                    const Position& position = *record.positionAfter(ply);
                    const Move move = record.plies()[ply].move;
                    QCOMPARE(comment.wordingContext.stage, stage);
                    QVERIFY(comment.verdict == whole.comments[ply].verdict &&
                            comment.loss() == whole.comments[ply].loss());
                    QVERIFY(stageNeededForSlip(comment) <= stage);
                    const bool missesABox = mostToTake(position) > 0 && !closesAny(position, move);
                    const bool givesNeedlessly = giftOf(position, move) > 0 && leastGiftIn(position) == 0;
                    const auto& best = whole.comments[ply].better;
                    if (stage == Stage::Boxes && !(best && best->isSacrifice()))
                        QCOMPARE(comment.slip.has_value(),
                                 comment.loss() > 0 && (missesABox || givesNeedlessly));
                }
                for (const int ply : review.keyMoments([](int) { return true; }))
                    QVERIFY(stage < Stage::Control ||
                            review.comments[ply].marginChange.value().before.sign >= 0);
            }
        }
    }

    void oneBoxGivenEarlyIsOnlyABeginnersConcern() {
        GameRecord record({Game::Puntito, {9, 9}, 2, 0});
        for (const char* line : {"1,1h", "1,1v", "2,1v"})
            record.play(std::get<Move>(record.position()->parseMove(line)));
        const Review review = Coach().review(record, {.nodes = 1000});
        for (const Stage stage : allStages)
            QCOMPARE(fittedToStage(record, review, stage).comments.back().slip.has_value(),
                     stage == Stage::Boxes);
    }
};

TEST_SUITE(StagesTest)
#include "stages_test.moc"
