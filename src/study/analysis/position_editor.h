#pragma once

#include "play/referee/match.h"

#include <QObject>

namespace puntigato {

/// A position that is being set up. It may be impossible on the way.
class PositionEditor : public QObject {
    Q_OBJECT

public:
    /// Whether a touch begins a gesture, or drags it on. One gesture is one step to undo.
    enum class Touch { First, Further };

    const Setup& setup() const { return m_now.setup; }
    const PositionPtr& position() const { return m_now.table.start; }
    /// An analysis that starts from it. It must have no flaw.
    Match match() const;
    /// Whose lines, boxes and marks a touch makes. It may be `nobody`, or empty for the eraser.
    Owner pen() const { return m_pen; }
    /// Whether the board was emptied or changed for another game's, so that this is no correction of the
    /// position that was opened.
    bool hasStartedOver() const { return m_now.hasStartedOver; }

    /// Where the match stands. At its start, the topic stays, and so does the annotation while its spots do.
    void open(const Match& match);
    void setPen(Owner pen);
    /// Gives the spot to the pen or, if the gesture began on one of the pen's, frees it.
    void touch(Spot spot, Touch touch);
    void erase(Spot spot) { put(spot, std::nullopt, Touch::First); }
    void setMover(Seat seat);
    /// Between games with one kind of board, the position stays.
    void setGame(Game game);
    void resize(BoardSize size);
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
    /// Another game or size. `changed` follows.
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
    void become(State state);

    State m_now{};
    Topic m_topic;
    std::vector<State> m_past;
    std::vector<State> m_future;
    Owner m_pen = 0;
    bool m_isErasing = false;
};

} // namespace puntigato
