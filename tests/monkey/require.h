#pragma once

#include <QString>

#include <stdexcept>

namespace puntigato::test {

/// Ends the run with a runtime_error that says what does not hold.
inline void require(bool holds, const QString& otherwise) {
    if (!holds)
        throw std::runtime_error(otherwise.toStdString());
}

} // namespace puntigato::test
