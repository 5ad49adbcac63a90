#pragma once

#include <QString>

#include <stdexcept>

namespace puntigato {

/// An error that the user can put right, such as bad input. The message is in the user's language and names
/// the cause.
class Problem : public std::runtime_error {
public:
    explicit Problem(const QString& message) : std::runtime_error(message.toStdString()) {}

    /// Makes a Problem whose message says where the error is, and then its cause. The place "jugada 17" and
    /// the cause "La línea…" give "jugada 17: la línea…".
    static Problem withLocation(const QString& place, QString cause) {
        cause[0] = cause[0].toLower();
        return Problem(place + ": " + cause);
    }

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace puntigato
