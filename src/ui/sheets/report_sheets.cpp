#include "ui/sheets/report_sheets.h"

#include "text/dates.h"
#include "text/tr.h"
#include "text/typed_text.h"
#include "ui/board/board_picture.h"
#include "ui/sheets/page.h"
#include "ui/theme/drawing.h"

namespace puntigato {
namespace {

using namespace page;

constexpr int pupilsPerPage = 36;
constexpr int tasksPerPage = 6;
constexpr int helpLinesPerPage = 20;
constexpr int pupilsPerLine = 3;
constexpr qreal rowHeight = 16 * pt;

int pagesFor(qsizetype items, int perPage) {
    return static_cast<int>((items + perPage - 1) / perPage);
}

/// Paints one row of the table. `cells` holds the pupil's name, a cell for each task, the games and the
/// chapter.
void paintRow(QPainter& painter, const QRectF& area, const QStringList& cells, bool wraps) {
    const qreal nameWidth = 165 * pt;
    const qreal width = (area.width() - nameWidth) / static_cast<qreal>(cells.size() - 1);
    painter.setPen(Qt::black);
    drawFittedText(painter, QRectF(area.topLeft(), QSizeF(nameWidth, area.height())), cells.first());
    for (int index = 1; index < cells.size(); ++index) {
        const QRectF cell(area.left() + nameWidth + (index - 1) * width + pt, area.top(), width - 2 * pt,
                          area.height());
        if (wraps)
            painter.drawText(cell, Qt::AlignCenter | Qt::TextWordWrap, cells[index]);
        else
            drawFittedText(painter, cell, cells[index], Qt::AlignHCenter);
    }
    painter.setPen(QPen(Qt::lightGray, 0.6 * pt));
    painter.drawLine(area.bottomLeft(), area.bottomRight());
}

void paintGrid(QPainter& painter, const QRectF& space, const Report& report, int firstPupil, int firstTask) {
    QRectF area(space.topLeft(), QSizeF(space.width(), 3 * rowHeight));
    QStringList headings{Text::tr("Alumno")};
    for (const Task& task : report.tasks.mid(firstTask, tasksPerPage))
        headings << excerpt(task.title());
    painter.setFont(fontOf(7.5, QFont::Bold));
    paintRow(painter, area, headings << Text::tr("Partidas") << Text::tr("Capítulo"), true);
    painter.setFont(fontOf(9));
    for (const Report::Row& row : report.rows.mid(firstPupil, pupilsPerPage)) {
        area = QRectF(area.bottomLeft(), QSizeF(space.width(), rowHeight));
        QStringList cells = row.cells();
        const QStringList totals = cells.mid(row.tasks.size());
        cells.resize(row.tasks.size());
        paintRow(painter, area,
                 QStringList{row.pupil.wholeName.surnamesFirst()} << cells.mid(firstTask, tasksPerPage)
                                                                  << totals,
                 false);
    }
}

/// The lines of the section about who needs help, each as a title and a few names. The title says what those
/// pupils are stuck on, and is empty on the lines that continue a list of names.
QList<std::pair<QString, QString>> helpLinesOf(const Report& report) {
    QList<std::pair<QString, QString>> lines;
    for (const Report::Obstacle& obstacle : report.obstacles)
        for (int first = 0; first < obstacle.pupils.size(); first += pupilsPerLine)
            lines << std::pair(first == 0 ? obstacle.title : QString(),
                               obstacle.pupils.mid(first, pupilsPerLine).join(" · "));
    return lines;
}

QRectF paintHeading(QPainter& painter, const QRectF& space, const QString& text) {
    painter.setPen(Qt::black);
    painter.setFont(fontOf(13, QFont::Bold));
    painter.drawText(space, 0, text);
    return space.adjusted(0, 22 * pt, 0, 0);
}

QRectF paintHelp(QPainter& painter, QRectF space, const QList<std::pair<QString, QString>>& lines) {
    space = paintHeading(painter, space, Text::tr("Necesitan ayuda"));
    for (const auto& [title, names] : lines) {
        const QRectF left(space.topLeft(), QSizeF(150 * pt, rowHeight));
        painter.setFont(fontOf(10, QFont::Bold));
        drawFittedText(painter, left, title);
        painter.setFont(fontOf(10));
        drawFittedText(
            painter, QRectF(left.topRight(), QPointF(space.right(), left.bottom())).adjusted(6 * pt, 0, 0, 0),
            names);
        space.setTop(left.bottom());
    }
    return space.adjusted(0, gap, 0, 0);
}

void paintMostMissed(QPainter& painter, QRectF space, const Report::MissedExercise& hardest) {
    space = paintHeading(painter, space, Text::tr("La posición más fallada"));
    const QRectF frame(space.topLeft(), QSizeF(220 * pt, 220 * pt));
    painter.setFont(fontOf(11));
    painter.drawText(space.adjusted(frame.width() + gap, 0, 0, 0), Qt::TextWordWrap,
                     hardest.text() + "\n\n" + captionOf(hardest.match.setup, hardest.match.position()) +
                         "\n\n" + hardest.match.topic.question);
    paintBoardPicture(painter, frame, hardest.match.setup, {hardest.match.record.position()},
                      {.theme = &Theme::print(), .patterns = true, .dice = false});
    paintFrame(painter, frame);
}

} // namespace

QByteArray pdfOf(const Report& report, const QPageSize& paper) {
    const int pagesDown = std::max(1, pagesFor(report.rows.size(), pupilsPerPage));
    const int grids = pagesDown * std::max(1, pagesFor(report.tasks.size(), tasksPerPage));
    const auto lines = helpLinesOf(report);
    const int pages = grids + std::max(report.mostMissed ? 1 : 0, pagesFor(lines.size(), helpLinesPerPage));
    const QString date = describeDate(QDate::currentDate());
    QString legend = Text::tr("Una raya es una tarea sin empezar, y (!) señala a quien necesita ayuda.");
    if (!report.firstReadError().isEmpty())
        legend += ' ' + Text::tr("Con «?» van los resultados que no se pudieron leer.");
    return page::pdfOf(paper, report.className, pages, [&](QPainter& painter, int index) {
        QRectF space = begin(painter, paper, Text::tr("Informe %1").arg(report.className),
                             QString("%1 · %2/%3").arg(date).arg(index + 1).arg(pages),
                             index < grids ? legend : QString());
        if (index < grids) {
            paintGrid(painter, space, report, index % pagesDown * pupilsPerPage,
                      index / pagesDown * tasksPerPage);
            return;
        }
        if (!lines.isEmpty())
            space = paintHelp(painter, space,
                              lines.mid(qsizetype{index - grids} * helpLinesPerPage, helpLinesPerPage));
        if (report.mostMissed && index + 1 == pages)
            paintMostMissed(painter, space, *report.mostMissed);
    });
}

QByteArray pdfOf(const PupilHistory& history, const QString& className, const QPageSize& paper) {
    using enum PupilHistory::Line::Kind;
    constexpr int linesPerPage = 38;
    const int pages = std::max(1, pagesFor(history.lines.size(), linesPerPage));
    return page::pdfOf(paper, history.name, pages, [&](QPainter& painter, int index) {
        QRectF space =
            begin(painter, paper, history.name,
                  QString("%1 · %2/%3").arg(className, QString::number(index + 1), QString::number(pages)),
                  history.summary);
        painter.setPen(Qt::black);
        for (const PupilHistory::Line& line :
             history.lines.mid(qsizetype{index} * linesPerPage, linesPerPage)) {
            const qreal indent = line.kind == FailedExercise ? 2 * gap : gap;
            painter.setFont(fontOf(10, line.kind == Day ? QFont::Bold : QFont::Normal));
            drawFittedText(painter,
                           QRectF(space.topLeft(), QSizeF(space.width(), rowHeight))
                               .adjusted(line.kind == Day ? 0 : indent, 0, 0, 0),
                           line.text);
            space.setTop(space.top() + rowHeight);
        }
    });
}

} // namespace puntigato
