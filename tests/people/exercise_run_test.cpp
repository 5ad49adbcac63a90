#include "people/practice/exercise_run.h"
#include "support/school.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// Plays a best move for as long as one is asked for.
void solve(ExerciseRun& run) {
    Practice& practice = run.practice();
    while (practice.phase() != Practice::Phase::Solved) {
        if (!practice.referee().submit(coach::Coach().hint(practice.position(), {}).move) ||
            !QTest::qWaitFor([&] { return practice.phase() != Practice::Phase::Waiting; }, 60'000))
            throw std::runtime_error("a best move does not solve the exercise");
    }
}

} // namespace

class ExerciseRunTest : public QObject {
    Q_OBJECT

private slots:
    void theCourseGoesOnIntoTheNextLessonAndATaskEnds() {
        for (const auto scope : {ExerciseRun::Scope::Course, ExerciseRun::Scope::Task}) {
            const Sandbox home;
            Computer computer(home);
            const Unit& lesson = unitNamed("first-box");
            ExerciseRun run(computer.people, lesson, scope);
            run.start();
            for (int step = 0; step < std::ssize(lesson.exercises); ++step) {
                QVERIFY(step == 0 || run.next());
                QVERIFY(run.index() == step && run.hasPrevious() == (step > 0) && !run.hasFinishedUnit());
                solve(run);
            }
            QVERIFY(run.hasFinishedUnit() &&
                    computer.people.progress().starsIn(lesson) == Progress::mostStars);
            QCOMPARE(run.next(), scope == ExerciseRun::Scope::Course);
            QCOMPARE(&run.unit(), scope == ExerciseRun::Scope::Course ? unitAfter(lesson) : &lesson);
        }
    }

    void puzzlesComeBackInTheOrderInWhichTheyWereAsked() {
        const Sandbox home;
        Computer computer(home);
        ExerciseRun run(computer.people, unitNamed("gifts"), ExerciseRun::Scope::Course);
        run.start();
        QList<int> asked{run.index()};
        while (asked.size() < 4) {
            solve(run);
            QVERIFY(run.next() && !asked.contains(run.index()));
            asked << run.index();
        }
        run.previous();
        run.previous();
        QCOMPARE(run.index(), asked[1]);
        QVERIFY(run.next() && run.index() == asked[2] && run.placeInRun() == 2);
    }

    void aHintCountsAsAMissAndIsNotGivenWhereItIsBarred() {
        const Sandbox home;
        Computer computer(home);
        const QSignalSpy missed(&computer.people, &People::missed);
        ExerciseRun run(computer.people, unitNamed("gifts"), ExerciseRun::Scope::Task);
        run.start();
        QVERIFY(run.mayHint());
        run.noteHint();
        QCOMPARE(missed.size(), 1);
        computer.people.setBarred({Help::Hint});
        QVERIFY(!run.mayHint());
    }
};

TEST_SUITE(ExerciseRunTest)
#include "exercise_run_test.moc"
