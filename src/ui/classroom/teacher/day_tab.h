#pragma once

#include "net/rooms.h"
#include "school/classroom/folder_sync.h"
#include "school/report/syllabus.h"
#include "ui/classroom/teacher/class_tab.h"
#include "ui/rooms/wall_view.h"

#include <QPointer>

class QPushButton;

namespace puntigato {

namespace Ui {
class DayTab;
}

/// The tab "Hoy". The teacher chooses today's work here, and sends it to the pupils by opening a room or
/// saving the class file. While the room is open, the tab also shows the pupils' boards.
class DayTab : public ClassTab {
    Q_OBJECT
public:
    DayTab(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync, SavedGames& saved,
           Settings& settings, const Actions& actions, QWidget* parent);
    ~DayTab() override;

    void refresh() override;
    /// The live view of the pupils' boards. Null unless the class's room is open.
    WallView* wall() const { return m_wall; }

signals:
    void classRoomRequested();
    void lessonRequested(const puntigato::Unit& lesson);
    void tournamentRequested();
    /// Forwards `WallView::exhibitChanged`.
    void exhibitChanged();

private:
    /// The ready-made class session (a plan for one class period) that the teacher has chosen. Empty if none
    /// is chosen, or if each pupil goes at their own pace.
    std::optional<ClassSession> currentClassSession() const;
    /// Sets today's tasks from the ready-made session with this number, and returns whether that succeeded.
    bool chooseSession(int number);
    void showSessionPlan();
    /// Makes or refreshes `m_wall`, the live view of the pupils' boards, while the class's room is open.
    /// Deletes that view otherwise.
    void createOrDeleteWall();
    /// Shows or hides each section of the tab. What is shown depends on whether the class is archived,
    /// whether its room is open, and whether a pupil's board is enlarged.
    void updateSectionVisibility();
    /// Starts what the teacher shows on the projector in the chosen class session. That is the session's
    /// first lesson, or a new tournament if the session has no lessons.
    void startProjectorActivity();
    /// Opens the dialog for printing sheets, and selects in it the sheet that goes with the chosen class
    /// session.
    void printPaperActivity();
    void askToSaveClassFile();

    std::unique_ptr<Ui::DayTab> m_ui;
    const net::Rooms& m_rooms;
    const FolderSync& m_folderSync;
    Settings& m_settings;
    const Actions& m_actions;
    QList<QPushButton*> m_sessionButtons;
    QPointer<WallView> m_wall;
};

} // namespace puntigato
