#include "study/analysis/position_editor.h"

#include "play/players/game_profile.h"
#include "rules/reshape.h"

namespace puntigato {

Match PositionEditor::match() const {
    Match match(setup(), GameRecord(m_now.table), Purpose::Analysis);
    match.topic = m_topic;
    match.record.annotate(m_now.annotation);
    return match;
}

void PositionEditor::open(const Match& match) {
    Table table = match.record.table();
    table.start = match.record.positionAfter(match.record.ply());
    m_now = {{table.game, table.board, match.setup.players}, table};
    const bool isAtStart = match.record.ply() == 0;
    m_topic = isAtStart ? match.topic : Topic();
    if (isAtStart)
        m_now.annotation = match.record.tree().annotation(MoveTree::root);
    m_past.clear();
    m_future.clear();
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
        m_isErasing = position()->layout().owners.at(spot) == m_pen;
    put(spot, m_isErasing ? std::nullopt : m_pen, touch);
}

void PositionEditor::put(Spot spot, Owner owner, Touch touch) {
    Table table = m_now.table;
    table.start = position()->with(spot, owner);
    // If the position is possible only with the other side to move, change the mover.
    if (const PositionPtr other = table.start->withTurn(1 - std::min(table.start->turn(), 1));
        table.start->flaw() && !other->flaw())
        table.start = other;
    if (touch == Touch::First)
        change(table, m_now.annotation);
    else
        setState({setup(), table, m_now.annotation, m_now.hasStartedOver});
}

void PositionEditor::setMover(Seat seat) {
    Table table = m_now.table;
    table.start = position()->withTurn(seat);
    change(table, m_now.annotation);
}

void PositionEditor::setGame(Game game) {
    constexpr BoardSize roomy{6, 6};
    const bool isAlike = &familyOf(game) == &familyOf(setup().game);
    Table table{game, rulesOf(game).allows(roomy) ? roomy : rulesOf(game).defaultBoard, 2, 0};
    table.start = isAlike ? position() : startOf(table);
    if (game != setup().game)
        startOver(table);
}

void PositionEditor::resize(BoardSize size) {
    change(resized(m_now.table, size));
}

void PositionEditor::turn() {
    change(turned(m_now.table));
}

void PositionEditor::mirror() {
    change(mirrored(m_now.table));
}

void PositionEditor::clear() {
    Table table = m_now.table;
    table.start = rulesOf(table.game).emptyBoard(table);
    startOver(table);
}

void PositionEditor::change(const Table& table, const Annotation& annotation) {
    advanceTo({{table.game, table.board, setup().players}, table, annotation, m_now.hasStartedOver});
}

void PositionEditor::startOver(const Table& table) {
    advanceTo({table.game == setup().game ? setup() : namelessSetup(table), table, {}, true});
}

void PositionEditor::advanceTo(State state) {
    if (state.table == m_now.table)
        return;
    m_past.push_back(m_now);
    m_future.clear();
    setState(std::move(state));
}

void PositionEditor::restore(std::vector<State>& from, std::vector<State>& to) {
    if (from.empty())
        return;
    to.push_back(m_now);
    State state = std::move(from.back());
    from.pop_back();
    setState(std::move(state));
}

void PositionEditor::setState(State state) {
    const State before = std::exchange(m_now, std::move(state));
    if (before.setup.game != setup().game)
        m_pen = 0;
    if (before.setup != setup())
        emit tableChanged();
    emit changed();
}

} // namespace puntigato
