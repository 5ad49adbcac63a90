#pragma once

#include "people/lobby/lobby.h"
#include "school/classroom/courier.h"
#include "school/report/syllabus.h"
#include "ui/classroom/class_page.h"
#include "ui/widgets/double_click_guard.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TodayPage;
}
class TaskTile;

/// "Para hoy": the work of those who sit at this computer. During class it is the home page.
class TodayPage : public ClassPage {
    Q_OBJECT
public:
    TodayPage(Classes& classes, const net::Rooms& rooms, const Courier& courier, Lobby& lobby,
              const Actions& actions, QWidget* parent);
    ~TodayPage() override;

signals:
    void tableGameRequested();
    void handInRequested();
    void endRequested();

protected:
    void refresh() override;

private:
    void start(const Task& task);
    /// Returns how many are left.
    int showTasks(const Company& company);
    void showDelivery();

    std::unique_ptr<Ui::TodayPage> m_ui;
    const Courier& m_courier;
    Lobby& m_lobby;
    QList<TaskTile*> m_tiles;
    DoubleClickGuard m_doubleClicks;
};

} // namespace puntigato
