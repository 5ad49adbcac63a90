#include "people/roster/roster_format.h"
#include "storage/store/change_lock.h"
#include "storage/store/sweep.h"
#include "support/careers.h"
#include "support/suite.h"

#include <csignal>

#include <sys/wait.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// One running copy's view of the people.
struct Household {
    explicit Household(const Sandbox& home)
        : store(home.folder()), settings(store, home.settingsPath()), people(store, settings) {}

    QString add(const QString& name, People::NamelessPlay past = People::NamelessPlay::NotInherited) {
        return people.add(name, swatches().first(), past);
    }
    QStringList names() const {
        QStringList all;
        for (const Person& person : people.roster().people)
            all << person.name;
        return all;
    }

    Store store;
    Settings settings;
    People people;
};

const Exercise& stepOfCourse(int index) {
    return lessons().at(index).exercises.front();
}

/// Solves a step of the course, adds twelve people, and then keeps changing the roster until the process is
/// killed. Leaves a marker file for each person whose addition was reported as saved.
[[noreturn]] void addUntilKilled(const Sandbox& home, const QString& prefix, int step) {
    Store store(home.folder());
    Settings settings = Settings::readOnly(home.settingsPath());
    People people(store, settings);
    do
        people.progress().markSolved(stepOfCourse(step));
    while (!people.progress().isWritten());
    for (int number = 0; number < 12; ++number) {
        const QString name = prefix + QString::number(number);
        insistOn([&] { people.add(name, swatches().first()); });
        home.write("confirmed/" + name, {});
    }
    for (;;)
        insistOn([&] { people.setColour(people.roster().people.first().id, swatches().last()); });
}

} // namespace

class PeopleTest : public QObject {
    Q_OBJECT

private slots:
    void aPersonComesBackWithTheirOwnLessons() {
        const Sandbox home;
        {
            Household first(home);
            first.add("Zoe");
            first.people.choose(first.people.add("  Ángel <b>&%1 ", colourNamed("verde limón")));
            first.people.progress().markSolved(stepOfCourse(0));
        }
        Household next(home);
        QCOMPARE(next.names(), (QStringList{"Ángel <b>&%1", "Zoe"}));
        QCOMPARE(next.people.current()->colour, colourNamed("verde limón"));
        QVERIFY(next.people.progress().isSolved(stepOfCourse(0)));
        for (const QString& other : {next.people.roster().named("Zoe")->id, QString()}) {
            next.people.choose(other);
            QVERIFY(next.people.progress().isEmpty());
        }
    }

    void aNameIsKnownWhateverItsCaseOrAccents() {
        const Sandbox home;
        Household copy(home);
        const QString sofia = copy.add("Sofía");
        for (const char* typed : {"sofia", "SOFÍA ", "Sofi\u0301a"}) {
            QCOMPARE(copy.people.roster().named(typed)->id, sofia);
            VERIFY_CONTAINS(problemOf([&] { copy.add(typed); }), "«Sofía»");
        }
        VERIFY_CONTAINS(problemOf([&] { copy.add(" "); }), "Falta el nombre");
        VERIFY_CONTAINS(problemOf([&] { copy.add(QString(31, 'a')); }), "demasiado largo");
        QCOMPARE(copy.names(), QStringList{"Sofía"});
    }

    void aMergeBringsTheLessonsAndItsUndoTakesThemBack() {
        const Sandbox home;
        Household copy(home);
        const QString sofi = copy.add("Sofi");
        const QString sofia = copy.add("Sofía");
        copy.people.choose(sofi);
        copy.people.progress().markSolved(stepOfCourse(0));
        copy.people.merge(sofi, sofia);
        QCOMPARE(copy.people.currentId(), sofia);
        QVERIFY(copy.people.progress().isSolved(stepOfCourse(0)));
        copy.people.progress().markSolved(stepOfCourse(1));

        copy.people.undo();
        QCOMPARE(copy.people.currentId(), sofi);
        QVERIFY(copy.people.progress().isSolved(stepOfCourse(0)) &&
                !copy.people.progress().isSolved(stepOfCourse(1)));
        copy.people.choose(sofia);
        QVERIFY(!copy.people.progress().isSolved(stepOfCourse(0)) &&
                copy.people.progress().isSolved(stepOfCourse(1)));
    }

