#pragma once

#include "play/entropy.h"

#include <QString>

namespace puntigato {

/// 16 hexadecimal digits, which ignore --seed.
inline QString randomId() {
    return QString::number(unpredictableBits(), 16).rightJustified(16, '0');
}

/// Orders the changes to one thing without a clock, and alike on every computer.
struct Revision {
    static constexpr int most = 1'000'000'000;

    int count = 0;
    QString tag{}; ///< Decides between changes that were made apart.

    Revision next() const { return {std::min(count + 1, most), randomId()}; }
    bool operator<(const Revision& other) const {
        return std::tie(count, tag) < std::tie(other.count, other.tag);
    }
    bool operator==(const Revision&) const = default;
};

} // namespace puntigato
