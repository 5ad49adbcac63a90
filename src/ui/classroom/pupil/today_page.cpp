#include "ui/classroom/pupil/today_page.h"

#include "text/lists.h"
#include "text/typed_text.h"
#include "ui/classroom/pupil/task_tile.h"
#include "ui/widgets/tab_order.h"
#include "ui_today_page.h"

#include <QDir>

namespace puntigato {
namespace {

constexpr int taskTilesPerRow = 2;

} // namespace

TodayPage::TodayPage(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync, Lobby& lobby,
                     const Actions& actions, QWidget* parent)
    : ClassPage(classes, rooms, actions, parent),
      m_ui(std::make_unique<Ui::TodayPage>()),
      m_folderSync(folderSync),
      m_lobby(lobby) {
    m_ui->setupUi(this);
    for (int column = 0; column < taskTilesPerRow; ++column)
        m_ui->grid->setColumnStretch(column, 1);
    m_ui->handedIn->setAlignment(Qt::AlignRight | Qt::AlignVCenter);
    connect(&classes, &Classes::seatingChanged, this, &TodayPage::refreshIfVisible);
    connect(&folderSync, &FolderSync::changed, this, &TodayPage::refreshIfVisible);
    connect(&rooms, &net::Rooms::changed, this, &TodayPage::refreshIfVisible);
    bindButton(m_ui->toPath, actions.path);
    connect(m_ui->leaveClass, &QPushButton::clicked, this, &TodayPage::endClassRequested);
    connect(m_ui->others, &QPushButton::clicked, this, [this] { navigateTo(NamesRoute()); });
    connect(m_ui->partner, &QPushButton::clicked, this, [this] { navigateTo(PartnerRoute()); });
    connect(m_ui->tableGame, &QPushButton::clicked, this, &TodayPage::tournamentGameRequested);
    connect(m_ui->handIn, &QPushButton::clicked, this, &TodayPage::handInRequested);
}

TodayPage::~TodayPage() = default;

void TodayPage::refresh() {
    m_ui->retranslateUi(this);
    QStringList names;
    for (const Pupil& pupil : classes().present())
        names << pupil.name;
    const int tasksLeft = showTasks(readScoresOf(classes().present(), classes().folder()));
    const bool hasWork = !m_tiles.isEmpty() && !m_tiles.first()->isHidden();
    const QString ifNoneLeft =
        hasWork ? tr("¡Todo hecho! Puedes seguir por tu camino.") : tr("Hoy no hay tareas.");
    const auto* pupil = rooms().role<net::PupilRole>();
    m_ui->tables->setText(pupil ? pupil->room().describeTableAssignments().join('\n') : QString());
    m_ui->tables->setVisible(!m_ui->tables->text().isEmpty());
    m_ui->greeting->setText(tr("¡Hola, %1!").arg(joinWithAnd(names)));
    m_ui->left->setText(tasksLeft > 0 ? tr("Queda(n) %n tarea(s).", nullptr, tasksLeft) : ifNoneLeft);
    setAccessibleName(m_ui->greeting->text() + ' ' + m_ui->left->text());
    m_ui->teacher->setCat(Level::Medium, tasksLeft == 0 ? Mood::Pleased : Mood::Calm);
    m_ui->others->setVisible(!rooms().isAtTable());
    m_ui->partner->setVisible(!rooms().isAtTable() &&
                              names.size() <
                                  std::min<qsizetype>(maxPupilsPerComputer, currentClass().pupils.size()));
    m_ui->tableGame->setVisible(names.size() == 2 && !isSyncedByRoom());
    m_ui->leaveClass->setVisible(!rooms().isConnectedToClassRoom());
    setStyleRole(*m_ui->toPath, hasWork && tasksLeft == 0 ? "primary" : "");
    showHandInStatus();
    setTabOrderOf(QWidgetList{this} + QWidgetList(m_tiles.begin(), m_tiles.end()) +
                  QWidgetList{m_ui->partner, m_ui->toPath, m_ui->tableGame, m_ui->handIn, m_ui->others,
                              m_ui->leaveClass});
}

void TodayPage::startTask(const Task& task) {
    if (const auto* duelToWin = task.duelToWin())
        navigateTo(GameRoute{m_lobby.resumeTodaysOrStartDuel(duelToWin->game, duelToWin->rival)});
    else
        navigateTo(ExerciseRoute::to(m_lobby.people(), *task.unit(), ExerciseRun::Scope::Task));
}

void TodayPage::showHandInStatus() {
    const bool usesFolder = !isSyncedByRoom() && !classes().isTaughtHere();
    const bool isWaiting = m_folderSync.hasResultsWaiting();
    const QString folder = classes().folder().localStateOrDefault().resultsFolder;
    const QString ifNoneWait =
        folder.isEmpty() ? QString() : tr("Se entregan solos en «%1».").arg(excerpt(QDir(folder).dirName()));
    const QString ifUsesFolder = isWaiting ? tr("Hay resultados sin entregar.") : ifNoneWait;
    m_ui->handedIn->setText(usesFolder ? ifUsesFolder : QString());
    m_ui->handIn->setText(isWaiting ? tr("Entregar los resultados") : tr("Entregar en otra carpeta…"));
    m_ui->handIn->setVisible(usesFolder);
}

int TodayPage::showTasks(const PupilsWithScores& pupilsWithScores) {
    const QList<Task> tasks = tasksToday(currentClass(), pupilsWithScores);
    while (m_tiles.size() < tasks.size()) {
        const auto index = static_cast<int>(m_tiles.size());
        auto* tile = new TaskTile(m_ui->tiles);
        m_ui->grid->addWidget(tile, index / taskTilesPerRow, index % taskTilesPerRow);
        m_doubleClickGuard.blockDoubleClicks(*tile);
        connect(tile, &TaskTile::clicked, this, [this, tile] { startTask(Task(tile->task())); });
        m_tiles << tile;
    }
    int tasksLeft = 0;
    for (int index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->setVisible(index < tasks.size());
        if (index >= tasks.size())
            continue;
        TaskProgress slowestProgress = TaskProgress::ofSlowest(tasks[index], pupilsWithScores);
        if (const auto* pupil = rooms().role<net::PupilRole>();
            pupil && pupil->room().isDone(tasks[index].id))
            slowestProgress = {slowestProgress.goal, slowestProgress.goal, true};
        tasksLeft += slowestProgress.isDone() ? 0 : 1;
        m_tiles[index]->setTask(tasks[index], slowestProgress, !slowestProgress.isDone() && tasksLeft == 1);
    }
    return tasksLeft;
}

} // namespace puntigato
