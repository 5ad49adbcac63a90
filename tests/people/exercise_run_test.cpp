#include "people/practice/exercise_run.h"
#include "support/school.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// Plays the coach's best moves until the exercise is solved.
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
    void aLessonsStarsAreForUnaidedWork() {
        const QString id = "first-box"; // GCC 14 would take a reference made from a temporary for dangling.
        const Unit& lesson = unitNamed(id);
        const auto steps = static_cast<int>(lesson.exercises.size());
        for (const auto& [helped, stars] : {std::pair(0, 3), {1, 2}, {steps, 1}}) {
            const Sandbox home;
            Computer computer(home);
            ExerciseRun run(computer.people, lesson, ExerciseRun::Scope::Course);
            run.start();
            for (int step = 0; step < steps; ++step) {
                QVERIFY(step == 0 || run.next());
                QVERIFY(run.index() == step && run.hasPrevious() == (step > 0) && !run.hasFinishedUnit());
                if (step < helped)
                    run.noteHelp();
                solve(run);
            }
            QVERIFY(run.hasFinishedUnit() && !run.next());
            QCOMPARE(computer.people.progress().knowledge({}).stars(), stars);
        }
    }

    void aRoundEndsAfterFivePuzzlesEachPlayedToItsEnd() {
        const Sandbox home;
        Computer computer(home);
        const Step& round = chapterOf(Level::Novice).round();
        ExerciseRun run(computer.people, *round.unit(), ExerciseRun::Scope::Course);
        run.start();
        int asked = 0;
        for (bool goesOn = true; goesOn; goesOn = run.next(), ++asked) {
            solve(run);
            QVERIFY(run.practice().position().score(0) >= run.exercise().position()->score(0) + 3);
        }
        QCOMPARE(asked, puzzlesPerRound);
        QCOMPARE(computer.people.progress().knowledge({}).starsOf(round), maxStars);
    }

    void puzzlesThatAreMissedGetNoHarder() {
        const Sandbox home;
        Computer computer(home);
        ExerciseRun run(computer.people, unitNamed("gifts"), ExerciseRun::Scope::Task);
        run.start();
        for (int missed = 0; missed < 5; ++missed) {
            QCOMPARE(run.index(), missed); // The easiest that is left.
            run.noteHelp();
            solve(run);
            QVERIFY(run.next());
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
        run.noteHelp();
        QCOMPARE(missed.size(), 1);
        computer.people.setBarred({Help::Hint});
        QVERIFY(!run.mayHint());
    }
};

TEST_SUITE(ExerciseRunTest)
#include "exercise_run_test.moc"
