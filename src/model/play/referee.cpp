#include "model/play/referee.h"

#include "model/play/phrases.h"
#include "model/text/typed_text.h"

#include <QDeadlineTimer>
#include <QTimer>

namespace puntigato {

Referee::Referee(Random random, QObject* parent)
    : QObject(parent),
      m_match(defaultSetup(Game::Gato), 0),
      m_shown(m_match.record.position()),
      m_random(std::move(random)) {}

Tally Referee::tally() const {
    Tally tally = m_earlierGames;
    if (const auto outcome = m_match.position().outcome())
        tally.outcomes.push_back(*outcome);
    return tally;
}

std::optional<Seat> Referee::whoMayResign() const {
    if (!hasGame() || isLookingBack() || m_shown->isOver())
        return std::nullopt;
    const QList<Player>& players = setup().players;
    const auto people = std::ranges::count(players, false, &Player::isMachine);
    if (people == 1)
        return static_cast<Seat>(std::ranges::find(players, false, &Player::isMachine) - players.begin());
    return people == 2 && players.size() == 2 ? std::optional(m_shown->turn()) : std::nullopt;
}

void Referee::start(const Setup& setup, Seat inRotation) {
    m_earlierGames = {};
    beginNew(deal(setup, inRotation));
}

void Referee::setPlayers(const QList<Player>& players) {
    Q_ASSERT(players.size() == setup().seats());
    if (std::exchange(m_match.setup.players, players) == players)
        return;
    emit playersChanged();
    publish(Change::View);
}

void Referee::rematch() {
    m_earlierGames = tally();
    if (const PositionPtr& start = record().table().start; !start || start->isOver())
        return beginNew(deal(setup(), m_match.seatInOrder(1)));
    Match again = m_match;
    again.record = record().upTo(0);
    beginNew(std::move(again));
}

void Referee::resume(const Match& match) {
    Match resumed = match;
    m_earlierGames = {};
    begin(std::move(resumed), Change::View);
}

void Referee::branch() {
    Match copy = m_match;
    copy.record = record().upTo(m_shownPly);
    m_earlierGames = tally();
    beginNew(std::move(copy));
}

void Referee::close() {
    m_state = State::Closed;
    askMachine();
}

void Referee::setPaused(bool paused) {
    if (!hasGame() || paused == (m_state == State::Paused))
        return;
    m_state = paused ? State::Paused : State::Playing;
    askMachine();
}

bool Referee::submit(Move move) {
    if (const auto refusal = whyNobodyMayMove())
        return refuse(*refusal);
    if (const auto refusal = m_match.position().refusal(move))
        return refuse(*refusal);
    play(move);
    return true;
}

bool Referee::submitText(const QString& text) {
    if (isResignation(text))
        return resign();
    const Reading reading = m_match.position().read(plainUtf8(text));
    if (const auto* refusal = std::get_if<Refusal>(&reading))
        return refuse(whyNobodyMayMove().value_or(*refusal));
    return submit(std::get<Move>(reading));
}

bool Referee::resign() {
    const auto seat = whoMayResign();
    if (!seat)
        return refuse(whyNobodyMayMove().value_or(Refusal{Refusal::Cause::OthersStillPlaying}));
    m_match.record.resign(*seat);
    publish(Change::Record);
    return true;
}

bool Referee::playForPerson() {
    return awaitsPerson() && submit(chooseMove(*m_shown, defaultLevel(setup().game), m_random));
}

void Referee::undo() {
    if (const auto target = undoTarget())
        seek(*target);
}

void Referee::redo() {
    if (!canRedo())
        return;
    int target = record().cursor() + 1;
    while (target < record().size() && !isPersons(target))
        ++target;
    seek(target);
}

void Referee::lookAt(int ply) {
    ply = std::clamp(ply, record().openingSize(), record().cursor());
    if (ply == m_shownPly)
        return;
    m_shownPly = ply;
    publish(Change::View);
}

Match Referee::deal(const Setup& setup, Seat inRotation) {
    switch (rulesOf(setup.game).starter) {
    case GameRules::Starter::FirstSeat: return {setup, 0};
    case GameRules::Starter::Rotates: return {setup, inRotation};
    case GameRules::Starter::Dice: break;
    }
    const std::vector<Roll> rolls = rollForStart(m_random);
    return {setup, rolls.back().higher(), rolls};
}

void Referee::beginNew(Match match) {
    match.header = Header::ofNewGame();
    begin(std::move(match), Change::Record);
}

void Referee::begin(Match match, Change change) {
    m_state = State::Playing;
    m_match = std::move(match);
    m_shownPly = record().cursor();
    m_shown = record().position();
    emit gameStarted();
    publish(change);
}

void Referee::seek(int cursor) {
    m_match.record.seek(cursor);
    m_shownPly = record().cursor();
    publish(Change::Record);
}

void Referee::play(Move move) {
    if (m_match.record.play(move))
        qFatal("An illegal move reached the record");
    const Ply ply = record().plies().back();
    m_shownPly = record().cursor();
    publish(Change::Record);
    emit moved(ply);
}

bool Referee::refuse(Refusal refusal) {
    emit refused(refusal);
    return false;
}

void Referee::publish(Change change) {
    m_shown = isLookingBack() ? record().positionAfter(m_shownPly) : record().position();
    askMachine();
    if (change == Change::Record) {
        m_match.header.played = QDateTime::currentDateTime();
        emit recordChanged();
    }
    emit positionChanged();
    emit scoresChanged();
    if (const auto outcome = m_shown->outcome())
        emit gameEnded(*outcome);
    else
        emit turnChanged(m_shown->turn());
}

/// Drops any reply that is on its way, and asks for a new one if the machine is to move.
void Referee::askMachine() {
    const quint64 revision = ++m_revision;
    m_runner.cancel();
    const auto level = m_match.mover().level;
    if (!level || m_state != State::Playing || isLookingBack() || m_shown->isOver())
        return;
    const QDeadlineTimer due(machinesDelay());
    // The draws advance only when a move is played, so a dropped reply cannot change a seeded game.
    m_runner.request(m_shown, *level, m_random, [=, this](Move move, const Random& random) {
        QTimer::singleShot(Pace::Duration(due.remainingTime()), this, [=, this] {
            if (revision != m_revision)
                return;
            m_random = random;
            play(move);
        });
    });
}

Pace::Duration Referee::machinesDelay() const {
    const auto lastTurn = record().turnEndingAt(record().cursor());
    if (lastTurn.empty())
        return m_pace.roll * std::ssize(m_match.rolls) + m_pace.reply;
    return m_pace.beforeMove(lastTurn.back().seat == m_shown->turn() ? static_cast<int>(lastTurn.size()) : 0);
}

std::optional<Refusal> Referee::whyNobodyMayMove() const {
    using enum Refusal::Cause;
    if (isLookingBack())
        return Refusal{LookingBack};
    if (!hasGame() || m_shown->isOver())
        return Refusal{GameOver};
    if (m_match.mover().isMachine())
        return Refusal{MachinesTurn};
    return std::nullopt;
}

std::optional<int> Referee::undoTarget() const {
    if (m_match.position().resigner())
        return record().cursor();
    for (int ply = record().cursor() - 1; ply >= record().openingSize(); --ply)
        if (isPersons(ply))
            return ply;
    return std::nullopt;
}

} // namespace puntigato
