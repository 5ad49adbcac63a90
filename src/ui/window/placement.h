#pragma once

#include "storage/settings/settings.h"

#include <QTimer>
#include <QWidget>

namespace puntigato {

/// Puts the window back as it was left: its size and place, maximised or in full screen. It notes each
/// change once that has settled, so the end of a session loses none.
class Placement : public QObject {
public:
    /// The window must not be on show yet.
    Placement(QWidget& window, Settings& settings);

    void save();

protected:
    bool eventFilter(QObject* window, QEvent* event) override;

private:
    QWidget& m_window;
    Settings& m_settings;
    QTimer m_settling;
};

} // namespace puntigato
