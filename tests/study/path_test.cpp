#include "study/course/progress.h"
#include "study/course/progress_data.h"
#include "support/pupils.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

void finishStep(Progress& progress, std::map<Level, int>& duels, const Step& step) {
    if (step.kind == Step::Kind::Duel) {
        duels[step.chapter->cat] = 1;
        return;
    }
    if (step.kind == Step::Kind::Lesson)
        for (const Exercise& exercise : step.unit()->exercises)
            progress.markSolved(exercise);
    progress.awardStars(step, 1);
}

/// The stars that release 2's page "Aprender" showed for a unit: one for the first exercise, two for half of
/// the unit's goal, and three for all of it.
int starsShownByRelease2(const Unit& unit, const QSet<QString>& solved) {
    const auto goal = unit.kind() == Exercise::Kind::Puzzle ? 12 : std::ssize(unit.exercises);
    const auto count =
        std::ranges::count_if(unit.exercises, [&](const Exercise& each) { return solved.contains(each.id); });
    if (count >= goal)
        return 3;
    return count >= 2 && 2 * count >= goal ? 2 : static_cast<int>(count > 0);
}

} // namespace

class PathTest : public QObject {
    Q_OBJECT

private slots:
    void everyLessonAndEveryCatIsOnAPathOnce() {
        QStringList ids;
        for (const Chapter& chapter : chapters())
            for (const Step& step : chapter.steps)
                ids << step.id;
        QCOMPARE(ids.removeDuplicates(), 0);
        for (const Unit& lesson : lessons()) {
            QVERIFY2(stepOf(lesson),
                     qPrintable(lesson.id + " is in no chapter of src/study/course/path.cpp"));
            QCOMPARE(stepOf(lesson)->chapter->game(), lesson.game());
        }
        for (const Path path : {Path::Boxes, Path::Grid})
            QVERIFY(std::ranges::equal(chaptersOf(path), levelsOf(chaptersOf(path).front().game()), {},
                                       &Chapter::cat));
    }

    void eachRoundHasPuzzlesOfItsOwnOnOneIdea() {
        QStringList ids;
        for (const Chapter& chapter : chapters()) {
            const std::vector<Exercise>& puzzles = chapter.round().unit()->exercises;
            QVERIFY2(std::ssize(puzzles) >= puzzlesPerRound, qPrintable(chapter.round().id));
            for (const Exercise& puzzle : puzzles) {
                QVERIFY(puzzle.idea == puzzles.front().idea && puzzle.table().game == chapter.game());
                ids << puzzle.id;
            }
        }
        QCOMPARE(ids.removeDuplicates(), 0);
    }

    void eachCatFallsToItsChaptersIdea() {
        constexpr int games = 600;
        for (const Chapter& chapter : chapters()) {
            if (chapter.number > scriptedChaptersOfBoxes)
                continue;
            const double with = scoreInDuel(chapter, chapter.number, games);
            const double without = scoreInDuel(chapter, chapter.number - 1, games);
            QVERIFY2(
                with >= 0.5 && without <= with - 0.08,
                qPrintable(QString("%1: %2, and %3 without").arg(chapter.duel().id).arg(with).arg(without)));
        }
    }

    void followingTheNextStepWalksAPathInOrder() {
        for (const Path path : {Path::Boxes, Path::Grid}) {
            const Sandbox home;
            Progress progress(home.store());
            std::map<Level, int> duels;
            for (const Chapter& chapter : chaptersOf(path))
                for (const Step& step : chapter.steps) {
                    QCOMPARE(progress.knowledge(duels).next(path), &step);
                    QVERIFY(step.kind != Step::Kind::Lesson ||
                            !progress.knowledge(duels).hasReachedLesson(step.id));
                    finishStep(progress, duels, step);
                }
            QCOMPARE(progress.knowledge(duels).next(path), nullptr);
        }
    }

    void beatingACatPlacesOneAfterIt() {
        const Knowledge knowledge({}, {}, {{Level::Beginner, 3}, {Level::Medium, 2}, {Level::Master, 0}});
        QCOMPARE(knowledge.stars(), 5);
        QCOMPARE(knowledge.next(Path::Boxes), &chapterOf(Level::Crafty).steps.front());
        QVERIFY(knowledge.hasReachedLesson("leave-two") && !knowledge.hasReachedLesson("loops") &&
                !knowledge.hasReachedLesson("block"));
    }

    void aStepKeepsTheMostStarsThatItHasEarned() {
        const Sandbox home;
        const Step& round = chapters().front().round();
        for (const int stars : {1, 3, 2})
            Progress(home.store()).awardStars(round, stars);
        QCOMPARE(Progress(home.store()).knowledge({}).starsOf(round), 3);
    }

    void aRealFileKeepsItsStars() {
        QCOMPARE(decodeProgress(contentsOf(fixture("v3/progress.json"))).stars,
                 (QMap<QString, int>{{"first-box", 2}}));
    }

    void starsOfRelease2Stay() {
        Random random(4);
        for (int person = 0; person < 30; ++person) {
            QSet<QString> solved;
            int shown = 0;
            for (const auto units : {lessons, puzzleSets})
                for (const Unit& unit : units()) {
                    if (unit.id.startsWith("middle")) // Release 2 did not have these.
                        continue;
                    for (int tries = random.below(unit.kind() == Exercise::Kind::Puzzle ? 16 : 4); tries > 0;
                         --tries)
                        solved << random.pick(unit.exercises).id;
                    shown += starsShownByRelease2(unit, solved);
                }
            const ProgressData data =
                decodeProgress(R"({"format": "puntigato-progress", "version": 1, "solved": [")" +
                               QStringList(solved.values()).join(R"(", ")").toUtf8() + R"("]})");
            const Knowledge knowledge(decodeProgress(encodeProgress(data)).stars, solved, {});
            int onPath = 0;
            for (const Chapter& chapter : chapters())
                for (const Step& step : chapter.steps)
                    onPath += knowledge.starsOf(step);
            QCOMPARE(onPath, shown);
        }
    }
};

TEST_SUITE(PathTest)
#include "path_test.moc"
