#include "ui/window/main_window.h"

#include "model/text/phrases.h"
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
#include "ui/window/choice_menu.h"
#include "ui/window/magnifier.h"
#include "ui_main_window.h"

#include <QDropEvent>
#include <QMimeData>
#include <QStyleHints>

namespace puntigato {
namespace {

/// The given keys first, then whatever else the platform's users expect.
void bind(QAction* action, QList<QKeySequence> keys,
          QKeySequence::StandardKey standard = QKeySequence::UnknownKey) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard))
        if (!keys.contains(key) && key[0].keyboardModifiers() != Qt::NoModifier)
            keys << key;
    action->setShortcuts(keys);
}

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
      m_files(*this, referee, keeper, m_preferences) {
    applyTheme(m_preferences.theme());
    m_ui->setupUi(this);
    connect(&m_preferences, &Preferences::changed, this, &MainWindow::applyPreferences);
    m_home = new HomePage(referee, keeper, this);
    m_game = new GamePage(referee, m_preferences, this);
    m_ui->pages->addWidget(m_home);
    m_ui->pages->addWidget(m_game);
    m_magnifier = std::make_unique<Magnifier>(*m_ui->pages);

    connectHome();
    connectGameMenus();
    connectViewMenus();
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

void MainWindow::connectGameMenus() {
    const auto on = [this](QAction* action, auto... slot) { connect(action, &QAction::triggered, slot...); };
    on(m_ui->newGame, &m_referee, &Referee::rematch);
    on(m_ui->options, this, [this] { askForPlayers(m_referee.setup()); });
    on(m_ui->goHome, this, &MainWindow::showHome);
    on(m_ui->myGames, this, &MainWindow::openHistory);
    on(m_ui->openFile, &m_files, &FileCommands::askToOpen);
    on(m_ui->saveAs, &m_files, &FileCommands::askToSave);
    on(m_ui->exportImage, &m_files, &FileCommands::askToExport);
    on(m_ui->printSheets, this, &MainWindow::openSheets);
    on(m_ui->quit, this, &MainWindow::close);
    on(m_ui->undoMove, &m_referee, &Referee::undo);
    on(m_ui->redoMove, &m_referee, &Referee::redo);
    on(m_ui->lookAtFirst, this, [this] { m_referee.lookAt(0); });
    on(m_ui->lookBack, this, [this] { m_referee.lookAt(m_referee.shownPly() - 1); });
    on(m_ui->lookOn, this, [this] { m_referee.lookAt(m_referee.shownPly() + 1); });
    on(m_ui->lookAtLast, this, [this] { m_referee.lookAt(m_referee.record().cursor()); });
    on(m_ui->readScore, m_game, &GamePage::readScoreAloud);
    on(m_ui->rules, this, [this] { openHelp(isPlaying() ? m_referee.setup().game : Game::Puntito); });
    on(m_ui->keys, this, [this] { openHelp(std::nullopt); });
    on(m_ui->about, this, [this] { openAbout(this); });

    bind(m_ui->newGame, {Qt::CTRL | Qt::Key_N});
    bind(m_ui->options, {Qt::CTRL | Qt::Key_Comma});
    bind(m_ui->goHome, {Qt::CTRL | Qt::Key_W});
    bind(m_ui->myGames, {Qt::CTRL | Qt::Key_L});
    bind(m_ui->openFile, {}, QKeySequence::Open);
    bind(m_ui->saveAs, {Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    bind(m_ui->exportImage, {Qt::CTRL | Qt::Key_E});
    bind(m_ui->printSheets, {}, QKeySequence::Print);
    bind(m_ui->quit, {Qt::CTRL | Qt::Key_Q}, QKeySequence::Quit);
    bind(m_ui->undoMove, {Qt::CTRL | Qt::Key_Z}, QKeySequence::Undo);
    bind(m_ui->redoMove, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, QKeySequence::Redo);
    bind(m_ui->lookAtFirst, {Qt::ALT | Qt::Key_Home});
    bind(m_ui->lookBack, {Qt::ALT | Qt::Key_Left});
    bind(m_ui->lookOn, {Qt::ALT | Qt::Key_Right});
    bind(m_ui->lookAtLast, {Qt::ALT | Qt::Key_End});
    bind(m_ui->readScore, {Qt::Key_F2});
    bind(m_ui->rules, {Qt::Key_F1}, QKeySequence::HelpContents);
}

void MainWindow::connectViewMenus() {
    for (const auto& [action, choice] :
         {std::pair(m_ui->animations, prefs::animations), std::pair(m_ui->patterns, prefs::patterns)}) {
        action->setChecked(m_preferences.get(choice));
        connect(action, &QAction::toggled, this,
                [this, choice = choice](bool on) { m_preferences.set(choice, on); });
    }
    connect(m_ui->zoomIn, &QAction::triggered, this, [this] { m_game->board().zoomBy(1); });
    connect(m_ui->zoomOut, &QAction::triggered, this, [this] { m_game->board().zoomBy(-1); });
    connect(m_ui->zoomFit, &QAction::triggered, this, [this] { m_game->board().setZoom(1); });
    connect(m_ui->fullScreen, &QAction::triggered, this,
            [this] { setWindowState(windowState() ^ Qt::WindowFullScreen); });
    bind(m_ui->zoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    bind(m_ui->zoomOut, {Qt::CTRL | Qt::Key_Minus});
    bind(m_ui->zoomFit, {Qt::CTRL | Qt::Key_0});
    bind(m_ui->fullScreen, {Qt::Key_F11}, QKeySequence::FullScreen);
#if QT_VERSION >= QT_VERSION_CHECK(6, 5, 0)
    connect(QApplication::styleHints(), &QStyleHints::colorSchemeChanged, &m_preferences,
            &Preferences::changed);
#endif
}

void MainWindow::showTexts() {
    const auto fill = [this]<typename Value, std::size_t count>(
                          QMenu* menu, const Choice<Value, count>& choice, const QStringList& labels) {
        fillChoiceMenu(*menu, labels, static_cast<int>(m_preferences.get(choice)),
                       [=, this](int index) { m_preferences.set(choice, static_cast<Value>(index)); });
    };
    fill(m_ui->themeMenu, prefs::theme,
         {tr("Como el &sistema"), tr("&Papel"), tr("Pi&zarra"), tr("&Alto contraste")});
    fill(m_ui->paceMenu, prefs::pace, {tr("&Lento"), tr("&Normal"), tr("&Rápido")});
    QStringList limits{tr("&Sin límite")};
    for (const char* seconds : std::span(prefs::turnLimit.words).subspan(1))
        limits << tr("&%1 segundos").arg(seconds);
    fill(m_ui->turnLimitMenu, prefs::turnLimit, limits);

    QStringList languages;
    for (const Language language : allLanguages)
        languages << nativeName(language);
    fillChoiceMenu(*m_ui->languageMenu, languages, static_cast<int>(currentLanguage()), [this](int index) {
        m_settings.setLanguage(allLanguages.at(index));
        setLanguage(allLanguages.at(index));
    });

    setWindowTitle(isPlaying() ? titleOf(m_referee.setup().game) + " – Puntigato" : "Puntigato");
    m_ui->savingNotice->setText(m_savingFault ? savingNotice(m_savingFault->fault, m_savingFault->path)
                                              : QString());
    m_ui->savingNotice->setVisible(m_savingFault.has_value());
}

void MainWindow::showActions() {
    const bool playing = isPlaying();
    for (QAction* action : {m_ui->newGame, m_ui->options, m_ui->goHome, m_ui->saveAs, m_ui->exportImage,
                            m_ui->readScore, m_ui->zoomIn, m_ui->zoomOut, m_ui->zoomFit})
        action->setEnabled(playing);
    m_ui->undoMove->setEnabled(playing && m_referee.canUndo());
    m_ui->redoMove->setEnabled(playing && m_referee.canRedo());
    for (QAction* action : {m_ui->lookAtFirst, m_ui->lookBack})
        action->setEnabled(playing && m_referee.shownPly() > m_referee.record().openingSize());
    for (QAction* action : {m_ui->lookOn, m_ui->lookAtLast})
        action->setEnabled(playing && m_referee.isLookingBack());
}

void MainWindow::applyPreferences() {
    applyTheme(m_preferences.theme());
    m_magnifier->fit(size(), isFullScreen());
    m_referee.setPace(m_preferences.pace());
}

bool MainWindow::isPlaying() const {
    return m_ui->pages->currentWidget() == m_game;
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
    m_referee.setPaused(true);
    for (const Game game : allGames)
        m_home->setSetup(game, knownSetup(game));
    m_ui->pages->setCurrentWidget(m_home);
    m_home->setFocus();
    showTexts();
    showActions();
}

void MainWindow::showGame() {
    m_ui->pages->setCurrentWidget(m_game);
    m_game->setFocus();
    m_referee.setPaused(false);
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
        showHome();
        m_home->refresh();
    });
    connect(dialog, &HistoryDialog::openRequested, this, &MainWindow::open);
    connect(dialog, &HistoryDialog::replayRequested, this, [this](const QString& path) {
        if (open(path))
            m_game->replay();
    });
}

void MainWindow::openSheets() {
    openDialog<SheetsDialog>(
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
