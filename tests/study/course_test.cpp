#include "study/coach/shared_coach.h"
#include "study/coach/wording.h"
#include "study/course/progress.h"
#include "study/course/remedy.h"
#include "support/claims.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

using Phase = Practice::Phase;

Phase settled(const Practice& practice) {
    while (practice.phase() == Phase::Waiting)
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    return practice.phase();
}

std::vector<Move> acceptedAt(Practice& practice, const GameRecord& record) {
    std::vector<Move> accepted;
    for (const Move move : record.position()->legalMoves()) {
        practice.show(record, record.ply());
        practice.pose(Practice::Goal::Turn);
        if (practice.referee().submit(move) && settled(practice) != Phase::Refuted)
            accepted.push_back(move);
    }
    return accepted;
}

std::vector<Move> bestBySolver(const Position& position) {
    SearchLimits limits({}, nullptr);
    const std::vector<coach::RankedMove> ranking = sharedCoach()->rank(position, {.lines = 0}, limits).moves;
    std::vector<Move> best;
    for (const coach::RankedMove& ranked : ranking)
        if (ranked.outlook.margin == ranking.front().outlook.margin)
            best.push_back(ranked.move);
    std::ranges::sort(best);
    return best;
}

std::vector<const Unit*> allUnits() {
    std::vector<const Unit*> all;
    for (const auto units : {lessons, puzzleSets})
        for (const Unit& unit : units())
            all.push_back(&unit);
    return all;
}

const Exercise& firstStep() {
    return lessons().front().exercises.front();
}

const Exercise& firstPuzzle() {
    return puzzleSets().front().exercises.front();
}

} // namespace

class CourseTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void thereIsEnoughOfEverythingAndNothingTwice() {
        QVERIFY(std::ranges::count(lessons(), Game::Gato, &Unit::game) >= 4);
        QVERIFY(std::ranges::count(lessons(), Game::Puntito, &Unit::game) >= 10);
        QSet<QString> ids;
        for (const Unit* unit : allUnits())
            for (const Exercise& exercise : unit->exercises) {
                QVERIFY(!ids.contains(exercise.id));
                ids << exercise.id;
            }
        for (const QByteArray& id : contentsOf(fixture("release1/exercises.txt")).simplified().split(' '))
            QVERIFY2(ids.contains(id), id);

