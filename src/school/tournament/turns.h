#pragma once

#include <QHash>

namespace puntigato {

/// Pupils who share a computer cannot play at different tables at once, so the tables of a round take turns.
/// Given the tables of each computer's pupils, this returns each table's turn, from 0. With two pupils to a
/// computer there are two turns, or three where tables and computers form a ring of odd length. A table that
/// shares no computer is left out.
QHash<int, int> turnsOfTables(const QList<QList<int>>& tablesOfComputers);

} // namespace puntigato
