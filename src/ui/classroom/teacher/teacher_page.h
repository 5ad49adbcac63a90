#pragma once

#include "ui/classroom/class_page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TeacherPage;
}

class Courier;
class DayTab;

/// "Mi clase" for its teacher.
class TeacherPage : public ClassPage {
    Q_OBJECT
public:
    TeacherPage(Classes& classes, const net::Rooms& rooms, const Courier& courier, OpenGames& games,
                People& people, Settings& settings, Preferences& preferences, const Actions& actions,
                QWidget* parent);
    ~TeacherPage() override;

    /// The board of the wall that is large.
    std::optional<Exhibit> exhibit() const override;
    bool closeDetail() override;
    void showToday();
    /// Turns to the report, and adds that file of results to it.
    void takeIn(const QString& path);

signals:
    void roomRequested();
    void backupRequested();
    void newPinRequested();

protected:
    void refresh() override;
    void hideEvent(QHideEvent* event) override;

private:
    void showReminder();

    std::unique_ptr<Ui::TeacherPage> m_ui;
    DayTab* m_day = nullptr;
    QWidget* m_report = nullptr;
    QTimer m_nextReport;
};

} // namespace puntigato
