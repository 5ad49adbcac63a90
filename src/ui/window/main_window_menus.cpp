// The part of MainWindow that fills, connects and enables its menus.
#include "model/text/phrases.h"
#include "ui/board/board_view.h"
#include "ui/course/exercise_page.h"
#include "ui/game/game_page.h"
#include "ui/help/help_dialog.h"
#include "ui/home/home_page.h"
#include "ui/window/choice_menu.h"
#include "ui/window/main_window.h"
#include "ui_main_window.h"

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

} // namespace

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
         {std::pair(m_ui->animations, prefs::animations), std::pair(m_ui->patterns, prefs::patterns),
          std::pair(m_ui->showChains, prefs::chains), std::pair(m_ui->warnOfGifts, prefs::warnings)}) {
        const auto follow = [this, action = action, choice = choice] {
            action->setChecked(m_preferences.get(choice));
        };
        follow();
        connect(&m_preferences, &Preferences::changed, action, follow);
        connect(action, &QAction::triggered, this,
                [this, choice = choice](bool on) { m_preferences.set(choice, on); });
    }
    connect(m_ui->zoomIn, &QAction::triggered, this, [this] { boardOnShow()->zoomBy(1); });
    connect(m_ui->zoomOut, &QAction::triggered, this, [this] { boardOnShow()->zoomBy(-1); });
    connect(m_ui->zoomFit, &QAction::triggered, this, [this] { boardOnShow()->setZoom(1); });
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

void MainWindow::connectLearnMenu() {
    connect(m_ui->askHint, &QAction::triggered, this, [this] {
        if (auto* exercise = qobject_cast<ExercisePage*>(m_ui->pages->currentWidget()))
            exercise->askForHint();
        else
            m_game->askForHint();
    });
    connect(m_ui->reviewGame, &QAction::triggered, m_game, &GamePage::reviewRequested);
    connect(m_ui->course, &QAction::triggered, &m_study, &StudyRooms::openCourse);
    connect(m_ui->printPuzzles, &QAction::triggered, &m_study, &StudyRooms::printRequested);
    bind(m_ui->askHint, {Qt::Key_F3});
    bind(m_ui->showChains, {Qt::Key_F4});
    bind(m_ui->reviewGame, {Qt::CTRL | Qt::Key_R});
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
    for (QAction* action : {m_ui->newGame, m_ui->options, m_ui->saveAs, m_ui->exportImage, m_ui->readScore})
        action->setEnabled(playing);
    for (QAction* action : {m_ui->zoomIn, m_ui->zoomOut, m_ui->zoomFit})
        action->setEnabled(boardOnShow() != nullptr);
    m_ui->goHome->setEnabled(m_ui->pages->currentWidget() != m_home);
    m_ui->askHint->setEnabled(playing ? m_referee.awaitsPerson()
                                      : qobject_cast<ExercisePage*>(m_ui->pages->currentWidget()) != nullptr);
    m_ui->reviewGame->setEnabled(playing && m_referee.record().cursor() > m_referee.record().openingSize());
    m_ui->undoMove->setEnabled(playing && m_referee.canUndo());
    m_ui->redoMove->setEnabled(playing && m_referee.canRedo());
    for (QAction* action : {m_ui->lookAtFirst, m_ui->lookBack})
        action->setEnabled(playing && m_referee.shownPly() > m_referee.record().openingSize());
    for (QAction* action : {m_ui->lookOn, m_ui->lookAtLast})
        action->setEnabled(playing && m_referee.isLookingBack());
}

} // namespace puntigato
