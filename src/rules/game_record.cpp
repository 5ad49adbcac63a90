#include "rules/game_record.h"

#include <algorithm>

namespace puntigato {

GameRecord::GameRecord(const Table& table) : m_table(table), m_positions{startOf(table)} {
    if (const auto opening = rulesOf(table.game).opening; opening && !table.start)
        play(*opening);
}

std::span<const Ply> GameRecord::turnEndingAt(int count) const {
    int first = count;
    while (first > 0 && m_plies[first - 1].seat == m_plies[count - 1].seat)
        --first;
    return std::span(m_plies).subspan(first, count - first);
}

GameRecord GameRecord::upTo(int count) const {
    GameRecord shorter(m_table);
    while (shorter.size() < count)
        shorter.play(m_plies[shorter.size()].move);
    return shorter;
}

std::optional<Refusal> GameRecord::play(Move move) {
    const PositionPtr before = position();
    if (const auto refusal = before->refusal(move))
        return refusal;
    endHere();
    const Seat seat = before->turn();
    m_positions.push_back(before->after(move));
    m_plies.push_back({move, seat, m_positions.back()->score(seat) - before->score(seat)});
    m_path.push_back(m_tree.child(m_path.back(), move));
    ++m_ply;
    return std::nullopt;
}

void GameRecord::resign(Seat seat) {
    endHere();
    m_resigned = m_positions.back()->afterResigning(seat);
}

void GameRecord::setMainLine(const std::vector<Ply>& plies) {
    seek(0);
    endHere();
    for (const Ply& ply : std::span(plies).subspan(m_ply))
        play(ply.move);
}

void GameRecord::seek(int ply) {
    m_ply = std::clamp(ply, openingSize(), size());
    m_resigned.reset();
}

void GameRecord::endHere() {
    m_plies.resize(m_ply);
    m_path.resize(m_ply + 1);
    m_positions.resize(m_ply + 1);
}

} // namespace puntigato
