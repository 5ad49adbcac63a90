#include "ui/classroom/teacher/task_dialog.h"

#include "people/ladder/ladder.h"
#include "storage/formats/match_file.h"
#include "text/problem.h"
#include "ui/cats/cat_drawing.h"
#include "ui/widgets/dialogs.h"
#include "ui_task_dialog.h"

#include <QPushButton>

namespace puntigato {

TaskDialog::TaskDialog(const SchoolClass& group, SavedGames& saved, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::TaskDialog>()),
      m_existingTasks(group.knownTasks()),
      m_history(saved) {
    m_ui->setupUi(this);
    const int side = 2 * fontMetrics().height();
    m_ui->rivals->setIconSize({side, side});
    for (const Game game : {mainGame, Game::Gato}) {
        for (const auto& [list, units] :
             {std::pair(m_ui->lessons, &lessons()), {m_ui->puzzles, &puzzleSets()}})
            for (const Unit& unit : *units)
                if (unit.game() == game)
                    addTaskOption(*list, Task::FromCourse{unit.id});
        for (const Level level : levelsOf(game))
            addTaskOption(*m_ui->rivals, Task::DuelToWin{game, level}, iconOf(level, 2 * side));
    }
    m_ui->ownNote->setText(tr(
        "Para hacer uno: en «Analizar», pulsa «Editar posición», dibújala, y después pulsa «Ejercicio…»."));
    for (CheckList* list : findChildren<CheckList*>()) {
        list->enableTickByRowClick();
        connect(list, &QListWidget::itemChanged, this, &TaskDialog::updateAddButton);
    }
    connect(&m_history, &History::loaded, this, &TaskDialog::listOwnExercises);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    updateAddButton();
    m_ui->lessons->setFocus();
    resizeInProportionToFont(*this, {700, 560});
}

TaskDialog::~TaskDialog() = default;

QList<Task::Content> TaskDialog::tickedTasks() const {
    QList<Task::Content> contents;
    for (const CheckList* list : {m_ui->lessons, m_ui->puzzles, m_ui->rivals, m_ui->own})
        contents << list->tickedItems(m_tasksByList.value(list));
    return contents;
}

void TaskDialog::addTaskOption(CheckList& list, const Task::Content& content, const QIcon& icon) {
    const Task task{{}, 0, content};
    if (&list != m_ui->own && std::ranges::count(m_existingTasks, task.label(), &Task::label) > 0)
        return;
    m_tasksByList[&list] << content;
    list.add(task.label(), false, icon);
}

void TaskDialog::listOwnExercises() {
    for (const GameEntry& entry : m_history.entries()) {
        try {
            if (entry.summary() && entry.summary()->purpose == MatchPurpose::Exercise)
                addTaskOption(*m_ui->own, Task::makeCustomExercise(readMatch(entry.path), {}));
        } catch (const Problem&) {
            continue; // Skip an unreadable file. "Mis partidas" reports it to the user.
        }
    }
}

void TaskDialog::updateAddButton() {
    const auto count = static_cast<int>(tickedTasks().size());
    QPushButton* add = m_ui->buttons->button(QDialogButtonBox::Ok);
    add->setText(count > 0 ? tr("Añadir %n tarea(s)", nullptr, count) : tr("Añadir"));
    add->setEnabled(count > 0);
}

} // namespace puntigato
