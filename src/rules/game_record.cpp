#include "rules/game_record.h"

#include <algorithm>

namespace puntigato {

GameRecord::GameRecord(const Table& table)
    : m_table(table), m_position(rulesOf(table.game).emptyBoard(table)) {
    if (const auto opening = rulesOf(table.game).opening)
        play(*opening);
}

PositionPtr GameRecord::positionAfter(int count) const {
    if (count == m_cursor)
        return m_position;
    PositionPtr position = rulesOf(m_table.game).emptyBoard(m_table);
    for (const Ply& ply : std::span(m_plies).first(count))
        position = position->after(ply.move);
    return position;
}

std::span<const Ply> GameRecord::turnEndingAt(int count) const {
    int first = count;
    while (first > 0 && m_plies[first - 1].seat == m_plies[count - 1].seat)
        --first;
    return std::span(m_plies).subspan(first, count - first);
}

std::optional<Refusal> GameRecord::play(Move move) {
    if (const auto refusal = m_position->refusal(move))
        return refusal;
    const Seat seat = m_position->turn();
    const int before = m_position->score(seat);
    m_position = m_position->after(move);
    forgetUndone();
    m_plies.push_back({move, seat, m_position->score(seat) - before});
    ++m_cursor;
    return std::nullopt;
}

void GameRecord::seek(int cursor) {
    cursor = std::clamp(cursor, openingSize(), size());
    m_position = positionAfter(cursor);
    m_cursor = cursor;
}

} // namespace puntigato
