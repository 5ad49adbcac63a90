#include "ui/window/main_window.h"

#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "ui/access/announce.h"
#include "ui/board/board_view.h"
#include "ui/board/game_faces.h"
#include "ui/course/exercise_page.h"
#include "ui/game/game_page.h"
#include "ui/help/help_dialog.h"
#include "ui/history/history_dialog.h"
#include "ui/home/home_page.h"
#include "ui/players/players_dialog.h"
#include "ui/sheets/sheets_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/keys.h"
#include "ui/window/magnifier.h"
#include "ui/window/placement.h"
#include "ui_main_window.h"

#include <QAbstractButton>
#include <QDropEvent>
#include <QMimeData>

namespace puntigato {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Referee& referee, Autosaver& autosaver, Settings& settings, Pace usualPace)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_referee(referee),
      m_autosaver(autosaver),
      m_settings(settings),
      m_preferences(settings, usualPace),
      m_files(*this, referee, autosaver, settings, m_preferences),
      m_study(*this, autosaver.folder(), m_preferences) {
    applyTheme(m_preferences.theme());
    m_ui->setupUi(this);
    m_menus = std::make_unique<Menus>(*m_ui, referee, m_preferences);
    m_placement = std::make_unique<Placement>(*this, settings);
    m_ui->fullScreen->setChecked(isFullScreen());
    m_magnifier = std::make_unique<Magnifier>(*m_ui->pages);
    applyPreferences(); // Before there are pages, which would all be styled twice.
    m_home = new HomePage(referee, autosaver, m_ui->pages);

    connectHome();
    connectStudy();
    connectMenus();
    connect(&m_preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    connect(&m_files, &FileCommands::opened, this, &MainWindow::showGame);
    connect(&referee, &Referee::gameStarted, this, &MainWindow::showGame);
    connect(&autosaver, &Autosaver::savingFailed, this, [this](WriteFault fault, const QString& path) {
        m_savingFault = {fault, path};
        showTexts();
        announce(*this, m_ui->savingNotice->text());
    });
    connect(&autosaver, &Autosaver::savingResumed, this, [this] {
        m_savingFault.reset();
        showTexts();
    });
    showHome();
}

// The pages and dialogs refer to members, so they go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<QDialog*>(Qt::FindDirectChildrenOnly));
    delete takeCentralWidget();
}

void MainWindow::play(const Setup& setup) {
    m_referee.start(setup);
}

void MainWindow::propose(const Setup& setup) {
    m_proposed.insert(setup.game, setup);
    m_home->setSetup(setup.game, setup);
}

void MainWindow::connectHome() {
    connect(m_home, &HomePage::playRequested, this, &MainWindow::playCard);
    connect(m_home, &HomePage::optionsRequested, this,
            [this](Game game) { askForPlayers(knownSetup(game).value_or(defaultSetup(game))); });
    connect(m_home, &HomePage::historyRequested, this, &MainWindow::openHistory);
    connect(m_home, &HomePage::sheetsRequested, this, &MainWindow::openSheets);
    connect(m_home, &HomePage::continueRequested, this, [this](const QString& path) {
        if (path.isEmpty()) {
            m_referee.lookAtLast();
            showGame();
        } else if (!open(path)) {
            m_home->refresh();
        }
    });
}

void MainWindow::connectStudy() {
    connect(m_home, &HomePage::courseRequested, &m_study, &StudyNavigator::openCourse);
    connect(&m_study, &StudyNavigator::pageRequested, this, &MainWindow::showPage);
    connect(&m_study, &StudyNavigator::homeRequested, this, &MainWindow::showHome);
    connect(&m_study, &StudyNavigator::gameRequested, this, &MainWindow::showGame);
    connect(&m_study, &StudyNavigator::printRequested, this, [this] { openSheets()->choosePuzzles(); });
}

