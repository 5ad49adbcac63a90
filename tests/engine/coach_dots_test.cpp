#include "engine/coach/coach.h"
#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/dots_adviser.h"
#include "engine/coach/dots/tactics.h"
#include "engine/engine.h"
#include "engine/levels.h"
#include "support/claims.h"
#include "support/solved.h"
#include "support/suite.h"

#include <map>
#include <set>

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

/// A game of mostly careful moves with an occasional slip, played until `lines` free lines are left.
GameRecord gameDownTo(std::size_t lines, const Table& table, Random& random) {
    GameRecord record(table);
    while (record.position()->legalMoves().size() > lines)
        record.play(chooseMoveWithoutSearch(*record.position(),
                                            random.below(12) == 0 ? Level::Beginner : Level::Medium, random));
    return record;
}

Table smallTable(Random& random) {
    return {Game::Puntito, {4 + random.below(2), 3 + random.below(3)}, 2, random.below(2)};
}

QByteArray about(const Position& position, Move move, std::string_view id) {
    std::string text = std::string(id) + ' ' + position.notation(move) + " on " +
                       notation(position.as<DotsPosition>().lattice().size()) + " with";
    for (const Move line : position.legalMoves())
        text += ' ' + position.notation(line);
    return QByteArray::fromStdString(text);
}

bool anyPly(int /*ply*/) {
    return true;
}

/// Calls `check` on each position of the ends of many small games.
template <typename Check>
void onSmallEndings(int games, Check check) {
    Random random(8);
    for (; games > 0 && !QTest::currentTestFailed(); --games) {
        PositionPtr position = gameDownTo(16, smallTable(random), random).position();
        const Enumeration truth(*position);
        for (; !position->isOver();
             position = position->after(chooseMoveWithoutSearch(*position, Level::Easy, random)))
            check(position->as<DotsPosition>(), truth);
    }
}

} // namespace

class CoachDotsTest : public QObject {
    Q_OBJECT

private slots:
    void everyBoxOfALargeBoardGoesIntoOneUnbrokenRun() {
        Random random(1);
        GameRecord record({Game::Puntito, {20, 20}, 2, 0});
        playAtRandom(record, random);
        for (int ply = 0; ply < record.size(); ply += 10) {
            const auto& board = record.positionAfter(ply)->as<DotsPosition>();
            const auto areLinked = [&](int one, int other) {
                return std::ranges::any_of(board.lattice().sides(one), [&](Move side) {
                    return !board.lineOwner(side) &&
                           std::ranges::count(board.lattice().sides(other), side) > 0;
                });
            };
            Places boxes;
            for (int box = 0; box < board.lattice().boxCount(); ++box)
                if (board.sidesDrawn(box) == 2)
                    boxes.push_back(box);
            std::set<int> unused(boxes.begin(), boxes.end());
            for (const ChainOrLoop& run : chainsAndLoopsAmong(board, boxes)) {
                for (std::size_t place = 0; place < run.boxes.size(); ++place)
                    QVERIFY(unused.erase(run.boxes[place]) == 1 &&
                            (place == 0 || areLinked(run.boxes[place - 1], run.boxes[place])));
                for (const int box : unused)
                    QVERIFY(!areLinked(box, run.boxes.front()) && !areLinked(box, run.boxes.back()));
                QCOMPARE(run.isLoop, run.isLong() && areLinked(run.boxes.front(), run.boxes.back()));
            }
            QVERIFY(unused.empty());
        }
    }

    void provedHintsAreAmongTheBestMoves() {
        const std::vector<Solved> sample = solvedPositions();
        std::size_t proved = 0;
        for (const auto& [position, value, best] : sample) {
            const Hint hint = Coach().hint(*position, {.nodes = 2'000'000});
            const QByteArray context = about(*position, hint.move, idOf(hint.reason.idea));
            const bool isSmall = position->legalMoves().size() <= Enumeration::mostLines;
            const auto truth = isSmall ? std::make_unique<Enumeration>(*position) : nullptr;
            QVERIFY2(Claims(*position, truth.get()).hold(hint.move, hint.reason), context);
            if (hint.certainty == Certainty::Proof)
                QVERIFY2(std::ranges::count(best, hint.move) == 1, context);
            if (hint.value)
                QCOMPARE(hint.value, value);
            proved += hint.value ? 1 : 0;
        }
        QVERIFY2(proved >= sample.size() * 9 / 10 && proved > 0, qPrintable(QString::number(proved)));
    }

