#include "net/guest/room_wording.h"
#include "storage/formats/match_format.h"
#include "support/intruders.h"
#include "support/rooms.h"
#include "support/suite.h"

#include <QSignalSpy>
#include <QTcpServer>

using namespace puntigato;
using namespace puntigato::test;

namespace {

using LinkState = net::Guest::State;

Setup anaAlone(Game game = Game::Puntito) {
    return setupOf(game, {"Ana:rojo"}, game == Game::Puntito ? std::optional(BoardSize{3, 3}) : std::nullopt);
}

/// Ana's room, with Beto in it.
struct Pair {
    explicit Pair(Game game = Game::Puntito) {
        ana->open(anaAlone(game));
        beto->join(ana->host(), "Beto");
        EVENTUALLY(ana->ply() >= 0 && beto->ply() >= 0);
    }

    void playOn(int moves) {
        for (; moves > 0 && !ana->referee().position()->isOver(); --moves) {
            (ana->referee().awaitsPerson() ? ana : beto)->move();
            EVENTUALLY(ana->ply() == beto->ply());
        }
    }
    QString gameId() const { return ana->referee().match().header.id; }

    Sandbox anas;
    Sandbox betos;
    std::optional<Station> ana{anas};
    std::optional<Station> beto{betos};
};

/// The only game that the station has saved. Throws unless there is exactly one.
Match copyAt(Station& station) {
    station.saved.waitForDisk();
    const QStringList paths = station.home.folder().savedGamePaths();
    if (paths.size() != 1)
        throw std::runtime_error("it has " + std::to_string(paths.size()) + " games");
    return readMatch(paths.first());
}

QString namesAt(const Station& station) {
    QStringList names;
    for (const Player& player : station.referee().setup().players)
        names << player.name.text();
    return names.join('|');
}

/// Has the station join a host that sends it these lines. Returns the failure with which the station ends up.
std::optional<net::Failure> afterHearing(Station& station, const QByteArrayList& lines) {
    DishonestHost host;
    host.greet = [&] {
        for (const QByteArray& line : lines)
            host.say(line);
        host.tell(net::Farewell{net::Failure::Closed});
    };
    station.rooms.join(host.where(), helloOf(station.home, "123456"));
    EVENTUALLY(station.failure());
    return station.failure();
}

} // namespace

class GameRoomTest : public QObject {
    Q_OBJECT

private slots:
    void everyGameIsPlayedToItsEndAndKeptByBoth() {
        for (const Game game : allGames) {
            Pair pair(game);
            pair.playOn(100);
            const Match ana = copyAt(*pair.ana);
            const Match beto = copyAt(*pair.beto);
            QVERIFY(ana.position().isOver() && ana.record.plies() == beto.record.plies() &&
                    ana.setup == beto.setup);
        }
    }

    void sixSeatsHoldMachinesAndClashesAreResolved() {
        const Sandbox desk;
        Station ana(desk);
        ana.open(setupOf(Game::Puntito, {"Ana:rojo", "M:azul:easy", "N:verde:medium"}, BoardSize{4, 4}), 3);
        const std::array<Sandbox, 4> homes;
        std::list<Station> guests;
        for (const Sandbox& home : homes) {
            Station& guest = guests.emplace_back(home);
            net::Hello hello = helloOf(home, ana.host().room().code, guests.size() == 3 ? "" : "ana");
            hello.colour = readColour("rojo");
            hello.role = guests.size() == 4 ? net::Participation::Spectator : net::Participation::Player;
            guest.rooms.join(ana.host().endpoints().first(), hello);
            EVENTUALLY(guest.guest().hasJoined());
        }
        Station& spectator = guests.back();
        EVENTUALLY(spectator.ply() >= 0);
        QCOMPARE(namesAt(spectator), "Ana|M|N|ana (2)|ana (3)|Jugador 6");
        for (; !spectator.referee().position()->isOver(); QTest::qWait(1)) {
            QVERIFY(!spectator.referee().awaitsPerson() && !spectator.referee().canUndo() &&
                    !ana.referee().whoMayResign());
            if (ana.referee().awaitsPerson())
                ana.move();
            for (Station& guest : guests)
                if (guest.referee().awaitsPerson())
                    guest.move();
        }
        QCOMPARE(copyAt(spectator).record.ply(), 24);
    }

