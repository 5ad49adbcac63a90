#include "storage/formats/match_format.h"
#include "support/school.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QStringEncoder>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A teacher with a class of three, whose file one pupils' computer has opened. Ana has solved a step there.
struct SmallSchool {
    SmallSchool() {
        teacher.classes.create("4B", named({"Ana", "Beto", "Carla"}));
        id = teacher.group().id;
        sendFile(teacher);
        computer.seat({"Ana"});
        computer.people.markSolved(lessons().front().exercises.front());
    }

    QString file() const { return lab.path("usb/Clase.puntigato"); }
    QStringList sendFile(Computer& from) {
        from.classes.saveAs(file());
        return computer.classes.importFile(file());
    }
    qsizetype solvedByAnaAt(const Computer& at) const {
        return at.classes.folder().scoresOf(computer.idOf("Ana")).attempts.solved.size();
    }

    Sandbox desk;
    Sandbox lab;
    Computer teacher{desk};
    Computer computer{lab};
    QString id;
};

void addPupil(Computer& teacher, const QString& name) {
    teacher.classes.change([&](SchoolClass& group) { group.addPupils(named({name})); });
}

/// The class's file as release 2 wrote it: unsigned, and with a revision so high that release 2 would have
/// preferred it to any other.
QByteArray unsignedFileOf(const SchoolClass& group) {
    QJsonObject file = QJsonDocument::fromJson(encodeUnsignedClass(group)).object();
    file["format"] = classFormat;
    file["version"] = 1;
    file["revision"] = 999'999'999;
    return QJsonDocument(file).toJson();
}

} // namespace

class ClassKeysTest : public QObject {
    Q_OBJECT

private slots:
    void onlyTheTeachersComputerChangesAClass() {
        SmallSchool school;
        QVERIFY(school.teacher.classes.isTaughtHere() && !school.computer.classes.isTaughtHere());
        VERIFY_CONTAINS(problemOf([&] { addPupil(school.computer, "Zoe"); }), "computadora de su docente");
        const QString older = school.lab.write("older.puntigato", contentsOf(school.file()));
        addPupil(school.teacher, "Dani");
        school.sendFile(school.teacher);
        school.computer.classes.importFile(older);
        QCOMPARE(school.computer.group().names().join(' '), "Ana Beto Carla Dani");
    }

    void noForgedFileChangesAClassAnywhere() {
        SmallSchool school;
        school.teacher.classes.teacher().setPin("2468");
        school.teacher.importResults(school.computer.handIn(school.lab.path("usb")));
        SchoolClass emptied = school.teacher.group();
        emptied.remove(school.teacher.idOf("Ana"));
        emptied.revision *= 2;
        const QList<std::pair<QByteArray, QString>> forgeries{
            {contentsOf(school.file()).replace("Beto", "Bobo"), "firma ya no vale"},
            {signedBy(crypto::SecretKey::generate(), emptied).file, "otra clave"},
            {unsignedFileOf(emptied), "no lleva la firma"}};
        for (Computer* victim : {&school.teacher, &school.computer}) {
            for (const auto& [bytes, cause] : forgeries) {
                QStringList notes;
                notes << problemOf([&, forged = bytes] {
                    notes = victim->classes.importFile(school.lab.write("forged", forged));
                });
                VERIFY_CONTAINS(notes.join(' '), cause);
                QCOMPARE(victim->group().names().join(' '), "Ana Beto Carla");
                QCOMPARE(school.solvedByAnaAt(*victim), 1);
            }
        }
        QVERIFY(school.teacher.classes.isTaughtHere() && school.teacher.classes.teacher().hasPin());
    }

    void aClassFileStillOpensAfterATextEditorHasSavedIt() {
        const SchoolClass group = classOf(3);
        const QString text = QString::fromUtf8(signedByTeacher(group).file).replace("\n", "\r\n");
        QStringEncoder utf16(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom);
        for (const QByteArray& bytes :
             {QByteArray("\xef\xbb\xbf" + text.toUtf8()), QByteArray(utf16(text)),
              QJsonDocument::fromJson(text.toUtf8()).toJson(QJsonDocument::Compact)})
            QCOMPARE(decodeClass(bytes).group.names(), group.names());
    }