    void hintsAreOptimalAndTheirReasonsHold() {
        const Coach coach;
        std::set<Idea> ideas;
        onSmallEndings(250, [&](const DotsPosition& board, const Enumeration& truth) {
            const Hint hint = coach.hint(board, {});
            const QByteArray context = about(board, hint.move, idOf(hint.reason.idea));
            QVERIFY2(hint.value == truth.value(board) && hint.value == truth.valueOf(board, hint.move),
                     context);
            QVERIFY2(Claims(board, &truth).hold(hint.move, hint.reason), context);
            ideas.insert(hint.reason.idea);
            // The coach's panel and its hint must agree.
            const LongChainCount count = coach.countLongChains(board, {}).value();
            QVERIFY2(!count.controller || (count.controller == board.turn()) == truth.hasControl(board),
                     context);
            const ChainSurvey survey = chainSurveyOf(board);
            QCOMPARE(hint.longChainCount.has_value(), survey.offered.empty() && !survey.safeLines.empty());
            if (hint.longChainCount) {
                QVERIFY2(!hint.longChainCount->controller ||
                             (hint.longChainCount->controller == board.turn()) == truth.hasControl(board),
                         context);
                QVERIFY(hint.longChainCount->seatWantingEven == count.seatWantingEven &&
                        hint.longChainCount->fixedLongChains == count.fixedLongChains);
            }
        });
        for (auto idea = static_cast<int>(Idea::TakeBox); idea <= static_cast<int>(Idea::Give); ++idea)
            QVERIFY2(ideas.contains(static_cast<Idea>(idea)), idOf(static_cast<Idea>(idea)).data());
    }

    void everyMoveIsJudgedTruly() {
        const Coach coach;
        std::set<Fault> faults;
        int losses = 0;
        int withoutCause = 0;
        onSmallEndings(100, [&](const DotsPosition& board, const Enumeration& truth) {
            const Claims claims(board, &truth);
            const int lead = board.score(board.turn()) - board.score(1 - board.turn());
            for (const Move line : board.legalMoves()) {
                const MoveComment comment = coach.judgeMove(board, line, {});
                const int before = lead + truth.value(board);
                const int after = lead + truth.valueOf(board, line);
                QCOMPARE(comment.loss(), before - after);
                if (before == after) {
                    QCOMPARE(comment.verdict, Verdict::Best);
                    QVERIFY2(claims.hold(line, comment.reason),
                             about(board, line, idOf(comment.reason.idea)));
                    continue;
                }
                QCOMPARE(comment.verdict, before < 0 || after > 0 ? Verdict::Inaccuracy : Verdict::Mistake);
                QCOMPARE(lead + truth.valueOf(board, comment.better.value().move), before);
                QVERIFY2(claims.hold(line, comment.slip.value()),
                         about(board, line, idOf(comment.slip->fault)));
                QVERIFY2(claims.corrects(line, *comment.slip, *comment.better),
                         about(board, line, idOf(comment.slip->fault)));
                faults.insert(comment.slip->fault);
                ++losses;
                withoutCause += comment.slip->fault == Fault::WorseEnding ? 1 : 0;
            }
        });
        for (auto fault = static_cast<int>(Fault::LeftBoxes); fault <= static_cast<int>(Fault::WorseEnding);
             ++fault)
            QVERIFY2(faults.contains(static_cast<Fault>(fault)), idOf(static_cast<Fault>(fault)).data());
        QVERIFY(10 * withoutCause <= losses);
    }

