#include "storage/formats/match_format.h"
#include "storage/games/saved_games.h"
#include "storage/store/shared_file.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <sys/syscall.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

/// What the system's calls answer in this program, Qt's among them. 0 is the truth.
struct Faults {
    std::atomic<int> syncOfFiles = 0;
    std::atomic<int> syncOfFolders = 0;
    std::atomic<int> renamesToRefuse = 0;
} faults;

int failWith(int error) {
    errno = error;
    return -1;
}

QString fifoIn(const Sandbox& home) {
    ::mkfifo(QFile::encodeName(home.path("fifo")), 0600);
    return home.path("fifo");
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved.
extern "C" int fsync(int descriptor) {
    struct stat file{};
    const int error =
        ::fstat(descriptor, &file) == 0 && S_ISDIR(file.st_mode) ? faults.syncOfFolders : faults.syncOfFiles;
    return error != 0 ? failWith(error) : static_cast<int>(::syscall(SYS_fsync, descriptor));
}

extern "C" int fdatasync(int descriptor) {
    return fsync(descriptor);
}

extern "C" int rename(const char* from, const char* to) noexcept {
    return faults.renamesToRefuse-- > 0 ? failWith(EBUSY) : ::renameat(AT_FDCWD, from, AT_FDCWD, to);
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        setLanguage(Language::Spanish);
        faults.syncOfFiles = faults.syncOfFolders = faults.renamesToRefuse = 0;
    }

    void aFailedSyncLeavesTheOldFileAndNamesItsCause() {
        const Sandbox home;
        const QString path = home.write("a", "good");
        for (const auto& [error, fault] :
             {std::pair(EDQUOT, WriteFault::DiskFull), std::pair(ENOSPC, WriteFault::DiskFull),
              std::pair(EIO, WriteFault::DiskFailed)}) {
            faults.syncOfFiles = error;
            QCOMPARE(writeAtomically(path, "new"), fault);
            QCOMPARE(contentsOf(path), "good");
            QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"a"});
        }
    }

    void theFolderIsSyncedToo() {
        const Sandbox home;
        faults.syncOfFolders = EIO;
        QCOMPARE(writeAtomically(home.path("a"), "new"), WriteFault::DiskFailed);
    }

    void aDiskThatCannotSyncIsStillWritten() {
        const Sandbox home;
        faults.syncOfFiles = faults.syncOfFolders = EINVAL;
        QCOMPARE(writeAtomically(home.path("a"), "new"), std::nullopt);
        QCOMPARE(contentsOf(home.path("a")), "new");
    }

    void aFileInUseIsTriedAgainAndThenNamed() {
        const Sandbox home;
        const QString path = home.write("hoja.pdf", "old");
        faults.renamesToRefuse = 3;
        QCOMPARE(writeAtomically(path, "new"), std::nullopt);
        faults.renamesToRefuse = 100;
        VERIFY_CONTAINS(problemOf([&] { writeOrThrow(path, "newer"); }),
                        "un antivirus o un visor, tiene abierto el archivo " + path);
        QCOMPARE(contentsOf(path), "new");
        QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"hoja.pdf"});
    }

    void aPipeThatSendsNothingIsRefused() {
        const Sandbox home;
        const QString fifo = fifoIn(home);
        const std::atomic<bool> never = false;
        const std::atomic<bool> interrupted = true;
        VERIFY_CONTAINS(problemOf([&] { readMatch(fifo, &never); }), "tubería");
        const int silentWriter = ::open(QFile::encodeName(fifo), O_RDWR);
        VERIFY_CONTAINS(problemOf([&] { readMatch(fifo); }), "tubería");
        VERIFY_CONTAINS(problemOf([&] { readMatch(fifo, &interrupted); }), "tubería");
        ::close(silentWriter);
        VERIFY_CONTAINS(problemOf([] { readMatch("/dev/zero"); }), "1 MiB");
    }

    void aSlowPipeIsReadByWhoeverCanBeInterrupted() {
        const Sandbox home;
        const QString fifo = fifoIn(home);
        const QByteArray game = encodeMatch(matchOf(twoPeople(Game::Gato), "1 2"));
        QFile end(fifo);
        QVERIFY(end.open(QIODevice::ReadWrite | QIODevice::Unbuffered));
        end.write(game.first(20));
        const std::jthread writer([&] {
            std::this_thread::sleep_for(1300ms);
            end.write(game.sliced(20));
            end.close();
        });
        const std::atomic<bool> never = false;
        QCOMPARE(readMatch(fifo, &never).record.size(), 2);
    }

    void aCopyThatWritesWithoutPauseTakesTurnsWithAnother() {
        const Sandbox home;
        std::atomic<int> writes = 0;
        const std::jthread busy([&](const std::stop_token& stop) {
            while (!stop.stop_requested()) {
                const SharedFile file(home.path("shared.json"));
                std::this_thread::sleep_for(30ms);
                ++writes;
            }
        });
        for (int turn = 0; turn < 3; ++turn) {
            const int before = writes;
            QTRY_VERIFY(writes > before);
            const SharedFile file(home.path("shared.json"));
            const int meanwhile = writes;
            std::this_thread::sleep_for(60ms);
            QCOMPARE(writes, meanwhile);
        }
    }

    void aSweepTakesWhatKillsLeftAndNothingElse() {
        const Sandbox home;
        const QStringList litter{"games/a.puntigato.QxkPzr", "games/gone.puntigato.abcdef",
                                 "progress.json.XXXXXX", "locks/a.puntigato.lock",
                                 "locks/a.puntigato.lock.rmlock"};
        const QStringList wanted{
            "games/a.puntigato",        "games/a.puntigato.Backup", "games/a.puntigato.old",
            "games/a.puntigato.202612", "games/notas.txt.abcdef",   "progress.json",
            "progress.json.1.bak",      "locks/b.puntigato.lock",   "deleted/c.puntigato"};
        for (const QString& name : litter + wanted)
            home.write("data/puntigato/" + name, "x");
        const auto left = [&] {
            QStringList names = litter + wanted;
            names.removeIf(
                [&](const QString& name) { return !QFile::exists(home.path("data/puntigato/" + name)); });
            return names;
        };
        Claim living(home.folder(), home.folder().gamesPath() + "/b.puntigato");
        QCOMPARE(living.take(), FileLock::Result::Held);
        Referee referee(Random(1));
        SavedGames(home.folder()).waitForDisk();
        QCOMPARE(left(), wanted);
        home.folder().sweep(QDateTime::currentDateTime().addDays(8));
        QCOMPARE(left(), wanted.first(wanted.size() - 1));
    }
};

TEST_SUITE(FilesTest)
#include "files_test.moc"
