#include "people/roster/people.h"
#include "rules/reshape.h"
#include "study/coach/shared_coach.h"
#include "study/course/progress.h"
#include "support/careers.h"
#include "support/enumeration.h"
#include "support/sandbox.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

const QDate monday(2027, 1, 4);

Match greedyGame() {
    return matchOf(twoPeople(Game::Puntito, {{6, 3}}), twoChainsOneOpen + greedyEnding);
}

std::vector<Mistake> mistakesIn(const GameRecord& record, Seat seat) {
    return mistakesOf(record, {record, sharedCoach()->review(record, {.nodes = 200'000})}, seat, monday);
}

Knowledge expert() {
    return {{}, {}, {{Level::Master, maxStars}, {Level::Perfect, maxStars}}};
}

} // namespace

class MistakesTest : public QObject {
    Q_OBJECT

private slots:
    void aMistakeWaitsUntilItsIdeaHasBeenMet() {
        const Sandbox home;
        Progress progress(home.store());
        progress.noteMistakes({mistakesIn(greedyGame().record, 0).back()});
        QVERIFY(!progress.mistakesDue(progress.knowledge({{Level::Amateur, maxStars}}), monday));
        QVERIFY(progress.mistakesDue(progress.knowledge({{Level::Medium, 1}}), monday));
    }

    void aMistakeComesBackMirroredWithTheSameValue() {
        Random random(2);
        int mistakes = 0;
        for (int round = 0; round < 30; ++round) {
            const Game game = allGames.at(round % 3);
            GameRecord record(
                {game, game == Game::Puntito ? BoardSize{4, 3} : BoardSize{3, 3}, 2, round % 2});
            playAtRandom(record, random);
            for (const Seat seat : {0, 1})
                for (Mistake mistake : mistakesIn(record, seat)) {
                    const Table table =
                        startingFrom({game, record.table().board, 2, 0}, mistake.position.toStdString());
                    const PositionPtr original = table.start;
                    for (const Table& image :
                         {mirroredTable(table), rotatedTable(rotatedTable(mirroredTable(table))),
                          rotatedTable(rotatedTable(table))}) {
                        const PositionPtr asked = mistake.exercise().position();
                        QVERIFY(asked->turn() == 0 && asked->score(0) == original->score(0));
                        QCOMPARE(asked->text(0), image.start->text(0));
                        QCOMPARE(Enumeration(*asked).value(*asked), Enumeration(*original).value(*original));
                        mistake.noteMissed(monday);
                    }
                    ++mistakes;
                }
        }
        QVERIFY(mistakes > 40);
    }

    void oneThatIsSolvedAtOnceIsLearnt() {
        const Sandbox home;
        Progress progress(home.store());
        const std::vector<Mistake> mistakes = mistakesIn(greedyGame().record, 0);
        progress.noteMistakes({mistakes.front()});
        progress.markSolved(progress.mistakesDue(expert(), monday).value().exercises.front(), monday);
        progress.noteMistakes({mistakes.front()}); // The same game is reviewed again.
        QVERIFY(!progress.mistakesDue(expert(), monday.addYears(1)) && unlearntMistakesIn(progress) == 0);
    }

    void oneThatIsMissedComesBackTomorrowAndAWeekLater() {
        const Sandbox home;
        const auto saved = [&] { return std::make_unique<Progress>(home.store()); };
        saved()->noteMistakes({mistakesIn(greedyGame().record, 0).front()});
        const Exercise first = saved()->mistakesDue(expert(), monday).value().exercises.front();
        saved()->markMissed(first, monday);
        saved()->markSolved(first, monday); // At the second try.
        QVERIFY(!saved()->mistakesDue(expert(), monday));
        const Exercise second = saved()->mistakesDue(expert(), monday.addDays(1)).value().exercises.front();
        QVERIFY(second.position()->text(0) != first.position()->text(0));
        saved()->markSolved(second, monday.addDays(1));
        QVERIFY(!saved()->mistakesDue(expert(), monday.addDays(7)));
        saved()->markSolved(saved()->mistakesDue(expert(), monday.addDays(8)).value().exercises.front(),
                            monday.addDays(8));
        QCOMPARE(unlearntMistakesIn(*saved()), 0);
    }

    void logbooksAddUpInEitherOrderAndStayWithinTheirLimit() {
        ProgressData one;
        ProgressData other;
        for (int index = 0; index < ProgressData::maxMistakeCount; ++index) {
            const auto put = [&](ProgressData& data, int number, int tries) {
                const QString position = QString::number(number);
                data.mistakes[position] = {Game::Gato, position, monday.addDays(number),
                                           number == 220 ? 0 : 1, tries};
            };
            put(one, index, 1);
            put(other, index + 50, 2);
        }
        const ProgressData sum = ProgressData(one) += other;
        other += one;
        QCOMPARE(sum.mistakes, other.mistakes);
        QCOMPARE(sum.mistakes.size(), ProgressData::maxMistakeCount);
        QVERIFY(!sum.mistakes.contains("48") && !sum.mistakes.contains("220"));
        QVERIFY(sum.mistakes["49"].tries == 1 && sum.mistakes["50"].tries == 2);
    }

    void eachPersonGetsTheirOwnAndAGuestsAreNobodys() {
        const Sandbox home;
        Settings settings(home.store(), home.settingsPath());
        People people(home.store(), settings);
        Match match = matchOf(twoPeople(Game::Gato), "1 2 3 5 4 6");
        people.choose(people.add("Beto", match.setup.players[1].colour));
        const coach::StagedReview review(match.record, sharedCoach()->review(match.record, {}));
        people.noteMistakes(match, review);
        QCOMPARE(unlearntMistakesIn(people.progress()), std::ssize(mistakesIn(match.record, 1)));
        QVERIFY(unlearntMistakesIn(people.progress()) > 0 && !mistakesIn(match.record, 0).empty());
        people.choose({});
        QCOMPARE(unlearntMistakesIn(people.progress()), 0);
    }

    void aRealFileWithMistakesIsRead() {
        const Sandbox home;
        home.write("data/puntigato/progress.json", contentsOf(fixture("v2/progress.json")));
        const Progress progress(home.store());
        QCOMPARE(home.store().notices(), QStringList());
        QVERIFY(progress.mistakesDue(expert(), monday).has_value());
    }
};

TEST_SUITE(MistakesTest)
#include "mistakes_test.moc"
