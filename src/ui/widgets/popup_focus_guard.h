#pragma once

#include <QApplication>
#include <QWidget>

namespace puntigato {

/// Keeps the keyboard working when the focused control is hidden while a list or a menu is open, as a message
/// from a room can cause. Qt would give the focus back to the hidden control when the popup closes. While
/// this object exists, the next control in the Tab order gets the focus instead.
class PopupFocusGuard : public QObject {
public:
    PopupFocusGuard() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        const auto* closed = event->type() == QEvent::Hide ? qobject_cast<QWidget*>(object) : nullptr;
        if (closed && closed->windowType() == Qt::Popup && !QApplication::activePopupWidget())
            if (const QWidget* window = QApplication::activeWindow())
                moveFocusOffHiddenControl(*window);
        return false;
    }

private:
    static void moveFocusOffHiddenControl(const QWidget& window) {
        const QWidget* focused = window.focusWidget();
        if (!focused || focused->isVisible())
            return;
        for (QWidget* next = focused->nextInFocusChain(); next != focused; next = next->nextInFocusChain())
            if (next->isVisible() && next->isEnabled() && (next->focusPolicy() & Qt::TabFocus) != 0) {
                next->setFocus();
                return;
            }
    }
};

} // namespace puntigato
