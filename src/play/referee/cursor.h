#pragma once

#include "play/referee/referee.h"

namespace puntigato {

/// Tracks which position of a referee's game a view is showing. The cursor either follows the latest move, or
/// looks back at an earlier position while the game goes on. A ply is one move by one player.
class Cursor : public QObject {
    Q_OBJECT

public:
    explicit Cursor(Referee& referee);

    Referee& referee() const { return m_referee; }
    /// The number of moves played before the position that is shown.
    int ply() const { return std::min(m_earlierPly.value_or(latestPly()), latestPly()); }
    bool isLookingBack() const { return ply() < latestPly(); }
    bool canLookBack() const { return ply() > m_referee.record().compulsoryMoveCount(); }
    const PositionPtr& position() const;
    /// The consecutive moves by one seat that led to the position that is shown.
    std::vector<Move> lastTurn() const;
    bool awaitsPerson() const { return !isLookingBack() && m_referee.awaitsPerson(); }

    /// Shows the position after `ply` moves. A ply outside the game is taken as the nearest one inside it.
    void lookAt(int ply);
    void lookAtLast() { lookAt(latestPly()); }

signals:
    /// Emitted when the position to show has changed, because either the game or the cursor has moved.
    void changed();
    /// Emitted just after `changed`, but only if the cause was a call of `lookAt` and not a change in the
    /// game.
    void navigated();

private:
    int latestPly() const { return m_referee.record().ply(); }

    Referee& m_referee;
    /// The ply of the earlier position that is shown. Empty while the latest position is shown.
    std::optional<int> m_earlierPly;
};

} // namespace puntigato
