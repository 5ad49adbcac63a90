#include "school/classroom/tournament_organiser.h"
#include "school/records/results_format.h"
#include "support/rooms.h"
#include "support/suite.h"

#include <QSignalSpy>

using namespace puntigato;
using namespace puntigato::test;

namespace {

void winAsFirst(Station& first, Station& second) {
    for (const char* square : {"1", "4", "2", "5", "3"})
        (*square < '4' ? first : second).move(square);
}

} // namespace

class ClassRoomTest : public QObject {
    Q_OBJECT

private slots:
    void workGoesOutAndResultsComeBackAsTheFilesWould() {
        const SchoolClass group = withWork(classOf(3));
        ClassInRoom lesson(group);
        Random random(1);
        const Sandbox home;
        const PupilRecord earlier = anyRecord(group, group.pupils[2], 25, random);
        const ClassFolder local = hold(home.store(), group);
        local.add(group.pupils[2].id, earlier);
        const PupilRecord secret = anyRecord(group, group.pupils[1], 1, random);
        lesson.kept.add(group.pupils[1].id, secret);

        Station pupil(home);
        pupil.join(lesson.teacher->host());
        pupil.sit(group.names().first(1));
        lesson.teacher->classes.change([](SchoolClass& changed) { changed.setBarred(Help::Hint, true); });
        EVENTUALLY(pupil.people.barred().contains(Help::Hint));
        const Exercise& exercise = unitNamed("first-box").exercises.front();
        pupil.people.markSolved(exercise);
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[0].id).attempts.solved.contains(exercise.id));
        pupil.sit({group.names()[2]});
        EVENTUALLY(lesson.kept.recordOf(group.pupils[2].id) == earlier);
        QVERIFY(local.recordOf(group.pupils[1].id) == PupilRecord() &&
                lesson.kept.recordOf(group.pupils[1].id) == secret);
    }

    void aRoomGetsBackThePupilThatAnOldBackupLacked() {
        const SchoolClass old = withWork(classOf(2));
        SchoolClass fuller = old;
        fuller.addPupils(named({"Fito"}));
        const QString fito = fuller.pupils.last().id;
        const Sandbox home;
        Random random(1);
        const PupilRecord work = anyRecord(fuller, fuller.pupils.last(), 2, random);
        hold(home.store(), fuller).add(fito, work);
        ClassInRoom lesson(old);
        Station pupil(home);
        pupil.join(lesson.teacher->host());
        EVENTUALLY(lesson.teacher->group().pupil(fito));
        EVENTUALLY(pupil.group().revision == lesson.teacher->group().revision);
        pupil.sit({"Fito"});
        EVENTUALLY(lesson.kept.recordOf(fito) == work);
    }

    void whatIsDoneWhileTheHostIsDeadArrivesLater() {
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        Station& pupil = lesson.add(group.names());
        lesson.teacher.reset();
        pupil.people.markMissed(unitNamed("gifts").exercises.front());
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[1].id).attempts.missed.size() == 1);
        QCOMPARE(pupil.classes.present().size(), 2);
    }

    void aSeatThatTheHostDiedBeforeSavingIsKept_data() {
        QTest::addColumn<bool>("hasSavedAnEarlierSeat");
        QTest::newRow("the room forgets the computer") << false;
        QTest::newRow("the room remembers who sat there before") << true;
    }

    void aSeatThatTheHostDiedBeforeSavingIsKept() {
        QFETCH(const bool, hasSavedAnEarlierSeat);
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        const QString roomFile = "data/puntigato/classes/" + group.id + "/room/room.json";
        QByteArray saved = contentsOf(lesson.desk.path(roomFile));
        Station& computer = lesson.add({group.names()[0]});
        if (hasSavedAnEarlierSeat)
            EVENTUALLY(
                (saved = contentsOf(lesson.desk.path(roomFile))).contains(group.pupils[0].id.toUtf8()));
        computer.sit({group.names()[1]});
        lesson.teacher.reset();
        lesson.desk.write(roomFile, saved);

        computer.people.markMissed(unitNamed("gifts").exercises.front());
        QSignalSpy reconnected(&computer.guest(), &net::Guest::connected);
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        EVENTUALLY(!reconnected.isEmpty());
        QCOMPARE(computer.classes.present().value(0).id, group.pupils[1].id);
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[1].id).attempts.missed.size() == 1);
        QCOMPARE(lesson.room().pupilsPresent(), QStringList{group.pupils[1].id});
    }

    void workThatCouldNotBeReadAtFirstArrivesLater() {
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        Random random(1);
        const Sandbox home;
        const ClassFolder local = hold(home.store(), group);
        const PupilRecord earlier = anyRecord(group, group.pupils[0], 2, random);
        local.add(group.pupils[0].id, earlier);
        local.add(group.pupils[1].id, anyRecord(group, group.pupils[1], 1, random));
        const QString path =
            home.folder().classesPath() + '/' + group.id + "/pupils/" + group.pupils[0].id + ".json";
        QVERIFY(QFile::rename(path, home.path("aside")) && QDir().mkdir(path));
        Station pupil(home);
        pupil.join(lesson.teacher->host());
        pupil.sit(group.names());
        EVENTUALLY(lesson.kept.recordOf(group.pupils[1].id).games.size() == 1);
        VERIFY_CONTAINS(pupil.store.notices().join(' '), "los resultados de Sofía");
        QVERIFY(QDir().rmdir(path) && QFile::rename(home.path("aside"), path));
        EVENTUALLY(lesson.kept.recordOf(group.pupils[0].id) == earlier);
        QCOMPARE(pupil.store.notices(), QStringList());
    }

    void aRecordThatTheHostCannotWriteHoldsUpNoOther() {
        const SchoolClass group = withWork(classOf(2));
        ClassInRoom lesson(group);
        const QString later = QString(R"({"format": "puntigato-pupil", "version": 99})");
        for (const int blocked : {0, 1}) {
            const QString path = lesson.desk.write("data/puntigato/classes/" + group.id + "/pupils/" +
                                                       group.pupils[blocked].id + ".json",
                                                   later.toUtf8());
            Station& pair = lesson.add(group.names());
            const Exercise& exercise = unitNamed("gifts").exercises[blocked];
            pair.people.markSolved(exercise);
            EVENTUALLY(
                lesson.kept.scoresOf(group.pupils[1 - blocked].id).attempts.solved.contains(exercise.id));
            EVENTUALLY(lesson.room().errorMessage().contains("más nuevo"));
            QVERIFY(contentsOf(path) == later && !pair.pupilRoom().hasHandedIn() && QFile::remove(path));
            EVENTUALLY(pair.pupilRoom().hasHandedIn());
            pair.rooms.leave();
            EVENTUALLY(lesson.teacher->host().room().members.isEmpty());
        }
    }

    void aGuestSendsOnlyTheGamesThatTheHostLacks() {
        const SchoolClass group = classOf(1);
        const Pupil& sofia = group.pupils.first();
        ClassInRoom lesson(group);
        Random random(1);
        const Sandbox home;
        const ClassFolder local = hold(home.store(), group);
        const PupilRecord known = anyRecord(group, sofia, 30, random);
        local.add(sofia.id, PupilRecord(known) += anyRecord(group, sofia, 3, random));
        lesson.kept.add(sofia.id, PupilRecord(known) += anyRecord(group, sofia, 2, random));
        qsizetype sent = 0;
        connect(&lesson.teacher->host(), &net::Host::requested, [&](int, const net::Request& request) {
            if (const auto* report = std::get_if<net::HandIn>(&request))
                sent += decodeResults(report->results).records[sofia.id].games.size();
        });
        for (int visit = 0; visit < 2; ++visit) {
            Station pupil(home);
            pupil.join(lesson.teacher->host());
            pupil.sit(group.names());
            EVENTUALLY(pupil.pupilRoom().hasHandedIn() &&
                       lesson.kept.scoresOf(sofia.id).total().played == 35);
            QCOMPARE(sent, 3);
        }
    }

    void aTableThatIsLostLeavesTheRoomAndItsOtherTables() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        for (const QString& name : group.names())
            lesson.add({name});
        lesson.room().tournaments().startRound(pairedInOrder(lesson, group));
        lesson.lab.front().move("5");
        EVENTUALLY(lesson.teacher->host().gameAt(2)->confirmedMatch());
        lesson.teacher.reset();
        const QString room = "data/puntigato/classes/" + group.id + "/room/";
        lesson.desk.write(room + "table-2.puntigato", {});
        QVERIFY(QDir(lesson.desk.path(room + ".spare")).removeRecursively());
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        QCOMPARE(lesson.teacher->host().tables(), QList{1});
        VERIFY_CONTAINS(lesson.teacher->store.notices().join(' '), "la partida de la mesa 2");

        lesson.teacher.reset();
        QVERIFY(QFile::remove(lesson.desk.path(room + "room.json")));
        lesson.teacher.emplace(lesson.desk).rooms.openClass();
        QCOMPARE(lesson.teacher->host().gameAt(1)->currentMatch().record.ply(), 1);
    }

    void aPupilWhoLeftWhileTheRoomWasShutHasNoSeat() {
        const SchoolClass group = classOf(2);
        ClassInRoom lesson(group);
        const int member = lesson.add(group.names()).status().number;
        EVENTUALLY(contentsOf(lesson.desk.folder().classesPath() + '/' + group.id + "/room/room.json")
                       .contains(group.pupils[1].id.toUtf8()));
        Station& teacher = lesson.teacher.emplace(lesson.desk);
        teacher.classes.change([&](SchoolClass& changed) { changed.remove(group.pupils[1].id); });
        QVERIFY(teacher.rooms.resume({}));
        QCOMPARE(teacher.host().room().members[member].people, QStringList{group.pupils[0].id});
    }

    void aRoundDoesNotEndTheGamesOfAnotherTournament() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        Station& first = lesson.add({group.names()[0]});
        Station& second = lesson.add({group.names()[1]});
        const QString id = pairedInOrder(lesson, group);
        Tournament other = lesson.kept.tournament(id);
        other.id = MatchHeader::newId();
        lesson.kept.saveTournament(other);
        lesson.room().tournaments().startRound(id);
        VERIFY_CONTAINS(problemOf([&] { lesson.room().tournaments().startRound(other.id); }), "otro torneo");
        winAsFirst(first, second);
        EVENTUALLY(lesson.kept.tournament(id).pairingAt(0, 1).result == Pairing::Result::FirstWon);
        lesson.room().tournaments().startRound(other.id);
        QVERIFY(lesson.room().tournaments().isHosting(lesson.kept.tournament(other.id).pairingAt(0, 1)));
    }

    void finishedWorkFollowsItsPupil() {
        const SchoolClass group = withWork(classOf(2));
        const Task task = group.knownTasks().front();
        ClassInRoom lesson(group);
        Station& first = lesson.add({group.names().first()});
        Station& second = lesson.add({});
        for (const Exercise& exercise : unitNamed("first-box").exercises)
            first.people.markSolved(exercise);
        EVENTUALLY(first.pupilRoom().isDone(task.id));
        const net::ClassGuest& there = second.pupilRoom();
        lesson.room().movePupil(group.pupils[0].id, second.status().number);
        EVENTUALLY(there.isDone(task.id));
        QVERIFY(!there.isDone(group.knownTasks().back().id));
        QVERIFY(second.classes.folder().recordOf(group.pupils[0].id) == PupilRecord());
        second.sit(group.names());
        QVERIFY(!there.isDone(task.id));
        EVENTUALLY(second.status().pupils.size() == 2);
        lesson.room().movePupil(group.pupils[1].id, first.status().number);
        EVENTUALLY(there.isDone(task.id));
    }

    void aPauseComesBackAfterAVote() {
        ClassInRoom lesson(classOf(2));
        net::Host& host = lesson.room().host();
        for (const bool paused : {true, false}) {
            host.setPaused(paused);
            lesson.room().poll().open(matchOf(twoPeople(Game::Puntito), "1,1h"));
            QVERIFY(!host.isPaused());
            lesson.room().poll().close();
            QCOMPARE(host.isPaused(), paused);
        }
    }

    // Otherwise the page that the vote had covered would come back for a moment, and a game on it would go
    // on.
    void aPupilKnowsOfAPauseByTheEndOfAVote() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        Station& pupil = lesson.add(group.names().first(1));
        net::ClassHost& room = lesson.room();
        bool wasPaused = false;
        const QObject listener;
        connect(&pupil.pupilRoom(), &net::ClassGuest::pollChanged, &listener,
                [&] { wasPaused = pupil.status().isPaused; });
        const auto voteUntil = [&](const std::function<void()>& end) {
            room.host().setPaused(true);
            room.poll().open(Match(twoPeople(Game::Gato), 0));
            EVENTUALLY(pupil.pupilRoom().positionBeingVotedOn() && !pupil.status().isPaused);
            end();
            EVENTUALLY(!pupil.pupilRoom().positionBeingVotedOn());
        };
        voteUntil([&] { room.poll().close(); });
        QVERIFY(wasPaused);
        voteUntil([&] { room.tournaments().startRound(pairedInOrder(lesson, group)); });
        QVERIFY(!wasPaused);
    }

    void aTableSaysWhatHoldsItUp() {
        const SchoolClass group = classOf(4);
        const QStringList names = group.names();
        ClassInRoom lesson(group);
        lesson.add({names[0], names[2]});
        Station& second = lesson.add({names[1], names[3]});
        net::ClassHost& room = lesson.room();
        room.tournaments().startRound(pairedInOrder(lesson, group));
        QVERIFY(!room.tournaments().waitsForAnotherTable(1) && room.tournaments().waitsForAnotherTable(2) &&
                room.tournaments().pupilsMissingAt(1).isEmpty());
        second.rooms.leave();
        EVENTUALLY(room.tournaments().pupilsMissingAt(2) == QStringList{names[3]});
    }

    void anEagerRivalDoesNotTakeASharedComputerFromItsFirstTable() {
        const SchoolClass group = classOf(4);
        const QStringList names = group.names();
        ClassInRoom lesson(group);
        Station& shared = lesson.add({names[0], names[3]});
        Station& rival = lesson.add({names[1]});
        Station& eager = lesson.add({names[2]});
        lesson.room().tournaments().startRound(pairedInOrder(lesson, group));
        eager.move("9");
        VERIFY_CONTAINS(eager.rooms.role()->holdUpMessage(), "comparte computadora");
        winAsFirst(shared, rival);
        EVENTUALLY(shared.ply() == 1 && eager.rooms.role()->holdUpMessage().isEmpty());
        shared.move("5");
        EVENTUALLY(eager.ply() == 2);
    }

    void aSharedComputerIsToldWhenAnotherOfItsTablesComesFirst() {
        const SchoolClass group = classOf(4);
        const QStringList names = group.names();
        ClassInRoom lesson(group);
        Station& waiting = lesson.add({names[1]});
        Station& shared = lesson.add({names[2]});
        Station& rival = lesson.add({names[3]});
        lesson.add({names[0]});
        lesson.room().tournaments().startRound(pairedInOrder(lesson, group));
        shared.move("9");
        lesson.room().movePupil(group.pupils[0].id, shared.status().number);
        EVENTUALLY(shared.ply() == 0 && waiting.rooms.role()->holdUpMessage().isEmpty());
        rival.move("5");
        EVENTUALLY(shared.ply() == 2 && waiting.rooms.role()->holdUpMessage().contains("comparte"));
    }

    void aNameInUseIsTheTeachersToMove() {
        const SchoolClass group = classOf(2);
        ClassInRoom lesson(group);
        Station& first = lesson.add(group.names().first(1));
        Station& second = lesson.add({});
        const QSignalSpy refused(&second.pupilRoom(), &net::ClassGuest::namesRefused);
        second.sit(group.names().first(1));
        QVERIFY(refused.size() == 1 && second.classes.present().isEmpty());
        lesson.room().movePupil(group.pupils[0].id, second.status().number);
        EVENTUALLY(first.classes.present().isEmpty() && second.classes.present().size() == 1);
        const int dead = second.status().number;
        lesson.lab.pop_back();
        EVENTUALLY(!lesson.teacher->host().isConnected(dead));
        first.sit(group.names().first(1));
        QCOMPARE(first.status().pupils, {group.pupils[0].id});
    }

    void aRoundMixesComputersSharedOnesAndPaper() {
        using enum Pairing::Result;
        const SchoolClass group = classOf(10);
        const QStringList names = group.names();
        ClassInRoom lesson(group);
        const QString id = pairedInOrder(lesson, group);
        const auto resultAt = [&](int table) {
            return lesson.kept.tournament(id).pairingAt(0, table).result;
        };
        Station& shared = lesson.add({names[0], names[1]});
        Station& across = lesson.add({names[2], names[5]});
        Station& other = lesson.add({names[3], names[4]});
        Station& lone = lesson.add({names[6]});
        lesson.room().tournaments().startRound(id);
        QCOMPARE(lesson.teacher->host().tables(), QList({1, 2, 3}));

        winAsFirst(shared, shared);
        QVERIFY(!shared.referee().canUndo() && !shared.referee().canRematch());
        winAsFirst(across, other);
        EVENTUALLY(other.ply() == 0 && other.referee().setup().players[0].name.text() == names[4]);
        other.move("9");
        EVENTUALLY(across.referee().awaitsPerson() && across.referee().resign());
        EVENTUALLY(resultAt(1) == FirstWon && resultAt(2) == FirstWon && resultAt(3) == FirstWon);
        QVERIFY(resultAt(4) == Pending && resultAt(5) == Pending && !lone.referee().hasGame());
        EVENTUALLY(lesson.kept.scoresOf(group.pupils[3].id).total().played == 1);

        Station& late = lesson.add({names[7]});
        lesson.room().tournaments().startRound(id);
        lone.move("5");
        TournamentOrganiser(lesson.teacher->classes, id).setResult(0, 4, Drawn);
        EVENTUALLY(!late.mirror().game() && !late.isAtTable() && !lone.mirror().takesRequests());
        QVERIFY(resultAt(4) == Drawn && lesson.kept.scoresOf(group.pupils[2].id).total().won == 1);
    }

    void aGameSurvivesTheTeachersKillAndAMoveToAnotherComputer() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        const QString id = pairedInOrder(lesson, group);
        Station& first = lesson.add({group.names()[0]});
        Station& second = lesson.add({group.names()[1]});
        Station& spare = lesson.add({});
        lesson.room().tournaments().startRound(id);
        first.move("1");
        second.move("4");
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        first.mirror().show();
        EVENTUALLY(lesson.teacher->host().isConnected(first.status().number));
        first.move("2");
        EVENTUALLY(lesson.teacher->host().isConnected(spare.status().number));
        lesson.room().movePupil(group.pupils[1].id, spare.status().number);
        spare.move("5");
        first.move("3");
        EVENTUALLY(lesson.kept.tournament(id).pairingAt(0, 1).result == Pairing::Result::FirstWon);
        EVENTUALLY(second.classes.present().isEmpty() && !second.mirror().game());
    }

    void aGameGoesOnByItselfAfterAWindowIsClosedByMistake() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        const QString id = pairedInOrder(lesson, group);
        Station& first = lesson.add({group.names()[0]});
        Station& second = lesson.add({group.names()[1]});
        lesson.room().tournaments().startRound(id);
        first.move("1");
        second.move("4");
        lesson.teacher->rooms.suspend();
        QVERIFY(lesson.teacher.emplace(lesson.desk).rooms.resume({}));
        EVENTUALLY(lesson.teacher->host().isConnected(first.status().number));
        first.move("2");
        second.rooms.suspend();
        QVERIFY(!second.rooms.role());
        second.rooms.resume({});
        second.move("5");
        first.move("3");
        EVENTUALLY(lesson.kept.tournament(id).pairingAt(0, 1).result == Pairing::Result::FirstWon);
    }

    void theWallTheVoteAndThePause() {
        const SchoolClass group = classOf(4);
        ClassInRoom lesson(group);
        Station& first = lesson.add({group.names()[0]});
        Station& second = lesson.add({group.names()[1]});
        const Match shown = matchOf(twoPeople(Game::Puntito), "1,1h 2,2v");
        first.pupilRoom().show({shown});
        EVENTUALLY(lesson.room().wallBoards().first().match);
        QVERIFY(lesson.room().wallBoards().first().match->record.plies() == shown.record.plies());

        lesson.room().poll().open(shown);
        const Move drawn = shown.record.plies().front().move;
        const std::vector<Move> free = shown.position().legalMoves();
        EVENTUALLY(first.pupilRoom().positionBeingVotedOn() && second.pupilRoom().positionBeingVotedOn());
        for (const Move move : {free[0], free[1]})
            first.pupilRoom().vote(move);
        for (const Move move : {free[2], drawn})
            second.pupilRoom().vote(move);
        EVENTUALLY(lesson.room().poll().votes().values() == QList({free[1], free[2]}));

        lesson.room().tournaments().startRound(pairedInOrder(lesson, group));
        EVENTUALLY(!first.pupilRoom().positionBeingVotedOn() && first.referee().awaitsPerson());
        lesson.teacher->host().setPaused(true);
        first.move("1");
        EVENTUALLY(first.status().isPaused);
        QVERIFY(first.ply() == 0 && !first.referee().submitText("1"));
        lesson.teacher->host().setPaused(false);
        first.move("1");
        QCOMPARE(first.ply(), 1);
    }

    void aRoomChangesNoClassThatIsTaughtAtTheGuest() {
        const SchoolClass group = classOf(3);
        SchoolClass emptied = group;
        emptied.remove(group.pupils[0].id);
        ClassInRoom lesson(emptied);
        const Sandbox home;
        const ClassFolder own = keep(home, group);
        Station colleague(home);
        colleague.join(lesson.teacher->host());
        EVENTUALLY(colleague.pupilRoom().hasClass());
        QCOMPARE(own.read().group.pupils.size(), 3);
    }

    void deletingTheClassClosesItsRoom() {
        ClassInRoom lesson(classOf(2));
        const Station& pupil = lesson.add({});
        lesson.teacher->classes.erase(QString(lesson.room().group().id));
        EVENTUALLY(pupil.failure() == net::Failure::Closed);
        QVERIFY(QDir(lesson.desk.folder().classesPath()).isEmpty());
    }
};

TEST_SUITE(ClassRoomTest)
#include "class_room_test.moc"
