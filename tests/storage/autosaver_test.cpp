#include "people/history/history.h"
#include "people/history/standings.h"
#include "storage/formats/match_format.h"
#include "storage/games/autosaver.h"
#include "support/sandbox.h"
#include "support/suite.h"

#include <QJsonDocument>
#include <QLockFile>
#include <QRegularExpression>
#include <QSemaphore>
#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

/// One running copy of the program.
struct Copy {
    explicit Copy(const Sandbox& home, DiskFunctions disk = {}) : store(home.folder(), std::move(disk)) {}

    void open(const QString& path) { autosaver.resume(std::get<OpenedGame>(saved.read(path))); }
    void saveAs(const QString& path) { saved.writeCopy(path, autosaver.file().snapshotOf(referee.match())); }

    QString play(const QString& moves) {
        submitAll(referee, moves);
        saved.waitForDisk();
        return autosaver.file().path();
    }

    QString startAndPlay(const QString& moves) {
        referee.start(twoPeople(Game::Puntito));
        return play(moves);
    }

    Store store;
    SavedGames saved{store};
    Referee referee{Random(1)};
    Autosaver autosaver{referee, saved};
};

int movesIn(const QString& path) {
    return readMatch(path).record.ply();
}

QByteArray fileOf(const Setup& setup, const std::string& moves) {
    return encodeMatch(matchOf(setup, moves));
}

} // namespace

class AutosaverTest : public QObject {
    Q_OBJECT

private slots:
    void init() { setLanguage(Language::Spanish); }

    void eachGameHasAFileThatFollowsIt() {
        const Sandbox home;
        Copy copy(home);
        const QString first = copy.startAndPlay("1,1h 2,2h 3,3h");
        copy.referee.undo();
        const QString second = copy.startAndPlay("1,1v");
        QCOMPARE(home.games().size(), 2);
        QCOMPARE(movesIn(first), 2);
        QCOMPARE(movesIn(second), 1);

        copy.open(first);
        copy.referee.redo();
        QCOMPARE(copy.play("4,4h"), first);
        QCOMPARE(movesIn(first), 4);
    }

    void aGameKeepsItsIdUntilItGoesItsOwnWay() {
        const Sandbox home;
        Copy copy(home);
        const QString own = copy.startAndPlay("1,1h");
        const MatchHeader first = readMatch(own).header;
        QVERIFY(!first.id.isEmpty());
        const QString date = QJsonDocument::fromJson(contentsOf(own))["date"].toString();
        QVERIFY2(date.contains(QRegularExpression(R"(^\d{4}-\d\d-\d\dT[\d:.]+(Z|[+-]\d\d:\d\d)$)")),
                 qPrintable(date));
        copy.play("2,2h");
        copy.saveAs(home.path("sent.puntigato"));
        QCOMPARE(readMatch(home.path("sent.puntigato")).header, readMatch(own).header);
        QVERIFY(readMatch(own).header.id == first.id && readMatch(own).header.date == first.date);

        copy.open(home.path("sent.puntigato"));
        const MatchHeader ofCopy = readMatch(copy.play("3,3h")).header;
        QCOMPARE(ofCopy.date, first.date);
        QCOMPARE(readMatch(copy.play("4,4h")).header.id, ofCopy.id);
        copy.referee.startCopyUpTo(1);
        QCOMPARE((QSet{first.id, ofCopy.id, readMatch(copy.play("5,5h")).header.id}).size(), 3);
    }

    void orderAndDatesDoNotDependOnTheTimesOfFiles() {
        const Sandbox home;
        const auto write = [&](const QString& name, const char* date, const char* played) {
            Match match = matchOf(twoPeople(Game::Gato), "1");
            match.header = {
                {}, QDateTime::fromString(date, Qt::ISODate), QDateTime::fromString(played, Qt::ISODate)};
            return home.writeGame(name, encodeMatch(match));
        };
        const QStringList paths{write("a", "2020-01-01T10:00:00Z", "2024-05-01T09:00:00-06:00"),
                                write("c", "2024-05-01T12:00:00+02:00", ""),
                                write("2023-03-04_050607_gato_0123456789ab", "", ""),
                                write("b", "2999-01-01T00:00:00Z", "")};
        for (int place = 0; place < paths.size(); ++place)
            setAge(paths[place], 10 - place);
        Copy copy(home);
        QStringList listed;
        QList<QDateTime> dates;
        for (const auto& game : copy.saved.list()) {
            listed << game->path;
            dates << entryOf(copy.store, *game).played;
        }
        QCOMPARE(listed, paths);
        QCOMPARE(dates[0], QDateTime::fromString("2024-05-01T15:00:00Z", Qt::ISODate));
        QCOMPARE(dates[2], QDateTime(QDate(2023, 3, 4), QTime(5, 6, 7)));

        copy.open(paths[2]);
        const MatchHeader header = readMatch(copy.play("2")).header;
        QVERIFY(!header.id.isEmpty() && header.date == dates[2]);
        QCOMPARE(home.games().first().filePath(), paths[2]);
    }

