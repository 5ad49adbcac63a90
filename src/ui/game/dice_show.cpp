#include "ui/game/dice_show.h"

namespace puntigato {

DiceShow::DiceShow(QObject* parent) : QObject(parent) {
    connect(&m_timer, &QTimer::timeout, this, [this] { showFrame(m_frame + 1); });
}

void DiceShow::play(const std::vector<Roll>& rolls, std::chrono::milliseconds each, bool tumble) {
    m_rolls = rolls;
    m_showsTumbling = tumble;
    m_frame = rolls.empty() || each.count() == 0 ? lastFrame() : 0;
    if (phase() == Phase::Settled)
        m_timer.stop();
    else
        m_timer.start(each / framesPerRoll);
}

void DiceShow::finish() {
    if (phase() != Phase::Settled)
        showFrame(lastFrame());
}

DiceShow::Phase DiceShow::phase() const {
    if (m_frame >= lastFrame())
        return Phase::Settled;
    return m_frame % framesPerRoll < tumblingFrames ? Phase::Tumbling : Phase::Tied;
}

std::optional<Roll> DiceShow::faces() const {
    if (m_rolls.empty())
        return std::nullopt;
    if (phase() != Phase::Tumbling)
        return m_rolls[m_frame / framesPerRoll];
    constexpr std::array order{2, 6, 3, 1, 5, 4, 1};
    return m_showsTumbling ? Roll{{order[m_frame % order.size()], order[(2 * m_frame + 3) % order.size()]}}
                           : Roll{{0, 0}};
}

void DiceShow::showFrame(int frame) {
    const Phase before = phase();
    m_frame = frame;
    if (phase() == Phase::Settled)
        m_timer.stop();
    if (m_frame % framesPerRoll == 1)
        emit thrown();
    emit facesChanged();
    if (phase() != before)
        emit phaseChanged();
}

} // namespace puntigato
