#pragma once

#include <QWidget>

namespace puntigato {

/// Does nothing while the widget is hidden, as on a page that is not on show. Qt would send it the keys all
/// the same, so this is for whatever a timer or the network can bring about.
inline void focusIfShown(QWidget& widget) {
    if (widget.isVisibleTo(widget.window()))
        widget.setFocus();
}

} // namespace puntigato
