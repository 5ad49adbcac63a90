#include "ui/path/path_page.h"

#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "text/lists.h"
#include "ui/page/step_route.h"
#include "ui/path/chapter_row.h"
#include "ui/widgets/choice_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_path_page.h"

#include <QTimer>

namespace puntigato {

PathPage::PathPage(Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::PathPage>()), m_careers(careers), m_lobby(lobby) {
    m_ui->setupUi(this);
    // The page itself takes the focus, so that no button looks selected until the user presses Tab.
    setFocusPolicy(Qt::ClickFocus);
    m_ui->who->connectTo(lobby.people(), actions.choosePerson);
    QWidgetList controls{this,          m_ui->goOn,      m_ui->leap,    m_ui->mistakes,
                         m_ui->puzzles, m_ui->boxesPath, m_ui->gridPath};
    for (const Chapter& chapter : chapters()) {
        m_ui->rows->addWidget(m_chapterRows.emplace_back(new ChapterRow(chapter, m_ui->chapters)));
        for (StepTile* tile : m_chapterRows.last()->tiles()) {
            controls << tile;
            connect(tile, &StepTile::clicked, this,
                    [this, tile] { navigateTo(startStepAndGetRoute(tile->step(), m_lobby)); });
        }
    }
    setTabOrderOf(controls + QWidgetList{m_ui->startOver, m_ui->who, m_ui->back});

    bindAction(actions.choosePerson);
    bindButton(m_ui->back, actions.back);
    connect(&careers, &Careers::changed, this, &PathPage::refresh);
    connect(m_ui->boxesPath, &QPushButton::clicked, this, [this] { choosePath(Path::Boxes); });
    connect(m_ui->gridPath, &QPushButton::clicked, this, [this] { choosePath(Path::Grid); });
    connect(m_ui->puzzles, &QPushButton::clicked, this, &PathPage::askForPuzzleSet);
    connect(m_ui->startOver, &QPushButton::clicked, this, &PathPage::askToEraseProgress);
    connect(m_ui->goOn, &QPushButton::clicked, this, [this] {
        if (const Step* next = m_careers.knowledge().next(m_shownPath))
            navigateTo(startStepAndGetRoute(*next, m_lobby));
    });
    connect(m_ui->leap, &QPushButton::clicked, this, [this] {
        if (const auto cat = m_careers.ofCurrentPerson().catToSkipTo())
            navigateTo(startStepAndGetRoute(chapterOf(*cat).duel(), m_lobby));
    });
    connect(m_ui->mistakes, &QPushButton::clicked, this, [this] {
        if (const auto due =
                m_lobby.people().progress().mistakesDue(m_careers.knowledge(), QDate::currentDate()))
            navigateTo(ExerciseRoute::to(m_lobby.people(), *due));
    });
}

PathPage::~PathPage() = default;

void PathPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

void PathPage::showEvent(QShowEvent* /*event*/) {
    m_lobby.people().progress().reload();
    m_careers.refresh();
    refresh();
}

void PathPage::choosePath(Path path) {
    m_shownPath = path;
    refresh();
}

void PathPage::refresh() {
    if (!isVisible())
        return;
    const Knowledge knowledge = m_careers.knowledge();
    const Progress& progress = m_lobby.people().progress();
    for (ChapterRow* row : std::as_const(m_chapterRows)) {
        row->updateFrom(knowledge);
        row->setVisible(row->chapter().path == m_shownPath);
    }
    if (const Chapter* current = &knowledge.chapterOfNextStep(m_shownPath);
        std::exchange(m_chapterLastScrolledTo, current) != current)
        // The scroll is put off until Qt returns to the event loop, so that the chapters' rows have been laid
        // out.
        QTimer::singleShot(0, this, &PathPage::scrollToCurrentChapter);
    m_ui->boxesPath->setText(titleOf(mainGame));
    m_ui->gridPath->setText(joinWithAnd({titleOf(Game::Gato), titleOf(Game::Classic)}));
    setStyleRole(*m_ui->boxesPath, m_shownPath == Path::Boxes ? "current" : "");
    setStyleRole(*m_ui->gridPath, m_shownPath == Path::Grid ? "current" : "");
    m_ui->stars->setCount(knowledge.stars());
    showLearntIdeas(knowledge);

    const Step* next = knowledge.next(m_shownPath);
    m_ui->goOn->setVisible(next != nullptr);
    m_ui->goOn->setText(knowledge.isEmpty() ? tr("Empezar") : tr("Seguir"));
    m_ui->goOn->setAccessibleDescription(next ? next->title() : QString());
    const auto leap = m_shownPath == Path::Boxes ? m_careers.ofCurrentPerson().catToSkipTo() : std::nullopt;
    m_ui->leap->setVisible(leap.has_value());
    if (leap)
        m_ui->leap->setText(tr("Ya sé jugar: reto a %1").arg(catName(*leap)));
    const auto due = progress.mistakesDue(knowledge, QDate::currentDate());
    m_ui->mistakes->setVisible(due.has_value());
    m_ui->mistakes->setText(tr("Mis errores (%1)").arg(due ? due->exercises.size() : 0));
    // The button that erases progress is hidden whenever the "Mis partidas" page is unavailable, as it is for
    // pupils during class time. Only that page can restore erased progress.
    m_ui->startOver->setVisible(!progress.isEmpty() && menuActions().myGames->isVisible());
}

void PathPage::showLearntIdeas(const Knowledge& knowledge) {
    constexpr qsizetype maxIdeasShown = 3;
    const auto best = knowledge.strongestCatBeaten(m_shownPath);
    const Level cat = best.value_or(knowledge.chapter(m_shownPath).cat);
    const QString beaten = cat == Level::Perfect ? tr("Ya empatas con %1") : tr("Ya ganas a %1");
    m_ui->face->setCat(cat, best ? Mood::Pleased : Mood::Calm);
    m_ui->best->setText((best ? beaten : tr("%1 te espera")).arg(catName(cat)));
    QStringList ideas;
    for (const Chapter& chapter : chaptersOf(m_shownPath))
        if (std::ranges::any_of(chapter.steps, [&](const Step& step) {
                return step.kind == Step::Kind::Lesson && knowledge.isDone(step);
            }))
            ideas << "• " + chapter.title();
    m_ui->known->setText(
        ideas.isEmpty() ? QString()
                        : tr("Lo último que aprendiste:") + '\n' +
                              ideas.mid(std::max<qsizetype>(0, ideas.size() - maxIdeasShown)).join('\n'));
    setAccessibleDescription(m_ui->stars->accessibleName() + ". " + m_ui->best->text());
}

void PathPage::scrollToCurrentChapter() {
    m_ui->chapters->layout()->activate();
    m_ui->scroll->ensureWidgetVisible(m_chapterRows[m_chapterLastScrolledTo - chapters().data()], 0,
                                      m_ui->scroll->height());
}

void PathPage::askForPuzzleSet() {
    QList<ChoiceDialog::Choice> sets;
    for (const Unit& set : puzzleSets())
        if ((set.game() == mainGame) == (m_shownPath == Path::Boxes))
            sets << ChoiceDialog::Choice{"puzzleSet", set.title(), [this, &set] {
                                             navigateTo(ExerciseRoute::to(m_lobby.people(), set));
                                         }};
    openDialog<ChoiceDialog>(tr("Más problemas"), tr("Del más fácil al más difícil."), sets, this);
}

void PathPage::askToEraseProgress() {
    confirm(
        this,
        tr("¿Quieres borrar tu progreso en las lecciones, los problemas y tus errores, y empezar de cero? Estará 30 días en la papelera de «Mis partidas»."),
        tr("Borrar"), [this] {
            runOrWarn(this, tr("No se pudo borrar tu progreso."),
                      [this] { m_lobby.people().progress().clear(); });
            refresh();
        });
}

} // namespace puntigato
