#include "ui/classroom/teacher/work_dialog.h"

#include "ui/classroom/teacher/task_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui_work_dialog.h"

#include <QTimer>

namespace puntigato {

WorkDialog::WorkDialog(Classes& classes, SavedGames& saved, QWidget* parent)
    : QDialog(parent),
      m_ui(std::make_unique<Ui::WorkDialog>()),
      m_classes(classes),
      m_savedGames(saved),
      m_schoolClass(*classes.current()) {
    m_ui->setupUi(this);
    connect(m_ui->addTasks, &QPushButton::clicked, this, &WorkDialog::addTasks);
    connect(m_ui->close, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_ui->removeTask, &QPushButton::clicked, this, [this] {
        const Task& task = m_tasks[m_ui->tasks->currentRow()];
        confirm(
            this,
            tr("¿Quitar «%1»? Saldrá también del informe, y estará 30 días en la papelera, en «Alumnos». Si solo quieres que no aparezca en «Para hoy», desmárcala.")
                .arg(task.title()),
            tr("Quitar"),
            [this, id = task.id] { editClass([&](SchoolClass& changed) { changed.remove(id); }); });
    });
    // The edit of the class is deferred, because it rebuilds the list of tasks. That would delete `item`
    // while its `itemChanged` signal is still being emitted.
    connect(m_ui->tasks, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QTimer::singleShot(
            0, this,
            [this, id = m_tasks[m_ui->tasks->row(item)].id, ticked = item->checkState() == Qt::Checked] {
                editClass([&](SchoolClass& changed) { changed.setForToday(id, ticked); });
            });
    });
    for (const auto& [box, help] : {std::pair(m_ui->allowHints, Help::Hint), {m_ui->allowUndo, Help::Undo}})
        connect(box, &QCheckBox::clicked, this, [this, help = help](bool allowed) {
            editClass([&](SchoolClass& changed) { changed.setBarred(help, !allowed); });
        });
    refresh();
    resizeInProportionToFont(*this, {700, 460});
}

WorkDialog::~WorkDialog() = default;

void WorkDialog::refresh() {
    const int row = m_ui->tasks->currentRow();
    m_tasks = m_schoolClass.knownTasks();
    m_ui->tasks->clear();
    for (const Task& task : std::as_const(m_tasks))
        m_ui->tasks->add(task.label(), task.isForToday);
    m_ui->tasks->setCurrentRow(std::min(std::max(row, 0), m_ui->tasks->count() - 1));
    m_ui->removeTask->setEnabled(!m_tasks.isEmpty());
    m_ui->tasksNote->setText(
        m_tasks.isEmpty()
            ? tr("Todavía no hay tareas: añade lecciones, problemas, un rival o tus ejercicios.")
            : tr("Las marcadas salen en «Para hoy». Todas salen en el informe."));
    m_ui->allowHints->setChecked(!m_schoolClass.settings.barred.contains(Help::Hint));
    m_ui->allowUndo->setChecked(!m_schoolClass.settings.barred.contains(Help::Undo));
}

void WorkDialog::editClass(const std::function<void(SchoolClass&)>& edit) {
    runOrWarn(this, tr("No se pudo cambiar la clase."), [&] {
        m_classes.change(edit);
        m_schoolClass = *m_classes.current();
    });
    refresh();
}

void WorkDialog::addTasks() {
    auto* dialog = openDialog<TaskDialog>(m_schoolClass, m_savedGames, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        editClass([&](SchoolClass& changed) {
            for (const Task::Content& content : dialog->tickedTasks())
                changed.addTask(content);
        });
    });
}

} // namespace puntigato
