#pragma once

#include "study/course/mistake.h"

#include <QMap>
#include <QSet>

namespace puntigato {

/// All that a progress file holds; docs/reference/storage.md describes it.
struct Logbook {
    static constexpr int mostMistakes = 200;

    // Ids of exercises.
    QSet<QString> solved{};
    QSet<QString> missed{};            ///< Before they were solved, or helped with a hint.
    QMap<QString, Mistake> mistakes{}; ///< By their positions.
    QMap<QString, int> stars{};        ///< The most that each lesson and round has earned, by their ids.

    bool isEmpty() const {
        return solved.isEmpty() && missed.isEmpty() && mistakes.isEmpty() && stars.isEmpty();
    }
    /// Of two states of one mistake it keeps the one with more tries. Beyond the limit it drops those that
    /// are learnt, and then the oldest.
    Logbook& operator+=(const Logbook& other);
};

/// Throws a Problem.
Logbook decodeLogbook(const QByteArray& bytes);
QByteArray encodeLogbook(const Logbook& logbook);

} // namespace puntigato