    void refusalsNameTheirCause() {
        Pair pair;
        net::Host& host = pair.ana->host();
        const Sandbox home;
        Station carla(home);
        const auto failureOf = [&](const net::Endpoint& room, const net::Hello& hello) {
            carla.rooms.join(room, hello);
            EVENTUALLY(carla.failure());
            return carla.failure();
        };
        const net::Endpoint room = host.endpoints().first();
        const net::Hello hello = helloOf(home, host.room().code);
        QVERIFY(failureOf(room, helloOf(home, "000000")) == net::Failure::WrongCode);
        QVERIFY(failureOf(room, hello) == net::Failure::Full);
        host.setLocked(true);
        QVERIFY(failureOf(room, hello) == net::Failure::Locked);
        pair.ana->rooms.leave();
        EVENTUALLY(pair.beto->guest().state() == LinkState::Out);
        QVERIFY(pair.beto->failure() == net::Failure::Closed);
        QVERIFY(failureOf(room, hello) == net::Failure::NoRoom);
        QVERIFY(!pair.ana->rooms.roomToReopen());
    }

    void aStrangerLearnsNothingAndGuessesWait() {
        Pair pair;
        const net::Endpoint room = pair.ana->host().endpoints().first();
        RawPeer eager(room);
        eager.write(encodeRequest(net::Play{pair.gameId(), 0, "1,1h"}) + '\n');
        EVENTUALLY(eager.isDropped());
        QVERIFY(eager.heard.trimmed().isEmpty());

        std::list<DishonestGuest> guesses;
        for (int guess = 0; guess < 40; ++guess)
            guesses.emplace_back(room, helloOf(pair.anas, QString::number(guess)));
        EVENTUALLY(guesses.front().isDropped);
        QVERIFY(guesses.front().loss == net::Link::LossReason::WrongCode && guesses.front().heard.isEmpty());
        pair.beto.emplace(pair.betos).rooms.resume({}); // A member does not wait behind the wrong guesses.
        EVENTUALLY(pair.beto->guest().state() == LinkState::Connected);
        QVERIFY(!guesses.back().isDropped);
    }

    void aCrowdAtTheDoorKeepsNobodyOut() {
        const Sandbox anas;
        const Sandbox betos;
        Station ana(anas);
        ana.open(anaAlone());
        const net::Endpoint room = ana.host().endpoints().first();
        Station beto(betos);
        beto.rooms.join(room, helloOf(betos, ana.host().room().code));
        std::list<QTcpSocket> crowd(net::Acceptor::maxPendingCallers + 20);
        for (QTcpSocket& socket : crowd) {
            socket.bind(room.address);
            socket.connectToHost(room.address, room.port);
        }
        EVENTUALLY(beto.guest().state() != LinkState::Joining);
        QVERIFY(beto.guest().hasJoined());
        EVENTUALLY(crowd.front().state() == QAbstractSocket::UnconnectedState);
    }

    void aGuestMovesOnlyForItsSeatOnItsTurnAtThePresentPly() {
        Pair pair;
        pair.playOn(2);
        const QString id = pair.gameId();
        net::Guest& beto = pair.beto->guest();
        QSignalSpy heard(&beto, &net::Guest::noticeReceived);
        const auto isDeclined = [&](const net::Play& play) {
            heard.clear();
            beto.send(play);
            EVENTUALLY(!heard.isEmpty());
            return std::holds_alternative<net::MoveDeclined>(heard[0][0].value<net::Notice>());
        };
        QVERIFY(isDeclined({id, 2, "3,1v"}) && isDeclined({id, 3, "3,1v"}) && isDeclined({id, 1, "3,1v"}));
        pair.playOn(1);
        QVERIFY(isDeclined({"another", 3, "3,1v"}) && isDeclined({id, 3, "1,1h"}) &&
                isDeclined({id, 3, "9,9h"}));
        beto.send(net::Resign{id, 0});
        beto.send(net::Consent{id, 3, net::ConsentAction::Rematch, net::Consent::Stance::Ask});
        QVERIFY(!isDeclined({id, 3, "3,1v"}));
        beto.send(net::Play{id, 3, "3,1v"}); // A guest sends a move again after it has lost its link.
        EVENTUALLY(pair.ana->ply() == 4);
        pair.playOn(1);
        QVERIFY(pair.ana->ply() == 5 && !pair.ana->referee().position()->isOver() &&
                !pair.ana->status().pendingConsent);
    }

