#pragma once

#include "play/entropy.h"

#include <QDateTime>

namespace puntigato {

/// Which game it is, and when it was played. A file may lack any of these.
struct Header {
    QString id;
    QDateTime date;   ///< When it began.
    QDateTime played; ///< When its moves last changed.

    static QString newId() { return randomUuid().toString(QUuid::WithoutBraces); }
    static Header ofNewGame() {
        const QDateTime now = QDateTime::currentDateTime();
        return {newId(), now, now};
    }

    bool operator==(const Header&) const = default;
};

} // namespace puntigato
