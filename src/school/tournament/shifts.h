#pragma once

#include <QHash>

namespace puntigato {

/// Pupils who share a computer cannot play at different tables at once, so the tables of a round play in
/// shifts. Each element of the argument lists the tables of one computer's pupils. Returns each table's
/// shift, from 0, by table number; a table that shares no computer is left out. With two pupils to a computer
/// there are two shifts, or three if tables and computers form a ring of odd length.
QHash<int, int> shiftsOfTables(const QList<QList<int>>& tablesOfComputers);

} // namespace puntigato
