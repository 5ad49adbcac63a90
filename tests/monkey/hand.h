#pragma once

#include "monkey/trail.h"
#include "rules/random.h"

#include <QWidget>

namespace puntigato::test {

/// The monkey's mouse and keyboard. Every event is sent to the window, and not straight to a widget, so that
/// anything that covers or blocks the widget receives the event instead.
class Hand {
public:
    Hand(Random& random, Trail& trail) : m_random(random), m_trail(trail) {}

    QPoint pointIn(const QRect& area);
    /// One click in eight, at random, is a double click.
    void click(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    void click(QWidget& widget) { click(widget, widget.rect().center()); }
    void press(QWidget& window, QKeyCombination keys);
    void type(QWidget& window, const QString& text);

private:
    Random& m_random;
    Trail& m_trail;
};

} // namespace puntigato::test
