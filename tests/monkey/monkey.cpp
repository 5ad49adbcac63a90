#include "monkey/monkey.h"

#include "monkey/audit.h"
#include "monkey/require.h"
#include "ui/board/confetti.h"
#include "ui/classroom/class_page.h"

#include <QLabel>

namespace puntigato::test {

using namespace std::chrono_literals;
using Cover = Subject::Cover;

Monkey::Monkey(std::uint64_t seed, World& world, Trail& trail)
    : m_random(seed), m_world(world), m_trail(trail) {
    open();
    settle();
}

void Monkey::step() {
    const QList<HiddenGame> beforeAct = HiddenGame::allOf(*m_app);
    act();
    m_world.settle();
    // The action may uncover a game, and a message from a room may cover it again. The game rightly goes on
    // in between, so the two halves of the step are checked separately.
    const QList<HiddenGame> beforeLeap = HiddenGame::allOf(*m_app);
    auditWaiting(beforeAct, beforeLeap);
    if (oneIn(3))
        m_world.endJobs();
    m_world.leap(m_random.below(12) * 1ms);
    settle();
    auditWaiting(beforeLeap, HiddenGame::allOf(*m_app));
    audit();
    look();
}

void Monkey::indulge(std::initializer_list<Habit> habits) {
    int total = 0;
    for (const Habit& habit : habits)
        total += habit.weight;
    int draw = m_random.below(total);
    for (const Habit& habit : habits)
        if (draw -= habit.weight; draw < 0)
            return (this->*habit.act)();
}

// Chooses one action and does it. In a room the monkey often covers the page and leaves it covered, so that
// many of the room's events arrive while the page is hidden.
void Monkey::act() {
    using M = Monkey;
    const bool isCovered = Subject::cover() != Cover::None;
    if (oneIn(1500))
        reopen();
    else if (m_app->isInRoom() && isCovered)
        indulge({{30, &M::useWindow}, {64, &M::letNeighbourAct}, {6, &M::letTimePass}});
    else if (m_app->isInRoom())
        indulge({{64, &M::useWindow},
                 {20, &M::letNeighbourAct},
                 {2, &M::letTimePass},
                 {10, &M::coverPage},
                 {1, &M::goOnline},
                 {m_app->mirror() ? 0 : 4, &M::followRoom},
                 {m_app->isOnRoom() ? 30 : 2, &M::wander}});
    else
        indulge(
            {{100, &M::useWindow},
             {isCovered || (m_app->game() && m_app->game()->match().setup.clock) ? 6 : 2, &M::letTimePass},
             {isCovered ? 0 : 1, &M::coverPage}});
}

// Slow actions have small weights, so that a long run reaches many more positions.
void Monkey::useWindow() {
    using M = Monkey;
    const Cover cover = Subject::cover();
    if (cover == Cover::FileDialog)
        answerFileDialog();
    else if (cover == Cover::Menu || cover == Cover::List)
        indulge({{2, &M::clickAnywhere}, {2, &M::pressKey}, {2, &M::dismiss}});
    else if (cover == Cover::Dialog || cover == Cover::Help)
        indulge({{20, &M::clickControl},
                 {2, &M::clickAnywhere},
                 {8, &M::pressKey},
                 {4, &M::typeWord},
                 {4, &M::confirm},
                 {2, &M::coverPage},
                 {4, &M::dismiss}});
    else if (qobject_cast<ClassPage*>(&m_app->page()))
        indulge({{60, &M::clickControl},
                 {15, &M::pressKey},
                 {4, &M::clickAnywhere},
                 {10, &M::goToSchool},
                 {2, &M::goOnline},
                 {1, &M::chooseFromMenu},
                 {2, &M::goBack},
                 {1, &M::startGame}});
    else if (!m_app->board())
        indulge({{20, &M::clickControl},
                 {10, &M::pressKey},
                 {10, &M::pressShortcut},
                 {10, &M::startGame},
                 {8, &M::changePerson},
                 {2, &M::clickAnywhere},
                 {2, &M::dropFile},
                 {4, &M::analyse},
                 {6, &M::goToSchool},
                 {5, &M::goOnline},
                 {6, &M::goBack},
                 {1, &M::chooseFromMenu}});
    else
        indulge({{380, &M::playMove},     {40, &M::typeMove},       {140, &M::gesture},
                 {150, &M::pressKey},     {130, &M::pressShortcut}, {80, &M::clickControl},
                 {15, &M::clickAnywhere}, {5, &M::typeWord},        {40, &M::waitForMachine},
                 {30, &M::outrunMachine}, {8, &M::startGame},       {4, &M::dropFile},
                 {14, &M::analyse},       {3, &M::paste},           {3, &M::goToSchool},
                 {5, &M::goOnline},       {6, &M::chooseFromMenu},  {2, &M::limitTurns},
                 {4, &M::resign},         {2, &M::resize},          {8, &M::goBack}});
}

void Monkey::settle() {
    m_world.settle();
    if (!m_app->window().isVisible()) { // The last action quit the program.
        reopen();
        m_world.settle();
    }
    // The off-screen platform has no window manager to give the focus to the window on top.
    if (!QApplication::activePopupWidget() && QApplication::activeWindow() != &m_app->top()) {
        // The main window is activated first, because a dialog that was hidden and shown again never lost the
        // focus.
        for (QWidget* window : {m_app->window().window(), &m_app->top()}) {
            window->activateWindow();
            m_world.settle();
        }
        require(QApplication::activeWindow() == &m_app->top(), "the window on top does not become active");
    }
}

void Monkey::audit() {
    auditScreen(*m_app);
    auditFocus();
    m_notes.check(*m_app);
    m_app->waitForDisk();
    auditFiles(ExpectedFile::allOf(*m_app));
    if (!oneIn(16))
        return;
    m_screen.showFrame();
    BoardView* view = m_app->board();
    const auto* confetti = view ? view->findChild<Confetti*>() : nullptr;
    if (oneIn(4) && view && view->isVisible() && !view->board()->isAnimating() &&
        (!confetti || !confetti->isFlying()))
        auditPixels(*view);
    settle();
}

/// Writes in the trail what is on the screen.
void Monkey::look() {
    const QWidget& page = m_app->page();
    const QWidget& top = m_app->top();
    const bool isCovered = &top != &m_app->window();
    QString sight = page.metaObject()->className();
    if (const BoardView* view = m_app->board(); view && view->board())
        sight += ' ' + QString::fromStdString(view->board()->state().position->text(0));
    if (isCovered)
        sight += QString(" under ") + top.metaObject()->className();

    QStringList details{QString::number(QDateTime::currentMSecsSinceEpoch())};
    if (const QWidget* focus = QApplication::focusWidget())
        details << focus->objectName();
    for (const QLabel* label : m_app->window().findChildren<QLabel*>())
        if (label->isVisible())
            details << label->text();
    m_trail.see(sight, details.join('\n'));
    m_trail.count(QString("steps end in ") + (isCovered ? top : page).metaObject()->className());
}

void Monkey::open() {
    if (!m_home || oneIn(4))
        m_home.emplace();
    qputenv("HOME", QFile::encodeName(m_home->path()));
    const Random random(m_random.below(1'000'000));
    m_app.emplace(*m_home, random, oneIn(2) ? MachinePace() : MachinePace{4ms, 32ms});
}

/// Closes the program, whatever it is in the middle of, and starts it again.
void Monkey::reopen() {
    m_trail.note("close and reopen");
    m_app->window().close();
    const QList<ExpectedFile> files = ExpectedFile::allOf(*m_app);
    m_app.reset();
    auditFiles(files);
    open();
}

} // namespace puntigato::test
