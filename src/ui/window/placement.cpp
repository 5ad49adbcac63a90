#include "ui/window/placement.h"

#include "ui/widgets/dialogs.h"

#include <QEvent>
#include <QGuiApplication>
#include <QScreen>

namespace puntigato {
namespace {

constexpr auto maximisedSetting = boolSetting("window/maximised", false);
constexpr auto fullScreenSetting = boolSetting("window/full-screen", false);
constexpr Range validWindowCoordinates{-30'000, 30'000};

} // namespace

WindowGeometrySaver::WindowGeometrySaver(QWidget& window, Settings& settings)
    : m_window(window), m_settings(settings) {
    const auto x = settings.number("window/x", validWindowCoordinates);
    const auto y = settings.number("window/y", validWindowCoordinates);
    // The saved position may be on a screen that is gone, such as an unplugged projector.
    QScreen* screen = x && y ? QGuiApplication::screenAt(QPoint(*x, *y) + QPoint(50, 10)) : nullptr;
    if (screen)
        window.setScreen(screen);
    resizeWithinScreen(window,
                       settings.size("window/size", validWindowSideLengths).value_or(QSize(1000, 730)));
    if (screen && x && y) {
        const QRect available = screen->availableGeometry();
        window.move(std::max(available.left(), std::min(*x, available.right() + 1 - window.width())),
                    std::max(available.top(), std::min(*y, available.bottom() + 1 - window.height())));
    }
    Qt::WindowStates state;
    window.setWindowState(state.setFlag(Qt::WindowMaximized, settings.get(maximisedSetting))
                              .setFlag(Qt::WindowFullScreen, settings.get(fullScreenSetting)));

    m_saveTimer.setSingleShot(true);
    m_saveTimer.setInterval(400);
    connect(&m_saveTimer, &QTimer::timeout, this, &WindowGeometrySaver::save);
    window.installEventFilter(this);
}

void WindowGeometrySaver::save() {
    m_saveTimer.stop();
    if (m_window.isMinimized())
        return;
    m_settings.set(maximisedSetting, m_window.isMaximized());
    m_settings.set(fullScreenSetting, m_window.isFullScreen());
    if (m_window.isMaximized() || m_window.isFullScreen())
        return;
    m_settings.setSize("window/size", m_window.size());
    m_settings.setNumber("window/x", m_window.x());
    m_settings.setNumber("window/y", m_window.y());
}

bool WindowGeometrySaver::eventFilter(QObject* /*window*/, QEvent* event) {
    const QEvent::Type type = event->type();
    if (m_window.isVisible() &&
        (type == QEvent::Move || type == QEvent::Resize || type == QEvent::WindowStateChange))
        m_saveTimer.start();
    return false;
}

} // namespace puntigato
