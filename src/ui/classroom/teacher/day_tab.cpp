#include "ui/classroom/teacher/day_tab.h"

#include "school/classroom/results_folder.h"
#include "storage/formats/match_file.h"
#include "text/dates.h"
#include "text/typed_text.h"
#include "ui/access/announce.h"
#include "ui/classroom/teacher/work_dialog.h"
#include "ui/sheets/sheets_dialog.h"
#include "ui/theme/theme.h"
#include "ui/widgets/file_dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_day_tab.h"

namespace puntigato {

DayTab::DayTab(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync, SavedGames& saved,
               Settings& settings, const Actions& actions, QWidget* parent)
    : ClassTab(classes, parent),
      m_ui(std::make_unique<Ui::DayTab>()),
      m_rooms(rooms),
      m_folderSync(folderSync),
      m_settings(settings),
      m_actions(actions) {
    m_ui->setupUi(this);
    m_sessionButtons = {m_ui->session1, m_ui->session2, m_ui->session3,
                        m_ui->session4, m_ui->session5, m_ui->session6};
    for (int number = 1; number <= m_sessionButtons.size(); ++number)
        connect(m_sessionButtons[number - 1], &QPushButton::clicked, this,
                [this, number] { chooseSession(number); });
    connect(m_ui->ownPace, &QPushButton::clicked, this, [this, &classes] {
        if (editClass([folder = classes.folder()](SchoolClass& changed) { setOwnPace(changed, folder); }))
            announce(*this, m_ui->planNote->text());
    });
    connect(m_ui->nextSession, &QPushButton::clicked, this, [this] {
        if (chooseSession(currentClass().settings.session + 1))
            emit classRoomRequested();
    });
    connect(m_ui->work, &QPushButton::clicked, this, [&] { openDialog<WorkDialog>(classes, saved, this); });
    connect(m_ui->showPlan, &QPushButton::clicked, this,
            [this] { showMessages(this, {m_ui->guide->text()}); });
    connect(m_ui->showSession, &QPushButton::clicked, this, &DayTab::startProjectorActivity);
    connect(m_ui->printSession, &QPushButton::clicked, this, &DayTab::printPaperActivity);
    connect(m_ui->saveClass, &QPushButton::clicked, this, &DayTab::askToSaveClassFile);
    connect(m_ui->classRoom, &QPushButton::clicked, this, &DayTab::classRoomRequested);
    connect(m_ui->reopenYear, &QPushButton::clicked, this,
            [this] { editClass([](SchoolClass& changed) { changed.settings.archivedOn = {}; }); });
}

DayTab::~DayTab() = default;

void DayTab::refresh() {
    m_ui->retranslateUi(this);
    createOrDeleteWall();
    showSessionPlan();
    const QString file = classes().folder().localStateOrDefault().classFile;
    const QString ifNotCurrent =
        file.isEmpty()
            ? tr("Con red, abre la sala. Sin red, guarda el archivo de la clase en una memoria USB o una carpeta compartida, y ábrelo una vez en cada computadora.")
            : tr("«%1» no está al día, o no lo encuentro. Si trabajan sin red, pon la memoria y guárdalo otra vez.")
                  .arg(excerpt(QFileInfo(file).fileName()));
    m_ui->carryingNote->setText(
        m_folderSync.isClassFileCurrent()
            ? tr("«%1» está al día, y se guarda solo con cada cambio. La primera vez, ábrelo con doble clic en cada computadora.")
                  .arg(excerpt(QFileInfo(file).fileName()))
            : ifNotCurrent);
    m_ui->archiveNote->setText(
        tr("Este curso se archivó el %1. Su lista, su informe y sus torneos siguen aquí.")
            .arg(describeDate(currentClass().settings.archivedOn)));
    updateSectionVisibility();
    setTabOrderOf(QWidgetList(m_sessionButtons.begin(), m_sessionButtons.end()) +
                  QWidgetList{m_ui->ownPace, m_ui->work, m_ui->showPlan, m_ui->showSession,
                              m_ui->printSession, m_ui->classRoom, m_ui->nextSession, m_ui->saveClass} +
                  (m_wall ? m_wall->controls() : QWidgetList()));
}

std::optional<ClassSession> DayTab::currentClassSession() const {
    return currentClass().settings.isAtOwnPace ? std::nullopt
                                               : ClassSession::numbered(currentClass().settings.session);
}

bool DayTab::chooseSession(int number) {
    const auto chosen = ClassSession::numbered(number);
    if (!chosen || !editClass([&](SchoolClass& changed) { setSession(changed, *chosen); }))
        return false;
    announce(*this, m_ui->planNote->text());
    return true;
}

void DayTab::showSessionPlan() {
    const ClassSettings& settings = currentClass().settings;
    const auto current = currentClassSession();
    for (int number = 1; const auto each = ClassSession::numbered(number); ++number) {
        QPushButton& button = *m_sessionButtons[number - 1];
        button.setAccessibleName(tr("Sesión %1: %2").arg(QString::number(number), each->title));
        button.setToolTip(each->title);
        setStyleRole(button, current && current->number == number ? "current" : "");
    }
    setStyleRole(*m_ui->ownPace, settings.isAtOwnPace ? "current" : "");

    QStringList tasks;
    for (const Task& task : currentClass().knownTasks())
        if (task.isForToday)
            tasks << excerpt(task.title());
    QStringList parts;
    if (current)
        parts << tr("Sesión %1: %2").arg(QString::number(current->number), current->title);
    if (settings.isAtOwnPace)
        parts << tr("Cada uno sigue por donde va en el camino");
    if (!tasks.isEmpty())
        parts << tr("%n tarea(s) para hoy", nullptr, static_cast<int>(tasks.size()));
    if (settings.barred.contains(Help::Hint))
        parts << tr("sin pistas");
    m_ui->planNote->setText(current || settings.isAtOwnPace || !tasks.isEmpty()
                                ? parts.join(" · ")
                                : tr("Pulsa el número de una sesión: pone las tareas de hoy."));

    constexpr qsizetype maxTasksListed = 8;
    QStringList paragraphs;
    if (current)
        paragraphs << tr("Con el proyector (10 minutos). %1").arg(current->projectorInstructions);
    if (!tasks.isEmpty())
        paragraphs << tr("En las computadoras. %1")
                          .arg(tasks.mid(0, maxTasksListed).join(" · ") +
                               (tasks.size() > maxTasksListed ? " …" : ""));
    if (current)
        paragraphs << tr("En papel (10 minutos). %1").arg(current->onPaper);
    m_ui->guide->setText(paragraphs.join("\n\n"));
    m_ui->showSession->setText(current && current->chapters.empty() ? tr("Nuevo torneo…") : tr("Proyectar"));
    // While the room is open, the wall of boards takes the place of the plan.
    m_ui->showPlan->setVisible(m_wall && current);
    m_ui->showSession->setVisible(current.has_value());
    m_ui->printSession->setVisible(current.has_value());
    m_ui->nextSession->setText(tr("Abrirla con la sesión %1").arg(settings.session + 1));
    m_ui->nextSession->setVisible(current && current->number < ClassSession::count);
}

void DayTab::createOrDeleteWall() {
    auto* role = m_rooms.hostOfCurrentClass() ? m_rooms.role<net::TeacherRole>() : nullptr;
    if (!role) {
        delete m_wall;
        return;
    }
    if (!m_wall) {
        m_wall = new WallView(*role, m_actions, this);
        qobject_cast<QBoxLayout*>(layout())->addWidget(m_wall, 1);
        connect(role, &QObject::destroyed, m_wall, [this] { delete m_wall; });
        connect(m_wall, &WallView::exhibitChanged, this, &DayTab::updateSectionVisibility);
        connect(m_wall, &WallView::exhibitChanged, this, &DayTab::exhibitChanged);
    }
    m_wall->refresh();
}

void DayTab::updateSectionVisibility() {
    const bool isArchived = currentClass().settings.archivedOn.isValid();
    m_ui->plan->setVisible(!isArchived && !(m_wall && m_wall->isEnlarged()));
    m_ui->offline->setVisible(!isArchived && !m_wall);
    m_ui->archive->setVisible(isArchived);
}

void DayTab::startProjectorActivity() {
    if (const auto current = currentClassSession(); current && !current->chapters.empty())
        emit lessonRequested(*current->chapters.front().steps.front().unit());
    else
        emit tournamentRequested();
}

void DayTab::printPaperActivity() {
    if (const auto current = currentClassSession())
        std::visit([dialog = openDialog<SheetsDialog>(std::nullopt, m_settings, this)](
                       const auto& sheet) { dialog->choose(sheet); },
                   current->sheet);
}

void DayTab::askToSaveClassFile() {
    const auto save = [this](const QString& path) {
        if (!runOrWarn(this, tr("No se pudo guardar el archivo."), [&] { classes().saveAs(path); }))
            return;
        refresh();
        announce(*this, m_ui->carryingNote->text());
    };
    askWhereToSave(
        *this, m_settings, {tr("Guardar el archivo de la clase"), tr("Clases de Puntigato"), gameSuffix},
        fileStemOf(tr("Clase %1").arg(currentClass().settings.name)) + gameSuffix,
        [=, this](const QString& path) {
            if (!hasFileOfKinds(QFileInfo(path).path(), {ClassroomFileKind::Backup})) {
                save(path);
                return;
            }
            confirm(
                this,
                tr("En esa carpeta hay una copia de seguridad. Si la usan tus alumnos, con ella podrían ver todos los resultados y cambiar la clase."),
                tr("Solo la uso yo"), [=] { save(path); });
        });
}

} // namespace puntigato
