#pragma once

#include "net/protocol/limits.h"
#include "net/wire/secure_link.h"
#include "net/wire/socket_link.h"
#include "support/rooms.h"

#include <QPointer>
#include <QTcpServer>

/// Guests, hosts and relays that break the protocol of rooms. All of them use the test's own loopback
/// address.
namespace puntigato::test {

/// One end of an encrypted link. It sends whatever lines the test gives it, and keeps all that it receives.
struct Talker : QObject {
    void adopt(net::Link* opened) {
        link = opened;
        isDropped = false;
        connect(opened, &net::Link::received, this, [this](const QByteArray& line) { heard += line + '\n'; });
        connect(opened, &net::Link::lost, this, [this](net::Link::LossReason how) {
            isDropped = true;
            loss = how;
        });
    }
    void say(const QByteArray& line) const {
        if (link)
            link->send(line);
    }

    QPointer<net::Link> link;
    QByteArray heard;
    bool isDropped = false;
    std::optional<net::Link::LossReason> loss;
};

/// A guest that connects to a room in the normal way, and then sends whatever the test wants.
struct DishonestGuest : Talker {
    DishonestGuest(const net::Endpoint& room, const net::Hello& hello) { call(room, hello); }

    void call(const net::Endpoint& room, const net::Hello& hello) {
        if (link)
            link->close();
        heard.clear();
        adopt(new net::GuestLink(
            net::SocketLink::dial(room, ownLoopback(), {net::maxLineBytesOfAnyLink, {}}, this), hello.code,
            hello.key, this));
        ask(hello);
    }
    void ask(const net::Request& request) const { say(encodeRequest(request)); }
    bool isIn() const { return heard.contains("\"status\""); }

    /// Hands in a record, and returns the host's answer.
    net::HandInReply handIn(const SchoolClass& group, const QString& pupil, const PupilRecord& record) {
        heard.clear();
        ask(net::HandIn{encodeResults({group.id, {}, {{pupil, record}}, "liar"}), 1, pupil});
        EVENTUALLY(heard.contains("\"stored\""));
        const QByteArrayList lines = heard.split('\n');
        const auto answer =
            std::ranges::find_if(lines, [](const QByteArray& line) { return line.contains("\"stored\""); });
        return std::get<net::HandInReply>(net::decodeNotice(*answer).value());
    }
};

/// A host that lets in any guest who has `code`, and then sends whatever the test wants.
struct DishonestHost : Talker {
    explicit DishonestHost(const QString& code = "123456", quint16 port = 0) {
        server.listen(ownLoopback().address, port);
        connect(&server, &QTcpServer::newConnection, this, [this, code] {
            auto* opened = new net::HostLink(
                new net::SocketLink(server.nextPendingConnection(), {net::maxLineBytesOfAnyLink, {}}, this),
                code, this);
            adopt(opened);
            connect(opened, &net::HostLink::proofArrived, this, [this, opened] {
                ++calls;
                if (hangsUpOnProof)
                    opened->close();
                else if (opened->admitIfCodeIsRight() && greet)
                    greet();
            });
        });
    }

    net::Endpoint where() const { return {server.serverAddress(), server.serverPort()}; }
    void tell(const net::Notice& notice) const { say(encodeNotice(notice)); }
    /// Sends the messages with which a teacher's host greets a guest: the proof of its key, the status and
    /// the class.
    void poseAsTeacher(const crypto::SecretKey& key, const ClassCopy& copy,
                       const QStringList& pupils = {}) const {
        tell(net::TeacherProof{key.publicKey(),
                               key.sign(crypto::SignaturePurpose::Room, link->fingerprint())});
        tell(net::RoomStatus{.isClass = true, .pupils = pupils});
        tell(net::ClassFileNotice{copy});
    }

    QTcpServer server;
    std::function<void()> greet; ///< Called for each guest that has the right code.
    bool hangsUpOnProof = false;
    int calls = 0;
};

/// A proxy between guests and a room. It records every line, and can change lines on their way.
struct Relay : QObject {
    enum class Way { ToHost, ToGuest };

    explicit Relay(const net::Endpoint& room) {
        server.listen(ownLoopback().address);
        connect(&server, &QTcpServer::newConnection, this, [this, room] {
            auto* guest =
                new net::SocketLink(server.nextPendingConnection(), {net::maxLineBytesOfAnyLink, {}}, this);
            auto* host = net::SocketLink::dial(room, ownLoopback(), {net::maxLineBytesOfAnyLink, {}}, this);
            carry(guest, host, Way::ToHost);
            carry(host, guest, Way::ToGuest);
        });
    }

    net::Endpoint where() const { return {server.serverAddress(), server.serverPort()}; }

    void carry(net::Link* from, net::Link* to, Way way) {
        connect(from, &net::Link::received, to, [=, this](const QByteArray& line) {
            recorded[way] << line;
            for (const QByteArray& passed : alter ? alter(way, line) : QByteArrayList{line})
                to->send(passed);
        });
        connect(from, &net::Link::lost, to, &net::Link::close);
    }

    QTcpServer server;
    QMap<Way, QByteArrayList> recorded;
    /// If set, it is given each line, and returns the lines to forward in its place.
    std::function<QByteArrayList(Way, const QByteArray&)> alter;
};

} // namespace puntigato::test
