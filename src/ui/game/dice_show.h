#pragma once

#include "rules/dice.h"

#include <QObject>
#include <QTimer>

namespace puntigato {

/// Animates dice rolls that the referee has already made: each roll tumbles, then rests for a moment.
class DiceShow : public QObject {
    Q_OBJECT

public:
    /// `Tied` is the rest after a roll of equal numbers, before the dice are thrown again.
    enum class Phase { Tumbling, Tied, Settled };

    explicit DiceShow(QObject* parent);

    /// `each` is the duration of one roll. If it is zero, or there are no rolls, the dice are settled at
    /// once. If `tumble` is false, the dice are blank while they would be tumbling.
    void play(const std::vector<Roll>& rolls, std::chrono::milliseconds each, bool tumble);
    /// Skips to the final roll.
    void finish();

    Phase phase() const;
    /// The numbers to draw now. Empty in a game without dice.
    std::optional<Roll> faces() const;

signals:
    /// Emitted at the start of each roll.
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
    bool m_showsTumbling = true;
    QTimer m_timer;
};

} // namespace puntigato
