#pragma once

#include "net/roles/teacher_role.h"
#include "ui/page/page.h"
#include "ui/rooms/wall.h"

#include <memory>

namespace puntigato {

namespace Ui {
class WallPage;
}

/// A class's room for its teacher: every board live, or one of them large for the projector.
class WallPage : public Page {
    Q_OBJECT

public:
    /// The role must outlive the page.
    WallPage(net::TeacherRole& role, OpenGames& games, const Actions& actions, QWidget* parent);
    ~WallPage() override;

    /// The one that is large.
    std::optional<Exhibit> exhibit() const override { return m_exhibit; }
    bool closeDetail() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent* /*event*/) override { retranslate(); }

private:
    /// A table, or else a computer.
    using Place = std::pair<std::optional<int>, int>;

    void refresh();
    Wall::Tile tileOf(const net::ClassHost::Desk& desk) const;
    void enlarge(std::optional<Place> place);

    std::unique_ptr<Ui::WallPage> m_ui;
    net::ClassHost& m_room;
    QList<Place> m_places;
    std::optional<Place> m_enlarged;
    std::optional<Exhibit> m_exhibit;
};

} // namespace puntigato