    void branchingKeepsTheOldGameWhole() {
        const Sandbox home;
        Copy copy(home);
        const QString trunk = copy.startAndPlay("1,1h 2,2h 3,3h");
        copy.referee.startCopyUpTo(1);
        QCOMPARE(movesIn(copy.play("5,5v")), 2);
        QCOMPARE(movesIn(trunk), 3);
    }

    void aFileFromElsewhereChangesOnlyWhenSavedTo() {
        const Sandbox home;
        const QString foreign = home.write("mis cosas/día.puntigato", fileOf(twoPeople(Game::Gato), "1"));
        Copy copy(home);
        copy.open(foreign);
        QCOMPARE(movesIn(copy.play("2")), 2);
        QCOMPARE(movesIn(foreign), 1);
        copy.saveAs(foreign);
        copy.play("3");
        QCOMPARE(movesIn(foreign), 2);
    }

    void aReadOnlyGameGoesOnAsACopy() {
        const Sandbox home;
        const QString sealed = home.writeGame("sellada", fileOf(twoPeople(Game::Gato), "1"));
        QVERIFY(QFile::setPermissions(sealed, QFile::ReadOwner));
        Copy copy(home);
        copy.open(sealed);
        QCOMPARE(movesIn(copy.play("2")), 2);
        QCOMPARE(movesIn(sealed), 1);
        VERIFY_CONTAINS(explain(WriteFault::NotWritable, sealed), "sellada.puntigato es de solo lectura");
    }

    void twoCopiesNeverWriteOneFile() {
        const Sandbox home;
        auto first = std::make_unique<Copy>(home);
        const QString shared = first->startAndPlay("1,1h");
        QVERIFY(QFile::link(shared, home.path("atajo.puntigato")));
        Copy second(home);
        second.open(home.path("atajo.puntigato"));
        const QString fork = second.play("2,2h 3,3h");
        first->play("5,5v");
        QCOMPARE(movesIn(shared), 2);
        QCOMPARE(movesIn(fork), 3);
        VERIFY_CONTAINS(problemOf([&] { second.saveAs(shared); }), "otra ventana");

        first.reset();
        second.open(shared);
        QCOMPARE(second.play("6,6v"), shared);
    }

    void aLockOfAnyAgeCountsWhileItsHolderLives() {
        const Sandbox home;
        Copy first(home);
        const QString path = first.startAndPlay("1,1h");
        for (const int days : {0, 3}) {
            setAge(home.folder().lockPath(path), days);
            QCOMPARE(Claim(home.store(), path).tryLock(), FileLock::Result::HeldByAnother);
        }
    }

    void aGameGoesOnInPlaceWhateverAKillLeftOfItsLock_data() {
        const QByteArray deadHolder = "999999999\npuntigato\n\n";
        QTest::addColumn<QByteArray>("lock");
        QTest::addColumn<bool>("guarded");
        QTest::newRow("while holding it") << deadHolder << false;
        QTest::newRow("while making it") << QByteArray() << false;
        QTest::newRow("while removing a dead one") << deadHolder << true;
    }

    void aGameGoesOnInPlaceWhateverAKillLeftOfItsLock() {
        QFETCH(const QByteArray, lock);
        QFETCH(const bool, guarded);
        const Sandbox home;
        const QString path = Copy(home).startAndPlay("1,1h");
        writeOrThrow(home.folder().lockPath(path), lock);
        if (guarded)
            writeOrThrow(home.folder().lockPath(path) + ".rmlock", {}); // Qt's guard around a removal.
        Copy copy(home);
        copy.open(path);
        QCOMPARE(copy.play("2,2h"), path);
    }

