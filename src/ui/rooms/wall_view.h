#pragma once

#include "net/roles/teacher_role.h"
#include "ui/page/page.h"
#include "ui/rooms/wall.h"

#include <memory>

namespace puntigato {

namespace Ui {
class WallView;
}

/// A class's room for its teacher: every board live, or one of them large for the projector.
class WallView : public QWidget {
    Q_OBJECT
public:
    /// The role must outlive it.
    WallView(net::TeacherRole& role, const Actions& actions, QWidget* parent);
    ~WallView() override;

    /// In the current language.
    void refresh();
    /// The board that is large.
    const std::optional<Exhibit>& exhibit() const { return m_exhibit; }
    bool isEnlarged() const { return m_enlarged.has_value(); }
    void showAll() { enlarge(std::nullopt); }
    QWidgetList controls() const;

signals:
    /// What `exhibit` or `isEnlarged` says.
    void exhibitChanged();

private:
    /// A table, or else a computer.
    using Place = std::pair<std::optional<int>, int>;

    void showRoom();
    Wall::Tile tileOfTable(const net::ClassHost::Desk& desk) const;
    Wall::Tile tileOfComputer(int member) const;
    void enlarge(std::optional<Place> place);

    std::unique_ptr<Ui::WallView> m_ui;
    net::ClassHost& m_room;
    QList<Place> m_places;
    std::optional<Place> m_enlarged;
    std::optional<Exhibit> m_exhibit;
};

} // namespace puntigato
