#include "school/teaching/backup.h"
#include "school/teaching/delivery_log.h"
#include "school/teaching/results_collector.h"
#include "support/school.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A teacher with a term's work behind them, and a second computer with nothing on it.
struct TwoDesks {
    TwoDesks() {
        for (const Pupil& pupil : std::as_const(group.pupils))
            DeliveryLog(kept, pupil.id)
                .receive(anyRecord(group, pupil, 2, random), {"lab"}, Delivery::State::Counted, group);
        kept.saveTournament(tournament);
    }

    /// Saves a backup on `from` and restores it on `to`. Returns the messages that `to` shows.
    QString carry(Computer& from, Computer& to) const {
        saveBackup(from.classes, file());
        return restoreBackup(readBackup(file()), to.classes).join('\n');
    }
    QString file() const { return firstHome.path("copia.puntigato"); }

    Random random{1};
    SchoolClass group = withWork(classOf(4));
    Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
    Sandbox firstHome;
    Sandbox secondHome;
    ClassFolder kept = keep(firstHome, group);
    Computer first{firstHome};
    Computer second{secondHome};
};

} // namespace

class BackupTest : public QObject {
    Q_OBJECT

private slots:
    // These files were written by the program, and must open for ever.
    void aRealTeachersFolderAndItsBackupOpen() {
        const Sandbox laptop;
        for (const QMap<QString, QByteArray> files = filesUnder(fixture("v3/class/teacher"));
             const auto& [name, bytes] : files.asKeyValueRange())
            laptop.write("data/puntigato/" + name, bytes);
        Computer teacher(laptop);
        teacher.classes.teacher().checkPin("2468");
        teacher.classes.keepCloneForTeacher();
        teacher.classes.choose(teacher.classes.all().first().id);
        const Sandbox other;
        Computer restored(other);
        restoreBackup(readBackup(fixture("v3/class/backup.puntigato")), restored.classes);
        for (const Computer* computer : {&teacher, &restored}) {
            QCOMPARE(computer->group().names(), (QStringList{"Sofía Ruiz", "Mateo Núñez", "Zoe"}));
            const ClassFolder kept = computer->classes.folder();
            QCOMPARE(kept.scoresOf(computer->idOf("Sofía Ruiz")).total().won, 1);
            QCOMPARE(kept.tournamentIds().size(), 1);
            QCOMPARE(computer->importResults(fixture("v3/class/results.puntigato")).pupils.size(), 1);
            QCOMPARE(computer->store.notices(), QStringList());
        }
        const Sandbox lab;
        Computer pupils(lab);
        pupils.classes.importFile(fixture("v3/class/class.puntigato"));
        QCOMPARE(pupils.group().tasks.size(), 4);
    }

