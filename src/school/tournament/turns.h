#pragma once

#include <QHash>

namespace puntigato {

/// In which turn, from 0, each table plays, given the tables of each computer's pupils. No computer has two
/// tables in one turn. With two pupils to a computer it takes two turns, or three where tables and computers
/// form a ring of an odd length. A table that shares no computer is left out.
QHash<int, int> turnsOfTables(const QList<QList<int>>& tablesOfComputers);

} // namespace puntigato
