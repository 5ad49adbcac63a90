#pragma once

class QString;
class QWidget;

namespace puntigato {

/// From now on a screen reader meets every BoardView as its squares, lines and boxes.
void installBoardAccessibility();

/// Has a screen reader say this, wherever the focus is in that widget's window.
void announce(QWidget& widget, const QString& text);

} // namespace puntigato
