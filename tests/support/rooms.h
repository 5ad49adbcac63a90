#pragma once

#include "net/rooms.h"
#include "support/loopback.h"
#include "support/school.h"

#include <QDirIterator>
#include <QTcpSocket>

#include <list>

namespace puntigato::test {

/// Processes events until the condition is true. Throws if that takes more than a minute.
inline void eventually(const std::function<bool()>& holds, const char* what = "it") {
    for (const QDeadlineTimer patience(60'000); !holds(); QTest::qWait(1))
        if (patience.hasExpired())
            throw std::runtime_error(std::string(what) + " never held");
}

#define EVENTUALLY(condition)                                                                                \
    puntigato::test::eventually([&] { return static_cast<bool>(condition); }, #condition)

inline net::Hello helloOf(const Sandbox& home, const QString& code, const QString& name = {}) {
    net::Hello hello = net::makeHello(home.store(), code);
    if (!name.isEmpty())
        hello.name = Name(name);
    return hello;
}

/// A simulated computer that can be in a room, and has no window. Destroying it is like a crash: it does not
/// tell the room that it is leaving.
struct Station : Computer {
    explicit Station(const Sandbox& sandbox) : Computer(sandbox), home(sandbox) {
        QObject::connect(&rooms, &net::Rooms::roleChanged, [this] {
            refusal.reset();
            if (auto* pupil = rooms.role<net::PupilRole>())
                QObject::connect(&pupil->room(), &net::ClassGuest::seatingChanged,
                                 [this](const QStringList& pupils) { classes.seat(pupils); });
        });
        for (const auto signal : {&net::Rooms::joinFailed, &net::Rooms::leftClass})
            QObject::connect(&rooms, signal, [this](net::Failure failure) { refusal = failure; });
    }

    // `as` and the accessors below it throw unless the station has the role that they need.
    template <typename Role>
    Role& as() const {
        if (!rooms.role<Role>())
            throw std::runtime_error(std::string("it is no ") + Role::staticMetaObject.className());
        return *rooms.role<Role>();
    }
    net::Host& host() const {
        return rooms.role<net::HostRole>() ? as<net::HostRole>().host() : as<net::TeacherRole>().host();
    }
    net::ClassHost& classRoom() const { return as<net::TeacherRole>().room(); }
    net::ClassGuest& pupilRoom() const { return as<net::PupilRole>().room(); }
    net::Guest& guest() const {
        return rooms.role<net::JoiningRole>() ? as<net::JoiningRole>().guest()
                                              : as<net::PlayingRole>().guest();
    }
    net::Mirror& mirror() const { return as<net::PlayingRole>().mirror(); }
    Referee& referee() const { return as<net::PlayingRole>().game()->referee(); }
    /// Why the station was refused by a room, or put out of its room. Empty if neither has happened.
    std::optional<net::Failure> failure() const {
        const auto* playing = rooms.role<net::PlayingRole>();
        return playing && guest().state() == net::Guest::State::Out ? guest().failure() : refusal;
    }
    bool isAtTable() const { return rooms.role<net::PlayingRole>() && referee().hasGame(); }
    const net::RoomStatus& status() const { return guest().status(); }
    int ply() const { return isAtTable() ? referee().record().ply() : -1; }

    void open(const Setup& setup, int guests = 1, const std::set<Help>& barred = {Help::Hint}) {
        rooms.open(net::makeFirstGameOfRoom(setup, guests, barred, Random(1)), {});
    }
    /// Returns once the station is in the room, or has been refused.
    void join(const net::Host& host, const QString& name = {}) { join(host.room(), name); }
    void join(const net::Room& room, const QString& name = {},
              net::Participation role = net::Participation::Player) {
        net::Hello hello = helloOf(home, room.code, name);
        hello.role = role;
        rooms.join({ownLoopback().address, room.port}, hello);
        EVENTUALLY(!rooms.role<net::JoiningRole>());
    }
    /// Seats these pupils at this computer, which must be in a class's room, and waits for the host's next
    /// status.
    void sit(const QStringList& names) {
        EVENTUALLY(rooms.role<net::PupilRole>() && pupilRoom().hasClass());
        seat(names);
        QStringList ids;
        for (const QString& name : names)
            ids << idOf(name);
        const int serial = status().serial;
        pupilRoom().sit(ids);
        EVENTUALLY(status().serial > serial);
    }
    /// Plays the move, or the first legal move if `text` is empty. Returns once the host has confirmed it.
    void move(const QString& text = {}) {
        EVENTUALLY(isAtTable() && referee().awaitsPerson() && mirror().takesRequests());
        const int before = ply();
        if (!(text.isEmpty() ? referee().submit(referee().position()->legalMoves().front())
                             : referee().submitText(text)))
            throw std::runtime_error("refused: " + text.toStdString());
        EVENTUALLY(!mirror().hasUnconfirmedMove() || ply() > before);
    }

    const Sandbox& home;
    std::optional<net::Failure> refusal; ///< Why a room last refused this station.
    net::Rooms rooms{games, people, classes, recorder, ownLoopback()};
};

/// The room that a window with this home has open. Empty until the room has been saved with its port.
inline std::optional<net::Room> roomOpenIn(const Sandbox& home) {
    for (QDirIterator files(home.path("data"), {"room.json"}, QDir::Files, QDirIterator::Subdirectories);
         files.hasNext();)
        if (const net::Room room = net::decodeRoom(contentsOf(files.next())); room.isLive && room.port != 0)
            return room;
    return std::nullopt;
}

/// A plain TCP socket, without encryption or protocol, that keeps all that it receives.
struct RawPeer : QTcpSocket {
    explicit RawPeer(const net::Endpoint& room) {
        bind(ownLoopback().address);
        connectToHost(room.address, room.port);
        connect(this, &QTcpSocket::readyRead, [this] { heard += readAll(); });
        EVENTUALLY(state() == ConnectedState || !heard.isEmpty());
    }

    bool isDropped() const { return state() == UnconnectedState; }

    QByteArray heard;
};

/// A teacher's computer whose class has its room open, and the pupils' computers that have joined.
struct ClassInRoom {
    explicit ClassInRoom(const SchoolClass& pupils) : kept(keep(desk, pupils)) {
        teacher.emplace(desk).rooms.openClass();
    }

    net::ClassHost& room() { return teacher->classRoom(); }
    /// Adds a computer that joins the room, and seats these pupils at it.
    Station& add(const QStringList& names) {
        Station& station = lab.emplace_back(homes.emplace_back());
        station.join(teacher->host());
        station.sit(names);
        return station;
    }

    Sandbox desk;
    ClassFolder kept;
    std::optional<Station> teacher;
    std::list<Sandbox> homes;
    std::list<Station> lab;
};

/// Makes a tournament whose first round pairs the pupils in the order of the class's list.
inline QString pairedInOrder(const ClassInRoom& lesson, const SchoolClass& group) {
    Random random(1);
    Tournament tournament = tournamentOf(group, Tournament::System::Swiss, 3, random);
    tournament.game = Game::Gato;
    tournament.board = rulesOf(Game::Gato).defaultBoard;
    for (Pairing& pairing : tournament.rounds.last().pairings)
        pairing = {pairing.table, group.pupils[2 * pairing.table - 2].id,
                   group.pupils[2 * pairing.table - 1].id};
    lesson.kept.saveTournament(tournament);
    return tournament.id;
}

} // namespace puntigato::test