        std::vector<Exercise> puzzles;
        for (const Unit& set : puzzleSets())
            std::ranges::copy(set.exercises, std::back_inserter(puzzles));
        QVERIFY(puzzles.size() >= 1000);
        for (const int side : {6, 9})
            QVERIFY(std::ranges::count(puzzles, BoardSize{side, side},
                                       [](const Exercise& each) { return each.table().board; }) >= 100);
        QVERIFY(std::ranges::count_if(puzzles, [](const Exercise& each) {
                    return each.idea == coach::Idea::OpenLoop && each.margin > 0;
                }) >= 20);
    }

    void theMiddleGameHasManySafeLines() {
        int puzzles = 0;
        for (const Unit& set : puzzleSets()) {
            for (const Exercise& puzzle : set.title().startsWith("Medio juego")
                                              ? set.activeExercises()
                                              : std::span<const Exercise>()) {
                const Position& position = *puzzle.position();
                QVERIFY(std::ranges::count_if(position.legalMoves(), [&](Move line) {
                            return !scoringMove(*position.after(line));
                        }) >= 8);
                ++puzzles;
            }
        }
        QVERIFY(puzzles >= 200);
    }

    void noEndingIsAskedMoreThanThreeTimesInASet() {
        for (const Unit& set : puzzleSets()) {
            std::map<std::multiset<int>, int> times;
            for (const Exercise& puzzle : set.activeExercises()) {
                if (set.game() != Game::Puntito || puzzle.goal == Practice::Goal::Move)
                    break;
                const coach::ChainSurvey survey = familyOf(Game::Puntito).surveyChains(*puzzle.position());
                std::multiset<int> ending;
                for (const coach::ChainOrLoop& run : survey.runs)
                    ending.insert(static_cast<int>(run.boxes.size()) * (run.isLoop ? -1 : 1));
                if (survey.offered.empty() && survey.count.value().jointBoxes.empty())
                    QVERIFY2(++times[ending] <= 3, qPrintable(set.id));
            }
        }
    }

    void aMoveThatWinsByLessPassesWhereOnlyTheResultIsAskedFor() {
        const Match match = matchOf(twoPeople(Game::Puntito, {{3, 3}}), "2,2h 1,1h 2,3h 3,2v 2,2v 1,2v 3,1v");
        const Position& start = match.position();
        const Enumeration truth(start);
        int lesserWins = 0;
        for (const Move move : start.legalMoves()) {
            Practice practice;
            practice.open(match);
            practice.setLearner(coach::Stage::Counting, Practice::Strictness::Result);
            practice.pose(Practice::Goal::Move);
            practice.referee().submit(move);
            const bool wins = start.moversLead() + truth.valueOf(start, move) > 0;
            const bool isBest = truth.valueOf(start, move) == truth.value(start);
            QCOMPARE(settled(practice), wins || isBest ? Phase::Solved : Phase::Refuted);
            QCOMPARE(practice.winsByLess(), wins && !isBest);
            lesserWins += practice.winsByLess() ? 1 : 0;
        }
        QVERIFY(lesserWins > 0);
    }

    void nothingAroundAPuzzleNamesItsIdea() {
        for (const Unit& set : puzzleSets()) {
            int changes = 0;
            for (const Exercise* last = set.exercises.data(); const Exercise& puzzle : set.exercises) {
                QVERIFY(!QString(set.title() + puzzle.question()).contains(titleOf(puzzle.idea)));
                changes += std::exchange(last, &puzzle)->idea != puzzle.idea ? 1 : 0;
            }
            QVERIFY2(changes > std::ssize(set.exercises) / 3 && changes < std::ssize(set.exercises) * 9 / 10,
                     qPrintable(set.id));
        }
    }

    void aPuzzleOnTheCountSaysWhoStarted() {
        for (const Unit& set : puzzleSets())
            for (const Exercise& puzzle : set.exercises)
                if (puzzle.idea == coach::Idea::WinControl || puzzle.idea == coach::Idea::Sacrifice)
                    VERIFY_CONTAINS(puzzle.question(), puzzle.table().first == 0
                                                           ? "Empezaste tú. Para tener el control"
                                                           : "Empezó tu rival. Para tener el control");
    }

    void everyPuzzleHasItsBestMovesAndItsResult_data() {
        QTest::addColumn<const Unit*>("set");
        for (const Unit& set : puzzleSets())
            QTest::newRow(qPrintable(set.id)) << &set;
    }

    // The large puzzles are too big to enumerate. One in eight of them is checked with the solver, which has
    // its own tests.
    void everyPuzzleHasItsBestMovesAndItsResult() {
        QFETCH(const Unit*, set);
        const auto coach = sharedCoach();
        for (int index = 0; const Exercise& puzzle : set->exercises) {
            const Position& start = *puzzle.position();
            const bool isSmall = start.legalMoves().size() <= Enumeration::mostLines;
            if (!isSmall && index++ % 8 != 0)
                continue;
            const auto truth = isSmall ? std::make_unique<Enumeration>(start) : nullptr;
            QCOMPARE(start.turn(), 0);
            QVERIFY2(puzzle.best == (truth ? truth->bestMoves(start) : bestBySolver(start)),
                     qPrintable(puzzle.id));
            const coach::MoveComment comment = coach->judgeMove(start, puzzle.solution.front(), {});
            QCOMPARE(comment.marginChange.value().after.exact, puzzle.margin);
            QCOMPARE(idOf(comment.reason.idea), idOf(puzzle.idea));
            QVERIFY2(set->game() != Game::Puntito ||
                         Claims(start, truth.get()).hold(puzzle.solution.front(), comment.reason),
                     qPrintable(puzzle.id));
            PositionPtr position = puzzle.position();
            for (const Move move : puzzle.solution) {
                QVERIFY(position->turn() == 0 &&
                        (!truth || truth->valueOf(*position, move) == truth->value(*position)));
                position = position->after(move);
            }
            QVERIFY(position->turn() == 1 || position->isOver());
            QVERIFY(!truth || puzzle.margin == start.score(0) - start.score(1) + truth->value(start));
        }
    }

    void acceptedMovesAreExactlyTheBest_data() {
        QTest::addColumn<const Exercise*>("exercise");
        for (const Unit* unit : allUnits())
            for (const Exercise& exercise :
                 std::span(unit->exercises).first(std::min<std::size_t>(3, unit->exercises.size())))
                if (exercise.position()->legalMoves().size() <= Enumeration::mostLines)
                    QTest::newRow(qPrintable(unit->title() + ' ' + exercise.id)) << &exercise;
    }

    void acceptedMovesAreExactlyTheBest() {
        QFETCH(const Exercise*, exercise);
        const Position& start = *exercise->position();
        QCOMPARE(start.turn(), 0);
        const Enumeration truth(start);
        const auto coach = sharedCoach();
        for (const Move move : truth.bestMoves(start)) {
            const coach::Reason reason = coach->judgeMove(start, move, {}).reason;
            QCOMPARE(QString::fromUtf8(idOf(reason.idea)), QString::fromUtf8(idOf(exercise->idea)));
            QVERIFY(exercise->table().game != Game::Puntito || Claims(start, &truth).hold(move, reason));
        }

        Practice learner;
        Practice probe;
        learner.open(exercise->match());
        probe.open(exercise->match());
        const QSignalSpy solved(&learner, &Practice::solved);
        for (learner.pose(exercise->goal); settled(learner) == Phase::Asking;) {
            const std::vector<Move> best = truth.bestMoves(learner.position());
            QCOMPARE(acceptedAt(probe, learner.referee().record()), best);
            QVERIFY(learner.referee().submit(best.back()));
        }
        QCOMPARE(solved.size(), 1);
        const Position& end = learner.position();
        if (exercise->goal == Practice::Goal::Game)
            QCOMPARE(end.score(0) - end.score(1), start.score(0) - start.score(1) + truth.value(start));
        if (exercise->goal == Practice::Goal::Move)
            QCOMPARE(learner.referee().record().ply(), exercise->record.ply() + 1);
    }

    void eachStepOfTheMiddleGameEndsAsItSays_data() {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QStringList>("accounts");
        QTest::newRow("steering") << "steering" << QStringList{"2 chains", "4 chains", "3 chains"};
        QTest::newRow("loops") << "loops-dont-count" << QStringList{"3 chains, 1 loops", "4 chains"};
        QTest::newRow("short") << "short-chains" << QStringList{"3 short", "6 short"};
        QTest::newRow("dear") << "dear-control" << QStringList{"3 chains, 2 loops", "price 12"};
        QTest::newRow("sacrifice") << "early-sacrifice" << QStringList{"4 chains", "2 chains, 1 loops"};
    }

    void eachStepOfTheMiddleGameEndsAsItSays() {
        QFETCH(const QString, lesson);
        QFETCH(const QStringList, accounts);
        const std::vector<Exercise>& steps = std::ranges::find(lessons(), lesson, &Unit::id)->exercises;
        QCOMPARE(std::ssize(steps), accounts.size());
        for (int index = 0; const Exercise& step : steps) {
            QCOMPARE(step.table().board, (BoardSize{6, 6}));
            const std::vector<Move> best = bestBySolver(*step.position());
            QCOMPARE(best.size(), 1);
            const coach::Reason reason = sharedCoach()->judgeMove(*step.position(), best.front(), {}).reason;
            QCOMPARE(idOf(reason.idea), idOf(step.idea));
            QVERIFY(Claims(*step.position(), nullptr).hold(best.front(), reason));
            using enum coach::OpenedChain::Kind;
            const coach::Ending& ending = reason.contrast->better;
            VERIFY_CONTAINS(QString("%1 chains, %2 loops, %3 short, price %4")
                                .arg(ending.count(Chain))
                                .arg(ending.count(Loop))
                                .arg(ending.count(Short))
                                .arg(ending.boxesToFirstOpener()),
                            accounts[index++]);
            if (step.question().contains(QRegularExpression("Empezaste|mpezó tu rival")))
                QCOMPARE(step.question().contains("Empezaste"), step.table().first == 0);
        }
    }

    void aGiftThatStillWinsIsShownOnlyUntilItIsTaken() {
        const Match match = matchOf(twoPeople(Game::Puntito, {{3, 3}}), "2,2h 1,1h 2,3h 3,2v 2,2v 1,2v 3,1v");
        Practice practice;
        practice.referee().setPace({});
        practice.open(match);
        int shown = 0;
        for (const Move move : match.position().legalMoves()) {
            practice.show(match.record, match.record.ply());
            practice.pose(Practice::Goal::Move);
            QVERIFY(practice.referee().submit(move));
            if (settled(practice) != Phase::Refuted ||
                practice.comment().value().marginChange.value().after.sign <= 0)
                continue;
            QTRY_COMPARE(practice.position().score(1), 1);
            QTest::qWait(50);
            QCOMPARE(practice.position().score(0), match.position().score(0));
            ++shown;
        }
        QVERIFY(shown > 0);
    }

    void everyCauseHasItsLesson() {
        for (int fault = 0; fault <= static_cast<int>(coach::Fault::WorseEnding); ++fault) {
            const coach::Slip slip{static_cast<coach::Fault>(fault)};
            QCOMPARE(lessonForSlip({coach::Verdict::Mistake, {}, {}, slip}) == nullptr,
                     slip.fault == coach::Fault::WorseEnding);
        }
    }

    void theNextPuzzleFitsTheRecord() {
        const Sandbox home;
        Progress progress(home.store());
        const Unit& set = puzzleSets().back();
        int last = progress.nextExerciseIn(set);
        QCOMPARE(last, 0);
        for (int solved = 0; solved < 12; ++solved) {
            progress.markSolved(set.exercises[last]);
            const int next = progress.nextExerciseIn(set);
            QVERIFY(next > std::exchange(last, next) + 1);
        }
        progress.markMissed(set.exercises[last]);
        progress.markSolved(set.exercises[last]);
        const int easier = Progress(home.store()).nextExerciseIn(set);
        QVERIFY(easier < last && !progress.isSolved(set.exercises[easier]));
        QVERIFY(progress.nextExerciseIn(set, {easier}) != easier);
    }

    void everyLessonIsTranslated() {
        const auto texts = [] {
            QStringList all;
            for (const Unit& lesson : lessons())
                for (const Exercise& step : lesson.exercises)
                    all << lesson.title() << lesson.rule() << step.question() << step.translatedPraise();
            for (const Unit& set : puzzleSets())
                all << set.title() << set.exercises.front().question();
            return all;
        };
        const QStringList spanish = texts();
        setLanguage(Language::English);
        for (const QString& english : texts())
            QVERIFY2(!english.isEmpty() && !spanish.contains(english), qPrintable(english));
    }

    void progressIsKeptAndSharedBetweenCopies() {
        const Sandbox home;
        Progress one(home.store());
        Progress other(home.store());
        for (const Exercise& step : lessons().front().exercises)
            one.markSolved(step);
        other.markSolved(firstPuzzle());
        Progress later(home.store());
        QCOMPARE(later.solvedIn(lessons().front()), std::ssize(lessons().front().exercises));
        QVERIFY(later.isSolved(firstPuzzle()));
        later.clear();
        QVERIFY(!later.isSolved(firstStep()) && !Progress(home.store()).isSolved(firstStep()));
        one.markSolved(firstPuzzle());
        QVERIFY(!Progress(home.store()).isSolved(firstStep()));
    }

    void progressOfVersion1IsRead() {
        const Sandbox home;
        home.write("data/puntigato/progress.json", contentsOf(fixture("v1/progress.json")));
        const Progress progress(home.store());
        QCOMPARE(home.store().notices(), QStringList());
        QCOMPARE(progress.knowledge({}).starsOf(*stepOf(lessons().front())), maxStars);
        QCOMPARE(progress.solvedIn(lessons()[1]), 1);
    }

    void aBadFileIsExplainedAndKept_data() {
        QTest::addColumn<QByteArray>("bytes");
        QTest::addColumn<QString>("cause");
        const QByteArray head = R"({"format": "puntigato-progress", "version": )";
        QTest::newRow("empty") << QByteArray() << "vacío";
        QTest::newRow("cut") << head << "cortado";
        QTest::newRow("binary") << QByteArray("\x89PNG\r\n") << "No es un archivo de progreso";
        QTest::newRow("a game") << contentsOf(fixture("v1/gato.puntigato")) << "No es un archivo de progreso";
        QTest::newRow("no list") << QByteArray(head + R"(1, "solved": 3})") << "«solved»";
        QTest::newRow("numbers") << QByteArray(head + R"(1, "solved": [3]})") << "«solved»";
        const QByteArray mistake =
            head +
            R"(1, "solved": [], "mistakes": [{"game": "gato", "due": "", "owed": 1, "tries": 0, "position": )";
        QTest::newRow("no position") << QByteArray(mistake + "3}]}") << "«position»";
        QTest::newRow("a full board") << QByteArray(mistake + R"("3x3 222/11./... 1"}]})") << "termin";
    }

    void aBadFileIsExplainedAndKept() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Sandbox home;
        const QString path = home.write("data/puntigato/progress.json", bytes);
        Progress progress(home.store());
        VERIFY_CONTAINS(home.store().notices().join(' '), cause);
        progress.markSolved(firstStep());
        QCOMPARE(contentsOf(path + ".1.bak"), bytes);
        QVERIFY(Progress(home.store()).isSolved(firstStep()));
    }

    void progressThatCannotBeWrittenIsExplainedAndWaits() {
        const Sandbox home;
        const QString obstacle = home.write("data", "not a folder");
        Progress progress(home.store());
        progress.markSolved(firstStep());
        VERIFY_CONTAINS(home.store().writeError(), "No se puede escribir");
        QVERIFY(QFile::remove(obstacle));
        progress.markSolved(firstPuzzle());
        QVERIFY(Progress(home.store()).isSolved(firstStep()));
    }

    void progressThatWaitsIsWrittenOnExit() {
        const Sandbox home;
        {
            const QString obstacle = home.write("data", "not a folder");
            Store store(home.folder());
            Progress progress(store);
            progress.markSolved(firstStep());
            QVERIFY(QFile::remove(obstacle));
        }
        QVERIFY(Progress(home.store()).isSolved(firstStep()));
    }
};

TEST_SUITE(CourseTest)
#include "course_test.moc"
