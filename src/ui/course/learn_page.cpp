#include "ui/course/learn_page.h"

#include "people/ladder/ladder.h"
#include "play/players/game_profile.h"
#include "ui/course/unit_path.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_learn_page.h"

#include <QScrollBar>
#include <QTimer>

namespace puntigato {

LearnPage::LearnPage(People& people, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::LearnPage>()), m_people(people) {
    m_ui->setupUi(this);
    setFocusProxy(m_ui->goOn);
    m_ui->who->follow(people, actions.choosePerson);
    m_ui->teacher->setCat(Level::Medium, Mood::Calm);
    addSections(lessons());
    addSections(puzzleSets());
    chainTabs(QWidgetList{m_ui->goOn, m_ui->mistakes} + QWidgetList(m_tiles.begin(), m_tiles.end()) +
              QWidgetList{m_ui->print, m_ui->startOver, m_ui->puzzles, m_ui->who, m_ui->back});
    serve(actions.choosePerson);
    bind(m_ui->back, actions.back);
    bind(m_ui->print, actions.printPuzzles);
    connect(&people, &People::changed, this, &LearnPage::refresh);
    connect(m_ui->puzzles, &QPushButton::clicked, this, &LearnPage::showPuzzles);
    connect(m_ui->startOver, &QPushButton::clicked, this, &LearnPage::askToStartOver);
    connect(m_ui->mistakes, &QPushButton::clicked, this, [this] {
        if (const auto due = m_people.progress().mistakesDue(QDate::currentDate()))
            go(ExerciseRoute::to(m_people, *due));
    });
    connect(m_ui->goOn, &QPushButton::clicked, this, [this] {
        const Unit* next = m_people.progress().nextUnit();
        go(ExerciseRoute::to(m_people, next ? *next : lessons().front()));
    });
}

LearnPage::~LearnPage() = default;

void LearnPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

void LearnPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    if (!std::exchange(m_wasShown, true)) // After that, it stays where it was left.
        QTimer::singleShot(0, this, &LearnPage::showNext);
}

void LearnPage::addSections(const std::vector<Unit>& units) {
    UnitPath* path = nullptr;
    for (const Unit& unit : units) {
        if (!path || unit.game() != m_tiles.last()->unit().game()) {
            auto* heading = new QLabel(m_ui->path);
            setRole(*heading, "section");
            m_headings.insert(&unit, heading);
            path = new UnitPath(m_ui->path);
            m_ui->sections->addWidget(heading);
            m_ui->sections->addWidget(path);
        }
        m_tiles << path->add(unit);
        connect(m_tiles.last(), &QAbstractButton::clicked, this,
                [this, &unit] { go(ExerciseRoute::to(m_people, unit)); });
    }
}

void LearnPage::refresh() {
    const Progress& progress = m_people.progress();
    for (const auto& [unit, heading] : m_headings.asKeyValueRange())
        heading->setText(
            (unit->kind() == Exercise::Kind::Step ? tr("Lecciones de %1") : tr("Problemas de %1"))
                .arg(titleOf(unit->game())));
    int stars = 0;
    for (UnitTile* tile : std::as_const(m_tiles)) {
        tile->follow(progress);
        stars += progress.starsIn(tile->unit());
    }
    const Unit* next = progress.nextUnit();
    const QString invitation = stars == 0 ? tr("Empieza con «%1»") : tr("Sigue con «%1»");
    m_ui->next->setText(next ? invitation.arg(next->title()) : tr("¡Lo terminaste todo!"));
    m_ui->stars->setText(describeStars(stars, Progress::mostStars * static_cast<int>(m_tiles.size())));
    const QString goOn = stars == 0 ? tr("Empezar") : tr("Seguir");
    m_ui->goOn->setText(next ? goOn : tr("Repetir el curso"));
    m_ui->goOn->setAccessibleDescription(m_ui->next->text());
    const auto due = progress.mistakesDue(QDate::currentDate());
    m_ui->mistakes->setVisible(progress.mistakesOwed() > 0);
    m_ui->mistakes->setEnabled(due.has_value());
    m_ui->mistakes->setText(due ? tr("Mis errores (%1)").arg(due->exercises.size())
                                : tr("Mis errores: otro día"));
    m_ui->startOver->setEnabled(!progress.isEmpty());
}

void LearnPage::showNext() {
    if (const auto next = std::ranges::find(m_tiles, m_people.progress().nextUnit(),
                                            [](const UnitTile* tile) { return &tile->unit(); });
        next != m_tiles.end())
        m_ui->scroll->ensureWidgetVisible(*next, 0, 10);
}

void LearnPage::showPuzzles() {
    m_tiles[std::ssize(lessons())]->setFocus();
    m_ui->scroll->verticalScrollBar()->setValue(m_headings[&puzzleSets().front()]->y());
}

void LearnPage::askToStartOver() {
    confirm(
        this,
        tr("¿Quieres borrar tu progreso en las lecciones, los problemas y tus errores, y empezar de cero? Estará 30 días en la papelera de «Mis partidas»."),
        tr("Borrar"), [this] {
            attempt(this, tr("No se pudo borrar tu progreso."), [this] { m_people.progress().clear(); });
            refresh();
        });
}

} // namespace puntigato
