#include "ui/window/main_window.h"

#include "ui/access/announce.h"
#include "ui/board/board_view.h"
#include "ui/game/game_page.h"
#include "ui/game_faces.h"
#include "ui/help/help_dialog.h"
#include "ui/history/history_dialog.h"
#include "ui/home/home_page.h"
#include "ui/players/players_dialog.h"
#include "ui/sheets/sheets_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/window/magnifier.h"
#include "ui_main_window.h"

#include <QDropEvent>
#include <QMimeData>

namespace puntigato {
namespace {

QString droppedFile(const QDropEvent& event) {
    return event.mimeData()->urls().value(0).toLocalFile();
}

} // namespace

MainWindow::MainWindow(Referee& referee, Keeper& keeper, Settings& settings, Pace usualPace)
    : m_ui(std::make_unique<Ui::MainWindow>()),
      m_referee(referee),
      m_keeper(keeper),
      m_settings(settings),
      m_preferences(settings, usualPace),
      m_files(*this, referee, keeper, m_preferences),
      m_study(*this, keeper.folder(), m_preferences) {
    applyTheme(m_preferences.theme());
    m_ui->setupUi(this);
    connect(&m_preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    m_home = new HomePage(referee, keeper, this);
    m_game = new GamePage(referee, m_preferences, this);
    m_ui->pages->addWidget(m_home);
    m_ui->pages->addWidget(m_game);
    m_magnifier = std::make_unique<Magnifier>(*m_ui->pages);

    connectHome();
    connectStudy();
    connectGameMenus();
    connectViewMenus();
    connectLearnMenu();
    connect(&m_files, &FileCommands::opened, this, &MainWindow::showGame);
    connect(&referee, &Referee::gameStarted, this, &MainWindow::showGame);
    connect(&referee, &Referee::positionChanged, this, &MainWindow::showActions);
    connect(&keeper, &Keeper::savingFailed, this, [this](WriteFault fault, const QString& path) {
        m_savingFault = {fault, path};
        showTexts();
        announce(*this, m_ui->savingNotice->text());
    });
    connect(&keeper, &Keeper::savingResumed, this, [this] {
        m_savingFault.reset();
        showTexts();
    });

    resizeWithinScreen(*this, settings.windowSize().value_or(QSize(1000, 730)));
    if (settings.get(prefs::maximised))
        setWindowState(Qt::WindowMaximized);
    applyPreferences();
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
            m_referee.lookAt(m_referee.record().cursor());
            showGame();
        } else if (!open(path)) {
            m_home->refresh();
        }
    });
    connect(m_game, &GamePage::homeRequested, this, &MainWindow::showHome);
    connect(m_game, &GamePage::promotionRequested, this, &MainWindow::playAndRemember);
}

void MainWindow::connectStudy() {
    connect(m_home, &HomePage::courseRequested, &m_study, &StudyRooms::openCourse);
    connect(m_game, &GamePage::reviewRequested, this, [this] { m_study.openReview(m_referee.match()); });
    connect(&m_study, &StudyRooms::pageRequested, this, &MainWindow::showPage);
    connect(&m_study, &StudyRooms::homeRequested, this, &MainWindow::showHome);
    connect(&m_study, &StudyRooms::gameRequested, this, &MainWindow::showGame);
    connect(&m_study, &StudyRooms::printRequested, this, [this] { openSheets()->choosePuzzles(); });
}

void MainWindow::applyPreferences() {
    applyTheme(m_preferences.theme());
    m_magnifier->fit(size(), isFullScreen());
    m_referee.setPace(m_preferences.pace());
}

bool MainWindow::isPlaying() const {
    return m_ui->pages->currentWidget() == m_game;
}

BoardView* MainWindow::boardOnShow() const {
    return m_ui->pages->currentWidget()->findChild<BoardView*>();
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
        play(known.value_or(defaultSetup(game)));
}

void MainWindow::playAndRemember(const Setup& setup) {
    m_proposed.remove(setup.game);
    m_settings.setSetup(setup);
    play(setup);
}

void MainWindow::showHome() {
    for (const Game game : allGames)
        m_home->setSetup(game, knownSetup(game));
    showPage(m_home);
}

void MainWindow::showGame() {
    showPage(m_game);
}

// Away from its page the game waits, just as it stands.
void MainWindow::showPage(QWidget* page) {
    if (m_ui->pages->indexOf(page) < 0) {
        m_ui->pages->addWidget(page);
        m_magnifier->fitLayouts();
    }
    m_referee.setPaused(page != m_game);
    m_ui->pages->setCurrentWidget(page);
    page->setFocus();
    showTexts();
    showActions();
}

void MainWindow::askForPlayers(const Setup& setup) {
    connect(openDialog<PlayersDialog>(setup, this), &PlayersDialog::chosen, this,
            &MainWindow::playAndRemember);
}

void MainWindow::openHistory() {
    m_referee.setPaused(true); // The list would not follow a game that went on behind it.
    const auto* dialog = openDialog<HistoryDialog>(m_keeper, this);
    connect(dialog, &HistoryDialog::finished, this, [this] {
        if (isPlaying() && m_referee.hasGame())
            return m_referee.setPaused(false);
        if (!m_referee.hasGame())
            showHome();
        m_home->refresh();
    });
    connect(dialog, &HistoryDialog::openRequested, this, &MainWindow::open);
    connect(dialog, &HistoryDialog::replayRequested, this, [this](const QString& path) {
        if (open(path))
            m_game->replay();
    });
}

SheetsDialog* MainWindow::openSheets() {
    return openDialog<SheetsDialog>(
        isPlaying() ? std::optional(Sheet{m_referee.setup(), m_referee.shown()}) : std::nullopt, this);
}

void MainWindow::openHelp(std::optional<Game> rules) {
    QList<QAction*> actions;
    for (const QAction* menu : menuBar()->actions())
        actions << menu->menu()->actions();
    auto* dialog = openDialog<HelpDialog>(actions, this);
    rules ? dialog->showRules(*rules) : dialog->showKeys();
}

bool MainWindow::event(QEvent* event) {
    if (!m_magnifier) // Still being built.
        return QMainWindow::event(event);
    switch (event->type()) {
    case QEvent::LanguageChange:
        m_ui->retranslateUi(this);
        showTexts();
        break;
    case QEvent::Resize:
    case QEvent::WindowStateChange:
        m_ui->fullScreen->setChecked(isFullScreen());
        m_magnifier->fit(size(), isFullScreen());
        break;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape)
            setWindowState(windowState() & ~Qt::WindowFullScreen);
        break;
    case QEvent::WindowBlocked:
    case QEvent::WindowUnblocked: m_game->setCovered(event->type() == QEvent::WindowBlocked); break;
    default: break;
    }
    return QMainWindow::event(event);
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
    m_referee.setPaused(true);
    m_settings.set(prefs::maximised, isMaximized());
    if (!isMaximized() && !isFullScreen())
        m_settings.setWindowSize(size());
    QMainWindow::closeEvent(event);
}

} // namespace puntigato
