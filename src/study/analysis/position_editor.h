#pragma once

#include "play/referee/match.h"

#include <QObject>

namespace puntigato {

/// Edits a position that is being set up, one spot at a time. A *spot* is a square, a line or a box. The
/// position may be impossible while it is being edited; it then has a *flaw*.
class PositionEditor : public QObject {
    Q_OBJECT

public:
    /// Whether a touch of the board begins a click or drag, or continues a drag. A whole drag is one step to
    /// undo.
    enum class Touch { First, Continued };

    const Setup& setup() const { return m_current.setup; }
    const Table& table() const { return m_current.table; }
    const PositionPtr& position() const { return m_current.table.start; }
    /// A new analysis that starts from the edited position. That position must be a possible one.
    Match match() const;
    /// The drawing tool that is chosen, as the owner that `touch` gives to a line, a box or a square. It is a
    /// seat, `nobody` for the neutral pen, or empty for the eraser.
    Owner pen() const { return m_pen; }
    /// Whether the board was emptied or replaced, so that the position is no longer a correction of the one
    /// that was opened.
    bool hasStartedOver() const { return m_current.hasStartedOver; }

    /// Starts editing the match's current position. If that is the match's first position, its title,
    /// question and annotation are kept. The annotation is dropped later if the board is resized, rotated,
    /// mirrored or replaced.
    void open(const Match& match);
    void setPen(Owner pen);
    /// Handles a click or drag on a spot, by giving the spot to the owner that `pen` names. If the click or
    /// drag began on a spot that already had that owner, it erases the spot instead.
    void touch(Spot spot, Touch touch);
    void erase(Spot spot) { put(spot, std::nullopt, Touch::First); }
    void setMover(Seat seat);
    /// Changes the game. The position is kept if both games use the same kind of board.
    void setGame(Game game);
    void resize(BoardSize size);
    /// Rotates the board by a quarter turn.
    void rotate();
    void mirror();
    void clear();
    /// Replaces the position with the table's starting position, which may be an impossible one.
    void paste(const Table& table) { startOver(table); }

    bool canUndo() const { return !m_undoStates.empty(); }
    bool canRedo() const { return !m_redoStates.empty(); }
    void undo() { restore(m_undoStates, m_redoStates); }
    void redo() { restore(m_redoStates, m_undoStates); }

signals:
    /// Emitted just before `changed`, when the game or the board's size has changed.
    void tableChanged();
    void changed();

private:
    struct State {
        Setup setup;
        Table table; ///< `Table::start` is the position being edited, and is never null.
        Annotation annotation{};
        bool hasStartedOver = false;
    };

    void put(Spot spot, Owner owner, Touch touch);
    void change(const Table& table, const Annotation& annotation = {});
    void startOver(const Table& table);
    void setStateUndoably(State state);
    void restore(std::vector<State>& from, std::vector<State>& to);
    void setState(State state);

    State m_current{};
    MatchTopic m_topic;
    std::vector<State> m_undoStates;
    std::vector<State> m_redoStates;
    Owner m_pen = 0;
    bool m_isErasing = false;
};

} // namespace puntigato