    void aBrokenFileLeavesThePresentGameAlone() {
        const Sandbox home;
        const QString broken = home.writeGame("rota", "{");
        Copy copy(home);
        const QString path = copy.startAndPlay("1,1h");
        QVERIFY(!problemOf([&] { copy.open(broken); }).isEmpty());
        QCOMPARE(copy.play("2,2h"), path);
        QCOMPARE(movesIn(path), 2);
        QCOMPARE(contentsOf(broken), "{");
    }

    void aStalledDiskDoesNotStallTheGame() {
        const Sandbox home;
        QSemaphore diskMayWrite;
        Copy copy(home, {.write = [&](const QString& path, const QByteArray& bytes) {
                      diskMayWrite.acquire();
                      return writeAtomically(path, bytes);
                  }});
        copy.referee.start(twoPeople(Game::Puntito));
        submitAll(copy.referee, "1,1h 2,2h 3,3h");
        copy.referee.rematch();
        submitAll(copy.referee, "1,1h");
        QVERIFY(home.games().isEmpty());
        diskMayWrite.release(100);
        copy.saved.waitForDisk();
        QCOMPARE(movesIn(home.games()[0].filePath()) + movesIn(home.games()[1].filePath()), 4);
    }

    void aFailingDiskGetsOneNoticeAndEveryGameLater() {
        const Sandbox home;
        const QString obstacle = home.write("data/puntigato/games", "a file where the folder should be");
        Copy copy(home, {.retryAfter = 10ms});
        const QSignalSpy changes(&copy.saved, &SavedGames::writeErrorChanged);
        const QString first = copy.startAndPlay("1,1h 2,2h");
        const QString second = copy.startAndPlay("1,1h");
        QTest::qWait(40);
        QCOMPARE(changes.size(), 1);
        VERIFY_CONTAINS(copy.saved.writeError(second), "La partida no se está guardando");
        VERIFY_CONTAINS(copy.saved.writeError({}), "Una partida anterior");
        QCOMPARE(copy.saved.unsavedWithoutCopy().size(), 2);

        QVERIFY(QFile::remove(obstacle));
        QTRY_VERIFY(changes.size() > 1 && copy.saved.unsaved().isEmpty());
        QCOMPARE(movesIn(first), 2);
        QCOMPARE(movesIn(second), 1);
        QCOMPARE(copy.saved.writeError(second), "");
    }

    void everyUnsavedGameIsListedOpenedAndRescued() {
        const Sandbox home;
        const QString old = home.writeGame("a", fileOf(twoPeople(Game::Puntito), "1,1h"));
        Copy copy(home, {.write = [](const QString&, const QByteArray&) { return WriteFault::NotWritable; }});
        copy.open(old);
        copy.play("2,2h");
        const QString fresh = copy.startAndPlay("1,1v 2,2v 3,3v");
        copy.referee.rematch();

        History history(copy.saved);
        QTRY_VERIFY(!history.isLoading());
        QCOMPARE(history.rowCount(), 2);
        QVERIFY(history.entries()[0].unsaved && history.entries()[1].unsaved);
        QCOMPARE(history.entries()[1].summary()->moves, 2);
        VERIFY_CONTAINS(problemOf([&] { history.remove(1); }), "no está guardada");
        QCOMPARE(gameToContinue(copy.saved).value().path, fresh);
        copy.open(fresh);
        QCOMPARE(copy.referee.record().size(), 3);

        home.write("usb/final (2).puntigato", "another's");
        copy.saved.writeRescueCopies(home.path("usb/final.puntigato"));
        QCOMPARE(movesIn(home.path("usb/final.puntigato")), 3);
        QCOMPARE(contentsOf(home.path("usb/final (2).puntigato")), "another's");
        QCOMPARE(movesIn(home.path("usb/final (3).puntigato")), 2);
        QVERIFY(copy.saved.unsavedWithoutCopy().isEmpty());
        copy.play("4,4v");
        QCOMPARE(copy.saved.unsavedWithoutCopy().size(), 1);
    }

    void aDeletedFolderGetsItsGameBackOnLeaving() {
        const Sandbox home;
        const auto deleteAll = [&] { QVERIFY(QDir(home.path("data")).removeRecursively()); };
        auto copy = std::make_unique<Copy>(home);
        const QString path = copy->startAndPlay("1,1h 2,2h");
        deleteAll();
        copy->referee.rematch();
        copy->saved.waitForDisk();
        QCOMPARE(movesIn(path), 2);
        copy->open(path);
        deleteAll();
        copy.reset();
        QCOMPARE(movesIn(path), 2);
    }

