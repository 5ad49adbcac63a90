#include "ui/classroom/today_page.h"

#include "model/text/lists.h"
#include "model/text/problem.h"
#include "ui/classroom/task_tile.h"
#include "ui/widgets/tab_order.h"
#include "ui_today_page.h"

namespace puntigato {
namespace {

constexpr int tilesInARow = 2;

} // namespace

TodayPage::TodayPage(Classes& classes, const Recorder& recorder, const net::Rooms& rooms,
                     const Actions& actions, QWidget* parent)
    : ClassPage(classes, actions, parent), m_ui(std::make_unique<Ui::TodayPage>()), m_recorder(recorder) {
    m_ui->setupUi(this);
    for (int column = 0; column < tilesInARow; ++column)
        m_ui->grid->setColumnStretch(column, 1);
    follow(rooms);
    connect(&rooms, &net::Rooms::resultsChanged, this, &TodayPage::retranslate);
    bind(m_ui->home, actions.goHome);
    for (const auto& [button, signal] : {std::pair(m_ui->others, &TodayPage::namesRequested),
                                         {m_ui->partner, &TodayPage::partnerRequested},
                                         {m_ui->tableGame, &TodayPage::tableGameRequested},
                                         {m_ui->handIn, &TodayPage::handInRequested}})
        connect(button, &QPushButton::clicked, this, signal);
}

TodayPage::~TodayPage() = default;

void TodayPage::refresh() {
    m_ui->retranslateUi(this);
    QString trouble = m_recorder.trouble().isEmpty()
                          ? QString()
                          : tr("Tus resultados no se están guardando. %1 Entrégalos antes de cerrar.")
                                .arg(m_recorder.trouble());
    QStringList names;
    QList<PupilScores> scores;
    for (const Pupil& pupil : classes().present()) {
        names << pupil.name;
        scores << PupilScores();
        try {
            scores.last() = classes().folder().scoresOf(pupil.id);
        } catch (const Problem& problem) {
            trouble = problem.message();
        }
    }
    const int left = showTasks(scores);
    const bool hasWork = !m_tiles.isEmpty() && !m_tiles.first()->isHidden();
    const QString ifDone =
        isCarried() ? tr("¡Todo hecho!") : tr("¡Todo hecho! Solo falta entregar los resultados.");
    const QString ifNoneLeft = hasWork ? ifDone : tr("Hoy no hay tareas.");
    m_ui->greeting->setText(tr("¡Hola, %1!").arg(listOfAll(names)));
    m_ui->left->setText(left > 0 ? tr("Queda(n) %n tarea(s).", nullptr, left) : ifNoneLeft);
    setAccessibleName(m_ui->greeting->text() + ' ' + m_ui->left->text());
    m_ui->teacher->setCat(Level::Medium, left == 0 ? Mood::Pleased : Mood::Calm);
    m_ui->partner->setVisible(names.size() < std::min<qsizetype>(mostAtAComputer, group().pupils.size()));
    m_ui->tableGame->setVisible(names.size() == 2 && !isCarried());
    m_ui->handIn->setVisible(!isCarried());
    setRole(*m_ui->handIn, hasWork && left == 0 ? "primary" : "");
    m_ui->trouble->setText(trouble);
    m_ui->trouble->setVisible(!trouble.isEmpty());
    chainTabs(QWidgetList{this} + QWidgetList(m_tiles.begin(), m_tiles.end()) +
              QWidgetList{m_ui->partner, m_ui->tableGame, m_ui->handIn, m_ui->others, m_ui->home});
}

// Those who sit together are as far along as the last of them.
int TodayPage::showTasks(const QList<PupilScores>& scores) {
    QList<Task> tasks = group().knownTasks();
    tasks.removeIf([&](const Task& task) { return !task.isForToday || scores.isEmpty(); });
    while (m_tiles.size() < tasks.size()) {
        const auto index = static_cast<int>(m_tiles.size());
        auto* tile = new TaskTile(m_ui->tiles);
        m_ui->grid->addWidget(tile, index / tilesInARow, index % tilesInARow);
        m_doubleClicks.forbid(*tile);
        connect(tile, &TaskTile::clicked, this, [this, tile] { emit taskChosen(Task(tile->task())); });
        m_tiles << tile;
    }
    int left = 0;
    for (int index = 0; index < m_tiles.size(); ++index) {
        m_tiles[index]->setVisible(index < tasks.size());
        if (index >= tasks.size())
            continue;
        const auto of = [&](const PupilScores& each) { return Attainment::of(tasks[index], each); };
        Attainment least =
            of(std::ranges::min(scores, {}, [&](const PupilScores& each) { return of(each).done; }));
        if (rooms().classGuest() && rooms().classGuest()->isDone(tasks[index].id))
            least = {least.goal, least.goal, true};
        left += least.isDone() ? 0 : 1;
        m_tiles[index]->setTask(tasks[index], least, !least.isDone() && left == 1);
    }
    return left;
}

} // namespace puntigato
