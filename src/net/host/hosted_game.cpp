#include "net/host/hosted_game.h"

#include "storage/formats/match_format.h"

#include <QPointer>

namespace puntigato::net {
namespace {

/// The moves that lead from `before` to `after`. Empty if the two differ in anything but added moves.
QList<Play> movesBetween(const Match& before, const Match& after) {
    const GameRecord& record = after.record;
    const int from = before.record.ply();
    if (before.header.id != after.header.id || before.setup != after.setup || from >= record.ply() ||
        before.position().forfeiter() || after.position().forfeiter() || record.ply() < record.size() ||
        !std::ranges::equal(std::span(before.record.plies()).first(from),
                            std::span(record.plies()).first(from)))
        return {};
    QList<Play> moves;
    for (int ply = from; ply < record.ply(); ++ply)
        moves << Play{after.header.id, ply,
                      QString::fromStdString(after.position().notation(record.plies()[ply].move))};
    return moves;
}

} // namespace

bool isSeatFree(const Player& player) {
    return !player.isMachine() && player.person.isEmpty();
}

QList<Seat> seatsOf(const Member& member, const Setup& setup) {
    QList<Seat> seats = setup.humanSeats();
    seats.removeIf([&](Seat seat) { return !member.people.contains(setup.players[seat].person); });
    return seats;
}

HostedGame::HostedGame(const Match& match, StoredFile<Match> file, WriteQueueClient& writes, Random random,
                       MachinePace pace)
    : m_file(std::move(file)), m_writes(writes), m_referee(std::move(random)) {
    m_referee.setPace(pace);
    m_referee.setBarred(match.barred);
    connect(&m_referee, &Referee::recordChanged, this, &HostedGame::save);
    connect(&m_referee, &Referee::playersChanged, this, &HostedGame::save);
    begin(match);
}

std::optional<Seat> HostedGame::freeSeat() const {
    for (const Seat seat : currentMatch().setup.humanSeats())
        if (currentMatch().setup.players[seat].person.isEmpty())
            return seat;
    return std::nullopt;
}

std::optional<PendingConsent> HostedGame::pendingConsentFor(const Member& member) const {
    using enum PendingConsent::Stage;
    const QList<Seat> own = seatsOf(member, currentMatch().setup);
    if (!m_consentRequest || own.isEmpty())
        return std::nullopt;
    const auto& [action, by, seatsYetToAgree] = *m_consentRequest;
    if (seatsYetToAgree.isEmpty())
        return own.contains(by) ? std::nullopt : std::optional(PendingConsent{action, Declined, by});
    return PendingConsent{action, seatsYetToAgree.contains(own.first()) ? Yours : Others, by};
}

void HostedGame::seat(Seat seat, const QString& person, const Name& name,
                      const std::optional<Colour>& colour) {
    Setup setup = currentMatch().setup;
    QList<Player> others = setup.players;
    others.removeIf(isSeatFree);
    Player& player = setup.players[seat];
    player.person = person;
    player.name = name.isDefault() ? name : Name(distinctName(name.text(), {}, [&](const QString& tried) {
        return !nameFault(Name(tried), others);
    }));
    if (colour && !colourFault(*colour, others))
        player.colour = *colour;
    // If a free seat has the colour that was just taken, give that seat another colour.
    for (Player& other : setup.players)
        if (isSeatFree(other) && other.colour.rgb == player.colour.rgb)
            other.colour = firstFreeSwatch(coloursOf(setup.players));
    m_referee.setPlayers(withDefaultNames(setup).players);
    updateRefereePause();
}

void HostedGame::vacate(const QString& person) {
    Setup setup = currentMatch().setup;
    for (Player& player : setup.players)
        if (player.person == person)
            player = {Name(Name::Default::Person), player.colour, std::nullopt};
    m_referee.setPlayers(withDefaultNames(setup).players);
    updateRefereePause();
}

void HostedGame::setPaused(bool paused) {
    m_isPaused = paused;
    updateRefereePause();
}

bool HostedGame::handleRequest(const Member& member, const Play& play) {
    const GameRecord& record = currentMatch().record;
    if (play.game != currentMatch().header.id || play.ply > record.ply())
        return false;
    const Position& position = *record.positionAfter(play.ply);
    const auto move = legalMove(position, play.move);
    if (!move || !seatsOf(member, currentMatch().setup).contains(position.turn()))
        return false;
    if (play.ply < record.ply())
        return record.plies()[play.ply].move == *move;
    return acceptsRequestsFor(play.game) && !m_referee.play(m_referee.turn(), *move);
}

void HostedGame::handleRequest(const Member& member, const Resign& resign) {
    if (!acceptsRequestsFor(resign.game) || currentMatch().position().isOver() ||
        currentMatch().setup.seats() > 2 || !seatsOf(member, currentMatch().setup).contains(resign.seat))
        return;
    GameRecord record = currentMatch().record;
    record.forfeit(resign.seat);
    m_referee.setRecord(record);
}

void HostedGame::handleRequest(const Member& member, const Consent& consent) {
    const QList<Seat> own = seatsOf(member, currentMatch().setup);
    if (!acceptsRequestsFor(consent.game) || consent.ply != currentMatch().record.ply() || own.isEmpty())
        return;
    if (!m_consentRequest || m_consentRequest->seatsYetToAgree.isEmpty() ||
        m_consentRequest->action != consent.action) {
        const Seat asker = std::ranges::max(own, {}, [this](Seat seat) { return undoTarget(seat); });
        if (consent.stance != Consent::Stance::Ask || !mayAsk(consent.action, asker))
            return;
        m_consentRequest = {consent.action, asker, currentMatch().setup.humanSeats()};
    }
    const bool declines = consent.stance == Consent::Stance::No;
    if (declines && own.contains(m_consentRequest->by))
        m_consentRequest.reset();
    else if (declines)
        m_consentRequest = {consent.action, own.first()};
    else if (m_consentRequest->seatsYetToAgree.removeIf([&](Seat seat) { return own.contains(seat); });
             m_consentRequest->seatsYetToAgree.isEmpty())
        grant(m_consentRequest->action, m_consentRequest->by);
    emit changed();
}

// Starts the referee on the match. The match is first encoded and decoded, which puts its players in their
// order of play. That is how the guests will number the seats.
void HostedGame::begin(const Match& match) {
    m_referee.resume(decodeMatch(encodeMatch(match)));
    updateRefereePause();
    save();
}

void HostedGame::save() {
    m_consentRequest.reset();
    const auto match = std::make_shared<const Match>(currentMatch());
    m_writes.enqueue(m_file.path(), {[match, file = m_file] { file.write(*match); },
                                     [match, game = QPointer(this)] {
                                         if (game)
                                             game->confirm(*match);
                                     }});
}

void HostedGame::confirm(const Match& match) {
    m_lastMoves = m_confirmed ? movesBetween(*m_confirmed, match) : QList<Play>();
    m_confirmed = match;
    ++m_revision;
    emit changed();
}

void HostedGame::updateRefereePause() {
    if (!m_isPaused && !freeSeat())
        m_refereePause.reset();
    else if (!m_refereePause)
        m_refereePause.emplace(m_referee);
}

bool HostedGame::acceptsRequestsFor(const QString& game) const {
    return game == currentMatch().header.id && !m_refereePause;
}

std::optional<int> HostedGame::undoTarget(Seat seat) const {
    return currentMatch().plyToUndoTo([seat](Seat mover) { return mover == seat; });
}

bool HostedGame::mayAsk(ConsentAction action, Seat seat) const {
    // A game that bars undoing, as a tournament's game does, allows no rematch either.
    return m_referee.allows(Help::Undo) &&
           (action == ConsentAction::Undo ? undoTarget(seat).has_value()
                                          : currentMatch().position().isOver());
}

void HostedGame::grant(ConsentAction action, Seat asker) {
    if (action == ConsentAction::Rematch) {
        m_referee.rematch();
        begin(Match(currentMatch()));
        return;
    }
    GameRecord record = currentMatch().record;
    record.seek(undoTarget(asker).value_or(record.ply()));
    m_referee.setRecord(record);
}

} // namespace puntigato::net
