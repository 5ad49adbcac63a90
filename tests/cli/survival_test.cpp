#include "people/history/game_entry.h"
#include "storage/disk/files.h"
#include "storage/formats/match_format.h"
#include "support/program.h"
#include "support/suite.h"

#include <QThread>

#include <csignal>

#include <sys/resource.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;

namespace {

const QStringList offScreen{"QT_QPA_PLATFORM=offscreen"};
constexpr int patience = 60'000;

using Games = QMap<QString, std::vector<Ply>>;

/// The moves of each saved game, by path. Throws if a file cannot be read as a game.
Games gamesIn(const Sandbox& home) {
    Games games;
    for (const QFileInfo& file : home.games())
        games.insert(file.filePath(), readMatch(file.filePath()).record.plies());
    return games;
}

bool keepsAllOf(const Games& later, const Games& earlier) {
    return std::ranges::all_of(earlier.keys(), [&](const QString& path) {
        const std::vector<Ply> now = later.value(path);
        const std::vector<Ply> then = earlier.value(path);
        return std::ranges::mismatch(then, now).in1 == then.end();
    });
}

/// The path of the most recently played game that is unfinished.
std::optional<QString> unfinishedIn(const Sandbox& home) {
    for (const QFileInfo& file : home.games())
        if (!readMatch(file.filePath()).position().isOver())
            return file.filePath();
    return std::nullopt;
}

/// A text that changes whenever a game is written.
QString lastWriteIn(const Sandbox& home) {
    const QFileInfo newest = home.games().value(0);
    return newest.fileName() + QString::number(newest.size());
}

/// Runs a program with a minimal environment plus `environment`. It never runs as root, who could write
/// anywhere and has no limits.
Run runAsUser(QStringList command, const QStringList& environment, const QByteArray& input = {}) {
    QProcess program;
    program.setEnvironment(QStringList{"LANG=C", "PATH=/usr/bin:/bin"} + environment +
                           inheritedEnvironment());
    program.setWorkingDirectory(PROGRAM_DIR); // That user may have no right to the folders above it.
    if (::geteuid() == 0)
        command = QStringList{"setpriv", "--reuid=nobody"} + command;
    program.start(command.first(), command.sliced(1));
    program.write(input);
    program.closeWriteChannel();
    const bool ended = program.waitForFinished(patience) && program.exitStatus() == QProcess::NormalExit;
    return {ended ? program.exitCode() : -1, program.readAllStandardOutput(), program.readAllStandardError()};
}

/// A folder that `runAsUser` can write in.
QString openFolderIn(const Sandbox& home) {
    QFile::setPermissions(home.path(), QFile::Permissions::fromInt(0x7777));
    return home.path();
}

/// Limits the size of the files that the program may write. This simulates a full disk without filling a real
/// one.
void limitFiles(const QProcess& program, rlim_t bytes) {
    const rlimit limit{bytes, RLIM_INFINITY};
    QCOMPARE(::prlimit(static_cast<pid_t>(program.processId()), RLIMIT_FSIZE, &limit, nullptr), 0);
}

} // namespace

/// The real programs, on a machine where things go wrong.
class SurvivalTest : public QObject {
    Q_OBJECT

private slots:
    // Kills the two programs in turn, during new games and during games that an earlier kill cut short. A
    // third of the kills come during start-up, and the rest during or near a write.
    void killsAtRandomMomentsLoseNoGame() {
        const int kills = qEnvironmentVariableIsSet("KILLS") ? qEnvironmentVariableIntValue("KILLS") : 12;
        const Sandbox home;
        home.write("config/puntigato/settings.ini", "[view]\npace=fast\n");
        Random random(8);
        Games games;
        for (int kill = 0; kill < kills; ++kill) {
            const bool inWindow = kill % 2 == 1;
            const bool isNew = random.below(4) == 0;
            const auto resumed = isNew ? std::nullopt : unfinishedIn(home);
            QStringList arguments =
                resumed ? QStringList{*resumed} : QStringList{"puntito", "--board", "20x20"} + twoMachines;
            if (inWindow != resumed.has_value())
                arguments.prepend(inWindow ? "--play" : "resume");
            arguments << "--seed" << QString::number(kill);

            const QString lastWrite = lastWriteIn(home);
            Program program(home, inWindow ? "puntigato" : "puntigato-cli", arguments, offScreen);
            const bool waitsForAWrite = random.below(3) > 0;
            for (const QDeadlineTimer deadline(patience); waitsForAWrite && lastWriteIn(home) == lastWrite;) {
                QVERIFY2(!deadline.hasExpired(), program.readAllStandardError());
                program.waitForFinished(1);
            }
            program.waitForFinished(random.below(waitsForAWrite ? 20 : 100));
            QThread::usleep(random.below(1000));
            program.kill();
            program.waitForFinished();

            const Games after = gamesIn(home);
            QVERIFY(keepsAllOf(after, games));
            QVERIFY(!waitsForAWrite || after != games);
            QVERIFY(after.size() <= games.size() + (resumed ? 0 : 1));
            games = after;
        }
        for (const QString& path : games.keys()) {
            QCOMPARE(runCli(home, {"resume", path}).status, 0);
            QVERIFY(readMatch(path).position().isOver());
        }
        QVERIFY(!games.isEmpty() && keepsAllOf(gamesIn(home), games));
        QCOMPARE(QDir(home.folder().gamesPath()).entryList(QDir::Files).size(), games.size());
        QVERIFY(QDir(home.path("data/puntigato/locks")).isEmpty());
    }

