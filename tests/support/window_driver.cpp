#include "support/window_driver.h"

#include "support/loopback.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QLineEdit>
#include <QMenu>
#include <QWindow>

namespace puntigato::test {
namespace {

QString afterSetting(Language language, const QString& settingsPath) {
    setLanguage(language);
    return settingsPath;
}

/// Processes the pending events, and deletes the pages that were left, as the event loop would.
void settle() {
    QCoreApplication::processEvents();
    QCoreApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
}

void activate(QWidget& window) {
    window.activateWindow();
    if (!QTest::qWaitForWindowActive(&window))
        throw std::runtime_error("the window never became active");
}

} // namespace

WindowDriver::WindowDriver(const Sandbox& home, const Random& random, MachinePace pace, Language language)
    : store(home.folder()),
      settings(store, afterSetting(language, home.settingsPath())),
      services(settings, store, random, ownLoopback()),
      window(services, speaker, pace) {
    window.show();
    activate(window);
}

bool WindowDriver::shows(const QString& name) const {
    return std::ranges::any_of(window.findChildren<QWidget*>(name), &QWidget::isVisible);
}

QString WindowDriver::text(const QString& name, const QWidget* parent) const {
    return find(name, parent).property("text").toString();
}

void WindowDriver::waitForText(const QString& name, const QString& part) const {
    if (!QTest::qWaitFor([&] { return shows(name) && text(name).contains(part); }, 60'000))
        throw std::runtime_error(
            QString("%1 never said %2, but %3").arg(name, part, text(name)).toStdString());
}

void WindowDriver::waitUntil(const std::function<bool()>& holds) {
    if (!QTest::qWaitFor(holds, 60'000))
        throw std::runtime_error("what was awaited never happened");
}

QDialog* WindowDriver::topDialog() {
    for (QWidget* window : QWidgetList{QApplication::activeModalWidget()} + QApplication::topLevelWidgets())
        if (auto* dialog = qobject_cast<QDialog*>(window); dialog && dialog->isVisible())
            return dialog;
    return nullptr;
}

QDialog& WindowDriver::dialog() const {
    QCoreApplication::processEvents();
    QDialog* top = topDialog();
    if (!top)
        throw std::runtime_error("no dialog is open");
    activate(*top);
    return *top;
}

void WindowDriver::click(const QString& name, const QWidget* parent) const {
    QTest::mouseClick(&find(name, parent), Qt::LeftButton);
    settle();
}

void WindowDriver::trigger(const QString& action) const {
    window.findChild<QAction*>(action)->trigger();
    settle();
}

void WindowDriver::choose(const QString& menu, int index) const {
    auto* choices = window.findChild<QMenu*>(menu);
    // Qt 6.8 ignores a click in a menu unless it has seen the pointer somewhere else first.
    QTest::mouseMove(window.windowHandle(), window.rect().bottomRight());
    choices->popup({});
    QTest::mouseClick(choices, Qt::LeftButton, {},
                      choices->actionGeometry(choices->actions()[index]).center());
    QTest::qWait(1);
    activate(*find().window());
}

void WindowDriver::answerFileDialog(const QString& path) const {
    QDialog& files = dialog();
    find("fileNameEdit", &files).setProperty("text", path);
    files.accept();
    QTest::qWait(1);
}

void WindowDriver::answer(const QString& button) const {
    const auto buttons = dialog().findChildren<QAbstractButton*>();
    const auto found = std::ranges::find(buttons, button, &QAbstractButton::text);
    if (found == buttons.end())
        throw std::runtime_error("no button says " + button.toStdString());
    QTest::mouseClick(*found, Qt::LeftButton);
    QTest::qWait(1);
}

void WindowDriver::press(Qt::Key key, Qt::KeyboardModifiers modifiers) {
    QTest::keyClick(QApplication::focusWindow(), key, modifiers);
}

void WindowDriver::type(const QString& text) {
    for (const QChar c : text)
        QTest::sendKeyEvent(QTest::Click, QApplication::focusWindow(),
                            static_cast<Qt::Key>(c.toUpper().unicode()), QString(c), {});
}

void WindowDriver::resume(const Match& match) {
    window.router().open(GameRoute{services.games.resume({match})});
}

void WindowDriver::answerLine(const QString& text) const {
    for (QLineEdit* field : dialog().findChildren<QLineEdit*>())
        field->setText(text);
    press(Qt::Key_Return);
    QTest::qWait(1);
}

void WindowDriver::learn(const QString& lesson) {
    for (const Exercise& step : lessonWithId(lesson)->exercises)
        services.people.markSolved(step);
    services.people.awardStars(*stepOf(*lessonWithId(lesson)), 1);
}

void WindowDriver::openUnit(const Unit& unit) {
    window.router().open(ExerciseRoute::to(services.people, unit));
}

void WindowDriver::takeStep(const QString& id) const {
    trigger("path");
    window.findChild<QAbstractButton*>(id)->click();
}

Referee& WindowDriver::referee() const {
    if (const auto* toGame = std::get_if<GameRoute>(&window.router().route()))
        return toGame->game->referee();
    if (const GamePtr last = services.games.lastGame())
        return last->referee();
    const auto* playing = services.rooms.role<net::PlayingRole>();
    return playing ? playing->game()->referee() : m_idle;
}

QString WindowDriver::savedPath() const {
    if (const Session* session = window.router().page().session())
        return session->file().path();
    return services.games.lastGame() ? services.games.lastGame()->file().path() : QString();
}

QPoint WindowDriver::pointOf(const QString& move) const {
    return board().mapFromScene(
        board().board()->areaOf(moveIn(*board().board()->state().position, move.toStdString())).center());
}

void WindowDriver::clickAt(QPoint point) const {
    QTest::mouseClick(board().viewport(), Qt::LeftButton, {}, point);
}

void WindowDriver::drag(QPoint from, QPoint to) const {
    QWidget* viewport = board().viewport();
    QTest::mousePress(viewport, Qt::LeftButton, {}, from);
    for (const QPoint point : {(from + to) / 2, to}) {
        QMouseEvent move(QEvent::MouseMove, point, viewport->mapToGlobal(point), Qt::NoButton, Qt::LeftButton,
                         {});
        QApplication::sendEvent(viewport, &move);
    }
    QTest::mouseRelease(viewport, Qt::LeftButton, {}, to);
}

void WindowDriver::clickMoves(const QString& moves) const {
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    for (const QString& move : moves.split(' '))
        clickAt(pointOf(move));
}

void WindowDriver::playToTheEnd() const {
    for (letMachinePlay(referee()); !referee().position()->isOver(); letMachinePlay(referee())) {
        const int before = referee().record().ply();
        clickMoves(QString::fromStdString(
            referee().position()->notation(referee().position()->legalMoves().front())));
        if (referee().record().ply() == before)
            throw std::runtime_error("a click on a free move played nothing");
    }
}

QStringList WindowDriver::movesPlayed() const {
    QStringList moves;
    for (const Ply& ply : std::span(referee().record().plies()).first(referee().record().ply()))
        moves << QString::fromStdString(referee().position()->notation(ply.move));
    return moves;
}

QStringList textsOf(const QWidget& root) {
    QStringList texts{root.windowTitle()};
    for (const QObject* child : root.findChildren<QObject*>()) {
        const auto* widget = qobject_cast<const QWidget*>(child);
        if (widget && !widget->isVisible() && !widget->inherits("QMenu"))
            continue;
        for (const char* property :
             {"text", "title", "toolTip", "placeholderText", "accessibleName", "accessibleDescription"})
            texts << child->property(property).toString();
        if (const auto* view = qobject_cast<const QAbstractItemView*>(child))
            for (int row = 0; row < view->model()->rowCount(); ++row)
                texts << view->model()->index(row, 0).data().toString();
        if (const auto* view = qobject_cast<const BoardView*>(child))
            for (int index = 0; index < view->board()->spotCount(); ++index)
                texts << view->board()->spotInfo(index).name;
    }
    texts.removeAll(QString());
    return texts;
}

} // namespace puntigato::test
