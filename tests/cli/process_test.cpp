#include "storage/disk/files.h"
#include "support/program.h"
#include "support/suite.h"

#include <QRegularExpression>

#include <csignal>

using namespace puntigato;
using namespace puntigato::test;

namespace {

const QStringList anaAndBeto{"--player", "Ana:rojo", "--player", "Beto:azul"};
/// Whether the parts appear in this order.
bool inOrder(const QString& text, const QStringList& parts) {
    qsizetype from = 0;
    for (const QString& part : parts) {
        from = text.indexOf(part, from);
        if (from < 0) {
            qWarning("%s\nlacks: %s", qPrintable(text), qPrintable(part));
            return false;
        }
        from += part.size();
    }
    return true;
}

} // namespace

class ProcessTest : public QObject {
    Q_OBJECT

private slots:
    void wholeGamesWithWrongInput_data() {
        QTest::addColumn<QStringList>("arguments");
        QTest::addColumn<QByteArray>("input");
        QTest::addColumn<QStringList>("spanish");
        QTest::addColumn<QStringList>("english");
        QTest::newRow("classic") << QStringList{"classic"} + anaAndBeto
                                 << "\xef\xbb\xbf"
                                    "abc\n0\n10\n-1\n2.5\n" +
                                        QByteArray(40, '9') + "\n\n5\n 1 \r\n2\n3\n8"
                                 << QStringList{"no es un número:",   "fuera del tablero",
                                                "fuera del tablero",  "fuera del tablero",
                                                "número entero",      "fuera del tablero",
                                                "no escribiste nada", "5 ya está ocupada",
                                                "¡Ganó Ana!\n"}
                                 << QStringList{"not a number:",     "off the board",      "whole number",
                                                "you typed nothing", "5 is already taken", "Ana won!\n"};
        QTest::newRow("gato")
            << QStringList{"gato", "--seed", "4"} + anaAndBeto
            << QByteArray(
                   "1\nx\n4\n2\n5\n3\ntal vez\nSI\u0301\n1\n2\n3\n5\n4\n6\n8\n7\n9\nyes\n1\n4\n2\n5\n3\nN\n")
            << QStringList{"Lanza dado Ana", "no es un número", "El Ganador es: Ana.",
                           "No entendí",     "Lanza dado Ana",  "Se ha producido un empate.",
                           "Lanza dado Ana", "El Ganador es: "}
            << QStringList{"Ana rolls", "The winner is: Ana.", "did not understand", "The game is a draw.",
                           "Play again?"};
        QTest::newRow("puntito")
            << QStringList{"puntito", "--board", "2x2"}
            << QByteArray(
                   "1\n7\n2\n\nAna\nrojjo\nROJO\nANA\nBegoña\nroja\nmarro\u0301n\n1,1\nx\nH\n1 1 h\n2,1h\n7,7\nhola\n(1, 1) vertical\n1;2h\n2.1 V\n")
            << QStringList{"del 2 al 6",
                           "del 2 al 6",
                           "Falta el nombre",
                           "¿Quisiste decir rojo?",
                           "ya se llama",
                           "ya es de Ana",
                           "Turno de Ana. Punto (x, y): ¿Vertical u horizontal? (v/h): Falta la dirección",
                           "1,1h ya estaba trazada.\nTurno de Begoña.",
                           "se sale del tablero",
                           "punto queda fuera",
                           "dos números",
                           "|(B)|",
                           "\nAna: 0\nBegoña: 1\n¡Felicidades, Begoña! Ganaste con 1 cuadrado.\n"}
            << QStringList{"from 2 to 6", "Did you mean", "already drawn", "leaves the board",
                           "Congratulations, Begoña! You won with 1 box.\n"};
        QTest::newRow("extra turn") << QStringList{"puntito", "--board", "3x2"} + anaAndBeto
                                    << QByteArray("1,1h\n1,1v\n1,2h\n2,1v\n2,1h\n2,2h\n3,1v\n")
                                    << QStringList{"Beto juega otra vez", "Ana: 0\nBeto: 2\n"}
                                    << QStringList{"Beto plays again"};
    }

    void wholeGamesWithWrongInput() {
        QFETCH(const QStringList, arguments);
        QFETCH(const QByteArray, input);
        QFETCH(const QStringList, spanish);
        QFETCH(const QStringList, english);
        const Sandbox home;
        for (const auto& [language, expected] :
             {std::pair("LANG=C", spanish), std::pair("LANGUAGE=en", english)}) {
            const Run game = run(home, "puntigato-cli", arguments, input, {language});
            QCOMPARE(game.error, "");
            QCOMPARE(game.status, 0);
            QVERIFY(inOrder(game.out, expected));
            QVERIFY(!game.out.contains('\x1b'));
        }
    }

