#pragma once

#include "rules/dice.h"

#include <QObject>
#include <QTimer>

namespace puntigato {

/// Animates dice rolls that the referee has already made. For each roll, the dice first *tumble* (show
/// quickly changing numbers), and then show the roll's result for a moment.
class DiceShow : public QObject {
    Q_OBJECT

public:
    /// `Tied` is the pause after a roll of equal numbers, before the dice are thrown again. `Settled` means
    /// that the animation is over, and the dice show the last roll.
    enum class Phase { Tumbling, Tied, Settled };

    explicit DiceShow(QObject* parent);

    /// Starts the animation. If `timePerRoll` is zero, or there are no rolls, the phase is `Settled` at once.
    /// If `showsTumbling` is false, the dice are blank during the `Tumbling` phase.
    void play(const std::vector<Roll>& rolls, std::chrono::milliseconds timePerRoll, bool showsTumbling);
    /// Skips to the final roll.
    void finish();

    Phase phase() const;
    /// The numbers that the two dice show in the current frame. Empty in a game without dice.
    std::optional<Roll> faces() const;

signals:
    void rollStarted();
    void facesChanged();
    void phaseChanged();

private:
    static constexpr int framesPerRoll = 16;
    static constexpr int tumblingFramesPerRoll = 8;

    void showFrame(int frame);
    int lastFrame() const {
        return (static_cast<int>(m_rolls.size()) - 1) * framesPerRoll + tumblingFramesPerRoll;
    }

    std::vector<Roll> m_rolls;
    int m_frameIndex = 0;
    bool m_showsTumbling = true;
    QTimer m_frameTimer;
};

} // namespace puntigato