    void aDeletedLockIsMadeAgain() {
        const Sandbox home;
        Copy first(home);
        const QString path = first.startAndPlay("1,1h");
        QVERIFY(QDir(home.path("data")).removeRecursively());
        QCOMPARE(first.play("2,2h"), path);
        Copy second(home);
        second.open(path);
        const QString fork = second.play("3,3h");
        first.play("4,4h 5,5h");
        QCOMPARE(movesIn(fork), 3);
        QCOMPARE(movesIn(path), 4);
    }

    void whatAnotherDidWhileTheLockWasGoneIsNotOverwritten() {
        for (const bool stillRunning : {true, false}) {
            const Sandbox home;
            Copy first(home);
            const QString path = first.startAndPlay("1,1h");
            QVERIFY(QFile::remove(home.folder().lockPath(path)));
            auto second = std::make_unique<Copy>(home);
            second->open(path);
            QCOMPARE(second->play("3,3h"), path);
            if (!stillRunning)
                second.reset();
            QCOMPARE(movesIn(first.play("4,4h 5,5h")), 3);
            QCOMPARE(movesIn(path), 2);
            QCOMPARE(QFile::exists(home.folder().lockPath(path)), stillRunning);
        }
    }

    // Release 1 locks its games with QLockFile.
    void ourLockAndQtsExcludeEachOther() {
        const Sandbox home;
        const QString path = Copy(home).startAndPlay("1,1h");
        QLockFile theirs(home.folder().lockPath(path));
        Claim ours(home.store(), path);
        QVERIFY(theirs.tryLock());
        QCOMPARE(ours.tryLock(), FileLock::Result::HeldByAnother);
        theirs.unlock();
        QCOMPARE(ours.tryLock(), FileLock::Result::Held);
        QVERIFY(!theirs.tryLock() && !theirs.removeStaleLockFile());
    }

    void aGameIsStoredOnlyOnceSomeoneHasTouchedIt() {
        const Sandbox home;
        Copy copy(home);
        for (const Setup& setup : {defaultSetup(Game::Classic), twoPeople(Game::Classic),
                                   setupOf(Game::Puntito, {"M:azul:easy", "Ana:rojo"})}) {
            copy.referee.start(setup);
            letMachinePlay(copy.referee);
            QCOMPARE(copy.referee.record().size(), 1);
            QCOMPARE(copy.autosaver.file().path(), "");
        }
        copy.referee.submit(copy.referee.position()->legalMoves().front());
        copy.saved.waitForDisk();
        QCOMPARE(home.games().size(), 1);
    }

    void aFileWhoseNameIsNotUtf8IsListedWithThatCause() {
        const Sandbox home;
        const QByteArray written = QFile::encodeName(home.writeGame("a", fileOf(twoPeople(Game::Gato), "1")));
        const QByteArray latin1 = QByteArray(written).replace("a.puntigato", "d\xed"
                                                                             "a.puntigato");
        QCOMPARE(std::rename(written, latin1), 0);
        Copy copy(home);
        const History history(copy.saved);
        QTRY_VERIFY(!history.isLoading());
        QCOMPARE(history.rowCount(), 1);
        QCOMPARE(headingOf(history.entries()[0]), "d\ufffda.puntigato");
        VERIFY_CONTAINS(resultOf(history.entries()[0]), "UTF-8");
        QCOMPARE(std::remove(latin1), 0);
    }

    void historyListsNewestFirstAndKeepsBrokenFiles() {
        const Sandbox home;
        setAge(home.writeGame("a", fileOf(twoPeople(Game::Gato), "1 4 2 5 3")), 1);
        setAge(home.writeGame("b", "{"), 2);
        setAge(home.writeGame("c", fileOf(twoPeople(Game::Puntito), "1,1h")), 3);
        setAge(home.writeGame("d", fileOf(defaultSetup(Game::Classic), "")), 0);
        Copy copy(home);
        const History history(copy.saved);
        QTRY_VERIFY(!history.isLoading());
        QCOMPARE(history.rowCount(), 4);
        QCOMPARE(resultOf(history.entries()[1]), "¡Ganó Ana!");
        VERIFY_CONTAINS(resultOf(history.entries()[2]), "cortado");
        QCOMPARE(resultOf(history.entries()[3]), "Sin terminar · 1 jugada");
        QCOMPARE(home.games().size(), 4);
        QCOMPARE(gameToContinue(copy.saved).value().path, history.entries()[3].path);
    }

