#pragma once

#include "ui/classroom/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TournamentsTab;
}

/// The class's tournaments, the last first.
class TournamentsTab : public ClassTab {
    Q_OBJECT
public:
    TournamentsTab(Classes& classes, QWidget* parent);
    ~TournamentsTab() override;

    void refresh() override;

signals:
    void tournamentRequested(const QString& id);

private:
    void create();

    std::unique_ptr<Ui::TournamentsTab> m_ui;
    QStringList m_ids; ///< Of those on show.
};

} // namespace puntigato
