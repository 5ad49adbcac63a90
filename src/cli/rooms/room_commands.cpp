#include "cli/rooms/room_commands.h"

#include "cli/games/game_runner.h"
#include "cli/rooms/room_session.h"
#include "net/guest/rejoin_ticket.h"
#include "net/host/host.h"
#include "net/protocol/failures.h"
#include "play/players/game_profile.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QDir>

namespace puntigato {
namespace {

using namespace std::chrono_literals;

net::ListenOption listenAddressOf(const Options& options) {
    const auto text = options.value("listen");
    return text ? std::optional(net::readEndpoint(*text)) : std::nullopt;
}

ExitStatus fail(Console& console, const QString& why) {
    console.printError("puntigato-cli: " + why);
    return ExitStatus::Failure;
}

/// Plays the room's game, and returns whether it was played to its end. In either case, this computer's copy
/// of the game is saved before the function returns.
bool playInRoom(RoomSession& session, GameRunner& runner, net::Guest& guest, net::Mirror& mirror) {
    const auto saveOnExit = qScopeGuard([&] {
        mirror.catchUp();
        runner.finishSaving();
    });
    try {
        session.play();
        return true;
    } catch (const RoomSession::OutOfRoom&) {
        session.console.printError({});
        fail(session.console, explain(guest.failure()));
        if (!runner.autosaver.file().path().isEmpty())
            session.console.printError(Text::tr("Tu copia de la partida está en \"%1\".")
                                           .arg(QDir::toNativeSeparators(runner.autosaver.file().path())));
        return false;
    }
}

Match firstGameOf(const Options& options) {
    const QStringList operands = options.operands();
    if (operands.size() != 2)
        throw Problem(
            Text::tr("host necesita un juego, y solo uno: %1.").arg(joinWithOr(textForEachGame(idOf))));
    Setup setup = defaultSetup(readGame(operands[1]));
    if (const auto board = options.value("board"))
        setup.board = readBoard(setup.game, *board);
    setup.players.removeIf([](const Player& player) { return player.isMachine(); });
    if (options.hasPlayers())
        setup.players = options.players(setup.game);
    const QString text = options.value("guests").value_or("1");
    const int maxGuests = rulesOf(mainGame).seats.max - 1;
    const int guests = text.toInt();
    if (guests < 1 || guests > maxGuests)
        throw Problem(
            Text::tr("--guests %1: usa un número de 1 a %2.").arg(excerpt(text), QString::number(maxGuests)));
    return net::makeFirstGameOfRoom(setup, guests, {Help::Hint}, options.random());
}

/// A text that identifies the room by its game, board and players. Running the same `host` command again
/// gives the same text, which is how the command finds the room that it left open.
QString roomIdentityOf(const Setup& setup) {
    QStringList words{idOf(setup.game), QString::fromStdString(notation(setup.board))};
    for (const Player& player : setup.players)
        words << (player.name.isDefault() ? QString() : player.name.text()) + ':' + player.colour.id + ':' +
                     (player.level ? keywordOf(*player.level) : QString());
    return words.join(' ');
}

/// Reopens the room that the same command left open, unless --new is given. Otherwise creates a room.
net::RoomFolder findOrCreateRoom(Store& store, const Options& options, const Match& match) {
    const QString command = roomIdentityOf(match.setup);
    if (auto kept =
            options.isSet("new") ? std::nullopt : net::RoomFolder::find(store, [&](const net::Room& room) {
                return room.command == command;
            }))
        return *kept;
    net::Room room = net::Room::forGame(match.setup);
    room.command = command;
    return net::RoomFolder::create(store, room);
}

// Plays the room's game as its host, and then closes the room. After Ctrl+C the room is not closed: its
// guests keep waiting, and running the same command reopens the room.
ExitStatus hostAndPlay(Console& console, Store& store, const Options& options, net::Host& host) {
    GameRunner runner(console, store, options);
    const auto own = host.ownGuest();
    net::Guest& guest = *own;
    net::Mirror mirror(guest, runner.referee, runner.autosaver);
    RoomSession session(console, runner.referee, guest, mirror);
    QObject::connect(&host, &net::Host::changed, &session, [&, lastReported = QString()]() mutable {
        if (const QString error = host.errorMessage();
            std::exchange(lastReported, error) != error && !error.isEmpty())
            console.printError(Text::tr("La sala espera hasta poder guardar la partida. %1").arg(error));
    });
    try {
        const bool isOver = playInRoom(session, runner, guest, mirror);
        // Keep the room open for a while, for a guest who lost the connection just before the end.
        const QDeadlineTimer deadline(20s);
        for (QEventLoop loop; isOver && !host.havePlayersLeft() && !deadline.hasExpired(); loop.exec())
            QTimer::singleShot(20ms, &loop, &QEventLoop::quit);
        host.close(net::Host::Closing::ForGood);
        return isOver ? ExitStatus::Success : ExitStatus::Failure;
    } catch (const Hangup& hangup) {
        const ExitStatus status = reportHangup(console, hangup, true);
        if (hangup.cause == Hangup::Cause::Interrupted)
            console.printError(Text::tr("La misma orden vuelve a abrir la sala, con su código."));
        else
            host.close(net::Host::Closing::ForGood);
        return status;
    }
}

/// The player that --player describes, if any. The room's game is not known yet, so a level of any game is
/// accepted.
std::optional<Player> guestPlayerOf(const Options& options) {
    if (!options.hasPlayers())
        return std::nullopt;
    const auto fits = [&](Game game) {
        try {
            return !options.players(game).isEmpty();
        } catch (const Problem&) {
            return false;
        }
    };
    const auto* const game = std::ranges::find_if(allGames, fits);
    const QList<Player> players = options.players(game == allGames.end() ? mainGame : *game);
    if (players.size() > 1 || options.isSet("watch"))
        throw Problem(Text::tr("join lleva un solo --player, o bien --watch."));
    return players.first();
}

/// Looks for rooms on the network, and calls `tryRoom` for each room found until a call returns true. Returns
/// whether any call returned true.
bool lookForRooms(Console& console, const net::ListenOption& listen,
                  const std::function<bool(const net::Endpoint&)>& tryRoom) {
    const net::RoomFinder finder(listen);
    QList<net::Endpoint> tried;
    for (QEventLoop loop; !finder.hasSearchedLongEnough(); loop.exec()) {
        console.stopIfInterrupted();
        for (const net::DiscoveredRoom& room : finder.rooms())
            if (!tried.contains(room.where) && tryRoom(tried.emplace_back(room.where)))
                return true;
        QTimer::singleShot(50ms, &loop, &QEventLoop::quit);
    }
    return false;
}

/// Joins the room and plays its game. Returns nothing if the room rejects the code.
std::optional<ExitStatus> joinAndPlay(Console& console, Store& store, const Options& options,
                                      const net::Hello& hello, const net::Endpoint& room) {
    GameRunner runner(console, store, options);
    net::Guest guest(hello, {room}, listenAddressOf(options));
    net::Mirror mirror(guest, runner.referee, runner.autosaver);
    RoomSession session(console, runner.referee, guest, mirror);
    session.waitUntil([&] { return guest.state() != net::Guest::State::Joining; });
    if (!guest.hasJoined())
        return guest.failure() == net::Failure::WrongCode
                   ? std::nullopt
                   : std::optional(fail(console, explain(guest.failure())));
    const auto leaving = qScopeGuard([&] {
        if (!console.interruption() || (runner.referee.hasGame() && runner.referee.position()->isOver()))
            guest.leave();
    });
    if (guest.status().isClass)
        return fail(console,
                    Text::tr("Es la sala de una clase: entra en ella desde la ventana de Puntigato."));
    if (const auto player = guestPlayerOf(options); player && player->isMachine())
        session.useMachine(
            [&](Game game) { return options.players(game).first().level.value_or(defaultLevel(game)); },
            options.random());
    return playInRoom(session, runner, guest, mirror) ? ExitStatus::Success : ExitStatus::Failure;
}

} // namespace

ExitStatus hostRoom(Console& console, const Options& options) {
    const Match match = firstGameOf(options);
    const net::ListenOption listen = listenAddressOf(options);
    Store store{DataFolder()};
    std::optional<net::Host> host;
    bool isNew = false;
    try {
        host.emplace(findOrCreateRoom(store, options, match), options.random(), MachinePace());
        if (isNew = host->tables().isEmpty(); isNew)
            host->startGame(net::Host::onlyTable, match);
        host->listen(listen);
    } catch (const Problem& problem) {
        if (host && isNew)
            host->close(net::Host::Closing::ForGood);
        return fail(console, problem.message());
    }
    const QList<net::Endpoint> endpoints = host->endpoints();
    const net::Endpoint where = endpoints.value(0, {QHostAddress::LocalHost, host->room().port});
    console.printLine(Text::tr("Sala %1, código %2").arg(where.text(), host->room().code));
    if (endpoints.isEmpty())
        console.printError(net::explainNoNetwork());
    if (!isNew)
        console.printError(Text::tr("La sala sigue donde quedó. Para abrir otra, añade --new."));
    return hostAndPlay(console, store, options, *host);
}

ExitStatus joinRoom(Console& console, const Options& options) {
    const QStringList operands = options.operands();
    if (operands.size() > 2)
        throw Problem(Text::tr("Sobra «%1».").arg(excerpt(operands[2])));
    const auto code = options.value("code");
    if (!code)
        throw Problem(Text::tr("join necesita --code, con el código que muestra la sala."));
    if (options.isSet("board"))
        throw Problem(Text::tr("El tablero lo elige quien abre la sala: quita --board."));
    const auto player = guestPlayerOf(options);
    const auto address = operands.size() == 2 ? std::optional(net::readEndpoint(operands[1])) : std::nullopt;
    const net::ListenOption listen = listenAddressOf(options);
    Store store{DataFolder()};
    net::Hello hello;
    try {
        hello = net::makeHello(store, net::readCode(*code));
    } catch (const Problem& problem) {
        return fail(console, problem.message()); // No room would accept this code.
    }
    hello.role = options.isSet("watch") ? net::Participation::Spectator : net::Participation::Player;
    if (player) {
        hello.name = player->name;
        hello.colour = player->colour;
    }
    std::optional<ExitStatus> status;
    bool hasTried = false;
    const auto tryRoom = [&](const net::Endpoint& room) {
        hasTried = true;
        return (status = joinAndPlay(console, store, options, hello, room)).has_value();
    };
    if (address)
        tryRoom(*address);
    else
        lookForRooms(console, listen, tryRoom);
    return status ? *status
                  : fail(console, hasTried ? explain(net::Failure::WrongCode) : net::explainNoRoomsFound());
}

} // namespace puntigato