    void undoingAndPlayingAgainNeedConsent() {
        using Stage = net::PendingConsent::Stage;
        Pair pair(Game::Classic);
        Station& ana = *pair.ana;
        Station& beto = *pair.beto;
        const int start = ana.ply();
        QVERIFY(!beto.referee().allows(Help::Hint) && !beto.referee().canUndo() &&
                !beto.referee().canRematch());
        pair.playOn(2);
        beto.referee().undo();
        EVENTUALLY(ana.status().pendingConsent && beto.status().pendingConsent);
        QCOMPARE(net::describePendingConsent(ana.status()), "¿Dejas a Beto deshacer su jugada?");
        beto.mirror().answer(true); // Beto cannot grant his own request.
        ana.mirror().answer(false);
        EVENTUALLY(beto.status().pendingConsent && beto.status().pendingConsent->stage == Stage::Declined &&
                   !ana.status().pendingConsent);
        QCOMPARE(beto.ply(), start + 2);
        beto.referee().undo();
        EVENTUALLY(ana.status().pendingConsent);
        ana.mirror().answer(true);
        EVENTUALLY(ana.ply() == start && beto.ply() == start);
        QVERIFY(!beto.referee().canRedo());
        beto.move("9");
        QVERIFY(beto.referee().resign());
        EVENTUALLY(ana.referee().position()->forfeiter() == 1 && beto.referee().canRematch());
        const QString first = pair.gameId();
        ana.referee().rematch();
        beto.referee().rematch();
        EVENTUALLY(pair.gameId() != first && beto.referee().match().header.id == pair.gameId());
        QCOMPARE(namesAt(ana), "Beto|Ana");
        QVERIFY(ana.referee().isHere(1) && beto.referee().isHere(0) && !ana.referee().allows(Help::Hint));
        pair.playOn(1);
        beto.saved.waitForDisk();
        QCOMPARE(pair.betos.folder().savedGamePaths().size(), 2);
    }

    void eitherEndIsKilledAndAllGoOn() {
        Pair pair;
        pair.playOn(3);
        const net::Room before = pair.ana->host().room();
        QVERIFY(pair.beto.emplace(pair.betos).rooms.resume({}));
        EVENTUALLY(pair.beto->ply() == 3);
        pair.ana.reset();
        EVENTUALLY(pair.beto->guest().state() == LinkState::Reconnecting);
        QVERIFY(pair.beto->referee().submitText("3,1v") && !pair.beto->referee().submitText("3,2v") &&
                pair.beto->ply() == 3);
        QVERIFY(pair.ana.emplace(pair.anas).rooms.resume({}));
        QVERIFY(pair.ana->host().room().code == before.code && pair.ana->host().room().port == before.port);
        EVENTUALLY(pair.ana->ply() == 4 && pair.beto->ply() == 4);
        pair.playOn(100);
        QVERIFY(copyAt(*pair.ana).record.plies() == copyAt(*pair.beto).record.plies());
    }

    void aWindowClosedInMidGameIsOnlyOfferedItsRoom() {
        Pair pair;
        pair.playOn(2);
        pair.beto->rooms.suspend();
        pair.ana->rooms.suspend();
        QVERIFY(!pair.ana.emplace(pair.anas).rooms.resume({}) &&
                !pair.beto.emplace(pair.betos).rooms.resume({}));
        pair.ana->rooms.reopen(pair.ana->rooms.roomToReopen().value(), {});
        pair.beto->join(pair.ana->host(), "Otro nombre");
        EVENTUALLY(pair.beto->ply() == 2);
        QCOMPARE(namesAt(*pair.beto), "Ana|Beto");
    }

    void nothingIsConfirmedUntilItIsSaved() {
        Pair pair;
        const QString rooms = pair.anas.folder().roomsPath();
        const QString file = rooms + '/' + QDir(rooms).entryList(QDir::Dirs | QDir::NoDotAndDotDot).first() +
                             "/table-1.puntigato";
        pair.playOn(1);
        QVERIFY(QFile::remove(file) && QDir().mkpath(file + "/in the way") &&
                pair.beto->referee().submitText("3,1v"));
        EVENTUALLY(!pair.ana->host().errorMessage().isEmpty());
        QVERIFY(pair.ana->ply() == 1 && pair.beto->ply() == 1);
        QDir(file).removeRecursively();
        EVENTUALLY(pair.beto->ply() == 2);
        QCOMPARE(readMatch(file).record.ply(), 2);
    }

    void aRemovedGuestStaysOutAndAnotherTakesTheSeat() {
        Pair pair;
        pair.playOn(3);
        pair.ana->host().remove(pair.beto->status().number);
        EVENTUALLY(pair.beto->guest().state() == LinkState::Out && pair.ana->status().hasFreeSeat());
        pair.beto->join(pair.ana->host(), "Beto");
        QVERIFY(pair.beto->failure() == net::Failure::Removed);
        const Sandbox home;
        Station carla(home);
        carla.join(pair.ana->host(), "Carla");
        carla.move();
        EVENTUALLY(pair.ana->ply() == 4);
        QCOMPARE(namesAt(*pair.ana), "Ana|Carla");
    }

