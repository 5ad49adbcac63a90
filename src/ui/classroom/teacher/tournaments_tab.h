#pragma once

#include "net/rooms.h"
#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentsTab;
}

/// The tab "Torneos", which lists the class's tournaments with the newest first.
class TournamentsTab : public ClassTab {
    Q_OBJECT
public:
    TournamentsTab(Classes& classes, const net::Rooms& rooms, QWidget* parent);
    ~TournamentsTab() override;

    void refresh() override;
    /// Opens the dialog that sets up a new tournament.
    void openNewTournamentDialog();

signals:
    void tournamentRequested(const QString& id);

private:
    std::unique_ptr<Ui::TournamentsTab> m_ui;
    const net::Rooms& m_rooms;
    QStringList m_tournamentIds; ///< The id of the tournament in each row of the list.
};

} // namespace puntigato
