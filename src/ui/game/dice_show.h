#pragma once

#include "rules/dice.h"

#include <QObject>
#include <QTimer>

namespace puntigato {

/// Shows rolls that the referee has already made: each tumbles, then rests for a moment.
class DiceShow : public QObject {
    Q_OBJECT

public:
    enum class Phase { Tumbling, Tied, Settled };

    explicit DiceShow(QObject* parent);

    /// With no time for each roll, or no rolls, it is settled at once.
    void play(const std::vector<Roll>& rolls, std::chrono::milliseconds each, bool tumble);
    void finish();

    Phase phase() const;
    /// Empty in a game without dice.
    std::optional<Roll> faces() const;

signals:
    /// Once for each roll.
    void thrown();
    void facesChanged();
    void phaseChanged();

private:
    static constexpr int framesPerRoll = 16;
    static constexpr int tumblingFrames = 8;

    void showFrame(int frame);
    int lastFrame() const { return (static_cast<int>(m_rolls.size()) - 1) * framesPerRoll + tumblingFrames; }

    std::vector<Roll> m_rolls;
    int m_frame = 0;
    bool m_tumble = true;
    QTimer m_timer;
};

} // namespace puntigato
