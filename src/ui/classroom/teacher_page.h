#pragma once

#include "ui/classroom/class_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class TeacherPage;
}

/// "Mi clase" for its teacher.
class TeacherPage : public ClassPage {
    Q_OBJECT
public:
    TeacherPage(Classes& classes, const net::Rooms& rooms, Autosaver& autosaver, Settings& settings,
                const Actions& actions, QWidget* parent);
    ~TeacherPage() override;

    /// What was last asked for, on its way to the analysis board.
    std::optional<Exhibit> exhibit() const override { return m_exhibit; }
    void showPupils();
    void showReport();
    /// Some have come from the room.
    void noteResults();

signals:
    void classChosen(const QString& id);
    void newClassRequested();
    void pupilsViewRequested();
    void tournamentRequested(const QString& id);
    // For its exhibit.
    void projectionRequested();
    void analysisRequested();
    void roomRequested();
    void erased();

protected:
    void refresh() override;

private:
    std::unique_ptr<Ui::TeacherPage> m_ui;
    std::optional<Exhibit> m_exhibit;
    QWidget* m_report = nullptr;
    QTimer m_nextReport;
};

} // namespace puntigato
