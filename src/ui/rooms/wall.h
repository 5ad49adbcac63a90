#pragma once

#include "play/referee/match.h"

#include <QListWidget>

namespace puntigato {

/// The teacher's grid of small live boards, with a tile for each computer or tournament table of the room.
/// The tiles are as large as they can be while all fit. Only the visible tiles that have changed are
/// repainted.
class Wall : public QListWidget {
    Q_OBJECT

public:
    /// What the wall shows of one computer or one tournament table.
    struct Tile {
        QStringList names;
        QString caption;
        /// Marks the tile as needing the teacher's attention.
        bool needsAttention = false;
        std::optional<Setup> setup{};
        PositionPtr position{}; ///< Null when `setup` is empty, which means that there is no board.
        std::vector<Move> lastTurn{};
        // The remaining fields are used only in the tile of a computer. `number` is the computer's number in
        // the room, and is 0 for a table.
        int number = 0;
        /// The computer is not connected.
        bool isDisconnected = false;
        int tasks = 0;
        int tasksDone = 0;
        QString remark{}; ///< If not empty, this is shown instead of the dots that count the tasks.

        bool operator==(const Tile&) const = default;
    };

    explicit Wall(QWidget* parent = nullptr);

    const QList<Tile>& tiles() const { return m_tiles; }
    void setTiles(const QList<Tile>& tiles);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void fitTiles();

    QList<Tile> m_tiles;
};

} // namespace puntigato
