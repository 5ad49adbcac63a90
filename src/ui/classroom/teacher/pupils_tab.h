#pragma once

#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class PupilsTab;
}

/// The tab "Alumnos". It has the list of pupils, and the commands for the whole class: renaming it, setting
/// the PIN, making a backup, archiving it at the end of the year and erasing it.
class PupilsTab : public ClassTab {
    Q_OBJECT
public:
    PupilsTab(Classes& classes, Settings& settings, QWidget* parent);
    ~PupilsTab() override;

    void refresh() override;

signals:
    void classErased();
    void yearArchived();
    void backupRequested();
    void newPinRequested();

private:
    void renameClass();
    void renamePupil();
    void removePupil();
    void archiveYear();
    void eraseClass();

    std::unique_ptr<Ui::PupilsTab> m_ui;
    QList<Pupil> m_pupils; ///< The pupil in each row of the list.
};

} // namespace puntigato