    void aTieIsAnnouncedWithItsNames() {
        const Run game =
            runCli(Sandbox(), QStringList{"puntito", "--board", "3x2", "--player", "Cris:oro"} + anaAndBeto,
                   "1,1h\n1,1v\n1,2h\n2,1v\n2,1h\n2,2h\n3,1v\n");
        QVERIFY(game.out.endsWith("Cris: 1\nAna: 0\nBeto: 1\n¡Empate entre Cris y Beto!\n"));
    }

    void aSeedRepeatsAGameAndNoSeedDoesNot() {
        const Sandbox home;
        const QStringList game = QStringList{"puntito", "--board", "6x6"} + twoMachines;
        const Run seeded = runCli(home, game + QStringList{"--seed", "18446744073709551615"});
        QCOMPARE(seeded.status, 0);
        QCOMPARE(seeded.out.count("Traza"), 60);
        QCOMPARE(runCli(home, game + QStringList{"--seed=18446744073709551615"}).out, seeded.out);
        QVERIFY(runCli(home, game).out != runCli(home, game).out);
        QCOMPARE(home.games().size(), 4);
    }

    void aWrongCallSaysWhatIsAllowedInBothPrograms_data() {
        QTest::addColumn<QString>("options");
        QTest::addColumn<QString>("message");
        QTest::newRow("language") << "--lang fr" << "es o en";
        QTest::newRow("seed") << "--seed -1" << "de 0 a 18446744073709551615";
        QTest::newRow("board") << "--board 21x2" << "2 a 20";
        QTest::newRow("in English") << "--board 1x1 --lang en" << "2 to 20";
        QTest::newRow("one player") << "--player Ana:rojo" << "2 a 6";
        QTest::newRow("colour") << "--player Ñu:rojjo --player B:azul" << "--player Ñu:rojjo: No conozco";
        QTest::newRow("taken") << "--player A:rojo --player B:?" << "decir azul, naranja o morado?";
        QTest::newRow("level") << "--player A:rojo:hard --player B:azul" << "champion o master";
        QTest::newRow("no value") << "--seed" << "--seed le falta su valor";
        QTest::newRow("a value") << "--help=1" << "no lleva valor";
        QTest::newRow("unknown") << "--tablero 3x3" << "--board";
        QTest::newRow("extra") << "otra" << "Sobra «otra»";
    }

    void aWrongCallSaysWhatIsAllowedInBothPrograms() {
        QFETCH(const QString, options);
        QFETCH(const QString, message);
        const Sandbox home;
        for (const Run& call : {runCli(home, ("puntito " + options).split(' ')),
                                run(home, "puntigato", ("--play puntito " + options).split(' '))}) {
            QCOMPARE(call.status, 2);
            QCOMPARE(call.out, "");
            VERIFY_CONTAINS(call.error, message);
        }
    }

    void withoutATerminalOrACommandItPrintsHelp() {
        const Sandbox home;
        QCOMPARE(runCli(home, {}).out, runCli(home, {"--help"}).out);
        VERIFY_CONTAINS(runCli(home, {}).out, "puntigato-cli resume");
        QCOMPARE(runCli(home, {"ajedrez"}).status, 2);
        QCOMPARE(runCli(home, {"show"}).status, 2);
    }