void MainWindow::connectMenus() {
    const auto on = [](QAction* action, auto... slot) { connect(action, &QAction::triggered, slot...); };
    on(m_ui->options, this, &MainWindow::changePlayers);
    on(m_ui->goHome, this, &MainWindow::showHome);
    on(m_ui->myGames, this, &MainWindow::openHistory);
    on(m_ui->openFile, &m_files, &FileCommands::askToOpen);
    on(m_ui->saveAs, &m_files, &FileCommands::askToSave);
    on(m_ui->exportImage, &m_files, &FileCommands::askToExport);
    on(m_ui->printSheets, this, &MainWindow::openSheets);
    on(m_ui->quit, this, &MainWindow::close);
    on(m_ui->readScore, this, [this] { gamePage().readScoreAloud(); });
    on(m_ui->zoomIn, this, [this] { boardOnShow().zoomBy(1); });
    on(m_ui->zoomOut, this, [this] { boardOnShow().zoomBy(-1); });
    on(m_ui->zoomFit, this, [this] { boardOnShow().setZoom(1); });
    on(m_ui->fullScreen, this, [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    on(m_ui->askHint, this, &MainWindow::askForHint);
    on(m_ui->reviewGame, this, [this] { m_study.openReview(m_referee.match()); });
    on(m_ui->course, &m_study, &StudyNavigator::openCourse);
    on(m_ui->printPuzzles, &m_study, &StudyNavigator::printRequested);
    on(m_ui->rules, this, [this] { openHelp(isPlaying() ? m_referee.setup().game : mainGame); });
    on(m_ui->keys, this, [this] { openHelp(std::nullopt); });
    on(m_ui->about, this, [this] { openAbout(this); });
}

void MainWindow::showTexts() {
    setWindowTitle(isPlaying() ? titleOf(m_referee.setup().game) + " – Puntigato" : "Puntigato");
    m_ui->savingNotice->setText(
        m_savingFault ? savingNotice(m_autosaver, m_savingFault->fault, m_savingFault->path) : QString());
    m_ui->savingNotice->setVisible(m_savingFault.has_value());
}

void MainWindow::applyPreferences() {
    applyTheme(m_preferences.theme());
    m_magnifier->fit(size(), isFullScreen());
    m_referee.setPace(m_preferences.pace());
}

GamePage& MainWindow::gamePage() {
    if (!m_game) {
        m_game = new GamePage(m_referee, m_preferences, m_ui->pages);
        connect(m_game, &GamePage::homeRequested, this, &MainWindow::showHome);
        connect(m_game, &GamePage::reviewRequested, m_ui->reviewGame, &QAction::trigger);
        connect(m_game, &GamePage::promotionRequested, this, &MainWindow::playAndRemember);
    }
    return *m_game;
}

bool MainWindow::isPlaying() const {
    return m_ui->pages->currentWidget() == m_game;
}

BoardView& MainWindow::boardOnShow() const {
    return *m_ui->pages->currentWidget()->findChild<BoardView*>();
}

void MainWindow::askForHint() {
    if (auto* exercise = qobject_cast<ExercisePage*>(m_ui->pages->currentWidget()))
        exercise->askForHint();
    else
        gamePage().askForHint();
}

std::optional<Setup> MainWindow::knownSetup(Game game) const {
    if (const auto proposed = m_proposed.find(game); proposed != m_proposed.end())
        return *proposed;
    return m_settings.remembersSetup(game) ? std::optional(m_settings.setup(game)) : std::nullopt;
}

void MainWindow::playCard(Game game) {
    const auto known = knownSetup(game);
    if (!known && faceOf(game).asksForPlayersFirst)
        askForPlayers(defaultSetup(game));
    else
        playNext(known.value_or(defaultSetup(game)));
}

/// The players take turns at starting, also from one day to the next.
void MainWindow::playNext(const Setup& setup) {
    noteWhoStartsNext();
    if (m_referee.hasGame() && m_referee.setup() == setup)
        m_referee.start(setup, m_referee.match().seatInOrder(1));
    else
        m_referee.start(setup, m_proposed.contains(setup.game) ? 0 : m_settings.nextStarter(setup));
}

void MainWindow::noteWhoStartsNext() {
    if (m_referee.hasGame() && !m_referee.match().isUntouched() &&
        rulesOf(m_referee.setup().game).starter == GameRules::Starter::Rotates)
        m_settings.setNextStarter(m_referee.setup(), m_referee.match().seatInOrder(1));
}

void MainWindow::remember(const Setup& setup) {
    m_proposed.remove(setup.game);
    m_settings.setSetup(setup);
}

void MainWindow::playAndRemember(const Setup& setup) {
    remember(setup);
    playNext(setup);
}

void MainWindow::showHome() {
    for (const Game game : allGames)
        m_home->setSetup(game, knownSetup(game));
    showPage(m_home, Menus::Page::Home);
}

void MainWindow::showGame() {
    showPage(&gamePage(), Menus::Page::Game);
}

// Away from its page the game waits, just as it stands.
void MainWindow::showPage(QWidget* page, Menus::Page kind) {
    if (m_ui->pages->indexOf(page) < 0) {
        m_ui->pages->addWidget(page);
        m_magnifier->fitLayouts();
        m_doubleClicks.watch(*page);
    }
    m_referee.setPaused(page != m_game);
    m_ui->pages->setCurrentWidget(page);
    page->setFocus();
    showTexts();
    m_menus->setPage(kind);
}

PlayersDialog* MainWindow::askForPlayers(const Setup& setup) {
    auto* dialog = openDialog<PlayersDialog>(setup, this);
    connect(dialog, &PlayersDialog::newGameChosen, this, &MainWindow::playAndRemember);
    return dialog;
}

void MainWindow::changePlayers() {
    m_referee.setPaused(true); // The machine that is about to be replaced must not play on.
    PlayersDialog* dialog = askForPlayers(m_referee.setup());
    if (!m_referee.match().position().isOver())
        dialog->applyTo(m_referee.match());
    connect(dialog, &PlayersDialog::finished, this, [this] { m_referee.setPaused(false); });
    connect(dialog, &PlayersDialog::playersChosen, this, [this](const Setup& setup) {
        remember(setup);
        m_referee.setPlayers(setup.players);
    });
}

void MainWindow::openHistory() {
    m_referee.setPaused(true); // The list would not follow a game that went on behind it.
    const auto* dialog = openDialog<HistoryDialog>(m_autosaver, m_settings, this);
    connect(dialog, &HistoryDialog::finished, this, [this, hadGame = m_referee.hasGame()] {
        if (isPlaying() && m_referee.hasGame())
            return m_referee.setPaused(false);
        if (hadGame && !m_referee.hasGame()) // It was deleted.
            showHome();
        m_home->refresh();
    });
    connect(dialog, &HistoryDialog::openRequested, this, &MainWindow::open);
    connect(dialog, &HistoryDialog::replayRequested, this, [this](const QString& path) {
        if (open(path))
            gamePage().replay();
    });
}

SheetsDialog* MainWindow::openSheets() {
    return openDialog<SheetsDialog>(isPlaying() ? std::optional(Sheet{m_referee.setup(), m_referee.shown()})
                                                : std::nullopt,
                                    m_settings, this);
}

void MainWindow::openHelp(std::optional<Game> rules) {
    auto* dialog = openDialog<HelpDialog>(m_menus->commands(), m_settings, this);
    rules ? dialog->showRules(*rules) : dialog->showKeys();
}

bool MainWindow::event(QEvent* event) {
    if (!m_magnifier) // Still being built.
        return QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::LanguageChange:
        m_ui->retranslateUi(this);
        m_menus->showChoices();
        showTexts();
        break;
    case QEvent::Resize:
    case QEvent::WindowStateChange:
        m_ui->fullScreen->setChecked(isFullScreen());
        m_magnifier->fit(size(), isFullScreen());
        break;
    default: break;
    }
    return QMainWindow::event(event);
}

// Keys that no page wanted. Enter presses the focused button, as it would in a dialog.
void MainWindow::keyPressEvent(QKeyEvent* event) {
    auto* button = qobject_cast<QAbstractButton*>(focusWidget());
    if (button && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter))
        button->click();
    else if (event->key() == Qt::Key_Escape)
        setWindowState(windowState() & ~Qt::WindowFullScreen);
    else if (event->modifiers() == Qt::ControlModifier && unshiftedDigit(*event) == 0)
        m_ui->zoomFit->trigger();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (droppedFile(*event).isEmpty())
        return;
    event->setDropAction(Qt::CopyAction); // A move would have the file manager delete the original.
    event->accept();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    open(droppedFile(*event));
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!m_files.mayClose())
        return event->ignore();
    m_referee.setPaused(true);
    m_placement->save();
    noteWhoStartsNext();
    QMainWindow::closeEvent(event);
}

} // namespace puntigato
