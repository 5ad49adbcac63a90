#include "engine/coach/coach.h"
#include "engine/coach/dots/dots_evaluator.h"
#include "engine/coach/ranking/best_first.h"
#include "rules/reshape.h"
#include "support/enumeration.h"
#include "support/games.h"
#include "support/solved.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::coach;
using namespace puntigato::test;

namespace {

const std::string middleGame =
    "2,1v 2,1h 5,2v 2,4h 1,4v 4,2v 1,5h 2,5h 6,1v 3,3v 2,6h 1,3v 6,2v 5,1h 3,6h 4,1h";

int leadOf(Seat seat, const Position& position) {
    return position.score(seat) - position.score(1 - seat);
}

/// The seat's lead at the end, by plain minimax over the rules.
int finalLead(Seat seat, const Position& position) {
    std::optional<int> best;
    for (const Move move : position.legalMoves()) {
        const int lead = finalLead(seat, *position.after(move));
        if (!best || (position.turn() == seat ? lead > *best : lead < *best))
            best = lead;
    }
    return best.value_or(leadOf(seat, position));
}

std::optional<int> shownLead(const RankedMove& ranked) {
    return ranked.outlook.lead();
}

/// Reads a position from a file of `tests/fixtures/positions`. Its first line names the board, and its second
/// has the moves.
PositionPtr nineByNine(const std::string& name) {
    std::ifstream file(SOURCE_DIR "/tests/fixtures/positions/" + name + ".txt");
    std::string moves;
    std::getline(std::getline(file, moves), moves);
    return puntitoAfter({9, 9}, moves);
}

} // namespace

class RankingTest : public QObject {
    Q_OBJECT

private slots:
    void everyMoveHasItsTrueValueAndALineThatAchievesIt() {
        const Coach coach;
        Random random(17);
        for (int round = 0; round < 60; ++round) {
            const bool dots = round % 3 != 0;
            GameRecord record({dots ? Game::Puntito : Game::Gato, {dots ? 4 : 3, 3}, 2, round % 2});
            playAtRandom(record, random, dots ? 11 + random.below(4) : 3 + random.below(2));
            const Position& position = *record.position();
            const Seat mover = position.turn();
            SearchLimits limits(Budget{});
            const std::vector<RankedMove> ranking =
                coach.rank(position, {.lines = 100, .threads = 1 + round % 4 / 2}, limits).moves;
            QCOMPARE(ranking.size(), position.legalMoves().size());
            QVERIFY(std::ranges::is_sorted(ranking, std::greater(), shownLead));
            for (const RankedMove& ranked : ranking) {
                const int truth = finalLead(mover, *position.after(ranked.move));
                QCOMPARE(ranked.value(position), truth - leadOf(mover, position));
                GameRecord played = record;
                for (const Move move : ranked.line)
                    QVERIFY(!played.play(move));
                QCOMPARE(ranked.line.front(), ranked.move);
                QVERIFY(played.position()->isOver());
                QCOMPARE(leadOf(mover, *played.position()), truth);
            }
        }
    }

    // The positions include some with boxes on offer, with mirror images, and with boxes that belong to no
    // player.
    void whateverIsCalledProvedOnTheWayIsTrue() {
        Random random(5);
        int early = 0;
        int resultsAlone = 0;
        for (int round = 0; round < 120; ++round) {
            const BoardSize board =
                std::array{BoardSize{4, 4}, BoardSize{5, 3}, BoardSize{3, 3}}.at(round % 3);
            const int lines = dots::Lattice(board).lineCount();
            const PositionPtr position = startOf(withAnyStart({Game::Puntito, board, 2, 0}, random,
                                                              std::max(0, lines - 12 - random.below(5))));
            const Enumeration truth(*position);
            bool holds = true;
            const auto check = [&](const Ranking& ranking) {
                const auto isTrue = [&](std::optional<Margin> margin, int value) {
                    const Margin truly = Margin::exactly(position->moversLead() + value);
                    return !margin || margin == truly || margin == Margin::ofSign(truly.sign);
                };
                for (const RankedMove& ranked : ranking.moves)
                    holds = holds && isTrue(ranked.outlook.margin, truth.valueOf(*position, ranked.move));
                holds = holds && isTrue(ranking.outlook.margin, truth.value(*position)) &&
                        (!ranking.isBestProved() ||
                         ranking.moves.front().outlook.margin == ranking.outlook.margin);
                resultsAlone += ranking.provedResults() > ranking.provedMargins() ? 1 : 0;
                early += ranking.provedMargins() < std::ssize(ranking.moves) ? 1 : 0;
            };
            SearchLimits limits(Budget{});
            const Ranking ranking =
                Coach().rank(*position, {.threads = 1 + round % 2, .onProgress = check}, limits);
            check(ranking);
            QVERIFY2(holds, position->text(0).c_str());
            QVERIFY(ranking.isBestProved() && ranking.reason);
            QCOMPARE(ranking.provedMargins(), std::ssize(position->legalMoves()));
        }
        QVERIFY2(early > 100 && resultsAlone > 20, qPrintable(QString::number(resultsAlone)));
    }

