#include "ui/window/menus.h"

#include "ui_main_window.h"

#include <QActionGroup>

namespace puntigato {
namespace {

/// Gives the action the shortcuts in `keys`. It also adds the platform's own shortcuts for `standardKey`,
/// except any that have no modifier such as Ctrl. Holding a shortcut down does not repeat the action.
void setShortcutKeys(QAction* action, QList<QKeySequence> keys,
                     QKeySequence::StandardKey standardKey = QKeySequence::UnknownKey) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standardKey))
        if (!keys.contains(key) && key[0].keyboardModifiers() != Qt::NoModifier)
            keys << key;
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
}

/// Fills a menu with one item for each label, and ticks the item at `currentIndex`. Choosing an item calls
/// `onChosen` with its index. If the menu has its items already, this only updates their texts and the tick.
void fillChoiceMenu(QMenu& menu, const QStringList& labels, int currentIndex,
                    const std::function<void(int)>& onChosen) {
    if (menu.isEmpty()) {
        auto* group = new QActionGroup(&menu);
        for (int index = 0; index < labels.size(); ++index) {
            QAction* action = group->addAction(menu.addAction(QString()));
            action->setCheckable(true);
            QObject::connect(action, &QAction::triggered, &menu, [=] { onChosen(index); });
        }
    }
    const QList<QAction*> actions = menu.actions();
    for (int index = 0; index < labels.size(); ++index)
        actions[index]->setText(labels[index]);
    actions[currentIndex]->setChecked(true);
}

} // namespace

Menus::Menus(const Ui::MainWindow& form, Preferences& preferences)
    : m_form(form), m_preferences(preferences) {
    assignShortcuts();
    // These actions stay disabled until the current page handles them, through `Page::bindAction`.
    for (QAction* action : {form.newGame,
                            form.options,
                            form.choosePerson,
                            form.saveAs,
                            form.exportImage,
                            form.undoMove,
                            form.redoMove,
                            form.resign,
                            form.lookAtFirst,
                            form.lookBack,
                            form.lookOn,
                            form.lookAtLast,
                            form.readScore,
                            form.zoomIn,
                            form.zoomOut,
                            form.zoomFit,
                            form.askHint,
                            form.reviewGame,
                            form.analyse,
                            form.editPosition,
                            form.editTopic,
                            form.showValues,
                            form.earlierVariation,
                            form.laterVariation,
                            form.promote,
                            form.removeLine,
                            form.pause,
                            form.shareMenu->menuAction(),
                            form.copyPosition,
                            form.copyMoves,
                            form.copyDotToDot,
                            form.copyAnnotated,
                            form.copyDiagram,
                            form.exportPdf})
        action->setEnabled(false);
    connectToggles();
    fillChoiceSubmenus();
}

void Menus::fillChoiceSubmenus() {
    const auto fill = [this]<typename Value, std::size_t count>(
                          QMenu* menu, const ChoiceSetting<Value, count>& choice, const QStringList& labels) {
        fillChoiceMenu(*menu, labels, static_cast<int>(m_preferences.get(choice)),
                       [=, this](int index) { m_preferences.set(choice, static_cast<Value>(index)); });
    };
    fill(m_form.themeMenu, prefs::theme,
         {tr("Como el &sistema"), tr("&Papel"), tr("Pi&zarra"), tr("&Alto contraste")});
    fill(m_form.paceMenu, prefs::pace, {tr("&Lento"), tr("&Normal"), tr("&Rápido")});
    QStringList limits{tr("&Sin límite")};
    for (const char* seconds : std::span(prefs::turnLimit.words).subspan(1))
        limits << tr("&%1 segundos").arg(seconds);
    fill(m_form.turnLimitMenu, prefs::turnLimit, limits);

    QStringList languages;
    for (const Language language : allLanguages)
        languages << nativeName(language);
    fillChoiceMenu(*m_form.languageMenu, languages, static_cast<int>(currentLanguage()),
                   [this](int index) { m_preferences.chooseLanguage(allLanguages.at(index)); });
}

// Every item that opens a file dialog is hidden during class, because a pupil could use the dialog to delete
// or rename files.
void Menus::hideBarredItems(ClassTime time, MoveValueAccess values) {
    for (QAction* action :
         {m_form.myGames, m_form.choosePerson, m_form.options, m_form.network, m_form.printSheets,
          m_form.printPuzzles, m_form.openFile, m_form.saveAs, m_form.exportImage, m_form.exportPdf})
        action->setVisible(time == ClassTime::OutsideClass);
    for (QAction* action : {m_form.analyse, m_form.editPosition, m_form.reviewGame, m_form.paste,
                            m_form.showChains, m_form.warnOfGifts})
        action->setVisible(values == MoveValueAccess::Shown);
}

