#include "school/tournament/turns.h"

#include <QMap>

namespace puntigato {

// This is a greedy colouring, breadth first. Each table takes the first turn that no table which shares a
// computer with it has taken.
QHash<int, int> turnsOfTables(const QList<QList<int>>& tablesOfComputers) {
    QMap<int, QList<int>> neighbours;
    for (const QList<int>& tables : tablesOfComputers)
        for (const int one : tables)
            for (const int other : tables)
                if (one != other)
                    neighbours[one] << other;
    QHash<int, int> turns;
    for (const int first : neighbours.keys()) {
        for (QList<int> waiting{first}; !waiting.isEmpty();) {
            const int table = waiting.takeFirst();
            if (turns.contains(table))
                continue;
            int turn = 0;
            while (std::ranges::any_of(neighbours[table],
                                       [&](int other) { return turns.value(other, -1) == turn; }))
                ++turn;
            turns.insert(table, turn);
            waiting << neighbours[table];
        }
    }
    return turns;
}

} // namespace puntigato
