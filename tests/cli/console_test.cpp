#include "cli/commands.h"
#include "cli/games/terminal_game.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QRegularExpression>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A terminal at which these lines are typed, and which echoes them as a real one does.
class FakeTerminal : public Streams {
public:
    explicit FakeTerminal(QStringList lines, bool colour = false)
        : m_lines(std::move(lines)), m_colour(colour) {}

    QByteArray read() override {
        const QByteArray line = m_lines.isEmpty() ? QByteArray() : m_lines.takeFirst().toUtf8() + '\n';
        screen += line;
        return line;
    }
    bool write(const QByteArray& bytes) override {
        screen += bytes;
        return true;
    }
    void writeError(const QByteArray& bytes) override { screen += bytes; }
    const std::atomic<bool>& interruption() const override { return interrupted; }
    bool isInteractive() const override { return true; }
    bool hasColour() const override { return m_colour; }

    QByteArray screen;
    std::atomic<bool> interrupted = false;

private:
    QStringList m_lines;
    bool m_colour;
};

QByteArray played(const Setup& setup, const Random& draws, const QStringList& typed) {
    FakeTerminal terminal(typed);
    Console console(terminal);
    Referee referee(draws);
    referee.start(setup);
    TerminalSession session(console, referee);
    terminalGame(setup.game).play(session);
    return terminal.screen;
}

QString drawn(const Match& match, bool colour) {
    FakeTerminal terminal({}, colour);
    Console console(terminal);
    terminalGame(match.setup.game).draw(console, match);
    return terminal.screen;
}

} // namespace

class ConsoleTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        setLanguage(Language::Spanish);
        qunsetenv("NO_COLOR");
    }

    // The machine takes squares 2, 6 and 3: the first, third and first that are free.
    void classicMatchesTheTranscript() {
        QCOMPARE(played(defaultSetup(Game::Classic), scripted({0, 2, 0}), {"1", "8", "4", "7"}),
                 contentsOf(fixture("classic-transcript.txt")));
    }

    void classicHasItsOtherEndings() {
        QVERIFY(played(defaultSetup(Game::Classic), scripted({0, 3}), {"1", "3"})
                    .endsWith("+\n¡Ha ganado la máquina!\n"));
        QVERIFY(played(defaultSetup(Game::Classic), scripted({1, 1, 2}), {"1", "7", "6", "2"})
                    .endsWith("+\n¡Empate!\n"));
    }

    void gatoFollowsTheSpecification() {
        QCOMPARE(played(defaultSetup(Game::Gato), scripted({3, 3, 2, 4, 0, 1}), {"3", "2", "1"}),
                 "1 2 3\n4 5 6\n7 8 9\n"
                 "Lanza dado Humano -> 4\nLanza dado Computador -> 4\n"
                 "Lanza dado Humano -> 3\nLanza dado Computador -> 5\n"
                 "Inicia el Juego: Computador:\n"
                 "Computador: 1\nC . .\n. . .\n. . .\n"
                 "Humano: 3\nC . H\n. . .\n. . .\n"
                 "Computador: 4\nC . H\nC . .\n. . .\n"
                 "Humano: 2\nC H H\nC . .\n. . .\n"
                 "Computador: 7\nC H H\nC . .\nC . .\n"
                 "El Ganador es: Computador.\n"
                 "Desea Jugar Nuevamente ( 0 = Si / 1 = No): 1\n");
    }

    void columnsStayAlignedOnTheLargestBoardInAnyScript() {
        Match match(setupOf(Game::Puntito,
                            {"李:rojo", "😀:azul", "مريم:verde", "Ñu:oro", "Ana:gris", "Ada:rosa"},
                            {{20, 20}}),
                    0);
        Random random(2);
        playAtRandom(match.record, random);
        const QStringList rows = drawn(match, false).split('\n', Qt::SkipEmptyParts).sliced(1);
        QCOMPARE(rows.size(), 40);
        for (const QString& row : rows) {
            QCOMPARE(row.size(), 80);
            QVERIFY(!row.contains(QRegularExpression("[^ -~Ñ]")));
        }
        const QStringList circles{"(1)", "(2)", "(3)", "(Ñ)", "(5)", "(6)"};
        for (Seat seat = 0; seat < 6; ++seat)
            QCOMPARE(rows.join("").count(circles[seat]), match.position().score(seat));
    }

    void colourIsOnlyAddedAndCanBeRefused() {
        const Match match = matchOf(twoPeople(Game::Puntito, {{2, 2}}), "1,1h 1,1v 1,2h 2,1v");
        const QString plain = drawn(match, false);
        QString coloured = drawn(match, true);
        QSet<QString> codes;
        for (const auto& code : QRegularExpression("\x1b\\[38[0-9;]+m").globalMatch(coloured))
            codes << code.captured();
        QCOMPARE(codes.size(), 2);
        QCOMPARE(coloured.remove(QRegularExpression("\x1b\\[[0-9;]+m")), plain);
        qputenv("NO_COLOR", "1");
        QCOMPARE(drawn(match, true), plain);
    }

    void ctrlCEndsTheCoachWithNoAnswerAndNoTalkOfAGame() {
        for (const char* command : {"hint", "review"}) {
            FakeTerminal terminal({});
            terminal.interrupted = true;
            QCOMPARE(
                runCommandLine({"puntigato-cli", "--lang", "es", command, fixture("v1/puntito.puntigato")},
                               terminal),
                ExitStatus::Failure);
            QCOMPARE(terminal.screen, "\n");
        }
    }

    void aTerminalIsOfferedTheThreeGames() {
        FakeTerminal terminal({"9", "3"});
        QCOMPARE(runCommandLine({"puntigato-cli", "--lang", "es"}, terminal), ExitStatus::Failure);
        VERIFY_CONTAINS(terminal.screen, "1. Tres en raya\n2. Gato\n3. Puntito\n");
        VERIFY_CONTAINS(terminal.screen, "número entero del 1 al 3");
        VERIFY_CONTAINS(terminal.screen, "¿Cuántos jugadores?");
    }
};

TEST_SUITE(ConsoleTest)
#include "console_test.moc"
