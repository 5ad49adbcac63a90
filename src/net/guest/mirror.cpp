#include "net/guest/mirror.h"

#include "net/protocol/limits.h"

namespace puntigato::net {

Mirror::Mirror(Guest& guest, Referee& referee, Autosaver& autosaver, IdentifyPlayer identify)
    : m_guest(guest), m_referee(referee), m_autosaver(autosaver), m_identifyPlayer(std::move(identify)) {
    connect(&guest, &Guest::noticeReceived, this, &Mirror::handleNotice);
    connect(&guest, &Guest::changed, this, &Mirror::handleStatusChanged);
    connect(&guest, &Guest::connected, this, [this] {
        if (m_unconfirmedMove) // Sending again is safe: the host recognises a repeated move by its ply.
            m_guest.send(*m_unconfirmedMove);
    });
}

Mirror::~Mirror() {
    hide();
}

void Mirror::show() {
    if (!m_game)
        return;
    const Match match = *m_game;
    m_shownGameId = match.header.id;
    m_referee.startNetworkGame(match, *this);
    m_autosaver.keepAsMirror(copyName());
}

void Mirror::hide() {
    if (m_referee.remoteReferee() == this)
        m_referee.close();
}

Mirror::Step Mirror::nextStep() const {
    if (!m_game || !isShown())
        return Step::None;
    const GameRecord& here = m_referee.record();
    const GameRecord& there = m_game->record;
    const auto firstOf = [&](const GameRecord& record) {
        return std::span(record.plies()).first(here.ply());
    };
    if (here.ply() > there.ply() || !std::ranges::equal(firstOf(here), firstOf(there)))
        return Step::Other;
    if (here.ply() < there.ply())
        return here.position()->isOver() ? Step::Other : Step::Move;
    return here.position()->forfeiter() == there.position()->forfeiter() ? Step::None : Step::Other;
}

void Mirror::step() {
    if (!m_game || !isShown())
        return;
    m_referee.setPlayers(m_game->setup.players);
    if (const Step next = nextStep(); next == Step::Move)
        m_referee.play(m_referee.turn(), m_game->record.plies()[m_referee.record().ply()].move);
    else if (next == Step::Other)
        m_referee.setRecord(m_game->record);
}

void Mirror::catchUp() {
    do
        step();
    while (nextStep() != Step::None);
}

void Mirror::answer(bool agrees) {
    if (const auto& pendingConsent = m_guest.status().pendingConsent)
        sendConsent(pendingConsent->action, agrees ? Consent::Stance::Yes : Consent::Stance::No);
}

bool Mirror::takesRequests() const {
    return isShown() && !m_seats.isEmpty() && m_guest.state() == Guest::State::Connected &&
           !m_guest.status().isPaused && !m_guest.status().hasFreeSeat();
}

std::optional<Refusal> Mirror::propose(SeatAndPly turn, Move move) {
    if (m_unconfirmedMove)
        return Refusal{Refusal::Cause::PreviousMoveUnconfirmed};
    const bool isSentOnReconnecting = isShown() && m_guest.state() == Guest::State::Reconnecting;
    if (!takesRequests() && !isSentOnReconnecting)
        return Refusal{Refusal::Cause::RoomForbidsMoves};
    m_unconfirmedMove = {m_shownGameId, turn.ply,
                         QString::fromStdString(m_referee.position()->notation(move))};
    m_guest.send(*m_unconfirmedMove);
    m_unplayedGames.remove(copyName());
    emit changed();
    return std::nullopt;
}

void Mirror::resign(Seat seat) {
    m_guest.send(Resign{m_shownGameId, seat});
}

void Mirror::handleNotice(const Notice& notice) {
    std::visit(Overloaded{[this](const GameSnapshot& snapshot) { handleSnapshot(snapshot.match); },
                          [this](const Play& play) { handleHostMove(play); },
                          [this](const MoveDeclined&) { m_unconfirmedMove.reset(); }, [](const auto&) {}},
               notice);
    if (m_unconfirmedMove && (!m_game || m_game->header.id != m_unconfirmedMove->game ||
                              m_game->record.ply() != m_unconfirmedMove->ply || m_game->position().isOver()))
        m_unconfirmedMove.reset();
    emit changed();
}

void Mirror::handleSnapshot(Match match) {
    const auto startOf = [](const Match& each) {
        const Table& table = each.record.table();
        return std::tuple(table.game, table.board, table.seats, table.first,
                          each.record.positionAfter(0)->text(0));
    };
    // Leave a host that sends a different game under the id of the game on show, since that would overwrite
    // the saved copy here.
    if (m_referee.remoteReferee() == this && match.header.id == m_shownGameId &&
        startOf(match) != startOf(m_referee.match())) {
        m_guest.leaveUntrustedHost();
        return;
    }
    QList<Seat> seats;
    for (Seat seat = 0; seat < match.setup.seats(); ++seat) {
        Player& player = match.setup.players[seat];
        const bool isOwn = !player.person.isEmpty() && !player.isMachine();
        player.person = isOwn && m_identifyPlayer ? m_identifyPlayer(player) : QString();
        if (isOwn)
            seats << seat;
    }
    const bool isNew = !m_game || m_game->header.id != match.header.id || m_seats != seats;
    m_game = std::move(match);
    m_seats = seats;
    if (!isNew)
        return;
    if ((m_unplayedGames << copyName()).size() > maxUnplayedGames) {
        m_game.reset();
        m_guest.leaveUntrustedHost(Failure::HostExceededLimit);
        return;
    }
    emit gameAssigned();
}

void Mirror::handleHostMove(const Play& play) {
    const auto move = m_game && play.game == m_game->header.id && play.ply == m_game->record.ply()
                          ? legalMove(m_game->position(), play.move)
                          : std::nullopt;
    if (m_game && move)
        m_game->record.play(*move);
    else
        m_guest.leaveUntrustedHost();
}

void Mirror::handleStatusChanged() {
    if (m_guest.state() == Guest::State::Out)
        m_unconfirmedMove.reset();
    if (m_guest.status().seats.isEmpty()) {
        m_game.reset();
        m_unconfirmedMove.reset();
    }
    if (m_referee.remoteReferee() == this)
        emit m_referee.permissionsChanged();
    emit changed();
}

QString Mirror::copyName() const {
    return QString("%1 %2 %3")
        .arg(m_guest.hello().key, QString::number(m_seats.value(0, nobody)),
             m_game ? m_game->header.id : QString());
}

void Mirror::sendConsent(ConsentAction action, Consent::Stance stance) {
    if (m_game)
        m_guest.send(Consent{m_game->header.id, m_game->record.ply(), action, stance});
}

} // namespace puntigato::net
