#include "school/teaching/delivery_log.h"
#include "support/intruders.h"
#include "support/suite.h"

#include <QNetworkDatagram>
#include <QSignalSpy>
#include <QUdpSocket>

using namespace puntigato;
using namespace puntigato::test;

namespace {

/// A pupils' computer that already holds the class, and some results of the class's first pupil.
struct KnowingLab {
    explicit KnowingLab(const SchoolClass& group) : kept(hold(home.store(), group)) {
        Random random(1);
        kept.add(group.pupils.first().id, anyRecord(group, group.pupils.first(), 2, random));
        station.classes.reload();
    }

    void call(const net::Endpoint& room, const QString& code = "123456") {
        station.rooms.join(room, helloOf(home, code));
    }

    Sandbox home;
    ClassFolder kept;
    Station station{home};
};

/// A few games on the largest board.
PupilRecord inventedGames(Random& random) {
    PupilRecord record;
    while (record.games.size() < 3) {
        Match match(twoPeople(mainGame, BoardSize{20, 20}), 0);
        match.header.id = randomId();
        playAtRandom(match.record, random);
        record += {.games = {PlayedGame::of(match, 0).value()}};
    }
    return record;
}

} // namespace

class PrivateRoomTest : public QObject {
    Q_OBJECT

private slots:
    void aRelayReadsNothingOfALesson() {
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        const net::Room room = lesson.teacher->host().room();
        Relay relay(lesson.teacher->host().endpoints().first());
        KnowingLab lab(group);
        lab.call(relay.where(), room.code);
        lab.station.sit(group.names());
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[0].id).total().played == 2);

        QByteArray seen;
        for (const QByteArrayList& lines : std::as_const(relay.recorded))
            for (const QByteArray& line : lines)
                seen += line + QByteArray::fromBase64(line);
        for (const QString& secret : {room.code, group.id, group.settings.name, group.names().first(),
                                      lab.station.guest().hello().key, QString("puntito")})
            QVERIFY2(!seen.contains(secret.toUtf8()), qPrintable(secret));

        // Replaying what the guest sent does not open the room either.
        RawPeer replay(lesson.teacher->host().endpoints().first());
        replay.write(relay.recorded[Relay::Way::ToHost].first(2).join('\n') + '\n');
        EVENTUALLY(replay.isDropped());
        QVERIFY(replay.heard.contains("\"code\"") && lesson.teacher->host().room().members.size() == 1);
    }

    void whatARelayChangesOrRepeatsIsNeverPlayed() {
        const Sandbox anas;
        const Sandbox betos;
        Station ana(anas);
        Station beto(betos);
        ana.open(setupOf(Game::Puntito, {"Ana:rojo"}, BoardSize{4, 4}));
        Relay relay(ana.host().endpoints().first());
        Random random(1);
        for (int fault = 0; fault < 4; ++fault) {
            relay.alter = nullptr;
            beto.rooms.join(relay.where(), helloOf(betos, ana.host().room().code, "Beto"));
            EVENTUALLY(ana.ply() == 2 * fault && beto.ply() == 2 * fault);
            const QSignalSpy reconnected(&beto.guest(), &net::Guest::connected);
            relay.alter = [&, isDone = false](Relay::Way way, const QByteArray& line) mutable {
                if (way != static_cast<Relay::Way>(fault % 2) || std::exchange(isDone, true))
                    return QByteArrayList{line};
                if (fault >= 2)
                    return QByteArrayList{line, line};
                QByteArray bytes = QByteArray::fromBase64(line);
                char& byte = bytes[random.below(static_cast<int>(bytes.size()))];
                byte = static_cast<char>(byte ^ 1);
                return QByteArrayList{bytes.toBase64()};
            };
            for (Station* mover : {&ana, &beto}) {
                mover->move();
                EVENTUALLY(ana.ply() == beto.ply());
            }
            EVENTUALLY(reconnected.size() == 1);
            QVERIFY(ana.ply() == 2 * fault + 2 &&
                    ana.referee().record().plies() == beto.referee().record().plies());
        }
    }

    void aHostWithoutTheCodeHearsNothingAndGetsFewGuesses() {
        const SchoolClass group = classOf(1);
        ClassInRoom lesson(group);
        const Station& pupil = lesson.add(group.names());
        const quint16 port = lesson.teacher->host().room().port;
        lesson.teacher.reset();
        const DishonestHost impostor("000000", port);
        EVENTUALLY(pupil.failure());
        QVERIFY(pupil.failure() == net::Failure::Closed && impostor.heard.isEmpty());
        QCOMPARE(impostor.calls, net::Dialler::maxImpostorAnswersPerAddress);
    }

    void aHostThatHangsUpAfterEachGuessSoonGetsNoMore() {
        DishonestHost impostor("000000");
        impostor.hangsUpOnProof = true;
        net::Dialler dialler({impostor.where()}, ownLoopback());
        QElapsedTimer sinceFirst;
        sinceFirst.start();
        for (Talker guest; net::Link* link = dialler.dial({"123456"}, &guest);) {
            guest.adopt(link);
            EVENTUALLY(guest.isDropped);
            QVERIFY(impostor.calls <=
                    (net::proofRate.burst + sinceFirst.elapsed() / 1000) / net::costOfProof + 1);
        }
        QVERIFY(impostor.calls > 1);
    }

    void aStrangerWhoFloodsAGuestDoesNotEndItsVisit() {
        const SchoolClass group = classOf(1);
        ClassInRoom lesson(group);
        const Station& pupil = lesson.add(group.names());
        const quint16 port = lesson.teacher->host().room().port;
        lesson.teacher.reset();
        QTcpServer stranger;
        QVERIFY(stranger.listen(ownLoopback().address, port));
        EVENTUALLY(stranger.hasPendingConnections());
        QTcpSocket* flood = stranger.nextPendingConnection();
        flood->write(QByteArray(20'000, '\n'));
        EVENTUALLY(flood->state() == QAbstractSocket::UnconnectedState);
        stranger.close();
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        EVENTUALLY(pupil.guest().state() != net::Guest::State::Reconnecting);
        QVERIFY(!pupil.failure());
    }

    void aPupilWithTooMuchWaitingHoldsUpNoOther() {
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        const Exercise& exercise = puzzleSets().back().exercises.back();
        for (int computer = 0; computer < DeliveryLog::maxWaitingDeliveries; ++computer)
            DeliveryLog(lesson.kept, group.pupils[0].id)
                .receive({{.solved = {exercise.id}}}, {QString::number(computer)}, Delivery::State::Waiting,
                         group);
        KnowingLab lab(group);
        lab.station.join(lesson.teacher->host());
        lab.station.sit({group.names()[1]});
        lab.station.people.markSolved(exercise);
        EVENTUALLY(lesson.kept.hasRecord(group.pupils[1].id));
        QVERIFY(!lab.station.pupilRoom().hasHandedIn());
        lab.station.sit({group.names()[0]});
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[0].id).total().played == 2);
    }

    void aRoomThatNamesAClassWithoutItsKeyIsToldNothingAndChangesNothing() {
        const SchoolClass group = withWork(classOf(2));
        SchoolClass emptied = group;
        emptied.remove(group.pupils[0].id);
        emptied.revision = 1'000'000;
        const auto ownKey = crypto::SecretKey::generate();
        const auto realKey = keyOfClass(group.id);
        DishonestHost host;
        const std::array<std::function<void()>, 4> tricks{
            [&] { host.poseAsTeacher(ownKey, signedBy(ownKey, emptied)); },
            [&] { host.poseAsTeacher(ownKey, signedByTeacher(group)); }, // Every pupil has the real file.
            [&] { host.tell(net::RoomStatus{.isClass = true}); },
            [&] { // The teacher's proof, from another link.
                host.tell(net::TeacherProof{realKey.publicKey(),
                                            realKey.sign(crypto::SignaturePurpose::Room, "elsewhere")});
                host.tell(net::RoomStatus{.isClass = true});
                host.tell(net::ClassFileNotice{signedByTeacher(group)});
            }};
        for (const auto& trick : tricks) {
            KnowingLab lab(group);
            const auto before = filesUnder(lab.home.folder().classesPath());
            host.greet = trick;
            lab.call(host.where());
            EVENTUALLY(lab.station.failure() && host.isDropped);
            QVERIFY(lab.station.failure() == net::Failure::NotTheTeacher &&
                    !host.heard.contains(group.id.toUtf8()));
            QCOMPARE(filesUnder(lab.home.folder().classesPath()), before);
        }
    }

    void aClassmateWithTheCodeCannotTakeTheTeachersPlace() {
        const SchoolClass group = withWork(classOf(1));
        ClassInRoom lesson(group);
        Station& pupil = lesson.add(group.names());
        const net::Room room = lesson.teacher->host().room();
        lesson.teacher.reset();
        pupil.people.markSolved(lessons().front().exercises.front());
        const auto ownKey = crypto::SecretKey::generate();
        DishonestHost impostor(room.code, room.port);
        impostor.greet = [&] {
            if (impostor.calls == 1)
                impostor.tell(net::Farewell{net::Failure::Locked});
            else if (impostor.calls == 2)
                impostor.say("rubbish");
            else
                impostor.poseAsTeacher(ownKey, signedBy(ownKey, group));
        };
        EVENTUALLY(impostor.calls == net::Dialler::maxImpostorAnswersPerAddress);

        // The real room reopens on another port, and the guest finds it by the room's announcement.
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[0].id).attempts.solved.size() == 1);
        QVERIFY(lesson.teacher->host().room().port != room.port && impostor.heard.isEmpty());
        QCOMPARE(pupil.guest().room().value().where.port, lesson.teacher->host().room().port);
    }

    void anotherClassesRoomHearsNothingOfThisOneAndAddsNothingToIt() {
        const SchoolClass group = withWork(classOf(1));
        const SchoolClass strangers = classOf(1);
        KnowingLab lab(group);
        lab.station.seat(group.names());
        const PupilRecord before = lab.kept.recordOf(group.pupils[0].id);
        Match won = matchOf(twoPeople(Game::Gato), "1 4 2 5");
        won.header.id = "forged";
        won.setup.players[0].person = group.pupils[0].id;
        DishonestHost host;
        host.greet = [&] {
            host.poseAsTeacher(keyOfClass(strangers.id), signedByTeacher(strangers));
            host.tell(net::RoomStatus{.isClass = true, .seats = {{Name("A"), swatches()[0], {}}}});
            host.tell(net::GameSnapshot{won});
            host.tell(net::Play{"forged", 4, "3"});
        };
        lab.call(host.where());
        EVENTUALLY(lab.station.ply() == 5);
        lab.station.rooms.leave();
        EVENTUALLY(host.isDropped);
        QVERIFY(!host.heard.contains(group.id.toUtf8()) && lab.kept.recordOf(group.pupils[0].id) == before);
    }

    void aPupilsTakeoverEndsInTheTeachersRoom() {
        const SchoolClass group = withWork(classOf(2));
        KnowingLab lab(group);
        lab.station.classes.takeOver(group.id);
        ClassInRoom lesson(group);
        lab.station.join(lesson.teacher->host());
        lab.station.sit(group.names());
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[0].id).total().played == 2);
        QVERIFY(!lab.station.classes.isTaughtHere());
    }

    void resultsCountOnlyForThoseWhoSatThere() {
        const SchoolClass group = withWork(classOf(net::maxSelfSeatedPupilsPerGuest + 2));
        ClassInRoom lesson(group);
        lesson.add({group.names().last()});
        const net::Host& host = lesson.teacher->host();
        const PupilRecord claim{{.solved = {lessons().front().exercises.front().id, "invented"}}};
        DishonestGuest liar(host.endpoints().first(), {host.room().code, "liar", "v"});
        for (const Pupil& pupil : group.pupils) {
            liar.handIn(group, pupil.id, claim);
            QVERIFY(!lesson.kept.hasRecord(pupil.id));
        }
        for (const Pupil& pupil : group.pupils) { // Reconnecting does not reset the limit on pupils.
            liar.call(host.endpoints().first(), {host.room().code, "liar", "v"});
            liar.ask(net::SeatPupils{{pupil.id}, 1});
            liar.handIn(group, pupil.id, claim);
        }
        for (int index = 0; const Pupil& pupil : group.pupils)
            QCOMPARE(lesson.kept.scoresOf(pupil.id).attempts.solved.size(),
                     index++ < net::maxSelfSeatedPupilsPerGuest ? 1 : 0);
        QCOMPARE(waitingDeliveriesIn(group, lesson.kept).size(), 2);
    }

    void oneGuestAndOneAddressMakeTheHostKeepOnlySoMuch() {
        const SchoolClass group = classOf(40);
        ClassInRoom lesson(group);
        const Sandbox rooms;
        net::Host host(net::RoomFolder::create(rooms.store(), net::Room::forClass(group)), Random(1), {});
        const net::ClassHost room(host, lesson.teacher->classes);
        Random random(1);
        const PupilRecord games = inventedGames(random);
        int sent = 0;
        // Hands in over a pipe, which has no rate limit. Returns whether the host kept the report.
        const auto handIn = [&](const QString& key, const char* address) {
            Talker liar;
            const auto [hostEnd, guestEnd] = net::makePipe(&host, &liar);
            liar.adopt(guestEnd);
            host.admit(hostEnd, {.key = key, .instanceId = "v"}, QHostAddress(address));
            PupilRecord record;
            for (PlayedGame game : games.games) {
                game.saved["id"] = randomId();
                record.games.insert(randomId(), game);
            }
            const QString pupil = group.pupils[sent++ % group.pupils.size()].id;
            liar.say(encodeRequest(net::HandIn{encodeResults({group.id, {}, {{pupil, record}}}), 1, pupil}));
            EVENTUALLY(liar.heard.contains("stored"));
            return !liar.heard.contains("full");
        };
        const auto bytesKept = [&] {
            qsizetype bytes = 0;
            for (const QFileInfo& file :
                 QDir(lesson.desk.folder().classesPath() + '/' + group.id + "/deliveries")
                     .entryInfoList(QDir::Files))
                bytes += file.size();
            return bytes;
        };
        while (handIn("one", "10.0.0.1"))
            continue;
        QVERIFY(bytesKept() > net::maxResultBytesPerGuest / 2 &&
                bytesKept() < net::maxResultBytesPerGuest + net::maxResultsMessageBytes);
        QVERIFY(!handIn("one", "10.0.0.2"));
        while (handIn(QString::number(sent / 40), "10.0.0.1"))
            continue;
        QVERIFY(bytesKept() > net::maxResultBytesPerGuest &&
                bytesKept() < net::maxResultBytesPerAddress + net::maxResultsMessageBytes);
        QVERIFY(handIn("honest", "10.0.0.3"));
    }

    void callingAgainDoesNotRefillAGuestsRate() {
        ClassInRoom lesson(classOf(1));
        const net::Host& host = lesson.teacher->host();
        int heard = 0;
        connect(&host, &net::Host::requested, [&] { ++heard; });
        const net::Hello hello{host.room().code, "liar", "v"};
        DishonestGuest liar(host.endpoints().first(), hello);
        QElapsedTimer sinceFirst;
        sinceFirst.start();
        for (int call = 0; call < 5; ++call) {
            liar.call(host.endpoints().first(), hello);
            for (int line = 0; line < 2 * net::guestRate.burst; ++line)
                liar.ask(net::SeatPupils{{}, line});
            EVENTUALLY(liar.isDropped);
        }
        const qint64 earned = (sinceFirst.elapsed() / 1000 + 1) * net::guestRate.perSecond;
        QVERIFY(heard > 0 && heard <= net::guestRate.burst + earned);
    }

    void aHostLeavesOnlySoManyGamesOnAGuestHoweverOftenItHangsUp() {
        const Sandbox home;
        Station guest(home);
        DishonestHost host;
        host.greet = [&] {
            host.tell(net::RoomStatus{.seats = {{Name("A"), swatches()[0], {}}}});
            for (int game = 0; game < 20; ++game) {
                Match match = matchOf(twoPeople(Game::Gato), "1 2");
                match.header.id = randomId();
                host.tell(net::GameSnapshot{match});
            }
            host.link->close();
        };
        guest.rooms.join(host.where(), helloOf(home, "123456"));
        EVENTUALLY(guest.failure());
        guest.saved.waitForDisk();
        QVERIFY(guest.failure() == net::Failure::HostExceededLimit && host.calls == 2);
        QCOMPARE(home.folder().savedGamePaths().size(), net::maxUnplayedGames);
    }

    void aHostLeavesOnlySoManyPeopleAndNoBinOnAGuest() {
        const Sandbox home;
        Station guest(home);
        SchoolClass group = classOf(100);
        DishonestHost host;
        host.greet = [&] {
            host.poseAsTeacher(keyOfClass(group.id), signedByTeacher(group));
            group.pupils = group.pupils.first(50);
            host.tell(net::ClassFileNotice{signedByTeacher(group)});
            for (const Pupil& pupil : std::as_const(group.pupils))
                host.tell(net::RoomStatus{.isClass = true, .pupils = {pupil.id}});
        };
        guest.rooms.join(host.where(), helloOf(home, "123456"));
        EVENTUALLY(guest.failure());
        QVERIFY(guest.failure() == net::Failure::HostExceededLimit && guest.classes.itemsInBin().isEmpty());
        QCOMPARE(guest.people.roster().people.size(), net::maxPupilsSeatedByHost);
    }

    void discoveryNamesNoChildAndNoClass() {
        SchoolClass group = classOf(1);
        group.rename("Clase de Sofía");
        ClassInRoom lesson(group);
        const auto answer = [] {
            QUdpSocket asker;
            asker.bind(ownLoopback().address);
            asker.writeDatagram(QByteArray(R"({"type":"puntigato-rooms"})").leftJustified(512),
                                ownLoopback().address, net::defaultRoomPort);
            EVENTUALLY(asker.hasPendingDatagrams());
            return asker.receiveDatagram().data();
        };
        QVERIFY(!answer().contains("Sof") && !answer().contains(group.id.toUtf8()));
        lesson.teacher->open(setupOf(Game::Puntito, {"Sofía:rojo"}));
        QVERIFY(answer().contains("Puntito") && !answer().contains("Sof"));
    }

    void programsOfRelease2AndThisOneTellEachOtherApart() {
        const QByteArray oldHello = contentsOf(fixture("v2/room/protocol-1.txt")).split('\n').first().mid(2);
        const QByteArray farewell = R"({"cause":"version","type":"farewell"})";
        ClassInRoom lesson(classOf(1));
        RawPeer oldGuest(lesson.teacher->host().endpoints().first());
        oldGuest.write(oldHello + '\n');
        EVENTUALLY(oldGuest.isDropped());
        QCOMPARE(oldGuest.heard.trimmed(), farewell);

        QTcpServer oldHost;
        oldHost.listen(ownLoopback().address);
        KnowingLab lab(classOf(1));
        lab.call({oldHost.serverAddress(), oldHost.serverPort()});
        EVENTUALLY(oldHost.hasPendingConnections());
        oldHost.nextPendingConnection()->write(farewell + '\n');
        EVENTUALLY(lab.station.failure() == net::Failure::OtherVersion);
    }
};

TEST_SUITE(PrivateRoomTest)
#include "private_room_test.moc"
