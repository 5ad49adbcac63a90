#pragma once

#include <QApplication>
#include <QPointer>
#include <QScopedValueRollback>
#include <QWidget>

namespace puntigato::test {

/// Holds back every window's repaints until `showFrame` is called, like a screen that is slower than the
/// user's input. This makes a run faster, since painting is most of what a step costs.
class SlowScreen : public QObject {
public:
    SlowScreen() { qApp->installEventFilter(this); }

    void showFrame() {
        QApplication::sendPostedEvents(nullptr, QEvent::UpdateRequest);
        const QScopedValueRollback showing(m_showing, true);
        QEvent request(QEvent::UpdateRequest);
        for (const QPointer<QObject>& window : std::exchange(m_waiting, {}))
            if (window)
                QApplication::sendEvent(window, &request);
    }

    bool eventFilter(QObject* receiver, QEvent* event) override {
        if (m_showing || event->type() != QEvent::UpdateRequest || !receiver->isWidgetType())
            return false;
        if (!m_waiting.contains(receiver))
            m_waiting << receiver;
        return true;
    }

private:
    QList<QPointer<QObject>> m_waiting;
    bool m_showing = false;
};

} // namespace puntigato::test
