#pragma once

#include <QWidget>

namespace puntigato {

/// Gives the widget the focus unless it is hidden, as it is on a page that is not current. Qt would send keys
/// to a focused widget even while it is hidden, so use this instead of `setFocus` in code that a timer or the
/// network can trigger.
inline void focusIfShown(QWidget& widget) {
    if (widget.isVisibleTo(widget.window()))
        widget.setFocus();
}

} // namespace puntigato
