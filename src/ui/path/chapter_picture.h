#pragma once

#include "ui/path/step_drawing.h"

#include <QPainter>
#include <QWidget>

namespace puntigato {

/// A non-interactive picture of the steps of one chapter.
class ChapterPicture : public QWidget {
    Q_OBJECT
public:
    using QWidget::QWidget;

    void setChapter(const Chapter& chapter, const Knowledge& knowledge) {
        m_steps.clear();
        for (const Step& step : chapter.steps)
            m_steps << StepStatus::of(step, knowledge);
        update();
    }
    QSize sizeHint() const override { return {0, qRound(fontInfo().pixelSize() * 8.0)}; }
    QSize minimumSizeHint() const override { return {0, fontInfo().pixelSize() * 6}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        const qreal em = fontInfo().pixelSize();
        QRectF area(0, 0, width() / static_cast<qreal>(std::max<qsizetype>(1, m_steps.size())), height());
        for (const StepStatus& status : std::as_const(m_steps)) {
            drawStep(painter, area, status, em);
            if (&status != &m_steps.constLast())
                drawLineBetweenSteps(painter, area, area.translated(area.width(), 0), em);
            area.translate(area.width(), 0);
        }
    }

private:
    QList<StepStatus> m_steps;
};

} // namespace puntigato
