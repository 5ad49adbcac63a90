#pragma once

#include <QAbstractButton>
#include <QKeyEvent>

namespace puntigato {

/// Makes Enter press the page's focused button, as it would in a dialog. Returns whether it did.
inline bool pressesButton(const QWidget& page, const QKeyEvent& event) {
    auto* button = qobject_cast<QAbstractButton*>(page.focusWidget());
    if (!button || (event.key() != Qt::Key_Return && event.key() != Qt::Key_Enter))
        return false;
    button->click();
    return true;
}

/// Has Tab visit these in turn, passing over those that take no focus.
inline void chainTabs(const QWidgetList& widgets) {
    QWidget* previous = widgets.first();
    for (QWidget* next : widgets.mid(1))
        if (next->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, next), next);
}

} // namespace puntigato