Actions Menus::sharedActions() const {
    return {.newGame = m_form.newGame,
            .options = m_form.options,
            .back = m_form.goBack,
            .choosePerson = m_form.choosePerson,
            .myGames = m_form.myGames,
            .myClass = m_form.myClass,
            .saveAs = m_form.saveAs,
            .exportImage = m_form.exportImage,
            .printSheets = m_form.printSheets,
            .undoMove = m_form.undoMove,
            .redoMove = m_form.redoMove,
            .resign = m_form.resign,
            .lookAtFirst = m_form.lookAtFirst,
            .lookBack = m_form.lookBack,
            .lookOn = m_form.lookOn,
            .lookAtLast = m_form.lookAtLast,
            .readScore = m_form.readScore,
            .zoomIn = m_form.zoomIn,
            .zoomOut = m_form.zoomOut,
            .zoomFit = m_form.zoomFit,
            .sound = m_form.sound,
            .askHint = m_form.askHint,
            .showChains = m_form.showChains,
            .reviewGame = m_form.reviewGame,
            .path = m_form.path,
            .printPuzzles = m_form.printPuzzles,
            .analyse = m_form.analyse,
            .editPosition = m_form.editPosition,
            .editTopic = m_form.editTopic,
            .showValues = m_form.showValues,
            .earlierVariation = m_form.earlierVariation,
            .laterVariation = m_form.laterVariation,
            .promote = m_form.promote,
            .removeLine = m_form.removeLine,
            .pause = m_form.pause,
            .paste = m_form.paste,
            .share = m_form.shareMenu->menuAction(),
            .copyPosition = m_form.copyPosition,
            .copyMoves = m_form.copyMoves,
            .copyDotToDot = m_form.copyDotToDot,
            .copyAnnotated = m_form.copyAnnotated,
            .copyDiagram = m_form.copyDiagram,
            .exportPdf = m_form.exportPdf,
            .network = m_form.network};
}

void Menus::assignShortcuts() {
    setShortcutKeys(m_form.newGame, {Qt::CTRL | Qt::Key_N});
    setShortcutKeys(m_form.options, {Qt::CTRL | Qt::Key_Comma});
    setShortcutKeys(m_form.goHome, {Qt::CTRL | Qt::Key_W});
    setShortcutKeys(m_form.choosePerson, {Qt::CTRL | Qt::Key_U});
    setShortcutKeys(m_form.sound, {Qt::CTRL | Qt::Key_M});
    setShortcutKeys(m_form.myGames, {Qt::CTRL | Qt::Key_L});
    setShortcutKeys(m_form.openFile, {}, QKeySequence::Open);
    setShortcutKeys(m_form.saveAs, {Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    setShortcutKeys(m_form.exportImage, {Qt::CTRL | Qt::Key_E});
    setShortcutKeys(m_form.printSheets, {}, QKeySequence::Print);
    setShortcutKeys(m_form.quit, {Qt::CTRL | Qt::Key_Q}, QKeySequence::Quit);
    setShortcutKeys(m_form.undoMove, {Qt::CTRL | Qt::Key_Z}, QKeySequence::Undo);
    setShortcutKeys(m_form.redoMove, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                    QKeySequence::Redo);
    setShortcutKeys(m_form.lookAtFirst, {Qt::ALT | Qt::Key_Home});
    setShortcutKeys(m_form.lookBack, {Qt::ALT | Qt::Key_Left});
    setShortcutKeys(m_form.lookOn, {Qt::ALT | Qt::Key_Right});
    setShortcutKeys(m_form.lookAtLast, {Qt::ALT | Qt::Key_End});
    setShortcutKeys(m_form.readScore, {Qt::Key_F2});
    setShortcutKeys(m_form.rules, {Qt::Key_F1}, QKeySequence::HelpContents);
    setShortcutKeys(m_form.zoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    setShortcutKeys(m_form.zoomOut, {Qt::CTRL | Qt::Key_Minus});
    setShortcutKeys(m_form.zoomFit, {Qt::CTRL | Qt::Key_0});
    setShortcutKeys(m_form.fullScreen, {Qt::Key_F11}, QKeySequence::FullScreen);
    setShortcutKeys(m_form.askHint, {Qt::Key_F3});
    setShortcutKeys(m_form.showChains, {Qt::Key_F4});
    setShortcutKeys(m_form.reviewGame, {Qt::CTRL | Qt::Key_R});
    setShortcutKeys(m_form.analyse, {Qt::Key_F5});
    setShortcutKeys(m_form.editPosition, {Qt::Key_F6});
    setShortcutKeys(m_form.showValues, {Qt::Key_F7});
    setShortcutKeys(m_form.pause, {Qt::Key_F8});
    setShortcutKeys(m_form.editTopic, {Qt::CTRL | Qt::Key_T});
    setShortcutKeys(m_form.earlierVariation, {Qt::ALT | Qt::Key_Up});
    setShortcutKeys(m_form.laterVariation, {Qt::ALT | Qt::Key_Down});
    setShortcutKeys(m_form.promote, {Qt::CTRL | Qt::Key_Up});
    setShortcutKeys(m_form.removeLine, {Qt::Key_Delete});
    setShortcutKeys(m_form.copyPosition, {Qt::CTRL | Qt::Key_C});
    setShortcutKeys(m_form.paste, {Qt::CTRL | Qt::Key_V});
    // Only the actions that take one small step repeat while their key is held. Repeating "new game", for
    // example, would flood the list of saved games.
    for (QAction* step :
         {m_form.undoMove, m_form.redoMove, m_form.lookBack, m_form.lookOn, m_form.zoomIn, m_form.zoomOut})
        step->setAutoRepeat(true);
}

void Menus::connectToggles() {
    for (const auto& [action, choice] :
         {std::pair(m_form.sound, prefs::sound), std::pair(m_form.animations, prefs::animations),
          std::pair(m_form.notation, prefs::notation), std::pair(m_form.patterns, prefs::patterns),
          std::pair(m_form.showChains, prefs::chains), std::pair(m_form.warnOfGifts, prefs::warnings),
          std::pair(m_form.showValues, prefs::values)}) {
        const auto follow = [this, action = action, choice = choice] {
            action->setChecked(m_preferences.get(choice));
        };
        follow();
        connect(&m_preferences, &Preferences::changed, action, follow);
        connect(action, &QAction::triggered, this,
                [this, choice = choice](bool on) { m_preferences.set(choice, on); });
    }
}

} // namespace puntigato