    void aHugeLineIsRefusedWithoutBeingHeld() {
        const Sandbox home;
        Program game(home, "puntigato-cli", {"classic"}, {"ASAN_OPTIONS=quarantine_size_mb=1"});
        const auto peakKibibytes = [&] {
            const QString status = contentsOf(QString("/proc/%1/status").arg(game.processId()));
            return QRegularExpression(R"(VmHWM:\s+(\d+))").match(status).captured(1).toInt();
        };
        game.readUntil("movimiento: ");
        const int before = peakKibibytes();
        for (int megabytes = 0; megabytes < 100; ++megabytes)
            game.type(QByteArray(1'000'000, '7'));
        game.type("\n");
        game.readUntil("demasiado larga.\nIngresa tu movimiento: ");
        QVERIFY(peakKibibytes() - before < 40'000);
    }

    void aGameCutShortCanBeShownAndResumed() {
        const Sandbox home;
        const Run cut =
            runCli(home, QStringList{"puntito", "--board", "2x2"} + anaAndBeto, "1,1h\n1,1v\n1,2h\n");
        const QString path = home.games().first().filePath();
        QCOMPARE(cut.status, 1);
        VERIFY_CONTAINS(cut.error, path);
        QVERIFY(runCli(home, {"show", path}).out.endsWith("\nAna: 0\nBeto: 0\nTurno de Beto.\n"));
        QCOMPARE(runCli(home, {"resume", path}, "2,1v\n").status, 0);
        QVERIFY(runCli(home, {"show", path}).out.endsWith("\nAna: 0\nBeto: 1\n¡Ganó Beto!\n"));
        QCOMPARE(home.games().size(), 1);
    }

    void aGameFromElsewhereSaysWhereItEnded() {
        const Sandbox home;
        const QString file =
            home.write("otra.puntigato", R"({"format": "puntigato", "version": 1, "game": "puntito",
            "board": "2x2", "players": [{"name": "Ana", "colour": "rojo"}, {"name": "Beto", "colour": "azul"}],
            "moves": ["1,1h", "1,1v", "1,2h"]})");
        const Run game = runCli(home, {"resume", file}, "2,1v\n");
        QCOMPARE(game.status, 0);
        VERIFY_CONTAINS(game.error, home.games().first().filePath());
    }

    void aFileThatCannotBeReadExitsWithOne() {
        const Sandbox home;
        for (const QString command : {"show", "resume"}) {
            const Run call = runCli(home, {command, home.write("vacía.puntigato", "")});
            QCOMPARE(call.status, 1);
            VERIFY_CONTAINS(call.error, "vacía.puntigato: El archivo está vacío.");
            VERIFY_CONTAINS(runCli(home, {command, "/dev/zero"}).error, "1 MiB");
        }
    }

    void endOfInputAtTheRematchQuestionIsNoFailure() {
        QCOMPARE(
            runCli(Sandbox(), {"gato", "--player", "A:rojo:perfect", "--player", "B:azul:perfect"}).status,
            0);
    }

    void ctrlCEndsCleanly() {
        const Sandbox home;
        Program game(home, "puntigato-cli", {"classic"});
        game.readUntil("movimiento: ");
        ::kill(static_cast<pid_t>(game.processId()), SIGINT);
        QCOMPARE(game.status(), 1);
        VERIFY_CONTAINS(game.readAllStandardError(), "interrumpida");
    }

    void aClosedPipeDoesNotLoop() {
        const Sandbox home;
        QProcess shell;
        shell.setEnvironment(inheritedEnvironment() << "HOME=" + home.path() << "PATH=/usr/bin:/bin");
        shell.start("sh", {"-c", R"(yes x | "$0" classic | head -n 20)", PROGRAM_DIR "/puntigato-cli"});
        QVERIFY(shell.waitForFinished());
        QCOMPARE(shell.readAllStandardOutput().count('\n'), 20);
    }

    void aDiskThatCannotBeWrittenGetsOneNotice() {
        const Sandbox home;
        home.write("data", "a file where the folder should be");
        const Run game = runCli(home, QStringList{"puntito", "--board", "4x4"} + twoMachines);
        QCOMPARE(game.status, 0);
        QCOMPARE(game.error.count("no se está guardando"), 1);
        VERIFY_CONTAINS(game.error, "no se pudieron guardar");
    }

    void aKilledGameHasItsMovesAndIsContinuedInPlace() {
        const Sandbox home;
        Program game(home, "puntigato-cli", QStringList{"puntito"} + anaAndBeto);
        game.type("1,1h\n2,2h\n3,3h\n");
        for (int prompts = 0; prompts < 4; ++prompts)
            game.readUntil("(x, y): ");
        // The program is waiting for input, so only the background writer can save those moves.
        QTRY_VERIFY(!home.games().isEmpty());
        const QString path = home.games().first().filePath();
        QTRY_COMPARE(readMatch(path).record.size(), 3);

        runCli(home, {"resume", path}, "5,5v\n6,6v\n");
        QCOMPARE(home.games().size(), 2);
        game.kill();
        game.waitForFinished();
        runCli(home, {"resume", path}, "4,4h\n");
        QCOMPARE(readMatch(path).record.size(), 4);
        QCOMPARE(home.games().size(), 2);
    }
};

TEST_SUITE(ProcessTest)
#include "process_test.moc"
