#pragma once

#include "people/history/history.h"
#include "school/records/school_class.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TaskDialog;
}
class CheckList;

/// Lets the teacher pick tasks to add: lessons, puzzles, cats to beat and the teacher's own exercises.
/// Lessons, puzzles and cats that the class has already are left out.
class TaskDialog : public QDialog {
    Q_OBJECT
public:
    TaskDialog(const SchoolClass& group, SavedGames& saved, QWidget* parent);
    ~TaskDialog() override;

    QList<Task::Content> tickedTasks() const;

private:
    void addTaskOption(CheckList& list, const Task::Content& content, const QIcon& icon = {});
    /// Lists the exercises that the teacher has made, from the saved games.
    void listOwnExercises();
    void updateAddButton();

    std::unique_ptr<Ui::TaskDialog> m_ui;
    QList<Task> m_existingTasks;
    /// For each of the dialog's check lists, the tasks that its rows offer, in the order of the rows.
    QHash<const CheckList*, QList<Task::Content>> m_tasksByList;
    History m_history;
};

} // namespace puntigato
