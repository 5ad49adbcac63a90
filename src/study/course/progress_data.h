#pragma once

#include "study/course/mistake.h"

#include <QMap>
#include <QSet>

namespace puntigato {

/// All that a progress file holds; docs/reference/storage.md describes it.
struct ProgressData {
    static constexpr int maxMistakeCount = 200;

    /// The ids of the solved exercises.
    QSet<QString> solved{};
    /// The exercises that were answered wrongly, or with a hint, before they were solved.
    QSet<QString> missed{};
    QMap<QString, Mistake> mistakes{}; ///< Keyed by `Mistake::position`.
    /// The most stars that each step of the path has earned, by `Step::id`.
    QMap<QString, int> stars{};

    bool isEmpty() const {
        return solved.isEmpty() && missed.isEmpty() && mistakes.isEmpty() && stars.isEmpty();
    }
    /// Merges `other` into this. If both have the same mistake, the version with more tries is kept. Beyond
    /// `maxMistakeCount`, the mistakes that are learnt are dropped first, and then the oldest.
    ProgressData& operator+=(const ProgressData& other);
};

/// Parses the contents of a progress file. Throws a Problem if they are not valid.
ProgressData decodeProgress(const QByteArray& bytes);
QByteArray encodeProgress(const ProgressData& data);

} // namespace puntigato
