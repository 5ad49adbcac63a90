#pragma once

#include "net/rooms.h"
#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentsTab;
}

/// The class's tournaments, the last first.
class TournamentsTab : public ClassTab {
    Q_OBJECT
public:
    TournamentsTab(Classes& classes, const net::Rooms& rooms, QWidget* parent);
    ~TournamentsTab() override;

    void refresh() override;
    /// Opens the dialog for a new one.
    void create();

signals:
    void tournamentRequested(const QString& id);

private:
    std::unique_ptr<Ui::TournamentsTab> m_ui;
    const net::Rooms& m_rooms;
    QStringList m_ids; ///< Of those on show.
};

} // namespace puntigato
