#include "study/analysis/position_editor.h"

#include "play/players/game_profile.h"
#include "rules/reshape.h"

namespace puntigato {

Match PositionEditor::match() const {
    Match match(setup(), GameRecord(m_current.table), MatchPurpose::Analysis);
    match.topic = m_topic;
    match.record.annotate(m_current.annotation);
    return match;
}

void PositionEditor::open(const Match& match) {
    Table table = match.record.table();
    table.start = match.record.positionAfter(match.record.ply());
    m_current = {{table.game, table.board, match.setup.players}, table};
    const bool isAtStart = match.record.ply() == 0;
    m_topic = isAtStart ? match.topic : MatchTopic();
    if (isAtStart)
        m_current.annotation = match.record.tree().annotation(MoveTree::root);
    m_undoStates.clear();
    m_redoStates.clear();
    m_pen = 0;
    emit tableChanged();
    emit changed();
}

void PositionEditor::setPen(Owner pen) {
    m_pen = pen;
    emit changed();
}

void PositionEditor::touch(Spot spot, Touch touch) {
    if (touch == Touch::First)
        m_isErasing = position()->contents().owners.at(spot) == m_pen;
    put(spot, m_isErasing ? std::nullopt : m_pen, touch);
}

void PositionEditor::put(Spot spot, Owner owner, Touch touch) {
    Table table = m_current.table;
    table.start = position()->withOwner(spot, owner);
    // If the position is possible only with the other side to move, change the mover.
    if (const PositionPtr other = table.start->withTurn(1 - std::min(table.start->turn(), 1));
        table.start->whyUnreachable() && !other->whyUnreachable())
        table.start = other;
    if (touch == Touch::First)
        change(table, m_current.annotation);
    else
        setState({setup(), table, m_current.annotation, m_current.hasStartedOver});
}

void PositionEditor::setMover(Seat seat) {
    Table table = m_current.table;
    table.start = position()->withTurn(seat);
    change(table, m_current.annotation);
}

void PositionEditor::setGame(Game game) {
    constexpr BoardSize preferredSize{6, 6};
    const bool usesSameBoard = &familyOf(game) == &familyOf(setup().game);
    Table table{game, rulesOf(game).allows(preferredSize) ? preferredSize : rulesOf(game).defaultBoard, 2, 0};
    table.start = usesSameBoard ? position() : startOf(table);
    if (game != setup().game)
        startOver(table);
}

void PositionEditor::resize(BoardSize size) {
    change(resizedTable(m_current.table, size));
}

void PositionEditor::rotate() {
    change(rotatedTable(m_current.table));
}

void PositionEditor::mirror() {
    change(mirroredTable(m_current.table));
}

void PositionEditor::clear() {
    Table table = m_current.table;
    table.start = rulesOf(table.game).emptyBoard(table);
    startOver(table);
}

void PositionEditor::change(const Table& table, const Annotation& annotation) {
    setStateUndoably(
        {{table.game, table.board, setup().players}, table, annotation, m_current.hasStartedOver});
}

void PositionEditor::startOver(const Table& table) {
    setStateUndoably({table.game == setup().game ? setup() : setupWithUnnamedPeople(table), table, {}, true});
}

void PositionEditor::setStateUndoably(State state) {
    if (state.table == m_current.table)
        return;
    m_undoStates.push_back(m_current);
    m_redoStates.clear();
    setState(std::move(state));
}

void PositionEditor::restore(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty())
        return;
    to.push_back(m_current);
    State state = std::move(from.back());
    from.pop_back();
    setState(std::move(state));
}

void PositionEditor::setState(State state) {
    const State before = std::exchange(m_current, std::move(state));
    if (before.setup.game != setup().game)
        m_pen = 0;
    if (before.setup != setup())
        emit tableChanged();
    emit changed();
}

} // namespace puntigato
