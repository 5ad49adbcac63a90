#include "storage/formats/match_format.h"
#include "support/room_pages.h"
#include "support/suite.h"
#include "support/window_driver.h"

#include <QClipboard>
#include <QLineEdit>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A window that hosts a room, with a game of its own on show, and the computer that is about to join it.
struct HostWithOwnGame {
    HostWithOwnGame() {
        app.click("network");
        app.click("openRoom");
        app.window.open(home.write("mine.puntigato", encodeMatch(mine)));
    }

    /// Returns once the window behind the dialog shows the room's game.
    void letGuestJoin() {
        app.dialog();
        guest.join(roomOpenIn(home).value(), "Beto");
        EVENTUALLY(app.cursor().referee().remoteReferee() != nullptr);
    }

    /// Whether the host's first move in the room reaches the guest.
    bool roomIsPlayable() {
        app.clickMoves("2,2h");
        return QTest::qWaitFor([this] { return guest.ply() == 1; }, 20'000);
    }

    const Match mine = matchOf(twoPeople(Game::Puntito, {{4, 4}}), "1,1h 2,1h 3,1h");
    Sandbox home;
    WindowDriver app{home};
    Sandbox guestsHome;
    Station guest{guestsHome};
};

void acceptDialog(const WindowDriver& app) {
    QTest::keyClick(&app.dialog(), Qt::Key_Return);
    app.waitUntil([&] { return QApplication::activeModalWidget() == nullptr; });
}

void pasteLeagueGame(const WindowDriver& app) {
    QApplication::clipboard()->setText(contentsOf(fixture("notations/pasted-6x6.txt")));
    app.trigger("paste");
    acceptDialog(app);
}

void stepTo(const WindowDriver& app, int move) {
    app.trigger("lookAtFirst");
    while (move-- > 0)
        app.trigger("lookOn");
}

QString positionOnShow(const WindowDriver& app) {
    return QString::fromStdString(app.board().board()->state().position->text(0));
}

} // namespace

/// Tests that no page, dialog or message from a room can take a game away from whatever has it open.
class OpenGamesTest : public QObject {
    Q_OBJECT

private slots:
    void savingAsWritesTheGameThatItWasAskedFor() {
        HostWithOwnGame host;
        host.app.trigger("saveAs");
        host.letGuestJoin();
        host.app.answerFileDialog(host.home.path("copy"));
        QVERIFY(readMatch(host.home.path("copy.puntigato")).record.plies() == host.mine.record.plies());
        QVERIFY(host.roomIsPlayable());
    }

    void aTitleGoesToTheGameThatItWasTypedFor() {
        HostWithOwnGame host;
        host.app.trigger("analyse");
        host.app.trigger("editTopic");
        host.letGuestJoin();
        host.app.find<QLineEdit>("title", &host.app.dialog()).setText("Mi final");
        acceptDialog(host.app);
        QCOMPARE(host.app.cursor().referee().record().size(), 0);
        QVERIFY(host.roomIsPlayable());
        EVENTUALLY(host.home.folder().savedGamePaths().size() == 2);
        for (const QString& path : host.home.folder().savedGamePaths()) {
            const Match saved = readMatch(path);
            QCOMPARE(saved.topic.title, DataFolder::isMirror(path) ? "" : "Mi final");
            QCOMPARE(saved.record.size(), DataFolder::isMirror(path) ? 1 : 3);
        }
    }

    void optionsChangeTheGameThatTheyWereOpenedFor() {
        HostWithOwnGame host;
        host.app.trigger("options");
        host.letGuestJoin();
        host.app.find<QLineEdit>("name", &host.app.dialog()).setText("Zoe");
        acceptDialog(host.app);
        QVERIFY(host.app.cursor().referee().setup().players.first().name.text() != "Zoe");
        QVERIFY(host.roomIsPlayable());
        host.app.click("back");
        QCOMPARE(host.app.cursor().referee().setup().players.first().name.text(), "Zoe");
        QCOMPARE(host.app.cursor().ply(), 3);
    }

