#pragma once

#include <QApplication>
#include <QDialog>
#include <QMouseEvent>

namespace puntigato {

/// Emits `pressed` when the mouse's back button is pressed anywhere in a window, and stops the window's
/// controls from receiving that button. In a dialog the button acts as Esc. Menus are not affected.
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
        if (!widget || static_cast<QMouseEvent*>(event)->button() != Qt::BackButton)
            return false;
        auto* dialog = qobject_cast<QDialog*>(widget->window());
        if (!dialog && widget->window() != &m_window)
            return false;
        if (isPress && dialog)
            QApplication::postEvent(dialog, new QKeyEvent(QEvent::KeyPress, Qt::Key_Escape, {}));
        else if (isPress)
            emit pressed();
        return true;
    }

private:
    const QWidget& m_window;
};

} // namespace puntigato
