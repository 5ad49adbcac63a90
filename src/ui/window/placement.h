#pragma once

#include "storage/settings/settings.h"

#include <QTimer>
#include <QWidget>

namespace puntigato {

/// Restores the window's size, position and maximised or full-screen state from the settings. It saves them
/// shortly after each change, so they are kept even if the program ends without closing the window.
class WindowGeometrySaver : public QObject {
public:
    /// The window must not be visible yet.
    WindowGeometrySaver(QWidget& window, Settings& settings);

    void save();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    QWidget& m_window;
    Settings& m_settings;
    /// Delays saving until the window has stopped moving or resizing.
    QTimer m_saveTimer;
};

} // namespace puntigato
