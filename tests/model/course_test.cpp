#include "model/coach/shared_coach.h"
#include "model/course/progress.h"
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
        qsizetype puzzles = 0;
        for (const Unit* unit = &lessons().front(); unit; unit = unitAfter(*unit)) {
            QVERIFY(std::ranges::is_sorted(unit->exercises, {}, &Exercise::depth));
            for (const Exercise& exercise : unit->exercises) {
                QVERIFY(!ids.contains(exercise.id));
                ids << exercise.id;
                puzzles += unit->kind == Unit::Kind::Puzzles ? 1 : 0;
            }
        }
        QVERIFY(puzzles >= 100);
    }

    void acceptedMovesAreExactlyTheBest_data() {
        QTest::addColumn<const Exercise*>("exercise");
        for (const Unit* unit = &lessons().front(); unit; unit = unitAfter(*unit))
            for (const Exercise& exercise : unit->exercises)
                QTest::newRow(qPrintable(unit->title() + ' ' + exercise.id)) << &exercise;
    }

    void acceptedMovesAreExactlyTheBest() {
        QFETCH(const Exercise*, exercise);
        const Position& start = *exercise->position();
        QVERIFY(start.turn() == 0 && start.legalMoves().size() <= Enumeration::mostLines);
        const Enumeration truth(start);
        const auto coach = sharedCoach();
        for (const Move move : truth.bestMoves(start)) {
            const coach::Reason reason = coach->judge(start, move, {}).reason;
            QCOMPARE(idOf(reason.idea), idOf(exercise->idea));
            QVERIFY(exercise->table().game != Game::Puntito || Claims(start, &truth).hold(move, reason));
        }
        if (exercise->text.isEmpty()) {
            QCOMPARE(exercise->best, truth.bestMoves(start));
            QCOMPARE(exercise->margin, start.score(0) - start.score(1) + truth.value(start));
            PositionPtr position = exercise->position();
            for (const Move move : exercise->solution) {
                QVERIFY(position->turn() == 0 && truth.valueOf(*position, move) == truth.value(*position));
                position = position->after(move);
            }
            QVERIFY(position->turn() == 1 || position->isOver());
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
    }

    void everyLessonIsTranslated() {
        const auto texts = [] {
            QStringList all;
            for (const Unit& lesson : lessons())
                for (const Exercise& step : lesson.exercises)
                    all << lesson.title() << step.question() << step.moral();
            return all;
        };
        const QStringList spanish = texts();
        setLanguage(Language::English);
        for (const QString& english : texts())
            QVERIFY2(!english.isEmpty() && !spanish.contains(english), qPrintable(english));
    }

    void progressIsKeptAndSharedBetweenCopies() {
        const Sandbox home;
        Progress one(home.folder().progressPath());
        Progress other(home.folder().progressPath());
        QCOMPARE(one.nextUnit(), &lessons().front());
        for (const Exercise& step : lessons().front().exercises)
            one.markSolved(step);
        other.markSolved(firstPuzzle());
        Progress later(home.folder().progressPath());
        QCOMPARE(later.nextUnit(), &lessons()[1]);
        QCOMPARE(later.nextIn(puzzleSets().front()), 1);
        QCOMPARE(later.trouble(), "");
        later.clear();
        QVERIFY(!later.isSolved(firstStep()) &&
                !Progress(home.folder().progressPath()).isSolved(firstStep()));
        one.markSolved(firstPuzzle());
        QVERIFY(!Progress(home.folder().progressPath()).isSolved(firstStep()));
    }

    void progressOfVersion1IsRead() {
        const Progress progress(fixture("v1/progress.json"));
        QCOMPARE(progress.trouble(), "");
        QCOMPARE(progress.nextUnit(), &lessons()[1]);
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
        QTest::newRow("newer") << QByteArray(head + "2}") << "más nueva";
        QTest::newRow("no list") << QByteArray(head + R"(1, "solved": 3})") << "«solved»";
        QTest::newRow("numbers") << QByteArray(head + R"(1, "solved": [3]})") << "«solved»";
    }

    void aBadFileIsExplainedAndKept() {
        QFETCH(const QByteArray, bytes);
        QFETCH(const QString, cause);
        const Sandbox home;
        const QString path = home.write("progress.json", bytes);
        Progress progress(path);
        VERIFY_CONTAINS(progress.trouble(), cause);
        QCOMPARE(contentsOf(path), bytes);
        progress.markSolved(firstStep());
        QCOMPARE(progress.trouble(), "");
        QCOMPARE(contentsOf(path + ".1.bak"), bytes);
        QVERIFY(Progress(path).isSolved(firstStep()));
    }

    void progressThatCannotBeWrittenIsExplainedAndWaits() {
        const Sandbox home;
        const QString obstacle = home.write("data", "not a folder");
        Progress progress(home.folder().progressPath());
        progress.markSolved(firstStep());
        VERIFY_CONTAINS(progress.trouble(), "No se pudo guardar tu progreso");
        QVERIFY(QFile::remove(obstacle));
        progress.markSolved(firstPuzzle());
        QVERIFY(Progress(home.folder().progressPath()).isSolved(firstStep()));
    }

    void progressThatWaitsIsWrittenOnExit() {
        const Sandbox home;
        {
            const QString obstacle = home.write("data", "not a folder");
            Progress progress(home.folder().progressPath());
            progress.markSolved(firstStep());
            QVERIFY(QFile::remove(obstacle));
        }
        QVERIFY(Progress(home.folder().progressPath()).isSolved(firstStep()));
    }
};

TEST_SUITE(CourseTest)
#include "course_test.moc"
