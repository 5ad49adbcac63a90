#pragma once

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTabBar>

namespace puntigato {

/// While it lives, the wheel changes no control that lacks the focus. It scrolls what lies behind instead.
class WheelGuard : public QObject {
public:
    WheelGuard() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        if ((event->type() != QEvent::Wheel && event->type() != QEvent::Polish) || !holdsAValue(*object))
            return false;
        auto* control = qobject_cast<QWidget*>(object);
        if (control->focusPolicy() == Qt::WheelFocus) // Or the wheel itself would give it the focus.
            control->setFocusPolicy(Qt::StrongFocus);
        if (event->type() != QEvent::Wheel || control->hasFocus())
            return false;
        event->ignore();
        return true;
    }

private:
    static bool holdsAValue(QObject& object) {
        return qobject_cast<QComboBox*>(&object) || qobject_cast<QAbstractSpinBox*>(&object) ||
               qobject_cast<QTabBar*>(&object) ||
               (qobject_cast<QAbstractSlider*>(&object) && !qobject_cast<QScrollBar*>(&object));
    }
};

} // namespace puntigato
