#pragma once

#include "ui/cats/cat_drawing.h"

#include <QWidget>

namespace puntigato {

/// A decorative picture of a cat. The style sheet sets its size.
class CatPicture : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setCat(Level cat, Mood mood) {
        m_cat = cat;
        m_mood = mood;
        update();
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        drawCat(painter, rect(), m_cat, m_mood);
    }

private:
    Level m_cat = Level::Beginner;
    Mood m_mood = Mood::Calm;
};

} // namespace puntigato
