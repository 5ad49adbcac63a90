#pragma once

#include "play/referee/referee.h"

namespace puntigato {

/// One view's place in a referee's game: at its last move, or looking back while the game goes on.
class Cursor : public QObject {
    Q_OBJECT

public:
    explicit Cursor(Referee& referee);

    Referee& referee() const { return m_referee; }
    int ply() const { return std::min(m_earlier.value_or(last()), last()); }
    bool isLookingBack() const { return ply() < last(); }
    bool canLookBack() const { return ply() > m_referee.record().openingSize(); }
    const PositionPtr& position() const;
    /// The moves that one seat made in a row, ending here.
    std::vector<Move> lastTurn() const;
    bool awaitsPerson() const { return !isLookingBack() && m_referee.awaitsPerson(); }

    void lookAt(int ply);
    void lookAtLast() { lookAt(last()); }

signals:
    /// It shows another position, for whatever reason.
    void changed();
    /// Follows `changed`, when the game itself has stood still.
    void looked();

private:
    int last() const { return m_referee.record().ply(); }

    Referee& m_referee;
    std::optional<int> m_earlier;
};

} // namespace puntigato
