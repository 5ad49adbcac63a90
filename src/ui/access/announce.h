#pragma once

class QString;
class QWidget;

namespace puntigato {

/// Has a screen reader say this, wherever the focus is in that widget's window.
void announce(QWidget& widget, const QString& text);

} // namespace puntigato