    void aSecondWindowOfAnAccountTakesItsSeat() {
        Pair pair;
        Station second(pair.betos);
        QVERIFY(!second.rooms.resume({}));
        second.join(pair.ana->host(), "Beto");
        EVENTUALLY(pair.beto->guest().state() == LinkState::Out && second.ply() == 0);
        QVERIFY(pair.beto->failure() == net::Failure::Replaced && second.referee().isHere(1));
    }

    void aMemberThatMisbehavesIsDroppedAlone() {
        Pair pair;
        const Sandbox home;
        net::Hello hello = helloOf(home, pair.ana->host().room().code);
        hello.role = net::Participation::Spectator;
        for (const QByteArray& bytes :
             {QByteArray("\xff{{\n"), QByteArray(R"({"type":"play","ply":-1})") + '\n',
              QByteArray(300'000, '['), QByteArray("{\"type\":\"x\"}\n").repeated(5000)}) {
            DishonestGuest peer(pair.ana->host().endpoints().first(), hello);
            EVENTUALLY(peer.heard.contains("deal"));
            QVERIFY(!peer.heard.contains("member-"));
            for (const QByteArray& line : bytes.trimmed().split('\n'))
                peer.say(line);
            EVENTUALLY(peer.isDropped);
            pair.playOn(1);
        }
        QCOMPARE(pair.beto->ply(), 4);
    }

    void aGuestChecksItsHost() {
        const Sandbox home;
        Match own = matchOf(twoPeople(Game::Gato), "1 2");
        own.header.id = "same-id";
        const QString ownPath = home.writeGame("own", encodeMatch(own));
        Station guest(home);
        const QByteArray status =
            encodeNotice(net::RoomStatus{.title = "x", .seats = {{Name("A"), swatches()[0], {}}}});
        Match other = matchOf(twoPeople(Game::Puntito), "1,1h");
        other.header.id = own.header.id;
        const QByteArray deal = encodeNotice(net::GameSnapshot{other});
        for (const QByteArrayList& lines :
             QList<QByteArrayList>{{"HTTP/1.1 400 Bad Request"},
                                   {deal},
                                   {status, encodeNotice(net::Play{"same-id", 0, "1,1h"})},
                                   {status, deal, encodeNotice(net::Play{"same-id", 1, "1,1h"})},
                                   {status, deal, encodeNotice(net::Play{"same-id", 2, "1,2h"})},
                                   {status, deal, encodeNotice(net::GameSnapshot{own})},
                                   {status, QByteArray(deal).replace("same-id", "../../own")}})
            QVERIFY2(afterHearing(guest, lines) == net::Failure::Garbled, lines.last());
        QVERIFY(afterHearing(
                    guest, {status, deal, encodeNotice(net::ClassFileNotice{signedByTeacher(classOf(2))})}) ==
                net::Failure::Closed);
        guest.saved.waitForDisk();
        QVERIFY(contentsOf(ownPath) == encodeMatch(own) && home.folder().savedGamePaths().size() == 2 &&
                !guest.classes.current());
    }

    void aCopyGoesOnAloneWithoutTouchingTheRoomsFile() {
        Pair pair;
        pair.playOn(2);
        const QString path = pair.beto->as<net::PlayingRole>().game()->file().path();
        pair.beto->rooms.leave();
        const auto alone = std::get<GamePtr>(pair.beto->games.open(path));
        submitAll(alone->referee(), "3,1v 3,2v");
        pair.beto->saved.waitForDisk();
        const QString copy = alone->file().path();
        pair.beto->join(pair.ana->host(), "Beto");
        EVENTUALLY(pair.beto->ply() == 2);
        pair.playOn(1);
        pair.beto->saved.waitForDisk();
        QVERIFY(readMatch(path).record.ply() == 3 && readMatch(copy).record.ply() == 4);
    }

    void aRoomOfVersion1OpensAgain() {
        const Sandbox home;
        setLanguage(Language::Spanish);
        for (const QString name : {"room.json", "table-1.puntigato"})
            home.write("data/puntigato/rooms/kept/" + name, contentsOf(fixture("v2/room/" + name)));
        Station ana(home);
        ana.rooms.reopen(ana.rooms.roomToReopen().value(), {});
        EVENTUALLY(ana.ply() == 3);
        QCOMPARE(namesAt(ana), "Ana|Beto");
        QCOMPARE(net::describeHoldUp(ana.guest()), "Falta Beto. Su lugar queda guardado.");
    }
};

TEST_SUITE(GameRoomTest)
#include "game_room_test.moc"