    void aFullDiskKeepsTheLastSaveAndTheRestFollowsLater() {
        const Sandbox home;
        const QByteArray saved = encodeMatch(matchOf(twoPeople(Game::Puntito), "1,1h"));
        const QString path = home.writeGame("a", saved);
        Program game(home, "puntigato-cli", {"resume", path});
        game.readUntil("(x, y): ");
        limitFiles(game, saved.size() / 2);
        game.type("2,2h\n3,3h\n");
        QByteArray notices;
        for (const QDeadlineTimer deadline(patience); !notices.contains("no se está guardando");) {
            QVERIFY(!deadline.hasExpired());
            game.type("\n"); // Notices are printed only at a prompt.
            game.readUntil("(x, y): ");
            notices += game.readAllStandardError();
        }
        QCOMPARE(contentsOf(path), saved);

        limitFiles(game, RLIM_INFINITY);
        game.closeWriteChannel();
        QCOMPARE(game.status(), 1);
        QCOMPARE(readMatch(path).record.size(), 3);
        QCOMPARE(QDir(home.folder().gamesPath()).entryList(QDir::Files | QDir::Hidden).size(), 1);
    }

    void withoutAHomeAGameIsPlayedWithOneNotice_data() {
        QTest::addColumn<QStringList>("environment");
        QTest::newRow("unset") << QStringList();
        QTest::newRow("missing") << QStringList{"HOME=/nonexistent/ana"};
        QTest::newRow("not writable") << QStringList{"HOME=/usr"};
        QTest::newRow("not a folder") << QStringList{"HOME=/dev/null"};
    }

    void withoutAHomeAGameIsPlayedWithOneNotice() {
        QFETCH(const QStringList, environment);
        const Run game =
            runAsUser(QStringList{"./puntigato-cli", "puntito", "--board", "3x3"} + twoMachines, environment);
        QCOMPARE(game.status, 0);
        QCOMPARE(game.out.count("Traza"), 12);
        VERIFY_CONTAINS(game.error, "No se puede escribir en la carpeta /");
        QCOMPARE(game.error.section('\n', 1), "Las últimas jugadas no se pudieron guardar.\n");
    }

    void aGameThatEndsUnsavedSaysSoAndLeavesACopy() {
        const Sandbox temporary;
        const Run game = runAsUser({"./puntigato-cli", "classic"},
                                   {"HOME=/usr", "TMPDIR=" + openFolderIn(temporary)}, "1\n");
        QCOMPARE(game.status, 1);
        VERIFY_CONTAINS(game.error, "no se pudieron guardar");
        QVERIFY(!game.error.contains("resume"));
        QCOMPARE(readMatch(game.error.section('"', 1, 1)).record.size(), 3);
    }

    void shortOfThreadsOrMemoryThePlayGoesOn_data() {
        QTest::addColumn<QString>("limit");
        for (const char* limit : {"--nproc=1", "--as=120000000", "--as=300000000", "--as=900000000"})
            QTest::newRow(limit) << limit;
    }

