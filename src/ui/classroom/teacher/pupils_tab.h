#pragma once

#include "ui/classroom/teacher/class_tab.h"

#include <memory>

namespace puntigato {

namespace Ui {
class PupilsTab;
}

/// The list, and what concerns the whole class: its name, the PIN, the backup, the end of its year and its
/// deletion.
class PupilsTab : public ClassTab {
    Q_OBJECT
public:
    PupilsTab(Classes& classes, Settings& settings, QWidget* parent);
    ~PupilsTab() override;

    void refresh() override;

signals:
    void erased();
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
    QList<Pupil> m_pupils; ///< Those on show.
};

} // namespace puntigato
