#pragma once

#include "play/referee/match.h"

#include <QObject>

namespace puntigato {

/// Edits a position that is being set up, one spot at a time. A *spot* is a square, a line or a box. The
/// position may be impossible while it is being edited; it then has a *flaw*.
class PositionEditor : public QObject {
    Q_OBJECT

public:
    /// Whether a touch begins a gesture, or drags it on. One gesture is one step to undo.
    enum class Touch { First, Further };

    const Setup& setup() const { return m_now.setup; }
    const PositionPtr& position() const { return m_now.table.start; }
    /// An analysis that starts from the position, which must have no flaw.
    Match match() const;
    /// The owner that a touch gives to a line, a box or a square. It may be `nobody`, or empty for the
    /// eraser.
    Owner pen() const { return m_pen; }
    /// Whether the board was emptied or replaced, so that the position is no longer a correction of the one
    /// that was opened.
    bool hasStartedOver() const { return m_now.hasStartedOver; }

    /// Starts editing the match's current position. If that is the match's first position, its topic is kept,
    /// and so is its annotation until the board is resized, turned, mirrored or replaced.
    void open(const Match& match);
    void setPen(Owner pen);
    /// Gives the spot to the pen's owner. If the gesture began on a spot that was already that owner's, it
    /// erases the spot instead.
    void touch(Spot spot, Touch touch);
    void erase(Spot spot) { put(spot, std::nullopt, Touch::First); }
    void setMover(Seat seat);
    /// Changes the game. The position is kept if both games use the same kind of board.
    void setGame(Game game);
    void resize(BoardSize size);
    /// Rotates the board by a quarter turn.
    void turn();
    void mirror();
    void clear();
    /// Starts over from the table's start, which may have a flaw.
    void paste(const Table& table) { startOver(table); }

    bool canUndo() const { return !m_past.empty(); }
    bool canRedo() const { return !m_future.empty(); }
    void undo() { restore(m_past, m_future); }
    void redo() { restore(m_future, m_past); }

signals:
    /// The game or the board's size has changed. `changed` follows.
    void tableChanged();
    void changed();

private:
    struct State {
        Setup setup;
        Table table; ///< Its start is never null.
        Annotation annotation{};
        bool hasStartedOver = false;
    };

    void put(Spot spot, Owner owner, Touch touch);
    void change(const Table& table, const Annotation& annotation = {});
    void startOver(const Table& table);
    void advanceTo(State state);
    void restore(std::vector<State>& from, std::vector<State>& to);
    void setState(State state);

    State m_now{};
    Topic m_topic;
    std::vector<State> m_past;
    std::vector<State> m_future;
    Owner m_pen = 0;
    bool m_isErasing = false;
};

} // namespace puntigato
