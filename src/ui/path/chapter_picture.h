#pragma once

#include "ui/path/step_drawing.h"

#include <QPainter>
#include <QWidget>

namespace puntigato {

/// The steps of one chapter, only to look at.
class ChapterPicture : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setChapter(const Chapter& chapter, const Knowledge& knowledge) {
        m_faces.clear();
        for (const Step& step : chapter.steps)
            m_faces << StepFace::of(step, knowledge);
        update();
    }
    QSize sizeHint() const override { return {0, qRound(fontInfo().pixelSize() * 8.0)}; }
    QSize minimumSizeHint() const override { return {0, fontInfo().pixelSize() * 6}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const qreal em = fontInfo().pixelSize();
        QRectF area(0, 0, width() / static_cast<qreal>(std::max<qsizetype>(1, m_faces.size())), height());
        for (const StepFace& face : std::as_const(m_faces)) {
            drawStep(painter, area, face, em);
            if (&face != &m_faces.constLast())
                drawTrail(painter, area, area.translated(area.width(), 0), em);
            area.translate(area.width(), 0);
        }
    }

private:
    QList<StepFace> m_faces;
};

} // namespace puntigato
