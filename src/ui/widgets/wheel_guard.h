#pragma once

#include <QAbstractSlider>
#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QScrollBar>
#include <QTabBar>

namespace puntigato {

/// While this object exists, the mouse wheel cannot change the value of a control that lacks the focus. The
/// wheel scrolls the area behind the control instead.
class WheelGuard : public QObject {
public:
    WheelGuard() { qApp->installEventFilter(this); }

protected:
    bool eventFilter(QObject* object, QEvent* event) override {
        if ((event->type() != QEvent::Wheel && event->type() != QEvent::Polish) ||
            !wheelChangesValueOf(*object))
            return false;
        auto* control = qobject_cast<QWidget*>(object);
        // With `Qt::WheelFocus`, turning the wheel would itself give the control the focus.
        if (control->focusPolicy() == Qt::WheelFocus)
            control->setFocusPolicy(Qt::StrongFocus);
        if (event->type() != QEvent::Wheel || control->hasFocus())
            return false;
        event->ignore();
        return true;
    }

private:
    static bool wheelChangesValueOf(QObject& object) {
        return qobject_cast<QComboBox*>(&object) || qobject_cast<QAbstractSpinBox*>(&object) ||
               qobject_cast<QTabBar*>(&object) ||
               (qobject_cast<QAbstractSlider*>(&object) && !qobject_cast<QScrollBar*>(&object));
    }
};

} // namespace puntigato
