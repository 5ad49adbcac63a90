#include "ui/classroom/teacher_page.h"

#include "ui/classroom/pupils_tab.h"
#include "ui/classroom/report_tab.h"
#include "ui/classroom/tournaments_tab.h"
#include "ui/classroom/work_tab.h"
#include "ui_teacher_page.h"

namespace puntigato {

TeacherPage::TeacherPage(Classes& classes, const net::Rooms& rooms, Autosaver& autosaver, Settings& settings,
                         const Actions& actions, QWidget* parent)
    : ClassPage(classes, actions, parent), m_ui(std::make_unique<Ui::TeacherPage>()) {
    m_ui->setupUi(this);
    follow(rooms);
    auto* pupils = new PupilsTab(classes, this);
    auto* report = new ReportTab(classes, settings, this);
    auto* tournaments = new TournamentsTab(classes, this);
    auto* work = new WorkTab(classes, autosaver, settings, this);
    for (QWidget* tab : QWidgetList{pupils, work, m_report = report, tournaments})
        m_ui->tabs->addTab(tab, {});
    const auto exhibiting = [this](void (TeacherPage::*signal)()) {
        return [this, signal](const Match& match) {
            m_exhibit = Exhibit{match};
            emit(this->*signal)();
            m_exhibit.reset();
        };
    };
    m_ui->tabs->setCornerWidget(m_ui->classRoom);
    m_nextReport.setSingleShot(true);
    connect(&m_nextReport, &QTimer::timeout, this, [this] {
        if (m_report->isVisible())
            retranslate();
    });
    connect(m_ui->classRoom, &QPushButton::clicked, this, &TeacherPage::roomRequested);
    bind(m_ui->home, actions.goHome);
    connect(m_ui->tabs, &QTabWidget::currentChanged, this, &TeacherPage::retranslate);
    connect(m_ui->classes, &ClassBox::classChosen, this, &TeacherPage::classChosen);
    connect(m_ui->newClass, &QPushButton::clicked, this, &TeacherPage::newClassRequested);
    connect(m_ui->pupilsView, &QPushButton::clicked, this, &TeacherPage::pupilsViewRequested);
    connect(pupils, &PupilsTab::erased, this, &TeacherPage::erased);
    connect(report, &ReportTab::projectionRequested, this, exhibiting(&TeacherPage::projectionRequested));
    // The way back from the projector must not show the class who needs help.
    connect(report, &ReportTab::projectionRequested, this,
            [this, work] { m_ui->tabs->setCurrentWidget(work); });
    connect(report, &ReportTab::gameRequested, this, exhibiting(&TeacherPage::analysisRequested));
    connect(tournaments, &TournamentsTab::tournamentRequested, this, &TeacherPage::tournamentRequested);
}

TeacherPage::~TeacherPage() = default;

void TeacherPage::showPupils() {
    m_ui->tabs->setCurrentIndex(0);
}

void TeacherPage::showReport() {
    m_ui->tabs->setCurrentWidget(m_report);
}

void TeacherPage::noteResults() {
    if (!m_nextReport.isActive())
        m_nextReport.start(std::chrono::seconds(1));
}

void TeacherPage::refresh() {
    m_ui->retranslateUi(this);
    m_ui->headline->setText(group().terms.name);
    m_ui->classes->refresh(classes());
    m_ui->trouble->setText(classes().trouble());
    m_ui->trouble->setVisible(!m_ui->trouble->text().isEmpty());
    for (int index = 0; const QString& title : {tr("Alumnos"), tr("Trabajo"), tr("Informe"), tr("Torneos")})
        m_ui->tabs->setTabText(index++, title);
    m_ui->classRoom->setVisible(!rooms().hostOfCurrentClass()); // The room's bar leads to it then.
    auto* tab = qobject_cast<ClassTab*>(m_ui->tabs->currentWidget());
    tab->setCarried(isCarried());
    tab->refresh();
}

} // namespace puntigato