    void anyRunOfChangesIsUndoneWholeAndTheFileFollows() {
        Random random(4);
        const Sandbox home;
        Household copy(home);
        for (const QString& name : fortyNames())
            copy.add(name);
        QList<Roster> before;
        for (int change = 0; change < 30; ++change) {
            before << copy.people.roster();
            const QString one = random.pick(before.last().people).id;
            const QString other = random.pick(before.last().people).id;
            if (change % 3 == 0)
                copy.people.edit(one, QString("Otro %1").arg(change), random.pick(swatches()),
                                 change % 2 == 0 ? People::NamelessPlay::Inherited
                                                 : People::NamelessPlay::NotInherited);
            else
                change % 3 == 1 ? copy.people.merge(one, other) : copy.people.remove(one);
            QCOMPARE(decodeRoster(contentsOf(home.folder().peoplePath())), copy.people.roster());
        }
        while (copy.people.canUndo()) {
            copy.people.undo();
            QCOMPARE(decodeRoster(contentsOf(home.folder().peoplePath())), before.takeLast());
        }
        QVERIFY(before.isEmpty());
    }

    void aDeletionCanBeUndoneForAMonth() {
        const Sandbox home;
        const Person ana = enrol(home, {"Ana", "Beto"});
        Household(home).people.remove(ana.id);
        Household nextDay(home);
        QCOMPARE(nextDay.names(), QStringList{"Beto"});
        QCOMPARE(nextDay.people.restoredByUndo()->name, "Ana");
        nextDay.people.undo();
        QCOMPARE(Household(home).people.roster().people.first(), ana);

        Roster roster = nextDay.people.roster();
        Person longGone = ana;
        longGone.deleted = QDateTime::currentDateTime().addDays(-31);
        roster.put(longGone);
        home.write("data/puntigato/people.json", encodeRoster(roster));
        nextDay.add("Carla");
        QVERIFY(!contentsOf(home.folder().peoplePath()).contains("Ana"));
    }

    void aPupilWhoWasMergedIntoSomeoneDeletedSitsDownAgain() {
        const Sandbox home;
        Household copy(home);
        const Person pupil{"pupil", "Ana María", swatches().first()};
        copy.people.enrol(pupil, "5B");
        const QString ana = copy.add("Ana");
        copy.people.merge(pupil.id, ana);
        copy.people.remove(ana);
        copy.people.enrol(pupil, "5B");
        Household nextDay(home);
        QCOMPARE(nextDay.store.notices(), QStringList());
        nextDay.people.undo();
        QCOMPARE(nextDay.names(), (QStringList{"Ana", "Ana María"}));
    }

    void aDeletedPupilWhoSitsDownAgainKeepsWhoeverWasMergedIntoThem() {
        const Sandbox home;
        Household copy(home);
        const Person pupil{"pupil", "Ana María", swatches().first()};
        copy.people.enrol(pupil, "5B");
        const QString ana = copy.add("Ana");
        copy.people.merge(ana, pupil.id);
        copy.people.remove(pupil.id);
        copy.people.enrol(pupil, "5B");
        QCOMPARE(Household(home).people.roster().people.first().ids(), (QStringList{pupil.id, ana}));
    }

    void anyRunOfChangesToPupilsLeavesAListThatOpens() {
        Random random(7);
        const Sandbox home;
        Household copy(home);
        for (int step = 0; step < 300; ++step) {
            const auto anyone = [&] { return "pupil-" + QString::number(random.below(5)); };
            const QString id = anyone();
            const QString refusal = problemOf([&] {
                switch (random.below(5)) {
                case 0: return copy.people.merge(id, anyone());
                case 1: return copy.people.remove(id);
                case 2: return copy.people.canUndo() ? copy.people.undo() : void();
                default: return copy.people.enrol({id, id, swatches().first()}, "5B");
                }
            });
            QVERIFY2(!refusal.contains("«id»"), qPrintable(refusal));
            QCOMPARE(Household(home).names(), copy.names());
        }
    }

    void aListThatWouldNotOpenIsNeverWritten() {
        const Sandbox home;
        Household copy(home);
        copy.add("Ana");
        const QByteArray before = contentsOf(home.folder().peoplePath());
        VERIFY_CONTAINS(
            problemOf([&] { copy.people.enrol({"Not an id", "Beto", swatches().first()}, "5B"); }), "«id»");
        QCOMPARE(contentsOf(home.folder().peoplePath()), before);
        QCOMPARE(copy.names(), QStringList{"Ana"});
    }