    void whatAnOldBackupLacksComesBackWithTheResults() {
        TwoDesks desks;
        saveBackup(desks.first.classes, desks.file());
        desks.first.classes.change([](SchoolClass& group) { group.addPupils(named({"Fito"})); });
        const Sandbox lab;
        Computer computer(lab);
        const QString classFile = lab.path("Clase.puntigato");
        desks.first.classes.saveAs(classFile);
        computer.classes.importFile(classFile);
        computer.seat({"Fito"});
        computer.people.markSolved(unitNamed("first-box").exercises.front());

        restoreBackup(readBackup(desks.file()), desks.second.classes);
        QTest::qWait(5); // Revisions follow the clock.
        desks.second.classes.saveAs(classFile);
        VERIFY_CONTAINS(computer.classes.importFile(classFile).join(' '), "le faltan alumnos");
        QVERIFY(computer.group().names().contains("Fito"));
        const ResultsCollector collector(desks.second.classes, computer.handIn(lab.path()));
        const QSignalSpy progress(&collector, &ResultsCollector::progressed);
        QVERIFY(QSignalSpy(&collector, &ResultsCollector::finished).wait(60'000));
        QCOMPARE(progress.value(0), (QVariantList{0, 1}));
        QCOMPARE(desks.second.classes.folder().scoresOf(desks.second.idOf("Fito")).attempts.solved.size(), 1);
        desks.second.classes.saveAs(classFile);
        QCOMPARE(computer.classes.importFile(classFile), QStringList());
    }

    void itRestoresADeadLaptopWhoseLabGoesOnAsBefore() {
        TwoDesks desks;
        desks.first.classes.create("5A", named({"Zoe"}));
        desks.first.classes.teacher().setPin("2468");
        QVERIFY(isBackupDue(desks.first.classes));
        saveBackup(desks.first.classes, desks.file());
        QVERIFY(!isBackupDue(desks.first.classes) && !contentsOf(desks.file()).contains("argon2"));

        const Sandbox lab;
        Computer computer(lab);
        desks.first.classes.choose(desks.group.id);
        for (int change = 0; change < 5; ++change) // The lab has seen later revisions than the backup's.
            desks.first.classes.saveAs(lab.path("Clase.puntigato"));
        computer.classes.importFile(lab.path("Clase.puntigato"));

        restoreBackup(readBackup(desks.file()), desks.second.classes);
        desks.second.classes.choose(desks.group.id);
        QVERIFY(desks.second.classes.all().size() == 2 && desks.second.classes.isTaughtHere());
        const QString folder = "data/puntigato/classes/" + desks.group.id;
        for (const char* part : {"/pupils", "/deliveries", "/tournaments"})
            QCOMPARE(filesUnder(desks.secondHome.path(folder + part)),
                     filesUnder(desks.firstHome.path(folder + part)));

        QTest::qWait(10);
        desks.second.classes.change([](SchoolClass& group) { group.rename("6B"); });
        desks.second.classes.saveAs(lab.path("Clase.puntigato"));
        computer.classes.importFile(lab.path("Clase.puntigato"));
        QCOMPARE(computer.group().settings.name, "6B");
    }

    void twoComputersMergeAndNothingGoesUnsaid() {
        TwoDesks desks;
        desks.carry(desks.first, desks.second);
        const QList<Pupil>& pupils = desks.group.pupils;
        desks.second.classes.change([&](SchoolClass& group) {
            group.addPupils(named({"Ximena"}));
            group.renamePupil(pupils[0].id, {"Sofi"});
        });
        const PupilRecord atSecond = anyRecord(desks.group, pupils[1], 1, desks.random);
        desks.second.classes.folder().add(pupils[1].id, atSecond);
        QTest::qWait(5);
        desks.first.classes.change([&](SchoolClass& group) {
            group.addPupils(named({"Yago"}));
            group.remove(pupils[1].id);
        });
        desks.first.classes.itemsInBin().first().erase();

        const QString notes = desks.carry(desks.second, desks.first);
        for (const char* told : {"Ximena. Faltaba aquí", "decía «Sofi»", "Sofía Ruiz. Una de las dos"})
            VERIFY_CONTAINS(notes, told);
        QVERIFY(desks.first.group().names().contains("Ximena") &&
                desks.first.group().names().contains("Yago"));
        desks.first.classes.itemsInBin().first().restore();
        QVERIFY(desks.kept.recordOf(pupils[1].id) == desks.second.classes.folder().recordOf(pupils[1].id));
    }

    void aTournamentGoesOnOrIsKeptTwice() {
        TwoDesks desks;
        desks.carry(desks.first, desks.second);
        const auto enter = [&](Computer& computer, int table, Pairing::Result result) {
            computer.classes.changeTournament(desks.tournament.id, [&](Tournament& changed) {
                changed.pairingAt(0, table).result = result;
            });
        };
        enter(desks.second, 1, Pairing::Result::Drawn);
        desks.carry(desks.first, desks.second);
        desks.carry(desks.second, desks.first);
        QVERIFY(desks.kept.tournamentIds().size() == 1 &&
                desks.kept.tournament(desks.tournament.id).pairingAt(0, 1).result == Pairing::Result::Drawn);
        enter(desks.first, 2, Pairing::Result::FirstWon);
        enter(desks.second, 2, Pairing::Result::SecondWon);
        for (int time = 0; time < 2; ++time) {
            VERIFY_CONTAINS(desks.carry(desks.second, desks.first), "quedan los dos");
            QCOMPARE(desks.kept.tournamentIds().size(), 2);
        }
    }

    void anOlderBackupBringsBackNothingThatWasStruckOut() {
        TwoDesks desks;
        saveBackup(desks.first.classes, desks.file());
        const DeliveryLog log(desks.kept, desks.group.pupils[0].id);
        log.strikeOut(log.all().first());
        restoreBackup(readBackup(desks.file()), desks.first.classes);
        QVERIFY(desks.kept.scoresOf(desks.group.pupils[0].id) == PupilScores() && log.all().size() == 1);
    }

    void onlyABackupWithTheKeyProvesTheTeacher() {
        TwoDesks desks;
        desks.first.classes.saveAs(desks.secondHome.path("Clase.puntigato"));
        desks.second.classes.importFile(desks.secondHome.path("Clase.puntigato"));
        desks.second.classes.takeOver(desks.group.id);
        saveBackup(desks.second.classes, desks.file());
        QVERIFY(!hasAllKeysHeldHere(readBackup(desks.file()), desks.first.classes));
        saveBackup(desks.first.classes, desks.file());
        QVERIFY(hasAllKeysHeldHere(readBackup(desks.file()), desks.first.classes));
        desks.first.classes.create("5A", named({"Zoe"}));
        QVERIFY(!hasAllKeysHeldHere(readBackup(desks.file()), desks.first.classes));
    }

    void aBackupOfAPupilsTakeoverChangesNothingAtTheTeachers() {
        TwoDesks desks;
        desks.first.classes.saveAs(desks.secondHome.path("Clase.puntigato"));
        desks.second.classes.importFile(desks.secondHome.path("Clase.puntigato"));
        desks.second.classes.takeOver(desks.group.id);
        desks.second.classes.change([&](SchoolClass& group) { group.remove(desks.group.pupils[0].id); });
        const auto before = filesUnder(desks.firstHome.folder().root());
        VERIFY_CONTAINS(problemOf([&] { desks.carry(desks.second, desks.first); }), "otra clave");
        QCOMPARE(filesUnder(desks.firstHome.folder().root()), before);

        // A teacher who took the class over with a new key can still restore a backup that has the old key.
        const crypto::SecretKey newKey = desks.second.classes.keyOf(desks.group.id);
        desks.carry(desks.first, desks.second);
        QVERIFY(desks.second.classes.folder().tournamentIds().size() == 1 &&
                desks.second.classes.keyOf(desks.group.id) == newKey);
    }

    void aDamagedBackupIsRefusedWithItsCause() {
        TwoDesks desks;
        saveBackup(desks.first.classes, desks.file());
        const QByteArray whole = contentsOf(desks.file());
        QVERIFY(kindOfFile(desks.file()) == ClassroomFileKind::Backup);
        const QByteArray otherKey = crypto::SecretKey::generate().text().toUtf8();
        VERIFY_CONTAINS(problemOf([&] { decodeBackup(whole.chopped(99)); }), "cortado");
        VERIFY_CONTAINS(
            problemOf([&] {
                decodeBackup(QByteArray(whole).replace(keyOfClass(desks.group.id).text().toUtf8(), otherKey));
            }),
            "falta la clave");
        VERIFY_CONTAINS(problemOf([&] { decodeBackup(desks.kept.read().file); }), "No es una copia");
    }
};

TEST_SUITE(BackupTest)
#include "backup_test.moc"
