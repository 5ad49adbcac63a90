#pragma once

#include <QHash>

namespace puntigato {

/// Divides a round's tables into shifts, because pupils who share a computer cannot play at different tables
/// at once. Each element of the argument lists the tables of one computer's pupils.
///
/// The result maps a table's number to its shift, from 0. A table that shares no computer is left out. With
/// two pupils to a computer there are usually two shifts; three are needed if the shared tables form a ring
/// of odd length.
QHash<int, int> shiftsOfTables(const QList<QList<int>>& tablesOfComputers);

} // namespace puntigato