    void aDeletedPersonsGamesWaitWithThem() {
        const Sandbox home;
        const Person ana = enrol(home, {"Ana", "Beto"});
        const Setup hers = duelAgainst(Level::Easy, Duel::Result::Won, ana.player()).setup;
        Household copy(home);
        copy.people.remove(ana.id);
        copy.people.remove(copy.people.roster().idOfName("Beto"));
        QVERIFY(!copy.people.roster().isGameListedFor({}, hers, {}));
        const QList<RestorableItem> bin = copy.people.deleted();
        QCOMPARE(bin.first().title, "Persona: Ana");
        bin.first().restore();
        QVERIFY(copy.names() == QStringList{"Ana"} && copy.people.roster().isGameListedFor(ana.id, hers, {}));
    }

    void progressThatWasClearedComesBackToItsOwnerWithWhatCameSince() {
        const Sandbox home;
        const Person ana = enrol(home, {"Ana", "Beto"});
        Household copy(home);
        copy.people.choose(ana.id);
        for (const int step : {0, 1}) {
            copy.people.progress().markSolved(stepOfCourse(step));
            copy.people.progress().clear();
        }
        copy.people.progress().markSolved(stepOfCourse(2));
        copy.people.choose(copy.people.roster().idOfName("Beto"));
        QVERIFY(copy.people.deleted().isEmpty());
        copy.people.choose(ana.id);
        for (const RestorableItem& thing : copy.people.deleted())
            thing.restore();
        QVERIFY(copy.people.deleted().isEmpty());
        for (const int step : {0, 1, 2})
            QVERIFY(Household(home).people.progress().isSolved(stepOfCourse(step)));
    }

    void aListThatRelease2LeftCutKeepsEveryoneWhoIsWhole() {
        const Sandbox original;
        enrol(original, {"Ana", "B\"e]t\\o,", "Carla"});
        const QByteArray whole = contentsOf(original.folder().peoplePath());
        const Roster all = decodeRoster(whole);
        for (qsizetype length = 0; length < whole.size(); length += 3) {
            const Sandbox home;
            const QByteArray cut = whole.first(length);
            home.write("data/puntigato/people.json", cut);
            QCOMPARE(Household(home).people.roster().people, all.people.mid(0, cut.count("        }")));
        }
    }

    void release1sLessonsAreOfferedAndStayEitherWay() {
        for (const People::NamelessPlay past :
             {People::NamelessPlay::Inherited, People::NamelessPlay::NotInherited}) {
            const Sandbox home;
            Household copy(home);
            QVERIFY(!copy.people.hasUnclaimedNamelessPlay());
            const QByteArray old = contentsOf(fixture("v1/progress.json"));
            home.write("data/puntigato/progress.json", old);
            Household upgraded(home);
            QVERIFY(upgraded.people.hasUnclaimedNamelessPlay());
            upgraded.people.choose(upgraded.add("Ana", past));
            QCOMPARE(upgraded.people.progress().isSolved(stepOfCourse(0)),
                     past == People::NamelessPlay::Inherited);
            QCOMPARE(upgraded.people.hasUnclaimedNamelessPlay(), past == People::NamelessPlay::NotInherited);
            QCOMPARE(contentsOf(home.folder().progressPath()), old);
        }
    }

    void twoCopiesKeepEachOthersChanges() {
        const Sandbox home;
        Household one(home);
        Household other(home);
        const QString ana = one.add("Ana");
        VERIFY_CONTAINS(problemOf([&] { other.add("ana"); }), "«Ana»");
        other.add("Beto");
        other.people.remove(ana);
        VERIFY_CONTAINS(problemOf([&] { one.people.setColour(ana, swatches().last()); }), "ya no está");
        one.add("Carla");
        other.people.undo();
        QCOMPARE(Household(home).names(), (QStringList{"Ana", "Beto", "Carla"}));
    }

    void aCopyThatWaitsForASlowDiskIsNotWrittenUnder() {
        const Sandbox home;
        Household other(home);
        other.add("Ana");
        const QByteArray before = contentsOf(home.folder().peoplePath());
        {
            const ChangeLock slow(home.folder().peoplePath());
            VERIFY_CONTAINS(problemOf([&] { other.add("Beto"); }), "Otro programa");
            QCOMPARE(contentsOf(home.folder().peoplePath()), before);
        }
        other.add("Beto");
        QCOMPARE(Household(home).names(), (QStringList{"Ana", "Beto"}));
    }

