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
        bool needsAttention = false;
        std::optional<Setup> setup{};
        /// The position on the board. If the tile has no board, this is null and `setup` is empty.
        PositionPtr position{};
        std::vector<Move> lastTurn{};
        // The remaining fields are used only in the tile of a computer. `computerNumber` is the number that
        // the room has given to the computer. It is 0 in the tile of a tournament table.
        int computerNumber = 0;
        bool isDisconnected = false;
        int taskCount = 0;
        int doneTaskCount = 0;
        /// A short text, such as "Necesita ayuda". If it is not empty, it replaces the row of dots, one for
        /// each task, that shows the progress.
        QString remark{};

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
