#include "ui/classroom/teacher/teacher_page.h"

#include "school/teaching/backup.h"
#include "ui/classroom/report/intake_dialog.h"
#include "ui/classroom/teacher/day_tab.h"
#include "ui/classroom/teacher/pupils_tab.h"
#include "ui/classroom/teacher/report_tab.h"
#include "ui/classroom/teacher/tournaments_tab.h"
#include "ui_teacher_page.h"

#include <QHideEvent>

namespace puntigato {

TeacherPage::TeacherPage(Classes& classes, const net::Rooms& rooms, const FolderSync& folderSync,
                         OpenGames& games, People& people, Settings& settings, Preferences& preferences,
                         const Actions& actions, QWidget* parent)
    : ClassPage(classes, rooms, actions, parent), m_ui(std::make_unique<Ui::TeacherPage>()) {
    m_ui->setupUi(this);
    auto* pupils = new PupilsTab(classes, settings, this);
    auto* report = new ReportTab(classes, settings, this);
    auto* tournaments = new TournamentsTab(classes, rooms, this);
    m_dayTab = new DayTab(classes, rooms, folderSync, games.saved(), settings, actions, this);
    for (QWidget* tab : QWidgetList{m_dayTab, pupils, m_reportTab = report, tournaments})
        m_ui->tabs->addTab(tab, {});
    const auto analyse = [this, &games](const Match& match) {
        navigateTo(AnalysisRoute{games.analyseCopy(match, match.record.ply())});
    };
    m_reportRefreshTimer.setSingleShot(true);
    connect(&m_reportRefreshTimer, &QTimer::timeout, this, [this] {
        if (m_reportTab->isVisible())
            refreshIfVisible();
    });
    bindAnalyseAction(games, [this] { return exhibit().has_value(); });
    connect(m_dayTab, &DayTab::classRoomRequested, this, &TeacherPage::classRoomRequested);
    connect(m_dayTab, &DayTab::exhibitChanged, this, [this] {
        updateEnabledActions();
        emit exhibitChanged();
    });
    connect(m_dayTab, &DayTab::lessonRequested, this, [this, &people](const Unit& lesson) {
        navigateTo(ExerciseRoute::to(people, lesson, ExerciseRun::Scope::Task));
    });
    connect(m_dayTab, &DayTab::tournamentRequested, tournaments, [this, tournaments] {
        m_ui->tabs->setCurrentWidget(tournaments);
        tournaments->openNewTournamentDialog();
    });
    connect(pupils, &PupilsTab::yearArchived, this, [this] { navigateTo(NewClassRoute()); });
    bindButton(m_ui->back, actions.back);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &TeacherPage::refreshIfVisible);
    connect(&rooms, &net::Rooms::resultsChanged, this, [this] {
        if (!m_reportRefreshTimer.isActive())
            m_reportRefreshTimer.start(std::chrono::seconds(1));
    });
    connect(m_ui->classes, &ClassBox::classChosen, this,
            [this](const QString& id) { navigateTo(TeacherRoute{id}); });
    connect(m_ui->newClass, &QPushButton::clicked, this, [this] { navigateTo(NewClassRoute()); });
    connect(m_ui->pupilsView, &QPushButton::clicked, this, [this] { navigateTo(NamesRoute()); });
    connect(pupils, &PupilsTab::classErased, actions.myClass, &QAction::trigger);
    connect(pupils, &PupilsTab::backupRequested, this, &TeacherPage::backupRequested);
    connect(pupils, &PupilsTab::newPinRequested, this, &TeacherPage::newPinRequested);
    connect(m_ui->remedy, &QPushButton::clicked, this, [this, &classes] {
        if (classes.teacher().hasInheritedPin())
            emit newPinRequested();
        else
            emit backupRequested();
    });
    connect(report, &ReportTab::showOnProjectorRequested, this, [=, &preferences](const Match& position) {
        // Hide the values of the moves on the analysis board, so that the pupils can look for the best move
        // themselves.
        preferences.set(prefs::values, false);
        analyse(position);
    });
    connect(report, &ReportTab::gameRequested, this, analyse);
    connect(tournaments, &TournamentsTab::tournamentRequested, this, [this, &classes](const QString& id) {
        runOrWarn(this, tr("No se pudo abrir el torneo."),
                  [&] { navigateTo(TournamentRoute{std::make_shared<TournamentOrganiser>(classes, id)}); });
    });
}

TeacherPage::~TeacherPage() = default;

std::optional<Exhibit> TeacherPage::exhibit() const {
    return m_dayTab->wall() && m_ui->tabs->currentWidget() == m_dayTab ? m_dayTab->wall()->exhibit()
                                                                       : std::nullopt;
}

bool TeacherPage::closeDetailView() {
    const bool isEnlarged =
        m_dayTab->wall() && m_dayTab->wall()->isVisible() && m_dayTab->wall()->isEnlarged();
    if (isEnlarged)
        m_dayTab->wall()->showWholeWall();
    return isEnlarged;
}

void TeacherPage::showDayTab() {
    m_ui->tabs->setCurrentWidget(m_dayTab);
}

void TeacherPage::importResults(const QString& path) {
    m_ui->tabs->setCurrentWidget(m_reportTab);
    openDialog<IntakeDialog>(classes(), path, this);
}

void TeacherPage::refresh() {
    m_ui->retranslateUi(this);
    m_ui->headline->setText(currentClass().settings.name);
    m_ui->classes->refresh(classes(), ClassBox::Filter::TaughtHere);
    showPinOrBackupReminder();
    for (int index = 0; const QString& title : {tr("Hoy"), tr("Alumnos"), tr("Informe"), tr("Torneos")})
        m_ui->tabs->setTabText(index++, title);
    auto* tab = qobject_cast<ClassTab*>(m_ui->tabs->currentWidget());
    tab->setSyncedByRoom(isSyncedByRoom());
    tab->refresh();
    updateEnabledActions();
    emit exhibitChanged();
}

// Switch away from the report's tab when another page opens. The teacher may show that other page on the
// projector and then come back here. The whole class must not then see the report, which says who needs help.
void TeacherPage::hideEvent(QHideEvent* event) {
    if (!event->spontaneous() && m_ui->tabs->currentWidget() == m_reportTab)
        m_ui->tabs->setCurrentWidget(m_dayTab);
}

void TeacherPage::showPinOrBackupReminder() {
    const bool hasOldPin = classes().teacher().hasInheritedPin();
    m_ui->reminder->setText(
        hasOldPin
            ? tr("La versión anterior copiaba tu PIN a las computadoras de los alumnos. Elige otro.")
            : tr("Si esta computadora falla, solo una copia de seguridad reciente recupera tus clases."));
    m_ui->remedy->setText(hasOldPin ? tr("Elegir otro PIN…") : tr("Hacer la copia…"));
    // The reminder is hidden while the room is open, because the pupils' boards need the space.
    for (QWidget* part : QWidgetList{m_ui->reminder, m_ui->remedy})
        part->setVisible(!isSyncedByRoom() && (hasOldPin || isBackupDue(classes())));
}

} // namespace puntigato
