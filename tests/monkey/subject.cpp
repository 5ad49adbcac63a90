#include "monkey/subject.h"

#include "ui/game/game_page.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>
#include <QStackedWidget>

namespace puntigato::test {
namespace {

int nextSerial() {
    static int last = 0;
    return ++last;
}

} // namespace

Subject::Subject(const Sandbox& home, const Random& random, Pace pace)
    : m_gameSerial(nextSerial()), m_driver(home, random, pace) {
    QObject::connect(&m_driver.referee, &Referee::gameStarted, [this] { m_gameSerial = nextSerial(); });
    m_driver.window.resumeRoom();
}

QWidget& Subject::page() const {
    return *window().findChild<QStackedWidget*>("pages")->currentWidget();
}

QWidget& Subject::top() const {
    for (QWidget* over : {QApplication::activePopupWidget(), QApplication::activeModalWidget()})
        if (over)
            return *over;
    return *window().window();
}

Subject::Cover Subject::cover() {
    if (const QWidget* popup = QApplication::activePopupWidget())
        return qobject_cast<const QMenu*>(popup) ? Cover::Menu : Cover::List;
    if (const QWidget* dialog = QApplication::activeModalWidget())
        return qobject_cast<const QFileDialog*>(dialog) ? Cover::FileDialog : Cover::Dialog;
    return Cover::None;
}

BoardView* Subject::board() const {
    return page().findChild<BoardView*>();
}

bool Subject::isLocked() const {
    return !window().menuBar()->isEnabled();
}

void Subject::trigger(const QString& action) const {
    if (!isLocked())
        window().findChild<QAction*>(action)->trigger();
}

bool Subject::isOnGame() const {
    return qobject_cast<GamePage*>(&page()) != nullptr;
}

bool Subject::isOnRoom() const {
    return page().inherits("puntigato::RoomPage") || page().inherits("puntigato::WallPage");
}

const net::Mirror* Subject::mirror() const {
    return dynamic_cast<const net::Mirror*>(referee().authority());
}

QString Subject::savedFile() {
    Autosaver& autosaver = m_driver.autosaver;
    autosaver.waitForDisk();
    return autosaver.path().isEmpty() && !referee().match().isUntouched() ? autosaver.original()
                                                                          : autosaver.path();
}

QString nameOf(Subject::Cover cover) {
    constexpr std::array covers{"nothing", "a dialog", "a file dialog", "a menu", "a list"};
    return covers.at(static_cast<std::size_t>(cover));
}

} // namespace puntigato::test
