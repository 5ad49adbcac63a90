#pragma once

#include <QString>

#include <stdexcept>

namespace puntigato {

/// An error that the user can put right, such as bad input. The message is in the user's language and names
/// the cause.
class Problem : public std::runtime_error {
public:
    explicit Problem(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// Prefixes a cause with the place where it was found: "jugada 17" and "La línea…" make
    /// "jugada 17: la línea…".
    static Problem withLocation(const QString& place, QString cause) {
        cause[0] = cause[0].toLower();
        return Problem(place + ": " + cause);
    }

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace puntigato
