#pragma once

#include "school/records/results.h"

#include <QDate>

namespace puntigato {

/// What one computer added to one pupil's results on one day. The teacher approves or strikes out a delivery
/// as a whole.
struct Delivery {
    enum class State {
        Counted,   ///< The results are part of the pupil's record.
        Waiting,   ///< The results stay out of the record until they are approved.
        StruckOut, ///< The teacher has rejected the results.
    };

    /// The computer that sent the results.
    struct Source {
        QString computer{}; ///< The id that the computer gives itself, which lasts from week to week.
        QString name{};     ///< The computer's name, if the results came in a file.
        // If the results came through a room: the computer's key and number there. Otherwise empty and 0.
        QString memberKey{};
        int number = 0;

        bool operator==(const Source&) const = default;
    };

    Source from;
    /// The day on which the results arrived. It is an invalid date if their arrival was never logged, as with
    /// results from before release 3.
    QDate day;
    State state;
    ResultsInventory items{};
    /// The games that `items` names. Empty in a counted delivery, whose games are in the pupil's record.
    QMap<QString, PlayedGame> games{};

    bool hasSameSourceDayAndState(const Delivery& other) const {
        return from == other.from && day == other.day && state == other.state;
    }
};

using Deliveries = QList<Delivery>;

} // namespace puntigato
