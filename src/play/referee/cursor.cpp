#include "play/referee/cursor.h"

namespace puntigato {

Cursor::Cursor(Referee& referee) : m_referee(referee) {
    connect(&referee, &Referee::gameStarted, this, [this] { m_earlierPly.reset(); });
    connect(&referee, &Referee::positionChanged, this, [this] {
        if (isLookingBack())
            return;
        m_earlierPly.reset();
        emit changed();
    });
}

const PositionPtr& Cursor::position() const {
    return isLookingBack() ? m_referee.record().positionAfter(ply()) : m_referee.position();
}

std::vector<Move> Cursor::lastTurn() const {
    return m_referee.record().movesOfTurnEndingAt(ply());
}

void Cursor::lookAt(int ply) {
    ply = std::clamp(ply, m_referee.record().compulsoryMoveCount(), latestPly());
    if (ply == this->ply())
        return;
    m_earlierPly = ply < latestPly() ? std::optional(ply) : std::nullopt;
    emit changed();
    emit navigated();
}

} // namespace puntigato
