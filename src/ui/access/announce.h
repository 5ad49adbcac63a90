#pragma once

class QString;
class QWidget;

namespace puntigato {

/// Makes a screen reader say the text, wherever the focus is in the widget's window.
void announce(QWidget& widget, const QString& text);

} // namespace puntigato