    void whatIsSaidWithNoSearchHoldsToo() {
        const Coach coach;
        onSmallEndings(100, [&](const DotsPosition& board, const Enumeration& truth) {
            const Claims claims(board, nullptr);
            const Hint hint = coach.hint(board, {.nodes = 0});
            QVERIFY2(claims.hold(hint.move, hint.reason), about(board, hint.move, idOf(hint.reason.idea)));
            QVERIFY(hint.certainty != Certainty::Proof ||
                    truth.valueOf(board, hint.move) == truth.value(board));
            for (const Move line : board.legalMoves()) {
                const MoveComment comment = coach.judgeMove(board, line, {.nodes = 0});
                QVERIFY(comment.verdict != Verdict::Best || truth.valueOf(board, line) == truth.value(board));
                QVERIFY(!comment.slip || claims.hold(line, *comment.slip));
            }
        });
    }

    void aSettledCountNamesWhoHasControl() {
        int settled = 0;
        onSmallEndings(200, [&](const DotsPosition& board, const Enumeration& truth) {
            const ChainSurvey survey = chainSurveyOf(board);
            const LongChainCount count = survey.count.value();
            if (count.state == LongChainCount::State::Settled ||
                count.state == LongChainCount::State::MoversChoice) {
                QVERIFY2(truth.hasControl(board) == (count.controller == board.turn()),
                         about(board, 0, "count"));
                ++settled;
            }
            QCOMPARE(survey.offered, Claims::falling(board));
            if (!survey.offered.empty())
                return;
            for (const Move line : board.legalMoves())
                QCOMPARE(std::ranges::count(survey.safeLines, line) == 1,
                         Claims(board, nullptr).giftOf(line).empty());
        });
        QVERIFY(settled > 500);
    }

    // The review and the analysis show the chains of a game that was cut short, where no move is legal.
    void aResignationLeavesTheSurveyAsItWas() {
        onSmallEndings(200, [](const DotsPosition& board, const Enumeration&) {
            const PositionPtr resigned = board.afterForfeit(board.turn(), Forfeit::Resignation);
            QVERIFY(chainSurveyOf(resigned->as<DotsPosition>()) == chainSurveyOf(board));
        });
    }

    // The player who keeps control hands boxes back once in each long chain and twice in each loop, except in
    // the last one.
    void theWantedCountIsThatOfWhoeverKeepsControl() {
        int endings = 0;
        onSmallEndings(150, [&](const DotsPosition& board, const Enumeration& truth) {
            const ChainSurvey survey = chainSurveyOf(board);
            if (!survey.offered.empty() || survey.safeLines.empty())
                return;
            // Both players play only for control, and give away as few boxes as that allows.
            DotsPosition now = board;
            while (!chainSurveyOf(now).count.value().jointBoxes.empty()) {
                const Claims claims(now, nullptr);
                const Move line = std::ranges::min(now.legalMoves(), {}, [&](Move each) {
                    const PositionPtr next = now.after(each);
                    return std::tuple(truth.nimber(*next) == Enumeration::loony, truth.hasControl(*next),
                                      claims.giftOf(each).size());
                });
                if (truth.nimber(*now.after(line)) == Enumeration::loony)
                    return;
                now = Claims::emptied(now.after(line)->as<DotsPosition>());
            }
            const ChainSurvey end = chainSurveyOf(now);
            const LongChainCount count = survey.count.value();
            QVERIFY(end.longChains() >= count.fixedLongChains);
            if (!end.hasLongChainOrLoop() || !truth.hasControl(board))
                return;
            QVERIFY2((end.longChains() % 2 == 0) == (count.seatWantingEven == board.turn()),
                     about(board, 0, "parity"));
            ++endings;
        });
        QVERIFY(endings > 50);
    }

