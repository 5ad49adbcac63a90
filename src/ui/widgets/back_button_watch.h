#pragma once

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace puntigato {

/// Tells when the mouse's back button is pressed anywhere in a window, and keeps that button from its
/// controls. Menus and dialogs are windows of their own.
class BackButtonWatch : public QObject {
    Q_OBJECT

public:
    explicit BackButtonWatch(const QWidget& window) : m_window(window) { qApp->installEventFilter(this); }

signals:
    void pressed();

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        const bool isPress =
            event->type() == QEvent::MouseButtonPress || event->type() == QEvent::MouseButtonDblClick;
        if (!isPress && event->type() != QEvent::MouseButtonRelease)
            return false;
        const auto* widget = qobject_cast<QWidget*>(object);
        if (!widget || widget->window() != &m_window ||
            static_cast<QMouseEvent*>(event)->button() != Qt::BackButton)
            return false;
        if (isPress)
            emit pressed();
        return true;
    }

private:
    const QWidget& m_window;
};

} // namespace puntigato
