#pragma once

#include "school/classroom/classes.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class WorkDialog;
}

/// Edits the current class's list of tasks, and whether its pupils may use hints and undo. Each change is
/// saved at once.
class WorkDialog : public QDialog {
    Q_OBJECT
public:
    WorkDialog(Classes& classes, SavedGames& saved, QWidget* parent);
    ~WorkDialog() override;

private:
    void refresh();
    /// Applies the edit to the current class. On failure the class is unchanged and the user is shown the
    /// reason.
    void editClass(const std::function<void(SchoolClass&)>& edit);
    void addTasks();

    std::unique_ptr<Ui::WorkDialog> m_ui;
    Classes& m_classes;
    SavedGames& m_savedGames;
    SchoolClass m_schoolClass;
    QList<Task> m_tasks; ///< The task in each row of the list.
};

} // namespace puntigato
