#pragma once

#include "people/practice/exercise_run.h"
#include "ui/theme/drawing.h"
#include "ui/theme/theme.h"

#include <QLabel>
#include <QPainter>

namespace puntigato {

/// Shows the progress through a lesson or a round of puzzles as a row of dots. When a step of the path is
/// finished, it shows the stars earned instead.
class RunMeter : public QLabel {
    Q_OBJECT
public:
    explicit RunMeter(QWidget* parent) : QLabel(parent) {
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    }

    void updateFrom(const ExerciseRun& run) {
        m_marksOfSolvedExercises = run.marks();
        m_exerciseCount = run.goal();
        m_starsEarned = run.hasFinishedUnit() && run.step() ? run.stars() : 0;
        setAccessibleName(
            m_starsEarned > 0
                ? describeStars(m_starsEarned)
                : tr("%1 de %2 resueltos").arg(m_marksOfSolvedExercises.size()).arg(m_exerciseCount));
        updateGeometry();
        update();
    }
    QSize sizeHint() const override {
        return {0, qRound(fontInfo().pixelSize() * (m_starsEarned > 0 ? 2.6 : 1.2))};
    }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    // The dot of a solved exercise is filled, but only half filled if the learner had help. So the two cases
    // can be told apart without colour.
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        QPainter painter(this);
        painter.setRenderHint(QPainter::Antialiasing);
        if (m_starsEarned > 0) {
            drawStars(painter, rect(), m_starsEarned);
            return;
        }
        const qreal pitch = std::min<qreal>(1.4 * height(), static_cast<qreal>(width()) / m_exerciseCount);
        const qreal side = 0.62 * pitch;
        for (int index = 0; index < m_exerciseCount; ++index) {
            const QRectF dot((width() - pitch * (m_exerciseCount - 1) - side) / 2 + pitch * index,
                             (height() - side) / 2, side, side);
            painter.setPen(QPen(index < m_marksOfSolvedExercises.size() ? theme.good : theme.muted, 1.5));
            painter.setBrush(Qt::NoBrush);
            painter.drawEllipse(dot);
            painter.setBrush(theme.good);
            if (index < m_marksOfSolvedExercises.size())
                painter.drawChord(
                    dot, 90 * 16,
                    (m_marksOfSolvedExercises[index] == ExerciseRun::Mark::Unaided ? 360 : 180) * 16);
        }
    }

private:
    QList<ExerciseRun::Mark> m_marksOfSolvedExercises;
    int m_exerciseCount = 1;
    int m_starsEarned = 0;
};

} // namespace puntigato
