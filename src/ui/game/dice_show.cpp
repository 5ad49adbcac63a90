#include "ui/game/dice_show.h"

namespace puntigato {

DiceShow::DiceShow(QObject* parent) : QObject(parent) {
    connect(&m_frameTimer, &QTimer::timeout, this, [this] { showFrame(m_frameIndex + 1); });
}

void DiceShow::play(const std::vector<Roll>& rolls, std::chrono::milliseconds timePerRoll,
                    bool showsTumbling) {
    m_rolls = rolls;
    m_showsTumbling = showsTumbling;
    m_frameIndex = rolls.empty() || timePerRoll.count() == 0 ? lastFrame() : 0;
    if (phase() == Phase::Settled)
        m_frameTimer.stop();
    else
        m_frameTimer.start(timePerRoll / framesPerRoll);
}

void DiceShow::finish() {
    if (phase() != Phase::Settled)
        showFrame(lastFrame());
}

DiceShow::Phase DiceShow::phase() const {
    if (m_frameIndex >= lastFrame())
        return Phase::Settled;
    return m_frameIndex % framesPerRoll < tumblingFramesPerRoll ? Phase::Tumbling : Phase::Tied;
}

std::optional<Roll> DiceShow::faces() const {
    if (m_rolls.empty())
        return std::nullopt;
    if (phase() != Phase::Tumbling)
        return m_rolls[m_frameIndex / framesPerRoll];
    constexpr std::array order{2, 6, 3, 1, 5, 4, 1};
    return m_showsTumbling
               ? Roll{{order[m_frameIndex % order.size()], order[(2 * m_frameIndex + 3) % order.size()]}}
               : Roll{{0, 0}};
}

void DiceShow::showFrame(int frame) {
    const Phase before = phase();
    m_frameIndex = frame;
    if (phase() == Phase::Settled)
        m_frameTimer.stop();
    if (m_frameIndex % framesPerRoll == 1)
        emit rollStarted();
    emit facesChanged();
    if (phase() != before)
        emit phaseChanged();
}

} // namespace puntigato
