#pragma once

#include "ui/classroom/class_tab.h"

#include <memory>

class QLineEdit;

namespace puntigato {

namespace Ui {
class PupilsTab;
}

/// The list, and what concerns the whole class: its name, the PIN, the backup and its deletion.
class PupilsTab : public ClassTab {
    Q_OBJECT
public:
    PupilsTab(Classes& classes, QWidget* parent);
    ~PupilsTab() override;

    void refresh() override;

signals:
    void erased();
    void backupRequested();
    void newPinRequested();

private:
    /// Opens a dialog whose answer goes to `edit`.
    QLineEdit& ask(const QString& heading, const QString& explanation,
                   const std::function<void(SchoolClass&, const QString&)>& edit);
    void renamePupil();
    void removePupil();
    void eraseClass();

    std::unique_ptr<Ui::PupilsTab> m_ui;
};

} // namespace puntigato
