#include "ui/window/menus.h"

#include "ui_main_window.h"

#include <QActionGroup>

namespace puntigato {
namespace {

/// The given keys first, then whatever else the platform's users expect.
void bind(QAction* action, QList<QKeySequence> keys,
          QKeySequence::StandardKey standard = QKeySequence::UnknownKey) {
    for (const QKeySequence& key : QKeySequence::keyBindings(standard))
        if (!keys.contains(key) && key[0].keyboardModifiers() != Qt::NoModifier)
            keys << key;
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
}

/// Fills a menu with alternatives, of which one is ticked. Calling it again only renames them.
void fillChoiceMenu(QMenu& menu, const QStringList& labels, int current,
                    const std::function<void(int)>& chosen) {
    if (menu.isEmpty()) {
        auto* group = new QActionGroup(&menu);
        for (int index = 0; index < labels.size(); ++index) {
            QAction* action = group->addAction(menu.addAction(QString()));
            action->setCheckable(true);
            QObject::connect(action, &QAction::triggered, &menu, [=] { chosen(index); });
        }
    }
    const QList<QAction*> actions = menu.actions();
    for (int index = 0; index < labels.size(); ++index)
        actions[index]->setText(labels[index]);
    actions[current]->setChecked(true);
}

} // namespace

Menus::Menus(const Ui::MainWindow& form, Referee& referee, Preferences& preferences)
    : m_form(form), m_referee(referee), m_preferences(preferences) {
    bindKeys();
    connectReferee();
    connectSwitches();
    showChoices();
}

void Menus::setPage(Page page) {
    m_page = page;
    enable();
}

void Menus::showChoices() {
    const auto fill = [this]<typename Value, std::size_t count>(
                          QMenu* menu, const Choice<Value, count>& choice, const QStringList& labels) {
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

QList<QAction*> Menus::commands() const {
    QList<QAction*> actions;
    for (const QAction* menu : m_form.menus->actions())
        actions << menu->menu()->actions();
    return actions;
}

void Menus::bindKeys() {
    bind(m_form.newGame, {Qt::CTRL | Qt::Key_N});
    bind(m_form.options, {Qt::CTRL | Qt::Key_Comma});
    bind(m_form.goHome, {Qt::CTRL | Qt::Key_W});
    bind(m_form.myGames, {Qt::CTRL | Qt::Key_L});
    bind(m_form.openFile, {}, QKeySequence::Open);
    bind(m_form.saveAs, {Qt::CTRL | Qt::Key_S, Qt::CTRL | Qt::SHIFT | Qt::Key_S});
    bind(m_form.exportImage, {Qt::CTRL | Qt::Key_E});
    bind(m_form.printSheets, {}, QKeySequence::Print);
    bind(m_form.quit, {Qt::CTRL | Qt::Key_Q}, QKeySequence::Quit);
    bind(m_form.undoMove, {Qt::CTRL | Qt::Key_Z}, QKeySequence::Undo);
    bind(m_form.redoMove, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y}, QKeySequence::Redo);
    bind(m_form.lookAtFirst, {Qt::ALT | Qt::Key_Home});
    bind(m_form.lookBack, {Qt::ALT | Qt::Key_Left});
    bind(m_form.lookOn, {Qt::ALT | Qt::Key_Right});
    bind(m_form.lookAtLast, {Qt::ALT | Qt::Key_End});
    bind(m_form.readScore, {Qt::Key_F2});
    bind(m_form.rules, {Qt::Key_F1}, QKeySequence::HelpContents);
    bind(m_form.zoomIn, {Qt::CTRL | Qt::Key_Plus, Qt::CTRL | Qt::Key_Equal});
    bind(m_form.zoomOut, {Qt::CTRL | Qt::Key_Minus});
    bind(m_form.zoomFit, {Qt::CTRL | Qt::Key_0});
    bind(m_form.fullScreen, {Qt::Key_F11}, QKeySequence::FullScreen);
    bind(m_form.askHint, {Qt::Key_F3});
    bind(m_form.showChains, {Qt::Key_F4});
    bind(m_form.reviewGame, {Qt::CTRL | Qt::Key_R});
    // Only steps repeat while their key is held: a new game each time would flood the history.
    for (QAction* step :
         {m_form.undoMove, m_form.redoMove, m_form.lookBack, m_form.lookOn, m_form.zoomIn, m_form.zoomOut})
        step->setAutoRepeat(true);
}

void Menus::connectReferee() {
    const auto on = [this](QAction* action, auto slot) { connect(action, &QAction::triggered, this, slot); };
    on(m_form.newGame, [this] { m_referee.rematch(); });
    on(m_form.undoMove, [this] { m_referee.undo(); });
    on(m_form.redoMove, [this] { m_referee.redo(); });
    on(m_form.resign, [this] { m_referee.resign(); });
    on(m_form.lookAtFirst, [this] { m_referee.lookAt(0); });
    on(m_form.lookBack, [this] { m_referee.lookAt(m_referee.shownPly() - 1); });
    on(m_form.lookOn, [this] { m_referee.lookAt(m_referee.shownPly() + 1); });
    on(m_form.lookAtLast, [this] { m_referee.lookAtLast(); });
    connect(&m_referee, &Referee::positionChanged, this, &Menus::enable);
}

void Menus::connectSwitches() {
    for (const auto& [action, choice] :
         {std::pair(m_form.animations, prefs::animations), std::pair(m_form.patterns, prefs::patterns),
          std::pair(m_form.showChains, prefs::chains), std::pair(m_form.warnOfGifts, prefs::warnings)}) {
        const auto follow = [this, action = action, choice = choice] {
            action->setChecked(m_preferences.get(choice));
        };
        follow();
        connect(&m_preferences, &Preferences::changed, action, follow);
        connect(action, &QAction::triggered, this,
                [this, choice = choice](bool on) { m_preferences.set(choice, on); });
    }
}

void Menus::enable() {
    const auto allow = [](bool allowed, std::initializer_list<QAction*> actions) {
        for (QAction* action : actions)
            action->setEnabled(allowed);
    };
    const bool playing = m_page == Page::Game;
    const GameRecord& record = m_referee.record();
    allow(playing, {m_form.newGame, m_form.options, m_form.saveAs, m_form.exportImage, m_form.readScore});
    allow(m_page != Page::Home && m_page != Page::Course, {m_form.zoomIn, m_form.zoomOut, m_form.zoomFit});
    allow(m_page != Page::Home, {m_form.goHome});
    allow(playing ? m_referee.awaitsPerson() : m_page == Page::Exercise, {m_form.askHint});
    allow(playing && record.cursor() > record.openingSize(), {m_form.reviewGame});
    allow(playing && m_referee.canUndo(), {m_form.undoMove});
    allow(playing && m_referee.whoMayResign(), {m_form.resign});
    allow(playing && m_referee.canRedo(), {m_form.redoMove});
    allow(playing && m_referee.shownPly() > record.openingSize(), {m_form.lookAtFirst, m_form.lookBack});
    allow(playing && m_referee.isLookingBack(), {m_form.lookOn, m_form.lookAtLast});
}

} // namespace puntigato
