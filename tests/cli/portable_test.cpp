#include "support/program.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

class PortableTest : public QObject {
    Q_OBJECT

private slots:
    void aMarkerKeepsEverythingBesideTheProgram_data() {
        QTest::addColumn<QString>("program");
        QTest::addColumn<QString>("marker");
        QTest::newRow("zip") << "puntigato-cli" << "portable.txt";
        QTest::newRow("suffix typed twice") << "puntigato-cli" << "portable.txt.txt";
        QTest::newRow("archive") << "libexec/puntigato-cli" << "portable.txt";
    }

    void aMarkerKeepsEverythingBesideTheProgram() {
        QFETCH(const QString, program);
        QFETCH(const QString, marker);
        const Sandbox stick;
        const Sandbox account;
        QVERIFY(QDir().mkpath(stick.path("E/libexec")));
        QVERIFY(QFile::copy(PROGRAM_DIR "/puntigato-cli", stick.path("E/" + program)));
        stick.write("E/" + marker, {});
        stick.write("E/data/settings.ini", "[General]\nlanguage=en\n");
        const QStringList game{"classic", "--player", "Ana:rojo", "--player", "Beto:azul"};
        const Run begun = run(account, stick.path("E/" + program), game, "1\n");
        VERIFY_CONTAINS(begun.out, "Ana's turn");
        QCOMPARE(DataFolder(stick.path("E/data")).savedGamePaths().size(), 1);

        QVERIFY(QDir(stick.path()).rename("E", "F")); // The next computer gives the stick another letter.
        const QString saved = DataFolder(stick.path("F/data")).savedGamePaths().value(0);
        const Run ended = run(account, stick.path("F/" + program), {"resume", saved}, "2\n3\n8\n");
        VERIFY_CONTAINS(ended.out, "Ana won!");
        QCOMPARE(DataFolder(stick.path("F/data")).savedGamePaths().size(), 1);
        QVERIFY(QDir(account.path()).isEmpty());

        QVERIFY(QFile::remove(stick.path("F/" + marker)));
        run(account, stick.path("F/" + program), game, "1\n");
        QCOMPARE(account.folder().savedGamePaths().size(), 1);
    }
};

TEST_SUITE(PortableTest)
#include "portable_test.moc"
