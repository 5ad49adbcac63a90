#include "ui/classroom/pupil/task_tile.h"

#include "ui/board/board_picture.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

namespace puntigato {

TaskTile::TaskTile(QWidget* parent) : Tile(parent) {
    setObjectName("taskTile");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void TaskTile::setTask(const Task& task, const TaskProgress& progress, bool isNextTask) {
    m_task = task;
    m_progress = progress;
    m_isNextTask = isNextTask;
    setText(task.title().replace('&', "&&"));
    setAccessibleName(task.title());
    setAccessibleDescription(task.kind() + ". " + progress.text());
    update();
}

void TaskTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const qreal em = fontInfo().pixelSize();
    const bool isDone = m_progress.isDone();
    QPainter painter(this);
    paintBackground(painter, isDone ? theme.rewardCardColour() : theme.card, theme.border, m_isNextTask);
    const QRectF inside = QRectF(rect()).adjusted(0.6 * em, 0.6 * em, -0.8 * em, -0.6 * em);
    const QRectF picture(inside.topLeft(), QSizeF(inside.height(), inside.height()));
    const qreal line = inside.height() / 3;
    QRectF text(picture.right() + 0.8 * em, inside.top(), inside.right() - picture.right() - 0.8 * em, line);
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(font(), 1.15, QFont::Bold));
    drawFittedText(painter, text, m_task.title());
    painter.setFont(font());
    painter.setPen(theme.muted);
    drawFittedText(painter, text.translated(0, line), m_task.kind());
    text.translate(0, 2 * line);
    painter.setPen(isDone ? theme.good : theme.ink);
    painter.setFont(scaledFont(font(), 1, isDone ? QFont::Bold : QFont::Normal));
    drawFittedText(painter, text, m_progress.text());
    if (isDone) {
        painter.setPen(QPen(theme.warning, em / 10));
        painter.setBrush(theme.highlighter);
        painter.drawPath(starPath({text.right() - em, text.center().y() - em / 4}, em));
    }
    if (const auto* duelToWin = m_task.duelToWin()) {
        drawCat(painter, picture, duelToWin->rival);
        return;
    }
    const Exercise& first = m_task.unit()->exercises.front();
    paintBoardPicture(painter, picture, first.setup(), {first.position()},
                      {.theme = &theme, .numbers = false, .dice = false});
}

} // namespace puntigato
