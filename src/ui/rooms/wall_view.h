#pragma once

#include "net/roles/teacher_role.h"
#include "ui/page/page.h"
#include "ui/rooms/wall.h"

#include <memory>

namespace puntigato {

namespace Ui {
class WallView;
}

/// The teacher's view of a class's room. It shows the wall of all the live boards, or one board enlarged for
/// the projector.
class WallView : public QWidget {
    Q_OBJECT
public:
    /// The role must outlive the view.
    WallView(net::TeacherRole& role, const Actions& actions, QWidget* parent);
    ~WallView() override;

    /// Updates everything that the view shows, including the language of its texts.
    void refresh();
    /// The enlarged board. Empty if no tile is enlarged, or if the enlarged tile has no board.
    const std::optional<Exhibit>& exhibit() const { return m_exhibit; }
    bool isEnlarged() const { return m_enlargedTileId.has_value(); }
    void showWholeWall() { setEnlargedTile(std::nullopt); }
    /// The view's controls, in tab order.
    QWidgetList controls() const;

signals:
    /// What `exhibit` or `isEnlarged` returns may have changed.
    void exhibitChanged();

private:
    /// Identifies a tile of the wall. The tile of a tournament table is `{table number, 0}`, and the tile of
    /// a computer is `{std::nullopt, computer number}`.
    using TileId = std::pair<std::optional<int>, int>;

    void refreshTiles();
    Wall::Tile tileOfTable(const net::ClassHost::WallBoard& wallBoard) const;
    Wall::Tile tileOfComputer(int memberNumber) const;
    /// Enlarges this tile, or goes back to the whole wall if no tile is given.
    void setEnlargedTile(std::optional<TileId> tileId);

    std::unique_ptr<Ui::WallView> m_ui;
    net::ClassHost& m_room;
    QList<TileId> m_tileIds;
    std::optional<TileId> m_enlargedTileId;
    std::optional<Exhibit> m_exhibit;
};

} // namespace puntigato
