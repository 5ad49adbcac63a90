#pragma once

#include "monkey/trail.h"
#include "rules/random.h"

#include <QWidget>

namespace puntigato::test {

/// The mouse and the keyboard. All goes through the window, so that whatever covers or blocks a widget gets
/// it instead.
class Hand {
public:
    Hand(Random& random, Trail& trail) : m_random(random), m_trail(trail) {}

    QPoint pointIn(const QRect& area);
    /// Now and then it is a double click.
    void click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void click(QWidget& widget) { click(widget, widget.rect().center()); }
    void press(QWidget& window, QKeyCombination keys);
    void type(QWidget& window, const QString& text);

private:
    Random& m_random;
    Trail& m_trail;
};

} // namespace puntigato::test