    void killsOfTwoCopiesThatWriteAtOnceLoseNobody() {
        const Sandbox home;
        Random random(2);
        QVERIFY(!lessons().empty()); // Loads the course once, before the forks.
        for (int round = 0; round < 6; ++round) {
            QList<pid_t> copies;
            for (const int copy : {0, 1}) {
                copies << fork();
                if (copies.last() == 0)
                    addUntilKilled(home, QString("r%1c%2n").arg(round).arg(copy), 2 * round + copy);
                QVERIFY(copies.last() > 0);
            }
            const auto hasAdded = [&](int copy) {
                return QFile::exists(home.path(QString("confirmed/r%1c%2n3").arg(round).arg(copy)));
            };
            const bool bothWrote = QTest::qWaitFor([&] { return hasAdded(0) && hasAdded(1); }, 60'000);
            for (const pid_t copy : std::as_const(copies)) {
                QThread::usleep(random.below(3000));
                kill(copy, SIGKILL);
                waitpid(copy, nullptr, 0);
            }
            QVERIFY(bothWrote);
            const Roster roster = decodeRoster(contentsOf(home.folder().peoplePath()));
            for (const QString& name : QDir(home.path("confirmed")).entryList(QDir::Files))
                QVERIFY2(roster.named(name), qPrintable(name));
        }
        for (int step = 0; step < 12; ++step)
            QVERIFY(Progress(home.store()).isSolved(stepOfCourse(step)));
        sweepDataFolder(home.folder(), QDate::currentDate());
        QCOMPARE(QDir(home.path("data/puntigato")).entryList({"*.json.??????"}), QStringList());
    }

    void aBadFileIsExplainedAndKept_data() {
        QTest::addColumn<QByteArray>("people");
        QTest::addColumn<QString>("cause");
        QTest::newRow("cut") << QByteArray("[{") << "cortado";
        QTest::newRow("no name") << QByteArray(R"([{"id": "a", "colour": "rojo"}])")
                                 << "Persona 1: Falta el campo «name»";
        QTest::newRow("a path") << QByteArray(R"([{"id": "../a", "name": "A", "colour": "rojo"}])") << "«id»";
        QTest::newRow("an id twice")
            << QByteArray(
                   R"([{"id": "a", "name": "A", "colour": "rojo"}, {"id": "b", "name": "B", "colour": "rojo", "formerIds": ["a"]}])")
            << "Persona 2";
        QTest::newRow("too many") << QByteArray('[' + QByteArray("{},").repeated(Roster::maxPeople) + "{}]")
                                  << "caben 500";
    }

    void aBadFileIsExplainedAndKept() {
        QFETCH(const QByteArray, people);
        QFETCH(const QString, cause);
        const Sandbox home;
        const QByteArray bytes = R"({"format": "puntigato-people", "version": 1, "people": )" + people + '}';
        const QString path = home.write("data/puntigato/people.json", bytes);
        Household copy(home);
        VERIFY_CONTAINS(copy.store.notices().join(' '), cause);
        copy.add("Ana");
        QCOMPARE(Household(home).names(), QStringList{"Ana"});
        QCOMPARE(contentsOf(path + ".1.bak"), bytes);
    }

    void aChangeThatCannotBeWrittenIsRefused() {
        const Sandbox home;
        home.write("data/puntigato", "a file where the folder should be");
        Household copy(home);
        VERIFY_CONTAINS(problemOf([&] { copy.add("Ana"); }), "No se puede escribir");
        QVERIFY(copy.names().isEmpty());
    }

    // This file was written by the program, and must open for ever.
    void theFirstVersionOfTheListOpens() {
        const Roster roster = decodeRoster(contentsOf(fixture("v2/people.json")));
        QCOMPARE(roster.people.size(), 2);
        const Person& sofia = roster.people.last();
        QCOMPARE(sofia.name, "Sofía");
        QCOMPARE(sofia.colour, colourNamed("rojo"));
        QCOMPARE(sofia.formerNames, QStringList{"Sofi"});
        QCOMPARE(roster.withId(sofia.formerIds.value(0)), roster.heir());
        QCOMPARE(roster.heir(), &sofia);
    }
};

TEST_SUITE(PeopleTest)
#include "people_test.moc"