    void thinkingMoreProvesEarlierMovesAndChangesNoProof() {
        Random random(4);
        const GameRecord record = gameDownTo(0, {Game::Puntito, {6, 6}, 2, 0}, random);
        const Review quick = Coach().review(record, {.nodes = 20'000});
        const Review deep = Coach().deepenReview(record, quick, {.nodes = 1'000'000});
        QVERIFY(deep.unprovedPlyCount() < quick.unprovedPlyCount() && deep.unsearchedPlyCount == 0);
        for (int ply = deep.unprovedPlyCount(); ply < record.size(); ++ply) {
            QVERIFY(deep.outlooks[ply].margin);
            QVERIFY(!quick.comments[ply].loss() || deep.comments[ply].loss() == quick.comments[ply].loss());
        }
    }

    void aSacrificeThatThrowsNoControlAwayIsNotDoubted() {
        const DotsAdviser adviser;
        int sacrifices = 0;
        onSmallEndings(250, [&](const DotsPosition& board, const Enumeration& truth) {
            if (!Claims::falling(board).empty())
                return;
            for (const Move line : truth.bestMoves(board)) {
                if (!obviousSlipOf(board, line) ||
                    (truth.hasControl(board) && truth.hasControl(*board.after(line))))
                    continue;
                SearchLimits limits({}, nullptr);
                QVERIFY2(!adviser.quickComment(board, line, limits).slip, about(board, line, "sacrifice"));
                ++sacrifices;
            }
        });
        QVERIFY(sacrifices > 20);
    }

    void chainsAndLoopsAreFoundInOrder() {
        const PositionPtr position =
            puntitoAfter({6, 3}, "1,1h 2,1h 1,3h 2,3h 1,1v 1,2v 3,1v 3,2v 3,1h 4,1h 5,1h 4,2h 5,2h");
        const ChainSurvey survey = chainSurveyOf(position->as<DotsPosition>());
        QCOMPARE(survey.loops(), 1);
        QCOMPARE(survey.longChains(), 1);
        QCOMPARE(survey.runs.front().boxes.size(), 4);
        QVERIFY(survey.runs.back().boxes == (Places{2, 3, 4}) ||
                survey.runs.back().boxes == (Places{4, 3, 2}));
        // The rule as it is taught: the first player wants dots and long chains to add up to an even number.
        QCOMPARE(chainSurveyOf(DotsPosition({6, 6}, 2, 0)).count.value().seatWantingEven, 0);
        QCOMPARE(chainSurveyOf(DotsPosition({9, 9}, 2, 0)).count.value().seatWantingEven, 1);
    }

    void aReviewAgreesWithEnumerationAndItsLinesKeepTheirPromise() {
        Random random(3);
        for (int game = 0; game < 30; ++game) {
            const GameRecord record = gameDownTo(0, {Game::Puntito, {4, 3}, 2, game % 2}, random);
            const Enumeration truth(*record.positionAfter(0));
            const Coach coach;
            std::vector<int> pending;
            const Review review = coach.review(
                record, {}, [&](const Review& part) { pending.push_back(part.unsearchedPlyCount); });
            QVERIFY(pending.front() == record.size() && pending.back() == 0);
            QVERIFY(std::ranges::is_sorted(pending, std::greater()));
            for (int ply = 0; ply < record.size(); ++ply) {
                PositionPtr position = record.positionAfter(ply);
                QCOMPARE(review.comments[ply].loss(),
                         truth.value(*position) - truth.valueOf(*position, record.plies()[ply].move));
                for (const Move move : coach.playOut(position, {}))
                    position = position->after(move);
                QVERIFY(position->isOver());
                QCOMPARE(review.outlooks[ply].margin,
                         Margin::exactly(position->score(0) - position->score(1)));
            }
            QVERIFY(!review.decisiveMistake() ||
                    review.keyMoments(anyPly).front() == review.decisiveMistake());
        }
    }

    void aLargeReviewProvesTheEndAndSaysNothingOfTheOpening() {
        Random random(4);
        const GameRecord record = gameDownTo(0, {Game::Puntito, {9, 9}, 2, 0}, random);
        const Review review = Coach().review(record, {.nodes = 300'000});
        QCOMPARE(review.unsearchedPlyCount, 0);
        QVERIFY(review.outlooks.front() == Outlook() && review.outlooks[100].isExact());
        QCOMPARE(review.comments.front().verdict, Verdict::Unknown);
        QCOMPARE(review.comments.front().loss(), std::nullopt);
        QVERIFY(!review.keyMoments(anyPly).empty() &&
                review.keyMoments(anyPly).size() <= Review::maxKeyMoments);
        const Hint early = Coach().hint(*record.positionAfter(4), {.nodes = 10'000});
        QVERIFY(early.certainty == Certainty::Guess && !early.value);
    }

    void whoWinsIsProvedTruly() {
        const DotsAdviser adviser;
        int guess = 0;
        onSmallEndings(100, [&](const DotsPosition& board, const Enumeration& truth) {
            SearchLimits endless({}, nullptr);
            const int sign = Margin::exactly(board.moversLead() + truth.value(board)).sign;
            QCOMPARE(adviser.provedResult(board, ++guess % 3 - 1, endless), Margin::ofSign(sign));
        });
    }

    void aReviewProvesResultsBeforeMarginsAndNeverTakesThemBack() {
        Random random(6);
        int withoutMargin = 0;
        int mistakesWithoutLoss = 0;
        for (int game = 0; game < 12; ++game) {
            GameRecord record({Game::Puntito, {6, 6}, 2, 0});
            while (!record.position()->isOver())
                record.play(Engine().think(*record.position(), Level::Medium, random).move);
            const Review review = Coach().review(record, {.nodes = 60'000});
            const DotsEvaluator judge;
            for (int ply = review.unprovedPlyCount(); ply < record.size(); ++ply) {
                const Position& position = *record.positionAfter(ply);
                const MoveComment& comment = review.comments[ply];
                if (comment.loss())
                    continue;
                SearchLimits endless({}, nullptr);
                const auto signIn = [&](const Position& each) {
                    const int value = judge.value(each.as<DotsPosition>(), endless).value();
                    return Margin::exactly((each.turn() == position.turn() ? 1 : -1) *
                                           (each.moversLead() + value))
                        .sign;
                };
                const int before = signIn(position);
                const int after = signIn(*record.positionAfter(ply + 1));
                QVERIFY(comment.marginChange.value().before.sign == before &&
                        comment.marginChange.value().after.sign == after);
                QCOMPARE(comment.verdict, before != after ? Verdict::Mistake : Verdict::Unknown);
                QVERIFY(before == after ||
                        (comment.slip && signIn(*position.after(comment.better.value().move)) == before));
                ++withoutMargin;
                mistakesWithoutLoss += before != after ? 1 : 0;
            }
        }
        QVERIFY2(withoutMargin > 10 && mistakesWithoutLoss > 2,
                 qPrintable(QString("%1 and %2").arg(withoutMargin).arg(mistakesWithoutLoss)));
    }

    void aStoppedReviewEndsWithWhatItHas() {
        Random random(4);
        std::atomic<bool> stop = false;
        const Review review =
            Coach().review(gameDownTo(0, {Game::Puntito, {9, 9}, 2, 0}, random), {.stop = &stop},
                           [&](const Review& part) { stop = part.unsearchedPlyCount <= 130; });
        QVERIFY(review.unsearchedPlyCount > 100 && review.outlooks[130].isExact() &&
                !review.outlooks.front().margin);
    }

    void everyGameHasAnAdviser() {
        for (const Game game : allGames) {
            const GameRecord record({game, rulesOf(game).defaultBoard, 2, 0});
            QVERIFY(!record.position()->refusal(Coach().hint(*record.position(), {.nodes = 100}).move));
        }
    }

    void manySeatsGetTacticsAndNoValues() {
        Random random(5);
        const Coach coach;
        int slips = 0;
        for (int seats = 3; seats <= 6; ++seats) {
            const GameRecord record = gameDownTo(0, {Game::Puntito, {6, 5}, seats, 0}, random);
            const Review review = coach.review(record, {});
            for (int ply = 0; ply < record.size(); ++ply) {
                const PositionPtr& position = record.positionAfter(ply);
                const Claims claims(*position, nullptr);
                const Hint hint = coach.hint(*position, {});
                QVERIFY(hint.certainty == Certainty::RuleOfThumb && !hint.value &&
                        claims.hold(hint.move, hint.reason));
                const MoveComment& comment = review.comments[ply];
                QVERIFY(comment.verdict == Verdict::Unknown && !comment.loss() &&
                        review.outlooks[ply] == Outlook());
                QVERIFY(!comment.slip || claims.hold(record.plies()[ply].move, *comment.slip));
                slips += comment.slip ? 1 : 0;
            }
        }
        QVERIFY(slips > 0);
    }
};

TEST_SUITE(CoachDotsTest)
#include "coach_dots_test.moc"
