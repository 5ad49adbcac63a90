// Each line of the input is a message from a host to a guest.
#include "fuzz/target.h"
#include "net/guest/room_wording.h"
#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"
#include "support/rooms.h"

#include <QPointer>

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    if (const auto room = net::decodeDiscoveredRoom(input, QHostAddress::LocalHost))
        requireReadable(room->publicInfo.title());
    const QByteArrayList lines = input.split('\n');
    if (!unlessRefused([&] { return net::decodeNotice(lines.first()); }))
        return;
    const test::Sandbox home;
    const QByteArray own = test::contentsOf(test::fixture("v2/puntito.puntigato"));
    const QString ownPath = home.writeGame("own", own);
    test::Computer computer(home);
    QObject host;
    QPointer<net::Link> link;
    net::Guest guest({.key = "k", .instanceId = "v"}, [&](QObject* parent) {
        const auto [hostEnd, guestEnd] = net::makePipe(&host, parent);
        link = hostEnd;
        return guestEnd;
    });
    const GamePtr game = computer.games.makeGame();
    const net::Mirror mirror(guest, game->referee(), game->autosaver());
    const net::ClassGuest pupil(guest, computer.classes, computer.recorder);
    QObject::connect(&mirror, &net::Mirror::gameAssigned, &mirror, &net::Mirror::show);
    QObject::connect(&mirror, &net::Mirror::changed, &mirror, &net::Mirror::catchUp);
    if (lines.first().contains("\"class\":true")) {
        // A fuzzer could never make a valid signature, so the teacher's proof and the signed class are sent
        // for it.
        const SchoolClass group = decodeClass(test::contentsOf(test::fixture("v2/class/class.json"))).group;
        const crypto::SecretKey key = test::keyOfClass(group.id);
        link->send(
            encodeNotice(net::TeacherProof{key.publicKey(), key.sign(crypto::SignaturePurpose::Room, {})}));
        link->send(lines.first());
        link->send(encodeNotice(net::ClassFileNotice{test::signedByTeacher(group)}));
    }
    for (const QByteArray& line : lines) {
        if (link)
            link->send(line);
        QCoreApplication::processEvents();
        requireReadable(net::describeHoldUp(guest) + net::describePendingConsent(guest.status()) + '.');
    }
    computer.saved.waitForDisk();
    require(test::contentsOf(ownPath) == own, "no other game is touched");
    for (const QString& path : home.folder().savedGamePaths())
        require(unlessRefused([&] { return readMatch(path); }).has_value(), "a copy can be opened");
}

} // namespace puntigato