    void neitherThePinNorAResultCanBeReadInWhatTravels() {
        SmallSchool school;
        school.teacher.classes.teacher().setPin("24682468");
        school.sendFile(school.teacher);
        const QString handed = school.computer.handIn(school.lab.path("usb"));
        QVERIFY(!filesUnder(school.lab.path()).values().join().contains("argon2"));
        QVERIFY(!filesUnder(school.desk.path()).values().join().contains("24682468"));
        const ResultsFile file = ResultsFile::decode(contentsOf(handed));
        QVERIFY(
            !QByteArray(contentsOf(handed) + file.contents).contains(school.computer.idOf("Ana").toUtf8()));
        school.computer.classes.takeOver(school.id);
        VERIFY_CONTAINS(school.computer.importResults(handed).refused.value(0).cause, "otra clave");
        QVERIFY(school.teacher.importResults(handed).files == 1 && school.solvedByAnaAt(school.teacher) == 1);
    }

    void aPupilsTakeoverEndsWithTheTeachersNextFile() {
        SmallSchool school;
        school.computer.classes.takeOver(school.id);
        school.computer.classes.change([&](SchoolClass& group) { group.remove(school.teacher.idOf("Ana")); });
        QTest::qWait(2);
        VERIFY_CONTAINS(school.sendFile(school.teacher).join(' '), "su computadora de siempre");
        QVERIFY(!school.computer.classes.isTaughtHere() && school.computer.group().pupils.size() == 3);
        QVERIFY(school.teacher.importResults(school.computer.handIn(school.lab.path("usb"))).files == 1);
        QCOMPARE(school.solvedByAnaAt(school.teacher), 1);
    }

    void aTakeoverOfAnUnsignedClassIsNotFollowedUnasked() {
        const Sandbox first;
        const Sandbox second;
        const SchoolClass group = classOf(2);
        Computer taker(first);
        Computer classmate(second);
        for (Computer* computer : {&taker, &classmate})
            computer->classes.importFile(first.write("old.puntigato", unsignedFileOf(group)));
        taker.classes.takeOver(group.id);
        QVERIFY_THROWS_EXCEPTION(OtherKeyProblem,
                                 classmate.classes.importCopy(taker.classes.folder().read()));
        classmate.classes.importCopy(signedByTeacher(group));
        QVERIFY(classmate.classes.folder().read().key == keyOfClass(group.id).publicKey());
    }

    void aTeacherWhoLostTheKeyGetsAllTheWorkAgain() {
        SmallSchool school;
        const QString oldFile = school.lab.write("old.puntigato", contentsOf(school.file()));
        school.computer.handIn(school.lab.path("usb"));
        const Sandbox newDesk;
        Computer teacher(newDesk);
        teacher.classes.importFile(oldFile);
        teacher.classes.takeOver(school.id);
        QVERIFY_THROWS_EXCEPTION(OtherKeyProblem, school.sendFile(teacher));
        school.computer.classes.importFileWithNewKey(school.file());
        for (Computer* each : {&teacher, &school.computer})
            each->classes.importFile(oldFile);
        school.computer.handIn(school.lab.path("usb"));
        const ImportOutcome intake = teacher.importResults(school.lab.path("usb"));
        QVERIFY(teacher.classes.isTaughtHere() && intake.files == 1 && intake.refused.size() == 1);
        QCOMPARE(school.solvedByAnaAt(teacher), 1);
    }

    void aCloneSaysSoAndIsPutRightInOneStep() {
        SmallSchool school;
        Random random(1);
        school.teacher.classes.teacher().setPin("2468");
        school.teacher.importResults(school.computer.handIn(school.lab.path("usb")));
        school.teacher.classes.folder().saveTournament(
            tournamentOf(school.teacher.group(), Tournament::System::Swiss, 2, random));
        const Sandbox copy;
        copyHome(school.desk, copy);
        Computer clone(copy);
        QVERIFY(clone.classes.looksCloned() && !clone.classes.isTaughtHere() &&
                !Computer(school.desk).classes.looksCloned());
        QVERIFY_THROWS_EXCEPTION(Problem, clone.seat({"Ana"}));
        clone.classes.convertCloneForPupils();
        clone.seat({"Beto"});
        clone.people.markSolved(lessons().front().exercises.back());
        const auto left = filesUnder(copy.folder().root());
        QCOMPARE(left.keys().filter(QRegularExpression("keys|teacher|tournaments|deliveries")),
                 QStringList());
        QVERIFY(!clone.classes.looksCloned() && !clone.classes.teacher().hasPin());
        QCOMPARE(clone.recorder.results().records.keys(), {clone.idOf("Beto")});

        const Sandbox newLaptop;
        copyHome(school.desk, newLaptop);
        Computer(newLaptop).classes.keepCloneForTeacher();
        QVERIFY(Computer(newLaptop).classes.isTaughtHere());
    }

