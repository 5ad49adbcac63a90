#pragma once

#include <QStringList>

class QWidget;

namespace puntigato::test {

/// What is wrong with the text of a widget and its children, going by the pixels: too faint, covered, cut
/// off, shortened or left out. A window must also lie on the display.
QStringList illegibleIn(QWidget& widget);

} // namespace puntigato::test
