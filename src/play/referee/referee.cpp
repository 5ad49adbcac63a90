#include "play/referee/referee.h"

#include "engine/coach/dots/quick_value.h"
#include "play/referee/phrases.h"
#include "text/typed_text.h"

namespace puntigato {

using enum Refusal::Cause;

Referee::Referee(Random random, QObject* parent)
    : QObject(parent), m_match(defaultSetup(mainGame), 0), m_random(std::move(random)) {}

SeriesTally Referee::tally() const {
    SeriesTally tally = m_tallyOfEarlierGames;
    if (const auto outcome = m_match.position().outcome())
        tally.outcomes.push_back(*outcome);
    return tally;
}

bool Referee::isHere(Seat seat) const {
    return seat < m_occupants.size() && m_occupants[seat]->isHere();
}

std::optional<Seat> Referee::whoMayResign() const {
    if (!hasGame() || position()->isOver() ||
        (m_remoteReferee && (setup().seats() > 2 || !m_remoteReferee->takesRequests())))
        return std::nullopt;
    const auto people = std::ranges::count_if(m_occupants, &Occupant::isHere);
    if (people == 1)
        return static_cast<Seat>(std::ranges::find_if(m_occupants, &Occupant::isHere) - m_occupants.begin());
    return people == 2 && setup().seats() == 2 ? std::optional(position()->turn()) : std::nullopt;
}

bool Referee::canRematch() const {
    return !m_remoteReferee ||
           (m_remoteReferee->takesRequests() && position()->isOver() && allows(Help::Undo));
}

void Referee::setVisibleToUser(bool isVisible) {
    if (std::exchange(m_isVisibleToUser, isVisible) != isVisible)
        adjustPauseCount(isVisible ? -1 : 1);
}

void Referee::setOccupant(Seat seat, Occupant* occupant) {
    m_occupantOverrides[seat] = occupant;
    assignOccupants();
    requestNextMove();
}

void Referee::start(const Setup& setup, Seat startingSeat) {
    m_tallyOfEarlierGames = {};
    beginMatch(newMatch(setup, startingSeat), Change::Record);
}

void Referee::start(const Match& match) {
    m_tallyOfEarlierGames = {};
    beginMatch(match, Change::Record);
}

void Referee::setBarred(const std::set<Help>& barred) {
    if (std::exchange(m_barredHelp, barred) != barred && m_hasGame)
        emit permissionsChanged();
}

void Referee::setPlayers(const QList<Player>& players) {
    Q_ASSERT(players.size() == setup().seats());
    if (players == setup().players)
        return;
    if (!std::ranges::equal(players, setup().players, {}, &Player::level, &Player::level) &&
        record().size() > record().compulsoryMoveCount())
        m_match.help.insert(Help::OccupantChanged);
    m_match.setup.players = players;
    assignOccupants();
    emit playersChanged();
    requestNextMove();
}

void Referee::rematch() {
    if (m_remoteReferee) {
        m_remoteReferee->askForRematch();
        return;
    }
    if (const PositionPtr& start = record().table().start;
        start && !start->isOver() && setup().start.isStandard()) {
        startCopyUpTo(0);
        return;
    }
    m_tallyOfEarlierGames = tally();
    Match next = newMatch(setup(), m_match.seatInOrder(1));
    if (next.setup != setup())
        m_tallyOfEarlierGames.swapSeats();
    beginMatch(std::move(next), Change::Record);
}

void Referee::resume(const Match& match) {
    m_tallyOfEarlierGames = {};
    beginMatch(match, Change::Resumed);
}

void Referee::startNetworkGame(const Match& match, RemoteReferee& remoteReferee) {
    m_tallyOfEarlierGames = {};
    beginMatch(match, Change::Resumed, &remoteReferee);
}

void Referee::startCopyUpTo(int ply) {
    Match copy(setup(), record().truncatedTo(ply));
    copy.rolls = m_match.rolls;
    copy.help = m_match.help;
    if (ply > record().compulsoryMoveCount())
        copy.help.insert(Help::Undo);
    else
        copy.help.clear();
    m_tallyOfEarlierGames = tally();
    beginMatch(std::move(copy), Change::Record);
}

void Referee::recordHelpUsed(Help help) {
    if (!record().positionAfter(record().size())->isOver() && !position()->isOver() &&
        m_match.help.insert(help).second)
        emit helpUsed();
}

void Referee::setTimeLeft(Seat seat, std::chrono::milliseconds time) {
    m_match.timeLeft[seat] = time;
    emit timeLeftChanged();
}

void Referee::setNotes(MoveTree tree, MatchTopic topic, std::vector<Match> extraPositions) {
    m_match.record.setTree(std::move(tree));
    m_match.topic = std::move(topic);
    m_match.extraPositions = std::move(extraPositions);
    emit notesChanged();
}

void Referee::close() {
    m_hasGame = false;
    m_remoteReferee = nullptr;
    requestNextMove();
    emit gameClosed();
}

std::optional<Refusal> Referee::play(SeatAndPly turn, Move move) {
    if (!hasGame() || position()->isOver())
        return Refusal{GameOver};
    if (turn != this->turn())
        return Refusal{NotYourTurn};
    const bool wasUndone = record().ply() < record().size();
    if (const auto refusal = m_match.record.play(move))
        return refusal;
    if (wasUndone)
        m_match.help.insert(Help::Undo);
    notifyAndRequestMove(Change::Move);
    return std::nullopt;
}

bool Referee::submit(const MoveOrRefusal& parsedMove) {
    auto refusal = whyNobodyHereMayMove();
    if (!refusal)
        refusal = std::holds_alternative<Move>(parsedMove) ? playOrPropose(std::get<Move>(parsedMove))
                                                           : std::get<Refusal>(parsedMove);
    return !refusal || refuse(*refusal);
}

bool Referee::submitText(const QString& text) {
    return isResignation(text) ? resign() : submit(position()->parseMove(toParserInput(text)));
}

bool Referee::resign() {
    const auto seat = whoMayResign();
    if (!seat)
        return refuse(whyNobodyHereMayMove().value_or(Refusal{OthersStillPlaying}));
    if (m_remoteReferee) {
        m_remoteReferee->resign(*seat);
    } else {
        m_match.record.forfeit(*seat);
        notifyAndRequestMove(Change::Record);
    }
    return true;
}

bool Referee::playForPerson() {
    return awaitsPerson() &&
           submit(chooseMoveWithoutSearch(*position(), defaultLevel(setup().game), m_random));
}

void Referee::loseOnTime() {
    m_match.timeLeft[position()->turn()] = {};
    m_match.record.forfeit(position()->turn(), Forfeit::Time);
    notifyAndRequestMove(Change::Record);
}

void Referee::undo() {
    const auto target = plyToUndoTo();
    if (!target)
        return;
    if (m_remoteReferee)
        m_remoteReferee->askToUndo();
    else
        undoOrRedoTo(*target);
}

void Referee::redo() {
    if (!canRedo())
        return;
    int target = record().ply() + 1;
    while (target < record().size() && !isHere(record().plies()[target].seat))
        ++target;
    undoOrRedoTo(target);
}

void Referee::setRecord(const GameRecord& record) {
    m_match.record = record;
    notifyAndRequestMove(Change::Record);
}

Match Referee::newMatch(Setup setup, Seat startingSeat) {
    switch (rulesOf(setup.game).firstMoverRule) {
    case GameRules::FirstMoverRule::FirstSeat:
        if (setup.humanSeats().size() == setup.seats())
            std::ranges::rotate(setup.players, setup.players.begin() + startingSeat);
        return {setup, 0};
    case GameRules::FirstMoverRule::Rotates: {
        Table table{setup.game, setup.board, setup.seats(), startingSeat};
        if (!setup.start.isStandard())
            table.start = startOf(table, setup.start, m_random, coach::makeQuickValue());
        return {setup, GameRecord(table)};
    }
    case GameRules::FirstMoverRule::Dice: break;
    }
    const std::vector<Roll> rolls = rollForStart(m_random);
    return {setup, rolls.back().higherSeat(), rolls};
}

void Referee::beginMatch(Match match, Change change, RemoteReferee* remoteReferee) {
    if (change != Change::Resumed)
        match.header = MatchHeader::ofNewGame();
    if (change != Change::Resumed && match.isGame())
        match.barred.insert(m_barredHelp.begin(), m_barredHelp.end());
    m_match = std::move(match);
    m_hasGame = true;
    m_remoteReferee = remoteReferee;
    assignOccupants();
    emit gameStarted();
    notifyAndRequestMove(change);
}

void Referee::assignOccupants() {
    m_occupants.clear();
    for (const Player& player : setup().players) {
        const auto seat = static_cast<Seat>(m_occupants.size());
        Occupant* usual = player.isMachine() ? static_cast<Occupant*>(&m_machine) : &m_personHere;
        if (m_remoteReferee && !m_remoteReferee->isHere(seat))
            usual = &m_personElsewhere;
        Occupant* standIn = m_occupantOverrides.value(seat);
        m_occupants << (standIn ? standIn : usual);
    }
}

std::optional<Refusal> Referee::playOrPropose(Move move) {
    if (!m_remoteReferee)
        return play(turn(), move);
    const auto refusal = position()->refusal(move);
    return refusal ? refusal : m_remoteReferee->propose(turn(), move);
}

void Referee::undoOrRedoTo(int ply) {
    m_match.record.seek(ply);
    notifyAndRequestMove(Change::Record);
}

bool Referee::refuse(Refusal refusal) {
    emit refused(refusal);
    return false;
}

void Referee::notifyAndRequestMove(Change change) {
    if (change != Change::Resumed) {
        m_match.header.played = QDateTime::currentDateTime();
        emit recordChanged();
    }
    emit positionChanged();
    if (change == Change::Move)
        emit moved(Ply(record().plies().back()));
    emit scoresChanged();
    if (const auto outcome = position()->outcome(); !outcome)
        emit turnChanged();
    else if (change != Change::Resumed && m_match.isGame())
        emit gameEnded(*outcome);
    requestNextMove();
}

void Referee::adjustPauseCount(int difference) {
    const bool wasPaused = isPaused();
    m_pauseCount += difference;
    if (isPaused() == wasPaused)
        return;
    emit pauseChanged();
    requestNextMove();
}

void Referee::requestNextMove() {
    if (m_awaitedOccupant)
        std::exchange(m_awaitedOccupant, nullptr)->cancel();
    m_machine.cancel();
    if (!hasGame() || isPaused() || position()->isOver() || !m_match.isGame())
        return;
    m_awaitedOccupant = m_occupants[position()->turn()];
    if (m_awaitedOccupant->isHere() && m_occupants.contains(&m_machine))
        m_machine.ponder(*this);
    m_awaitedOccupant->requestMove(*this);
}

std::optional<Refusal> Referee::whyNobodyHereMayMove() const {
    if (!hasGame() || position()->isOver())
        return Refusal{GameOver};
    if (!isHere(position()->turn()))
        return Refusal{m_match.mover().isMachine() ? MachinesTurn : NotYourTurn};
    return std::nullopt;
}

std::optional<int> Referee::plyToUndoTo() const {
    if (!allows(Help::Undo) || (m_remoteReferee && !m_remoteReferee->takesRequests()))
        return std::nullopt;
    return m_match.plyToUndoTo([this](Seat seat) { return isHere(seat); });
}

} // namespace puntigato