    void aRoundThatStartsLeavesAPupilsOwnGameAlone() {
        ClassInRoom lesson(classOf(4));
        Random random(1);
        const SchoolClass group = lesson.room().group();
        const Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 2, random);
        lesson.kept.saveTournament(tournament);
        const Pairing table = tournament.rounds[0].pairings[0];
        lesson.add({group.nameOf(table.second)});
        const Sandbox home;
        WindowDriver pupil(home);
        const net::Host& host = lesson.room().host();
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        pickPupil(pupil, group.nameOf(table.first));
        EVENTUALLY(lesson.room().tournaments().playablePairings(tournament).size() == 1);
        pupil.resume(matchOf(twoPeople(Game::Gato), "1 2"));
        pupil.clickMoves("3");
        const QString own = pupil.window.router().page().session()->file().path();
        lesson.room().tournaments().startRound(tournament.id);
        EVENTUALLY(pupil.cursor().referee().remoteReferee() != nullptr);
        pupil.services.saved.waitForDisk();
        QCOMPARE(readMatch(own).record.size(), 3);
    }

    void aReviewStaysWithItsPositionWhenAnotherIsDrawn() {
        const Sandbox home;
        const WindowDriver app(home);
        pasteLeagueGame(app);
        const int moves = app.cursor().referee().record().size();
        app.trigger("reviewGame");
        app.trigger("analyse");
        app.trigger("editPosition");
        std::get<EditorRoute>(app.window.router().route()).analysis->editor().clear();
        app.trigger("goBack");
        QCOMPARE(app.cursor().referee().record().size(), 0);
        app.trigger("goBack");
        QVERIFY(isAnyOf<ReviewRoute>(app.window.router().route()));
        app.trigger("analyse");
        QCOMPARE(std::get<AnalysisRoute>(app.window.router().route()).analysis->match().record.size(), moves);
    }

    void whatAnAnalysisDeletedComesBackAfterItsReview() {
        const Sandbox home;
        const WindowDriver app(home);
        pasteLeagueGame(app);
        stepTo(app, 2);
        app.click("removeLine");
        app.trigger("reviewGame");
        app.click("back");
        app.trigger("undoMove");
        app.trigger("lookAtLast");
        QCOMPARE(app.cursor().ply(), 60);
    }

    void aReviewFollowsTheMainLineOfItsAnalysis() {
        const Sandbox home;
        const WindowDriver app(home);
        pasteLeagueGame(app);
        app.trigger("reviewGame");
        stepTo(app, 25);
        app.trigger("analyse");
        app.clickMoves("6,1v");
        app.trigger("promote");
        const QString promoted = positionOnShow(app);
        app.click("back");
        app.trigger("lookAtLast");
        QCOMPARE(positionOnShow(app), promoted);
        stepTo(app, 20);
        const QString reviewed = positionOnShow(app);
        app.trigger("analyse");
        QCOMPARE(positionOnShow(app), reviewed);
    }

    void analysingAPuzzleLeavesTheGameInPlayAndItsSeries() {
        const Sandbox home;
        WindowDriver app(home);
        app.window.play(twoPeople(Game::Gato));
        app.clickMoves("1 4 2 5 3");
        app.click("playAgain");
        app.clickMoves("5");
        app.openUnit(puzzleSets()[2]);
        app.trigger("analyse");
        app.click("back");
        app.trigger("goHome");
        QTRY_VERIFY(app.shows("resume"));
        VERIFY_CONTAINS(app.find("resume").accessibleDescription(), "1 jugada");
        app.click("resume");
        QCOMPARE(app.cursor().referee().tally().outcomes.size(), 1U);
    }

    void aPuzzlesAnalysisSpeaksToTheLearner() {
        const Sandbox home;
        WindowDriver app(home);
        app.openUnit(puzzleSets()[2]);
        app.trigger("analyse");
        QVERIFY2(!app.text("notice").contains("de Tú"), qPrintable(app.text("notice")));
    }

    void aPupilsWindowStaysSoundOnceItIsClosed() {
        ClassInRoom lesson(classOf(2));
        const net::Host& host = lesson.room().host();
        const Sandbox home;
        WindowDriver pupil(home);
        const QStringList names = lesson.room().group().names();
        enterRoom(pupil, {host.endpoints().first().text(), host.room().code});
        pickPupil(pupil, names.first());
        lesson.add({names.last()});
        EVENTUALLY(host.memberOfPlayer(lesson.teacher->idOf(names.first())) != nullptr);
        const QList<Pupil> pupils = lesson.room().group().pupils;
        Match game = makeTournamentGame({Game::Gato, {3, 3}}, pupils[0].person(), pupils[1].person());
        game.header = MatchHeader::ofNewGame();
        lesson.room().host().startGame(1, game);
        EVENTUALLY(pupil.shows("board"));
        QVERIFY(pupil.window.close());
        QTest::qWait(700); // Longer than a pupil's computer takes to send its screen again.
        QVERIFY(!host.isConnected(1));
    }
};

TEST_SUITE(OpenGamesTest)
#include "open_games_test.moc"