    void shortOfThreadsOrMemoryThePlayGoesOn() {
        if (!inheritedEnvironment().isEmpty())
            QSKIP("A sanitizer cannot run within such limits.");
        QFETCH(const QString, limit);
        const Sandbox home;
        const auto limited = [&](const QStringList& arguments, const QByteArray& input = {}) {
            return runAsUser(QStringList{"prlimit", limit, "./puntigato-cli"} + arguments,
                             {"HOME=" + openFolderIn(home), "XDG_DATA_HOME=" + home.path("data")}, input);
        };
        const Run engine =
            limited({"engine"}, "setoption name Hash value 1024\nsetoption name Threads value 64\n"
                                "setoption name Board value 4x4\ngo movetime 600000\nisready\n"
                                "uginewgame\ngo infinite\n");
        QCOMPARE(engine.status, 0);
        QCOMPARE(engine.out.count("bestmove "), 2);
        VERIFY_CONTAINS(engine.out, "score boxes -3 exact");

        const Run game =
            limited({"puntito", "--board", "4x4", "--player", "A:rojo:master", "--player", "B:azul:expert"});
        QCOMPARE(game.status, 0);
        QCOMPARE(gamesIn(home).first().size(), 24U);
        VERIFY_CONTAINS(limited({"review", gamesIn(home).firstKey(), "--json"}).out, R"("verdict":"best")");
    }

    void ctrlCEndsTheWaitForAPipe() {
        const Sandbox home;
        QCOMPARE(::mkfifo(QFile::encodeName(home.path("fifo")), 0600), 0);
        VERIFY_CONTAINS(runCli(home, {"resume", home.path("fifo")}).error, "tubería");
        Program program(home, "puntigato-cli", {"show", home.path("fifo")});
        QFile silent(home.path("fifo"));
        QVERIFY(silent.open(QIODevice::WriteOnly)); // It returns once the program has opened the other end.
        ::kill(static_cast<pid_t>(program.processId()), SIGINT);
        QCOMPARE(program.status(), 1);
    }

    void aFilesNameReachesTheTerminalAsText() {
        const Sandbox home;
        const QString path =
            home.writeGame("\x1b[2J\a$(x)'", encodeMatch(matchOf(twoPeople(Game::Gato), "1")));
        for (const Run& each : {runCli(home, {"show", path + "no"}), runCli(home, {"resume", path}),
                                run(home, "puntigato", {path, path})}) {
            QVERIFY(!each.error.isEmpty());
            QVERIFY2(!(each.out + each.error).contains(QRegularExpression("[\x1b\a]")),
                     qPrintable(each.error));
        }
        VERIFY_CONTAINS(runCli(home, {"resume", path}).error, R"($(x)'\''.puntigato')");
    }

    void aHomeThatCanBeMadeIsMade() {
        const Sandbox sandbox;
        const Run game = run(sandbox, "puntigato-cli", {"classic"}, "1\n",
                             {"XDG_DATA_HOME=", "HOME=" + sandbox.path("new/home")});
        QCOMPARE(game.status, 1);
        QCOMPARE(DataFolder(sandbox.path("new/home/.local/share/puntigato")).savedGamePaths().size(), 1);
    }

    // After the clock is set back, the program sees files whose dates are in the future.
    void afterTheClockIsSetBackTheLastGamePlayedIsStillFirst() {
        const Sandbox home;
        const QDateTime nextYear = QDateTime::currentDateTime().addYears(1);
        QStringList paths;
        for (const int days : {0, 1}) {
            paths.prepend(
                home.writeGame(QString::number(days), encodeMatch(matchOf(twoPeople(Game::Gato), "1"))));
            QFile file(paths.first());
            QVERIFY(file.open(QIODevice::Append) &&
                    file.setFileTime(nextYear.addDays(days), QFile::FileModificationTime));
        }
        const Games before = gamesIn(home);
        const auto order = [&] {
            QStringList listed;
            for (const QFileInfo& file : home.games())
                listed << file.filePath();
            return listed;
        };

        runCli(home, {"classic"}, "1\n");
        SavedGames saved(home.store());
        const GameEntry newest = gameToContinue(saved).value();
        QCOMPARE(newest.summary()->setup.game, Game::Classic);
        QCOMPARE(order(), (QStringList{newest.path, paths[0], paths[1]}));
        QVERIFY(newest.played < nextYear && QFileInfo(newest.path).lastModified() < nextYear);

        QFile lock(home.folder().lockPath(paths[1])); // Left by a power cut.
        QVERIFY(lock.open(QIODevice::WriteOnly) && lock.setFileTime(nextYear, QFile::FileModificationTime));
        QVERIFY(!runCli(home, {"resume", paths[1]}, "2\n").error.contains("Lock"));
        QCOMPARE(order(), (QStringList{paths[1], newest.path, paths[0]}));
        QVERIFY(keepsAllOf(gamesIn(home), before));
    }
};

TEST_SUITE(SurvivalTest)
#include "survival_test.moc"
