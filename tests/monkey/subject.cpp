#include "monkey/subject.h"

#include <QApplication>
#include <QFileDialog>
#include <QMenuBar>

namespace puntigato::test {

Subject::Subject(const Sandbox& home, const Random& random, MachinePace pace) : m_driver(home, random, pace) {
    m_driver.window.resumeRoom();
}

QWidget& Subject::top() const {
    for (QWidget* over : QWidgetList{QApplication::activePopupWidget(), WindowDriver::topDialog()})
        if (over)
            return *over;
    return *window().window();
}

Subject::Cover Subject::cover() {
    if (const QWidget* popup = QApplication::activePopupWidget())
        return qobject_cast<const QMenu*>(popup) ? Cover::Menu : Cover::List;
    if (const QWidget* dialog = QApplication::activeModalWidget())
        return qobject_cast<const QFileDialog*>(dialog) ? Cover::FileDialog : Cover::Dialog;
    return WindowDriver::topDialog() ? Cover::Help : Cover::None;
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

bool Subject::isOnRoom() const {
    return isAnyOf<RoomRoute, TeacherRoute>(window().router().route());
}

GamePtr Subject::game() const {
    const auto* route = std::get_if<GameRoute>(&window().router().route());
    return route ? route->game : nullptr;
}

AnalysisPtr Subject::analysis() const {
    const Route& route = window().router().route();
    if (const auto* toEditor = std::get_if<EditorRoute>(&route))
        return toEditor->analysis;
    const auto* toAnalysis = std::get_if<AnalysisRoute>(&route);
    return toAnalysis ? toAnalysis->analysis : nullptr;
}

const net::Mirror* Subject::mirrorOf(GameSession& game) {
    return dynamic_cast<const net::Mirror*>(game.referee().remoteReferee());
}

QString nameOf(Subject::Cover cover) {
    constexpr std::array covers{"nothing", "a dialog", "a file dialog", "a menu", "a list", "the help"};
    return covers.at(static_cast<std::size_t>(cover));
}

} // namespace puntigato::test
