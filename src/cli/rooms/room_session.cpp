#include "cli/rooms/room_session.h"

#include "cli/games/terminal_game.h"
#include "net/guest/room_wording.h"
#include "text/tr.h"

#include <QCoreApplication>

namespace puntigato {

RoomSession::RoomSession(Console& theConsole, Referee& theReferee, net::Guest& guest, net::Mirror& mirror)
    : TerminalSession(theConsole, theReferee), m_guest(guest), m_mirror(mirror) {
    connect(&guest, &net::Guest::changed, this, [this] {
        if (const auto offer = m_guest.status().pendingConsent;
            offer && offer->stage == net::PendingConsent::Stage::Yours)
            m_mirror.answer(false);
    });
}

RoomSession::~RoomSession() {
    if (m_isReading)
        console.interrupt();
    for (Seat seat = 0; m_machine && seat < referee.setup().seats(); ++seat)
        referee.setOccupant(seat, nullptr);
}

void RoomSession::waitUntil(const std::function<bool()>& condition) {
    QTimer pollTimer; // Ctrl+C sends no event, so a timer wakes the loop to check for it.
    pollTimer.start(std::chrono::milliseconds(100));
    while (!condition()) {
        console.stopIfInterrupted();
        if (m_guest.state() == net::Guest::State::Out)
            throw OutOfRoom();
        reportConnection();
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
}

void RoomSession::useMachine(std::function<Level(Game)> chooseLevel, Random random) {
    m_machine = {std::move(chooseLevel), std::move(random)};
}

void RoomSession::play() {
    while (true) {
        try {
            showGame();
            terminalGame(referee.setup().game).play(*this);
            return;
        } catch (const GameChanged&) {
            continue;
        }
    }
}

bool RoomSession::submit(const QString& text) {
    waitUntil([this] { return m_mirror.takesRequests() || hasUnappliedChange(); });
    if (!hasUnappliedChange() && !referee.submitText(text))
        return false;
    if (m_mirror.hasUnconfirmedMove()) {
        waitUntil([this] { return !m_mirror.hasUnconfirmedMove(); });
        if (!hasUnappliedChange())
            return false;
    }
    // Wait for the host to confirm. A resignation is not resent after a lost connection, so if the connection
    // drops first, return false and let the user be asked again.
    waitUntil([this] { return hasUnappliedChange() || !m_mirror.takesRequests(); });
    if (!hasUnappliedChange())
        return false;
    applyNextMove();
    return true;
}

Ply RoomSession::awaitMove() {
    while (!hasUnappliedChange()) {
        const auto isMachinesTurn = [this] {
            return m_machine && m_mirror.isHere(position().turn()) && m_mirror.takesRequests() &&
                   !m_mirror.hasUnconfirmedMove();
        };
        waitUntil([&] { return hasUnappliedChange() || isMachinesTurn(); });
        if (m_machine && !hasUnappliedChange())
            proposeMachineMove(*m_machine);
    }
    applyNextMove();
    return referee.record().plies().back();
}

// Reads the keyboard on a worker thread, so that network events are still handled. A keyboard read cannot be
// cancelled, so this function keeps waiting when the game changes. It gives up only if the game ends.
QString RoomSession::readAnswer(const QString& prompt) {
    const auto answer = std::make_shared<std::optional<std::variant<QString, Hangup>>>();
    m_isReading = true;
    m_worker.start([this, prompt, answer](const Worker::JobContext& context) {
        std::variant<QString, Hangup> read;
        try {
            read = console.ask(prompt);
        } catch (const Hangup& hangup) {
            read = hangup;
        }
        context.deliver([=] { *answer = read; });
    });
    waitUntil([&] { return *answer || (m_mirror.game() && m_mirror.game()->position().isOver()); });
    const auto& typed = *answer;
    if (!typed) {
        console.printLine({});
        throw GameChanged();
    }
    m_isReading = false;
    if (const auto* hangup = std::get_if<Hangup>(&*typed))
        throw *hangup;
    return std::get<QString>(*typed);
}

void RoomSession::showGame() {
    waitUntil([this] { return m_mirror.game() != nullptr; });
    if (!m_mirror.isShown())
        m_mirror.show();
    else
        m_mirror.catchUp();
    if (m_machine)
        // Called only so that an invalid level throws before the first move.
        m_machine->chooseLevel(referee.setup().game);
    for (Seat seat = 0; m_machine && seat < referee.setup().seats(); ++seat)
        referee.setOccupant(seat, m_mirror.isHere(seat) ? &m_placeholder : nullptr);
}

bool RoomSession::hasUnappliedChange() const {
    return m_mirror.game() && (!m_mirror.isShown() || m_mirror.nextStep() != net::Mirror::Step::None);
}

void RoomSession::applyNextMove() {
    if (m_mirror.nextStep() != net::Mirror::Step::Move)
        throw GameChanged();
    m_mirror.step();
}

void RoomSession::proposeMachineMove(LocalMachine& machine) {
    const auto chosen = std::make_shared<std::optional<Move>>();
    m_worker.start([this, chosen, &machine, position = referee.position(),
                    level = machine.chooseLevel(referee.setup().game)](const Worker::JobContext& context) {
        const Move move = m_engine.think(*position, level, machine.random, {.stop = context.stop.get()}).move;
        context.deliver([=] { *chosen = move; });
    });
    waitUntil([&] { return chosen->has_value(); });
    if (const auto move = *chosen; move && !hasUnappliedChange())
        m_mirror.propose(referee.turn(), *move);
}

void RoomSession::reportConnection() {
    const QString message = net::describeHoldUp(m_guest);
    if (const QString before = std::exchange(m_lastConnectionMessage, message);
        message != before && !m_guest.status().seats.isEmpty())
        console.printError(message.isEmpty() ? Text::tr("Ya están todos.") : message);
}

} // namespace puntigato
