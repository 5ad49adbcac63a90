#pragma once

#include "people/lobby/lobby.h"
#include "school/classroom/folder_sync.h"
#include "school/report/syllabus.h"
#include "ui/classroom/class_page.h"
#include "ui/widgets/double_click_guard.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TodayPage;
}
class TaskTile;

/// "Para hoy": today's tasks for the pupils who sit at this computer. During class it is the home page.
class TodayPage : public ClassPage {
    Q_OBJECT
public:
    TodayPage(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync, Lobby& lobby,
              const Actions& actions, QWidget* parent);
    ~TodayPage() override;

signals:
    void tournamentGameRequested();
    void handInRequested();
    void endClassRequested();

protected:
    void refresh() override;

private:
    void startTask(const Task& task);
    /// Shows a tile for each of today's tasks of these pupils, and returns how many tasks are not done yet.
    int showTasks(const PupilsWithScores& pupilsWithScores);
    /// Shows whether some results still have to be handed in to the teacher, and the button that hands them
    /// in. Both are hidden if the results travel through a room, or if this is the teacher's computer.
    void showHandInStatus();

    std::unique_ptr<Ui::TodayPage> m_ui;
    const FolderSync& m_folderSync;
    Lobby& m_lobby;
    QList<TaskTile*> m_tiles;
    DoubleClickGuard m_doubleClickGuard;
};

} // namespace puntigato
