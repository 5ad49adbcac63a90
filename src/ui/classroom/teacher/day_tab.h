#pragma once

#include "net/rooms.h"
#include "school/classroom/courier.h"
#include "school/report/syllabus.h"
#include "ui/classroom/teacher/class_tab.h"
#include "ui/rooms/wall_view.h"

#include <QPointer>

class QPushButton;

namespace puntigato {

namespace Ui {
class DayTab;
}

/// "Hoy": what the class is to do, the ways for that to reach the pupils, and the room once it is open.
class DayTab : public ClassTab {
    Q_OBJECT
public:
    DayTab(Classes& classes, const net::Rooms& rooms, const Courier& courier, SavedGames& saved,
           Settings& settings, const Actions& actions, QWidget* parent);
    ~DayTab() override;

    void refresh() override;
    /// Null unless the class's room is open.
    WallView* wall() const { return m_wall; }

signals:
    void roomRequested();
    void lessonRequested(const puntigato::Unit& lesson);
    void tournamentRequested();
    /// As the wall's.
    void exhibitChanged();

private:
    /// Empty while none is set, or the class goes at its own pace.
    std::optional<ClassSession> session() const;
    /// Returns whether it was set.
    bool chooseSession(int number);
    void showPlan();
    void followRoom();
    void showParts();
    void project();
    void print();
    void saveClass();

    std::unique_ptr<Ui::DayTab> m_ui;
    const net::Rooms& m_rooms;
    const Courier& m_courier;
    Settings& m_settings;
    const Actions& m_actions;
    QList<QPushButton*> m_sessions;
    QPointer<WallView> m_wall;
};

} // namespace puntigato
