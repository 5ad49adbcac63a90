#pragma once

#include "ui/classroom/class_page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TeacherPage;
}

class FolderSync;
class DayTab;

/// "Mi clase" as the teacher sees it, with tabs for today's work, the pupils, the report and the tournaments.
class TeacherPage : public ClassPage {
    Q_OBJECT
public:
    TeacherPage(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync, OpenGames& games,
                People& people, Settings& settings, Preferences& preferences, const Actions& actions,
                QWidget* parent);
    ~TeacherPage() override;

    GuidePlace guidePlace() const override { return GuideSection::EveryWeek; }

    /// Returns the pupil's board that the teacher has enlarged in the tab "Hoy". Empty if no board is
    /// enlarged, or if another tab is current.
    std::optional<Exhibit> exhibit() const override;
    bool closeDetailView() override;
    void showDayTab();
    /// Switches to the report's tab, and imports this file of results.
    void importResults(const QString& path);

signals:
    void classRoomRequested();
    void backupRequested();
    void newPinRequested();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// Reminds the teacher to replace a PIN that pupils may know, or to make a backup, when either is due.
    void showPinOrBackupReminder();

    std::unique_ptr<Ui::TeacherPage> m_ui;
    DayTab* m_dayTab = nullptr;
    QWidget* m_reportTab = nullptr;
    /// Limits the report to one refresh a second while results arrive.
    QTimer m_reportRefreshTimer;
};

} // namespace puntigato
