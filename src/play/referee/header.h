#pragma once

#include "play/entropy.h"

#include <QDateTime>

namespace puntigato {

/// The id and the dates of one match. A saved file may lack any of them.
struct MatchHeader {
    QString id;
    QDateTime date;   ///< When the match began.
    QDateTime played; ///< When the match's moves last changed.

    static QString newId() { return randomUuid().toString(QUuid::WithoutBraces); }
    static MatchHeader ofNewGame() {
        const QDateTime now = QDateTime::currentDateTime();
        return {newId(), now, now};
    }

    bool operator==(const MatchHeader&) const = default;
};

} // namespace puntigato
