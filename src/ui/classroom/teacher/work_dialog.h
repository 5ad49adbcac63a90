#pragma once

#include "school/classroom/classes.h"

#include <QDialog>

namespace puntigato {

namespace Ui {
class WorkDialog;
}

/// The current class's tasks, one by one, and the help that is allowed. Each change is made at once.
class WorkDialog : public QDialog {
    Q_OBJECT
public:
    WorkDialog(Classes& classes, SavedGames& saved, QWidget* parent);
    ~WorkDialog() override;

private:
    void refresh();
    /// A failure is explained, and changes nothing.
    void change(const std::function<void(SchoolClass&)>& edit);
    void addTasks();

    std::unique_ptr<Ui::WorkDialog> m_ui;
    Classes& m_classes;
    SavedGames& m_saved;
    SchoolClass m_group;
    QList<Task> m_tasks; ///< Those on show.
};

} // namespace puntigato
