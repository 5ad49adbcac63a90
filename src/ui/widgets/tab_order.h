#pragma once

#include <QWidget>

namespace puntigato {

/// Makes the Tab key visit these widgets in order, skipping any widget that does not accept the focus.
inline void setTabOrderOf(const QWidgetList& widgets) {
    QWidget* previous = widgets.first();
    for (QWidget* next : widgets.mid(1))
        if (next->focusPolicy() != Qt::NoFocus)
            QWidget::setTabOrder(std::exchange(previous, next), next);
}

} // namespace puntigato
