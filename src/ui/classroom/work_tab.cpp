#include "ui/classroom/work_tab.h"

#include "school/classroom/results_folder.h"
#include "storage/formats/match_file.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/classroom/task_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui_work_tab.h"

#include <QTimer>

namespace puntigato {

WorkTab::WorkTab(Classes& classes, SavedGames& saved, Settings& settings, QWidget* parent)
    : ClassTab(classes, parent), m_ui(std::make_unique<Ui::WorkTab>()), m_saved(saved), m_settings(settings) {
    m_ui->setupUi(this);
    connect(m_ui->addTasks, &QPushButton::clicked, this, &WorkTab::addTasks);
    connect(m_ui->saveClass, &QPushButton::clicked, this, &WorkTab::saveClass);
    connect(m_ui->removeTask, &QPushButton::clicked, this, [this] {
        const Task& task = m_tasks[m_ui->tasks->currentRow()];
        confirm(
            this,
            tr("¿Quitar «%1»? Saldrá también del informe, y estará 30 días en la papelera, en «Alumnos». Si solo quieres que no aparezca en «Para hoy», desmárcala.")
                .arg(task.title()),
            tr("Quitar"),
            [this, id = task.id] { change([&](SchoolClass& changed) { changed.remove(id); }); });
    });
    // Later, since the change rebuilds the list.
    connect(m_ui->tasks, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        QTimer::singleShot(
            0, this,
            [this, id = m_tasks[m_ui->tasks->row(item)].id, ticked = item->checkState() == Qt::Checked] {
                change([&](SchoolClass& changed) { changed.setForToday(id, ticked); });
            });
    });
    for (const auto& [box, help] : {std::pair(m_ui->allowHints, Help::Hint), {m_ui->allowUndo, Help::Undo}})
        connect(box, &QCheckBox::clicked, this, [this, help = help](bool allowed) {
            change([&](SchoolClass& changed) { changed.setBarred(help, !allowed); });
        });
}

WorkTab::~WorkTab() = default;

void WorkTab::refresh() {
    m_ui->retranslateUi(this);
    const int row = m_ui->tasks->currentRow();
    m_tasks = group().knownTasks();
    m_ui->tasks->clear();
    for (const Task& task : std::as_const(m_tasks))
        m_ui->tasks->add(task.label(), task.isForToday);
    m_ui->tasks->setCurrentRow(std::min(std::max(row, 0), m_ui->tasks->count() - 1));
    m_ui->removeTask->setEnabled(!m_tasks.isEmpty());
    m_ui->tasksNote->setText(
        m_tasks.isEmpty()
            ? tr("Todavía no hay tareas: añade lecciones, problemas, un rival o tus ejercicios.")
            : tr("Las marcadas salen en «Para hoy». Todas salen en el informe."));
    m_ui->allowHints->setChecked(!group().terms.barred.contains(Help::Hint));
    m_ui->allowUndo->setChecked(!group().terms.barred.contains(Help::Undo));
    m_ui->carryingNote->setText(
        isCarried()
            ? tr("La sala está abierta: las tareas llegan solas, y los resultados vuelven solos al informe.")
            : tr("Tras cada cambio, guárdalo en una memoria USB o una carpeta compartida, y ábrelo con doble clic en cada computadora."));
    setRole(*m_ui->saveClass, isCarried() ? "" : "primary");
}

void WorkTab::addTasks() {
    auto* dialog = openDialog<TaskDialog>(group(), m_saved, this);
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        change([&](SchoolClass& changed) {
            for (const Task::Content& content : dialog->chosen())
                changed.addTask(content);
        });
    });
}

void WorkTab::saveClass() {
    askWhereToSave(
        *this, m_settings, {tr("Guardar el archivo de la clase"), tr("Clases de Puntigato"), gameSuffix},
        fileStemOf(tr("Clase %1").arg(group().terms.name)) + gameSuffix, [this](const QString& path) {
            if (!holdsAnyOf(QFileInfo(path).path(), {ClassFile::Backup}))
                return saveClassTo(path);
            confirm(
                this,
                tr("En esa carpeta hay una copia de seguridad. Si la usan tus alumnos, con ella podrían ver todos los resultados y cambiar la clase."),
                tr("Solo la uso yo"), [=, this] { saveClassTo(path); });
        });
}

void WorkTab::saveClassTo(const QString& path) {
    if (!attempt(this, tr("No se pudo guardar el archivo."), [&] { classes().saveAs(path); }))
        return;
    m_ui->carryingNote->setText(tr("Guardado: abre «%1» con doble clic en cada computadora.")
                                    .arg(excerpt(QFileInfo(path).fileName())));
    announce(*this, m_ui->carryingNote->text());
}

} // namespace puntigato
