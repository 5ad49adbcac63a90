#include "rules/game_record.h"

#include <algorithm>

namespace puntigato {

GameRecord::GameRecord(const Table& table) : m_table(table), m_positions{startOf(table)} {
    if (const auto opening = rulesOf(table.game).compulsoryFirstMove; opening && !table.start)
        play(*opening);
}

std::span<const Ply> GameRecord::turnEndingAt(int count) const {
    int first = count;
    while (first > 0 && m_plies[first - 1].seat == m_plies[count - 1].seat)
        --first;
    return std::span(m_plies).subspan(first, count - first);
}

std::vector<Move> GameRecord::movesOfTurnEndingAt(int count) const {
    std::vector<Move> moves;
    for (const Ply& played : turnEndingAt(count))
        moves.push_back(played.move);
    return moves;
}

std::map<int, Annotation> GameRecord::annotations() const {
    std::map<int, Annotation> found;
    for (int count = 0; count <= size(); ++count)
        if (const Annotation& annotation = m_tree.annotation(m_mainLineNodes[count]); !annotation.isEmpty())
            found[count] = annotation;
    return found;
}

bool GameRecord::hasSamePlayAs(const GameRecord& other) const {
    return m_table.game == other.m_table.game &&
           positionAfter(0)->text(0) == other.positionAfter(0)->text(0) &&
           std::ranges::equal(std::span(m_plies).first(ply()), std::span(other.m_plies).first(other.ply()));
}

GameRecord GameRecord::truncatedTo(int count) const {
    GameRecord shorter(m_table);
    while (shorter.size() < count)
        shorter.play(m_plies[shorter.size()].move);
    return shorter;
}

std::optional<Refusal> GameRecord::play(Move move) {
    const PositionPtr before = position();
    if (const auto refusal = before->refusal(move))
        return refusal;
    dropUndonePlies();
    const Seat seat = before->turn();
    m_positions.push_back(before->after(move));
    m_plies.push_back({move, seat, m_positions.back()->score(seat) - before->score(seat)});
    m_mainLineNodes.push_back(m_tree.findOrAddChild(m_mainLineNodes.back(), move, seat));
    ++m_currentPly;
    return std::nullopt;
}

void GameRecord::forfeit(Seat seat, Forfeit how) {
    dropUndonePlies();
    m_positionAfterForfeit = m_positions.back()->afterForfeit(seat, how);
}

void GameRecord::setMainLine(MoveTree::Node end) {
    const std::vector<Move> line = m_tree.movesTo(end);
    seek(static_cast<int>(std::ranges::mismatch(line, m_plies, {}, {}, &Ply::move).in1 - line.begin()));
    dropUndonePlies();
    for (const Move move : std::span(line).subspan(m_currentPly))
        play(move);
}

void GameRecord::seek(int ply) {
    m_currentPly = std::clamp(ply, compulsoryMoveCount(), size());
    m_positionAfterForfeit.reset();
}

void GameRecord::dropUndonePlies() {
    m_plies.resize(m_currentPly);
    m_mainLineNodes.resize(m_currentPly + 1);
    m_positions.resize(m_currentPly + 1);
}

} // namespace puntigato
