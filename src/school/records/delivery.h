#pragma once

#include "school/records/results.h"

#include <QDate>

namespace puntigato {

/// What one computer added to one pupil's results on one day. The teacher judges it as a whole.
struct Delivery {
    enum class State { Counted, Waiting, Struck };

    struct Source {
        QString computer{}; ///< As it calls itself from week to week.
        QString name{};     ///< For a file, that of the computer that wrote it.
        // For a room: the computer's key and number there. Otherwise empty and 0.
        QString memberKey{};
        int number = 0;

        bool operator==(const Source&) const = default;
    };

    Source from;
    QDate day; ///< Not valid for what came by no delivery, such as the results from before release 3.
    State state;
    Inventory items{};
    /// The games among them, unless it is counted: the pupil's record has them then.
    QMap<QString, PlayedGame> games{};

    bool isSameAs(const Delivery& other) const {
        return from == other.from && day == other.day && state == other.state;
    }
};

using Deliveries = QList<Delivery>;

} // namespace puntigato
