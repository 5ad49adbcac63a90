#pragma once

#include <QApplication>
#include <QFocusEvent>
#include <QWidget>

namespace puntigato {

/// Keeps the keyboard working when the focused control is hidden while a list, a menu or the menu bar has the
/// keys, as a message from a room can cause. Qt would afterwards give the focus back to the hidden control.
/// While this object exists, the next control in the Tab order gets the focus instead.
class HiddenFocusGuard : public QObject {
public:
    HiddenFocusGuard() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        if (givesFocusBack(*object, *event))
            if (const QWidget* window = QApplication::activeWindow())
                moveFocusOffHiddenControl(*window);
        return false;
    }

private:
    static bool givesFocusBack(const QObject& object, const QEvent& event) {
        if (event.type() == QEvent::FocusIn)
            return dynamic_cast<const QFocusEvent&>(event).reason() == Qt::MenuBarFocusReason;
        const auto* closed = event.type() == QEvent::Hide ? qobject_cast<const QWidget*>(&object) : nullptr;
        return closed && closed->windowType() == Qt::Popup && !QApplication::activePopupWidget();
    }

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
