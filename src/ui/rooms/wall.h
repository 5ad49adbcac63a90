#pragma once

#include "play/referee/match.h"

#include <QListWidget>

namespace puntigato {

/// Many small boards, as large as lets them all fit. Only those in sight that have changed are painted.
class Wall : public QListWidget {
    Q_OBJECT

public:
    struct Tile {
        QStringList names;
        QString caption;
        bool isAlert = false;
        std::optional<Setup> setup{};
        PositionPtr position{}; ///< Null without a set-up.
        std::vector<Move> lastTurn{};
        // These are for a computer, and not a table.
        int number = 0;
        bool isAbsent = false;
        int tasks = 0;
        int tasksDone = 0;
        QString remark{}; ///< In place of the dots that count the tasks.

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
