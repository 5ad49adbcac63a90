#include "storage/formats/match_format.h"
#include "storage/games/saved_games.h"
#include "storage/store/change_lock.h"
#include "storage/store/spare_copy.h"
#include "storage/store/sweep.h"
#include "support/sandbox.h"
#include "support/suite.h"
#include "support/system_faults.h"

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

QString fifoIn(const Sandbox& home) {
    ::mkfifo(QFile::encodeName(home.path("fifo")), 0600);
    return home.path("fifo");
}

} // namespace

class FilesTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        setLanguage(Language::Spanish);
        systemFaults.clear();
    }

    void aFailedSyncLeavesTheOldFileAndNamesItsCause() {
        const Sandbox home;
        const QString path = home.write("a", "good");
        for (const auto& [error, fault] :
             {std::pair(EDQUOT, WriteFault::DiskFull), std::pair(ENOSPC, WriteFault::DiskFull),
              std::pair(EIO, WriteFault::DiskFailed)}) {
            systemFaults.syncOfFiles = error;
            QCOMPARE(writeAtomically(path, "new"), fault);
            QCOMPARE(contentsOf(path), "good");
            QCOMPARE(QDir(home.path()).entryList(QDir::Files), QStringList{"a"});
        }
    }

    void theFolderIsSyncedToo() {
        const Sandbox home;
        systemFaults.syncOfFolders = EIO;
        QCOMPARE(writeAtomically(home.path("a"), "new"), WriteFault::DiskFailed);
    }

    void aDiskThatCannotSyncIsStillWritten() {
        const Sandbox home;
        systemFaults.syncOfFiles = systemFaults.syncOfFolders = EINVAL;
        QCOMPARE(writeAtomically(home.path("a"), "new"), std::nullopt);
        QCOMPARE(contentsOf(home.path("a")), "new");
    }

    void aFileInUseIsTriedAgainAndThenNamed() {
        const Sandbox home;
        const QString path = home.write("hoja.pdf", "old");
        systemFaults.renamesToRefuse = 3;
        QCOMPARE(writeAtomically(path, "new"), std::nullopt);
        systemFaults.renamesToRefuse = 100;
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
                const ChangeLock file(home.path("shared.json"));
                std::this_thread::sleep_for(30ms);
                ++writes;
            }
        });
        for (int turn = 0; turn < 3; ++turn) {
            const int before = writes;
            QTRY_VERIFY(writes > before);
            const ChangeLock file(home.path("shared.json"));
            const int meanwhile = writes;
            std::this_thread::sleep_for(60ms);
            QCOMPARE(writes, meanwhile);
        }
    }

    void aSweepTakesWhatKillsLeftAndNothingElse() {
        const Sandbox home;
        const QStringList litter{"games/a.puntigato.QxkPzr",
                                 "games/gone.puntigato.abcdef",
                                 "progress.json.XXXXXX",
                                 "locks/a.puntigato.lock",
                                 "locks/a.puntigato.lock.rmlock",
                                 "games/.spare/gone.puntigato.good",
                                 "deleted/2020-01-01/old.puntigato"};
        const QStringList wanted{"games/a.puntigato",
                                 "games/a.puntigato.Backup",
                                 "games/a.puntigato.old",
                                 "games/a.puntigato.202612",
                                 "games/notas.txt.abcdef",
                                 "progress.json",
                                 "progress.json.1.bak",
                                 "locks/b.puntigato.lock",
                                 "games/.spare/a.puntigato.good",
                                 "deleted/2020-01-02/c.puntigato"};
        for (const QString& name : litter + wanted)
            home.write("data/puntigato/" + name, "x");
        const auto left = [&] {
            QStringList names = litter + wanted;
            names.removeIf(
                [&](const QString& name) { return !QFile::exists(home.path("data/puntigato/" + name)); });
            return names;
        };
        Claim living(home.store(), home.folder().gamesPath() + "/b.puntigato");
        QCOMPARE(living.tryLock(), FileLock::Result::Held);
        home.write("data/puntigato/deleted/of-release-2.puntigato", "x");
        sweepDataFolder(home.folder(), {2020, 2, 1});
        QCOMPARE(left(), wanted);
        QCOMPARE(home.folder().bin().items().first().stem(), "of-release-2");
    }

    void aSweepGivesEachFileThatLacksOneASpareCopy() {
        const Sandbox home;
        const QString root = home.folder().root() + '/';
        const QStringList kept{"games/a.puntigato", "progress/p.json", "classes/c/pupils/p.games.json"};
        const QStringList others{"games/notas.txt", "classes/c/deleted/2020-01-01/t.json"};
        for (const QString& name : kept + others + QStringList{"games/b.puntigato"})
            home.write("data/puntigato/" + name, name.toUtf8());
        writeSpareCopy(root + "games/b.puntigato", "as it was before the damage");
        sweepDataFolder(home.folder(), {2020, 1, 1});
        for (const QString& name : kept)
            QCOMPARE(contentsOf(sparePathOf(root + name)), name.toUtf8());
        for (const QString& name : others)
            QVERIFY(!QFile::exists(sparePathOf(root + name)));
        QCOMPARE(contentsOf(sparePathOf(root + "games/b.puntigato")), "as it was before the damage");
    }
};

TEST_SUITE(FilesTest)
#include "files_test.moc"
