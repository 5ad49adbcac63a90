#pragma once

#include <QString>

#include <stdexcept>

namespace puntigato {

/// Something the user can put right. Its message is in their language and names the cause.
class Problem : public std::runtime_error {
public:
    explicit Problem(const QString& message) : std::runtime_error(message.toStdString()) {}

    QString message() const { return QString::fromUtf8(what()); }
};

} // namespace puntigato
