#pragma once

#include <QWidget>

namespace puntigato {

/// Has Tab visit these in turn, passing over those that take no focus.
inline void chainTabs(const QWidgetList& widgets) {
    QWidget* previous = widgets.first();
    for (QWidget* next : widgets.mid(1))
        if (next->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, next), next);
}

} // namespace puntigato
