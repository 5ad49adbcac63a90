#include "school/tournament/shifts.h"

#include <QMap>

namespace puntigato {

// This is a greedy graph colouring, breadth first. Two tables are neighbours if they share a computer. Each
// table takes the first shift that none of its neighbours has taken.
QHash<int, int> shiftsOfTables(const QList<QList<int>>& tablesOfComputers) {
    QMap<int, QList<int>> neighbours;
    for (const QList<int>& tables : tablesOfComputers)
        for (const int one : tables)
            for (const int other : tables)
                if (one != other)
                    neighbours[one] << other;
    QHash<int, int> shifts;
    for (const int first : neighbours.keys()) {
        for (QList<int> waiting{first}; !waiting.isEmpty();) {
            const int table = waiting.takeFirst();
            if (shifts.contains(table))
                continue;
            int shift = 0;
            while (std::ranges::any_of(neighbours[table],
                                       [&](int other) { return shifts.value(other, -1) == shift; }))
                ++shift;
            shifts.insert(table, shift);
            waiting << neighbours[table];
        }
    }
    return shifts;
}

} // namespace puntigato
