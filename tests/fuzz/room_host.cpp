// Each line of the input is a message from a guest to a host. "GAME" stands for the id of the host's game.
#include "fuzz/target.h"
#include "storage/formats/match_format.h"
#include "support/rooms.h"

#include <QPointer>

namespace puntigato {
namespace {

using namespace test;

void sayAll(net::Host& host, const QByteArray& input) {
    QObject guest;
    const auto [hostEnd, guestEnd] = net::makePipe(&host, &guest);
    const QPointer link = guestEnd;
    QObject::connect(guestEnd, &net::Link::received, [](const QByteArray& line) {
        fuzz::require(fuzz::unlessRefused([&] { return net::decodeNotice(line); }).has_value(),
                      "a host says only what a guest can read");
    });
    host.admit(hostEnd, {.key = "k", .instanceId = "v"}, QHostAddress::LocalHost);
    const net::HostedGame* game = host.gameAt(net::Host::onlyTable);
    for (QByteArray line : input.split('\n')) {
        if (link)
            link->send(game ? line.replace("GAME", game->currentMatch().header.id.toUtf8()) : line);
        QCoreApplication::processEvents();
    }
    fuzz::require(!game || std::ranges::none_of(game->currentMatch().record.plies(),
                                                [](const Ply& ply) { return ply.seat == 1; }),
                  "a guest never moves for the host");
    fuzz::require(!game || game->currentMatch().position().forfeiter() != 1,
                  "a guest never resigns for the host");
}

} // namespace

void fuzz::tryInput(const QByteArray& input) {
    unlessRefused([&] { return net::decodeRoom(input); });
    unlessRefused([&] { return net::readEndpoint(QString::fromUtf8(input)); });
    bool isForHost = false;
    for (const QByteArray& line : input.split('\n'))
        if (const auto request =
                unlessRefused([&] { return net::decodeRequest(QByteArray(line).replace("GAME", "g")); });
            request && *request)
            isForHost = true;
    if (!isForHost)
        return;
    const Sandbox home;
    keep(home, decodeClass(contentsOf(fixture("v2/class/class.json"))).group);
    Computer teacher(home);
    Match first =
        net::makeFirstGameOfRoom(setupOf(Game::Puntito, {"Ana:rojo"}, BoardSize{3, 2}), 1, {}, Random(1));
    first.setup.players.swapItemsAt(0, 1);
    const bool isClass = !input.contains("GAME");
    const net::Room room = isClass ? net::Room::forClass(teacher.group()) : net::Room::forGame(first.setup);
    net::Host host(net::RoomFolder::create(home.store(), room), Random(1), {});
    std::optional<net::ClassHost> lesson;
    if (isClass)
        lesson.emplace(host, teacher.classes);
    else
        host.startGame(net::Host::onlyTable, first);
    sayAll(host, input);
}

} // namespace puntigato