    void aBrokenFileGoesToTheBinAndComesBack() {
        const Sandbox home;
        const QString path = home.writeGame("b", "{");
        Copy copy(home);
        History history(copy.saved);
        QTRY_VERIFY(!history.isLoading());
        history.remove(0);
        QVERIFY(home.games().isEmpty());
        const QList<RestorableItem> bin = deletedGames(home.folder(), {});
        QCOMPARE(bin.size(), 1);
        VERIFY_CONTAINS(bin.first().title, "b.puntigato · No se puede abrir");
        bin.first().restore();
        QCOMPARE(contentsOf(path), "{");
    }

    void deletingCanBeUndoneAlsoInALaterRun() {
        const Sandbox home;
        Copy copy(home);
        const QString path = copy.startAndPlay("1,1h");
        {
            Copy other(home);
            History theirs(other.saved);
            QTRY_VERIFY(!theirs.isLoading());
            VERIFY_CONTAINS(problemOf([&] { theirs.remove(0); }), "otra ventana");

            History history(copy.saved);
            QTRY_VERIFY(!history.isLoading());
            history.remove(0);
            QVERIFY(!QFile::exists(path) && !copy.referee.hasGame());
            QCOMPARE(history.restore(), 0);
            QCOMPARE(movesIn(path), 1);
            history.remove(0);
        }
        QVERIFY(!QFile::exists(path));
        const QList<RestorableItem> bin = deletedGames(home.folder(), {});
        QCOMPARE(bin.size(), 1);
        QCOMPARE(bin.first().title, "Puntito · Ana contra Beto · Sin terminar · 1 jugada");
        home.writeGame(QFileInfo(path).completeBaseName(), fileOf(twoPeople(Game::Gato), "1 2"));
        bin.first().restore();
        QVERIFY(home.games().size() == 2 && movesIn(path) == 2 && deletedGames(home.folder(), {}).isEmpty());
    }

    void theGameOfARoomCannotBeDeletedWhileItIsPlayed() {
        const Sandbox home;
        Copy copy(home);
        copy.referee.start(twoPeople(Game::Puntito));
        copy.autosaver.keepAsMirror("room");
        const QString path = copy.play("1,1h");
        VERIFY_CONTAINS(problemOf([&] { copy.saved.remove(path); }), "de la sala");
        copy.referee.close();
        QVERIFY(QFile::exists(copy.saved.remove(path)) && home.games().isEmpty());
    }

    void anOpenGameWhoseFileIsDamagedGoesOnInIt() {
        const Sandbox home;
        Copy copy(home);
        const QString path = copy.startAndPlay("1,1h");
        QVERIFY(QFile::resize(path, 20));
        QCOMPARE(copy.play("2,2h"), path);
        QVERIFY(movesIn(path) == 2 && home.games().size() == 1);
    }

    void standingsAreByPlayerGameAndLevel() {
        const Setup careful = setupOf(Game::Gato, {"Ana:rojo", "R:azul:careful"});
        QList<GameEntry> entries;
        for (const Match& match :
             {matchOf(careful, "1 4 2 5 3"), matchOf(careful, "1 2 3 5 4 6 8 7 9"), matchOf(careful, "1"),
              matchOf(setupOf(Game::Gato, {"R:azul:careful", "ANA:rojo"}), "1 4 2 5 3"),
              matchOf(setupOf(Game::Puntito, {"Ana:rojo", "Beto:azul", "Cris:verde"}, {{3, 2}}),
                      "1,1h 1,1v 1,2h 2,1v 2,1h 2,2h 3,1v")})
            entries << GameEntry{{}, {}, summarise(match)};
        QCOMPARE(standingsOf(entries), (QList<Standing>{{"Ana", Game::Gato, Level::Careful, 1, 1, 1},
                                                        {"Ana", Game::Puntito, {}, 0, 1, 0},
                                                        {"Beto", Game::Puntito, {}, 0, 0, 1},
                                                        {"Cris", Game::Puntito, {}, 0, 1, 0}}));
    }

    void namesThatCannotShareATableShareTheirStandings() {
        QList<GameEntry> entries;
        for (const QString name : {"Straße", "STRASSE"})
            entries << GameEntry{
                {},
                {},
                summarise(matchOf(setupOf(Game::Gato, {name + ":rojo", "R:azul:careful"}), "1 4 2 5 3"))};
        QCOMPARE(standingsOf(entries).size(), 1);
    }
};

TEST_SUITE(AutosaverTest)
#include "autosaver_test.moc"
