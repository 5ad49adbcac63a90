#pragma once

#include <QString>

#include <stdexcept>

namespace puntigato::test {

/// Unless `holds` is true, ends the run by throwing a runtime_error with the message `otherwise`.
inline void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

} // namespace puntigato::test
