#include "app/launch.h"
#include "support/program.h"
#include "support/suite.h"

using namespace puntigato;
using namespace puntigato::test;

namespace {

Launch launchOf(const QString& arguments) {
    return Launch::from(Options(("puntigato --lang es " + arguments).split(' '), Launch::ownOptions()));
}

} // namespace

class LaunchTest : public QObject {
    Q_OBJECT

private slots:
    void omittedOptionsTakeTheGamesDefaults() {
        Setup expected = defaultSetup(Game::Puntito);
        QCOMPARE(expected.players[1].level, Level::Easy);
        expected.board = {4, 6};
        QCOMPARE(launchOf("--play puntito --board 4x6").play, expected);
    }

    void aSetupWithoutAGameGoesToTheGamesItSuits() {
        QCOMPARE(launchOf("--board 4x4").proposals.size(), 1);
        QCOMPARE(launchOf("--player A:rojo --player B:azul").proposals.size(), 3);
        VERIFY_CONTAINS(problemOf([] { launchOf("--board 1x1"); }), "2 a 20");
    }

    void aFileTakesNoSetup() {
        QCOMPARE(launchOf("a.puntigato").file, "a.puntigato");
        VERIFY_CONTAINS(problemOf([] { launchOf("a.puntigato --board 4x4"); }), "--board");
    }

    void helpAndVersionNeedNoDisplay() {
        const Sandbox home;
        VERIFY_CONTAINS(run(home, "puntigato", {"--help"}).out, "--play classic|gato|puntito");
        const Run version = run(home, "puntigato", {"--version"});
        QCOMPARE(version.status, 0);
        QCOMPARE(version.out.section(' ', 1), runCli(home, {"--version"}).out.section(' ', 1));
    }

    void withNoDisplayItSaysSoAndDoesNotAbort() {
        const Run call = run(Sandbox(), "puntigato", {"--lang", "en"});
        QCOMPARE(call.status, 1);
        QCOMPARE(
            call.error,
            "puntigato: There is no display to open the window on. To play in the terminal, use puntigato-cli.\n");
    }
};

TEST_SUITE(LaunchTest)
#include "launch_test.moc"
