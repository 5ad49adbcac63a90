#include "ui/window/placement.h"

#include "ui/widgets/dialogs.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>

namespace puntigato {
namespace {

constexpr auto maximised = toggle("window/maximised", false);
constexpr auto fullScreen = toggle("window/full-screen", false);
constexpr Range anywhere{-30'000, 30'000};

} // namespace

Placement::Placement(QWidget& window, Settings& settings) : m_window(window), m_settings(settings) {
    const auto x = settings.number("window/x", anywhere);
    const auto y = settings.number("window/y", anywhere);
    // A projector may have been unplugged since.
    QScreen* screen = x && y ? QGuiApplication::screenAt(QPoint(*x, *y) + QPoint(50, 10)) : nullptr;
    if (screen)
        window.setScreen(screen);
    resizeWithinScreen(window, settings.size("window/size", windowSides).value_or(QSize(1000, 730)));
    if (screen && x && y) {
        const QRect room = screen->availableGeometry();
        window.move(std::max(room.left(), std::min(*x, room.right() + 1 - window.width())),
                    std::max(room.top(), std::min(*y, room.bottom() + 1 - window.height())));
    }
    Qt::WindowStates state;
    window.setWindowState(state.setFlag(Qt::WindowMaximized, settings.get(maximised))
                              .setFlag(Qt::WindowFullScreen, settings.get(fullScreen)));

    m_settling.setSingleShot(true);
    m_settling.setInterval(400);
    connect(&m_settling, &QTimer::timeout, this, &Placement::save);
    window.installEventFilter(this);
}

void Placement::save() {
    m_settling.stop();
    if (m_window.isMinimized())
        return;
    m_settings.set(maximised, m_window.isMaximized());
    m_settings.set(fullScreen, m_window.isFullScreen());
    if (m_window.isMaximized() || m_window.isFullScreen())
        return;
    m_settings.setSize("window/size", m_window.size());
    m_settings.setNumber("window/x", m_window.x());
    m_settings.setNumber("window/y", m_window.y());
}

bool Placement::eventFilter(QObject* /*window*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (m_window.isVisible() &&
        (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange))
        m_settling.start();
    return false;
}

} // namespace puntigato