    void clonesWithOneNameDifferByTheirCards() {
        const auto withCards = [](const QStringList& cards) {
            return ComputerIdentity::ofThisComputer("/data", [=] { return cards; });
        };
        QVERIFY(!withCards({"a"}).isSameAs(withCards({"b"})));
        QVERIFY(withCards({"a", "dock"}).isSameAs(withCards({"a"})) &&
                withCards({"a"}).isSameAs(withCards({})));
    }

    void aDismissedClassComesBackWholeOrIsErasedInTime() {
        SmallSchool school;
        school.computer.classes.dismiss(school.id);
        QVERIFY(Computer(school.lab).classes.all().isEmpty() &&
                school.computer.people.roster().people.isEmpty());
        school.computer.classes.importFile(school.file());
        school.computer.seat({"Ana"});
        QVERIFY(school.solvedByAnaAt(school.computer) == 1 &&
                school.computer.people.progress().isSolved(lessons().front().exercises.front()));

        const ClassFolder kept = school.computer.classes.folder();
        school.computer.classes.dismiss(school.id);
        kept.changeLocalState(
            [](LocalClassState& here) { here.dismissedOn = here.dismissedOn.addDays(-Bin::daysKept - 1); });
        school.computer.classes.reload();
        QVERIFY(!filesUnder(school.lab.folder().root()).values().join().contains("Ana"));
    }

    void thePinIsOneForAllClassesAndGuessesWait() {
        const Sandbox home;
        Teacher teacher(home.store(), {});
        for (const char* unfit : {"123", "123456789", "12ab"})
            VERIFY_CONTAINS(problemOf([&] { teacher.setPin(unfit); }), "de 4 a 8 cifras");
        teacher.setPin(" 24 68");
        QCOMPARE(problemOf([&] { teacher.checkPin("２４６８"); }), QString());
        for (int guess = 0; guess < Teacher::wrongPinsBeforeDelay; ++guess)
            VERIFY_CONTAINS(problemOf([&] { teacher.checkPin(QString::number(1000 + guess)); }),
                            "no es el PIN");
        VERIFY_CONTAINS(problemOf([&] { teacher.checkPin("2468"); }), "Espera");
    }

    void aForgottenPinIsReplacedOnlyAfterAWaitThatTheTeacherCanEnd() {
        const Sandbox home;
        Teacher teacher(home.store(), {});
        const auto letDaysPass = [&](int days) {
            TeacherData data = decodeTeacher(contentsOf(home.folder().teacherPath()));
            data.pinForgottenAt = data.pinForgottenAt.addDays(-days);
            home.write("data/puntigato/teacher.json", encodeTeacher(data));
            teacher.reload();
        };
        teacher.setPin("2468");
        teacher.notePinForgotten();
        letDaysPass(Teacher::daysToReplacePin - 1);
        QVERIFY(!teacher.mayReplacePin());
        letDaysPass(1);
        QVERIFY(teacher.mayReplacePin() && teacher.hasPin());
        teacher.checkPin("2468");
        QVERIFY(!teacher.mayReplacePin());
    }

    void aLostPinFileLeavesThePagesLocked() {
        const Sandbox home;
        home.write("data/puntigato/teacher.json", "{");
        Teacher teacher(home.store(), {});
        teacher.reload();
        teacher.claimThisComputer();
        QVERIFY(teacher.hasPin() && !problemOf([&] { teacher.checkPin({}); }).isEmpty());
        teacher.notePinForgotten();
        QVERIFY(teacher.hasPin() && teacher.whenPinCanBeReplaced().isValid());
    }
};

TEST_SUITE(ClassKeysTest)
#include "class_keys_test.moc"
