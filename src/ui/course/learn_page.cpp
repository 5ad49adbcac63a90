#include "ui/course/learn_page.h"

#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_learn_page.h"

namespace puntigato {

/// A unit, or the heading of the game that it is the first unit of.
struct LearnPage::Row : QTreeWidgetItem {
    Row(QTreeWidget& list, const Unit& about, bool heads)
        : QTreeWidgetItem(&list), unit(&about), isHeading(heads) {}

    const Unit* unit;
    bool isHeading;
};

LearnPage::LearnPage(Progress& progress, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::LearnPage>()), m_progress(progress) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->goOn);
    chainTabs({m_ui->goOn, m_ui->print, m_ui->startOver, m_ui->home, m_ui->lessons, m_ui->puzzles});
    addRows(*m_ui->lessons, lessons());
    addRows(*m_ui->puzzles, puzzleSets());
    serve(actions.goHome);
    bind(m_ui->home, actions.goHome);
    bind(m_ui->print, actions.printPuzzles);
    connect(m_ui->startOver, &QPushButton::clicked, this, &LearnPage::askToStartOver);
    connect(m_ui->goOn, &QPushButton::clicked, this, [this] {
        const Unit* next = m_progress.nextUnit();
        emit unitRequested(next ? *next : lessons().front());
    });
}

LearnPage::~LearnPage() = default;

void LearnPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

void LearnPage::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LearnPage::addRows(QTreeWidget& list, const std::vector<Unit>& units) {
    for (const Unit& unit : units) {
        if (&unit == &units.front() || unit.game != m_rows.last()->unit->game) {
            m_rows << new Row(list, unit, true);
            QFont bold;
            bold.setBold(true);
            m_rows.last()->setFont(0, bold);
            m_rows.last()->setFlags(Qt::NoItemFlags);
        }
        m_rows << new Row(list, unit, false);
        m_rows.last()->setTextAlignment(1, Qt::AlignRight | Qt::AlignVCenter);
    }
    list.header()->setStretchLastSection(false);
    list.header()->setSectionResizeMode(0, QHeaderView::Stretch);
    list.header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    list.viewport()->setCursor(Qt::PointingHandCursor);
    for (const auto signal : {&QTreeWidget::itemClicked, &QTreeWidget::itemActivated})
        connect(&list, signal, this, [this](QTreeWidgetItem* item) {
            if (const auto* row = dynamic_cast<Row*>(item); row && !row->isHeading && isVisible())
                emit unitRequested(*row->unit);
        });
}

void LearnPage::refresh() {
    int solvedInAll = 0;
    for (Row* row : std::as_const(m_rows)) {
        row->setText(0, row->isHeading ? titleOf(row->unit->game) : row->unit->title());
        if (row->isHeading)
            continue;
        const int solved = m_progress.solvedIn(*row->unit);
        const auto all = std::ssize(row->unit->exercises);
        row->setText(1, solved == all ? tr("¡Hecho!") : tr("%1 de %2").arg(solved).arg(all));
        row->setData(0, Qt::AccessibleTextRole, QString(row->text(0) + ", " + row->text(1)));
        solvedInAll += solved;
    }
    const Unit* next = m_progress.nextUnit();
    const QString goOn = solvedInAll == 0 ? tr("Empezar: %1") : tr("Seguir: %1");
    m_ui->goOn->setText(next ? goOn.arg(next->title()) : tr("¡Lo terminaste todo! Repetir el curso"));
    m_ui->startOver->setEnabled(solvedInAll > 0);
    m_ui->trouble->setText(m_progress.trouble());
    m_ui->trouble->setVisible(!m_ui->trouble->text().isEmpty());
}

void LearnPage::askToStartOver() {
    auto* box = makeWarning(
        this, tr("¿Quieres borrar tu progreso en las lecciones y los problemas, y empezar de cero?"),
        QMessageBox::Yes | QMessageBox::No);
    box->setDefaultButton(QMessageBox::No);
    connect(box->button(QMessageBox::Yes), &QAbstractButton::clicked, this, [this] {
        m_progress.clear();
        refresh();
    });
    box->open();
}

} // namespace puntigato