    void theSolvedPositionsGetTheirValuesAndAllTheirBestMoves() {
        const Coach coach;
        for (Solved& solved : solvedPositions()) {
            SearchLimits limits(Budget{});
            std::vector<Move> best;
            for (const RankedMove& ranked : coach.rank(*solved.position, {.lines = 0}, limits).moves)
                if (const auto value = ranked.value(*solved.position); value >= solved.value)
                    best.push_back(value == solved.value ? ranked.move : offBoard);
            QVERIFY(std::ranges::is_permutation(best, solved.best));
        }
    }

    void thinkingOnKeepsWhatWasProved() {
        const PositionPtr position = puntitoAfter({4, 4}, "1,1h 2,2v 3,3h 1,3v");
        SearchLimits none(Budget{.nodes = 0});
        SearchLimits plenty(Budget{});
        const Ranking known = Coach().rank(*position, {.lines = 0}, plenty);
        const Ranking again = Coach().rank(*position, {.lines = 0, .known = known}, none);
        QVERIFY(again.isBestProved() && std::ranges::is_permutation(again.moves, known.moves));
    }

    void thinkingOnKeepsTheEstimates() {
        const PositionPtr position = puntitoAfter({6, 6}, middleGame);
        SearchLimits plenty(Budget{.nodes = 200'000});
        SearchLimits little(Budget{.nodes = 100});
        const Ranking known = Coach().rank(*position, {.lines = 0}, plenty);
        const Ranking again = Coach().rank(*position, {.lines = 0, .known = known}, little);
        QVERIFY(known.moves.front().outlook.estimate &&
                std::ranges::is_permutation(again.moves, known.moves));
    }

    // The score is the mean squared error of the chance of winning. Always answering 0.5 would score 0.25.
    void beforeTheProofTheChancesTellWhoWins() {
        const DotsEvaluator evaluator;
        double squares = 0;
        int count = 0;
        for (const auto& [position, value, best] : solvedIn("6x6")) {
            SearchLimits endless({}, nullptr);
            if (const auto chance =
                    evaluator.estimateOutlook(position->as<DotsPosition>(), endless).value().chance()) {
                const Outlook truth{Margin::exactly(position->moversLead() + value)};
                squares += std::pow(*chance - truth.chance().value(), 2);
                ++count;
            }
        }
        QVERIFY2(count >= 50 && squares / count < 0.1,
                 qPrintable(QString("%1 of %2").arg(squares).arg(count)));
    }

    void theEstimatesFallWithTheChances() {
        SearchLimits limits(Budget{.nodes = 300'000});
        std::vector<RankedMove> moves =
            Coach().rank(*puntitoAfter({6, 6}, middleGame), {.lines = 0}, limits).moves;
        std::erase_if(moves,
                      [](const RankedMove& each) { return each.outlook.margin || !each.outlook.estimate; });
        QVERIFY(moves.size() > 10 && std::ranges::is_sorted(moves, std::greater(), shownLead));
        QVERIFY(std::ranges::is_sorted(moves, std::greater(),
                                       [](const RankedMove& each) { return each.outlook.chance(); }));
    }

    void mirrorImagesGetTheSameEstimates() {
        const DotsEvaluator evaluator;
        int estimated = 0;
        for (const PositionPtr& position : {puntitoAfter({6, 6}, middleGame), nineByNine("estimate-9x9")}) {
            const auto& board = position->as<DotsPosition>();
            const Table table{Game::Puntito, board.lattice().size(), 2, 0};
            for (const Move line : position->legalMoves()) {
                Table after = table;
                after.start = position->after(line);
                SearchLimits endless({}, nullptr);
                const Outlook own =
                    evaluator.estimateOutlook(after.start->as<DotsPosition>(), endless).value();
                const Outlook image =
                    evaluator
                        .estimateOutlook(rotatedTable(mirroredTable(after)).start->as<DotsPosition>(),
                                         endless)
                        .value();
                QVERIFY(own.hasControl == image.hasControl &&
                        own.chance().has_value() == image.chance().has_value());
                QVERIFY(own.estimate == image.estimate);
                estimated += own.estimate ? 1 : 0;
            }
        }
        QVERIFY(estimated > 100);
    }

    void after44LinesOfNineByNineNoMoveHasANumber() {
        for (const std::string name : {"mirror-a", "mirror-b"}) {
            SearchLimits limits(Budget{.nodes = 50'000});
            const Ranking ranking = Coach().rank(*nineByNine(name), {.lines = 0}, limits);
            QVERIFY(std::ranges::count(ranking.moves, Outlook(), &RankedMove::outlook) > 50);
            QVERIFY(std::ranges::none_of(
                        ranking.moves, [](const RankedMove& each) { return shownLead(each).has_value(); }) &&
                    !ranking.outlook.chance());
        }
    }

    // This move leads to a draw, but a weak network can rate it as badly as -16 boxes and a 12% chance.
    void aDrawOnNineByNineLooksClose() {
        const PositionPtr position = nineByNine("estimate-9x9");
        SearchLimits endless({}, nullptr);
        const PositionPtr after = position->after(moveIn(*position, "6,4h"));
        QVERIFY(
            std::abs(
                DotsEvaluator().estimateOutlook(after->as<DotsPosition>(), endless).value().lead().value()) <=
            4);
    }

    void movesWithNoNumberFollowThoseWithOneButNotAProvedLoss() {
        const auto estimated = [](int lead, double chance) {
            return Outlook{.estimate = Estimate{lead, chance}};
        };
        const std::vector<RankedMove> ordered{{0, {Margin::ofSign(1)}},  {1, estimated(4, 0.9)},
                                              {2, {Margin::exactly(0)}}, {3, estimated(-8, 0.1)},
                                              {4, {.hasControl = true}}, {5},
                                              {6, {Margin::ofSign(-1)}}};
        std::vector moves(ordered.rbegin(), ordered.rend());
        putBestFirst(moves, 5, std::nullopt);
        QVERIFY(moves == ordered);

        // When every move with an estimate looks bad, the search's own choice goes first.
        moves = {ordered[3], ordered[5]};
        putBestFirst(moves, 5, std::nullopt);
        QCOMPARE(moves.front().move, 5);
        moves = {ordered[5], ordered[4]};
        putBestFirst(moves, 5, std::nullopt);
        QCOMPARE(moves.front().move, 4);
    }

    void amongThreeNoMoveHasAValue() {
        const PositionPtr position = positionAfter({Game::Puntito, {3, 3}, 3, 0}, "1,1h 1,2h 1,1v");
        SearchLimits limits(Budget{});
        const Ranking ranking = Coach().rank(*position, {}, limits);
        QCOMPARE(ranking.moves.size(), 9U);
        QCOMPARE(ranking.moves.front().move, moveIn(*position, "2,1v"));
        QVERIFY(std::ranges::none_of(ranking.moves,
                                     [](const RankedMove& each) { return each.outlook != Outlook(); }));
    }

    void inTheOpeningItKeepsToItsBudgetAndGivesNoNumbers() {
        SearchLimits limits(Budget{.nodes = 30'000});
        const std::vector<RankedMove> ranking = Coach().rank(*puntitoAfter({6, 6}, "1,1h"), {}, limits).moves;
        QCOMPARE(ranking.size(), 59U);
        QVERIFY(
            std::ranges::all_of(ranking, [](const RankedMove& each) { return each.outlook == Outlook(); }));
        QVERIFY(limits.nodes() <= 30'000);
    }
};

TEST_SUITE(RankingTest)
#include "ranking_test.moc"
