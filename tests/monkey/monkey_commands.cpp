// What the monkey asks of the main window.
#include "monkey/monkey.h"
#include "storage/formats/match_format.h"
#include "support/drop.h"

#include <QClipboard>
#include <QComboBox>
#include <QMenuBar>
#include <QPushButton>
#include <QTabWidget>

namespace puntigato::test {
namespace {

/// A random path from this menu bar or menu to a command: the actions that open each submenu, and then the
/// command.
QList<QAction*> anyRoute(const QWidget& menu, Random& random) {
    QAction* action = random.pick(menu.actions());
    return action->menu() ? QList{action} + anyRoute(*action->menu(), random) : QList{action};
}

/// Clicks each action of the route in turn. Stops early if the next menu has not opened.
void follow(QMenuBar& bar, const QList<QAction*>& route, Trail& trail) {
    QMenu* menu = nullptr;
    for (QAction* action : route) {
        trail.note("choose " + action->text());
        QWidget& widget = menu ? static_cast<QWidget&>(*menu) : bar;
        if (!widget.isVisible())
            return;
        const QPoint point = (menu ? menu->actionGeometry(action) : bar.actionGeometry(action)).center();
        QTest::mouseClick(&widget, Qt::LeftButton, {}, point);
        menu = action->menu();
    }
}

} // namespace

void Monkey::pressShortcut() {
    using namespace Qt;
    constexpr std::array<QKeyCombination, 12> often{
        CTRL | Key_Z,   CTRL | Key_Z,    CTRL | Key_Y,  CTRL | SHIFT | Key_Z, Key_F3,       Key_F3,
        ALT | Key_Left, ALT | Key_Right, ALT | Key_End, ALT | Key_End,        CTRL | Key_0, Key_F2};
    constexpr std::array<QKeyCombination, 10> seldom{
        CTRL | Key_U,     CTRL | Key_M, CTRL | Key_N,    CTRL | Key_W,   CTRL | Key_R,
        CTRL | Key_Comma, CTRL | Key_L, CTRL | Key_Plus, ALT | Key_Home, Key_F4};
    press(oneIn(8) ? m_random.pick(seldom) : m_random.pick(often));
}

void Monkey::chooseFromMenu() {
    QMenuBar& bar = *m_app->window().menuBar();
    follow(bar, anyRoute(bar, m_random), m_trail);
}

/// Opens a combo box's list, a menu or a dialog, and leaves it open.
void Monkey::coverPage() {
    using namespace Qt;
    constexpr std::array<QKeyCombination, 8> keys{CTRL | Key_Comma, CTRL | Key_Comma, CTRL | Key_U,
                                                  Key_F1,           CTRL | Key_T,     CTRL | Key_P,
                                                  CTRL | Key_O,     CTRL | Key_S};
    auto boxes = m_app->top().findChildren<QComboBox*>();
    boxes.removeIf([](const QComboBox* box) { return !box->isVisible() || !box->isEnabled(); });
    const bool isInDialog = Subject::cover() != Subject::Cover::None;
    if (!boxes.isEmpty() && (isInDialog || oneIn(2))) {
        QComboBox* box = m_random.pick(boxes);
        m_trail.note("open the list " + box->objectName());
        box->showPopup();
    } else if (isInDialog) {
        clickControl();
    } else if (QMenuBar& bar = *m_app->window().menuBar(); oneIn(3)) {
        follow(bar, {m_random.pick(bar.actions())}, m_trail);
    } else {
        press(m_random.pick(keys));
    }
}

/// Goes to a page that has nothing to do with a room.
void Monkey::wander() {
    const QString action = m_random.pick(std::array{"goHome", "path", "myGames", "analyse", "myClass"});
    m_trail.note("trigger " + action);
    m_app->trigger(action);
}

/// Goes back with Esc, the mouse's back button or the button "Volver".
void Monkey::goBack() {
    if (oneIn(3))
        dismiss();
    else if (oneIn(2) || !m_app->driver().shows("back"))
        m_hand.click(m_app->window(), m_hand.pointIn(m_app->window().rect()), Qt::BackButton);
    else
        m_hand.click(m_app->driver().find("back"));
}

void Monkey::limitTurns() {
    QAction* limit = m_random.pick(m_app->window().findChild<QMenu*>("turnLimitMenu")->actions().first(3));
    m_trail.note("limit turns to " + limit->text());
    limit->trigger();
}

/// Opens the dialog of people, and either types a name or opens a person for editing.
void Monkey::changePerson() {
    press(Qt::CTRL | Qt::Key_U);
    settle();
    if (oneIn(2)) {
        type(m_props.anyName());
        return press(Qt::Key_Return);
    }
    for (const char* name : {"edit", "person"})
        if (auto* button = m_app->top().findChild<QAbstractButton*>(name); button && button->isVisible())
            m_hand.click(*button);
}

void Monkey::startGame() {
    if (m_app->isLocked())
        return dropFile();
    const Setup setup = m_props.anySetup();
    m_trail.note("start " + encodeMatch(Match(setup, 0)).simplified());
    m_app->play(setup);
}

/// Goes to the analysis board, or uses its keys.
void Monkey::analyse() {
    using namespace Qt;
    constexpr std::array<QKeyCombination, 10> keys{Key_F5,         Key_F5,       Key_F6,        Key_F7,
                                                   Key_F8,         CTRL | Key_T, CTRL | Key_Up, ALT | Key_Up,
                                                   ALT | Key_Down, CTRL | Key_C};
    press(m_random.pick(keys));
}

/// Opens "Mi clase", one of its files or a tournament, or turns to another of its tabs.
void Monkey::goToSchool() {
    m_trail.note("go to school");
    const WindowDriver& driver = m_app->driver();
    if (auto* tabs = m_app->page().findChild<QTabWidget*>(); tabs && !oneIn(8)) {
        tabs->setCurrentIndex(oneIn(3) ? tabs->count() - 1 : m_random.below(tabs->count()));
        if (driver.shows("newTournament"))
            driver.find<QPushButton>(oneIn(2) ? "newTournament" : "openTournament").click();
    } else if (oneIn(3)) {
        m_app->trigger("myClass");
    } else {
        dropOn(*m_app->window().windowHandle(), m_props.anyClassFile(*m_home));
    }
}

/// Pastes a random game in some notation, or sometimes whatever the clipboard already holds.
void Monkey::paste() {
    if (!oneIn(4))
        QApplication::clipboard()->setText(m_props.anyNotation());
    press(Qt::CTRL | Qt::Key_V);
}

void Monkey::dropFile() {
    const QString path = m_props.anyFile(*m_home);
    m_trail.note("drop " + path);
    dropOn(*m_app->window().windowHandle(), path);
}

void Monkey::resize() {
    const QPoint corner = m_hand.pointIn({700, 480, 500, 340});
    m_trail.note(QString("resize to %1x%2").arg(corner.x()).arg(corner.y()));
    m_app->window().resize(corner.x(), corner.y());
}

} // namespace puntigato::test
