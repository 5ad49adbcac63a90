#include "ui/sheets/report_sheets.h"

#include "text/tr.h"
#include "text/typed_text.h"
#include "ui/board/board_picture.h"
#include "ui/sheets/page.h"
#include "ui/theme/drawing.h"

#include <QLocale>

namespace puntigato {
namespace {

using namespace page;

constexpr int pupilsAPage = 36;
constexpr int tasksAPage = 6;
constexpr int helpLinesAPage = 20;
constexpr int pupilsALine = 3;
constexpr qreal rowHeight = 16 * pt;

int pagesFor(qsizetype items, int aPage) {
    return static_cast<int>((items + aPage - 1) / aPage);
}

/// The cells are for the name, each task, the games and the chapter.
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

void paintGrid(QPainter& painter, const QRectF& room, const Report& report, int firstPupil, int firstTask) {
    QRectF area(room.topLeft(), QSizeF(room.width(), 3 * rowHeight));
    QStringList headings{Text::tr("Alumno")};
    for (const Task& task : report.tasks.mid(firstTask, tasksAPage))
        headings << excerpt(task.title());
    painter.setFont(fontOf(7.5, QFont::Bold));
    paintRow(painter, area, headings << Text::tr("Partidas") << Text::tr("Capítulo"), true);
    painter.setFont(fontOf(9));
    for (const Report::Row& row : report.rows.mid(firstPupil, pupilsAPage)) {
        area = QRectF(area.bottomLeft(), QSizeF(room.width(), rowHeight));
        QStringList cells = row.cells();
        const QStringList totals = cells.mid(row.tasks.size());
        cells.resize(row.tasks.size());
        paintRow(painter, area,
                 QStringList{row.pupil.whole.listed()} << cells.mid(firstTask, tasksAPage) << totals, false);
    }
}

/// An obstacle's title stands beside the first of its lines.
QList<std::pair<QString, QString>> helpLinesOf(const Report& report) {
    QList<std::pair<QString, QString>> lines;
    for (const Report::Obstacle& obstacle : report.obstacles)
        for (int first = 0; first < obstacle.pupils.size(); first += pupilsALine)
            lines << std::pair(first == 0 ? obstacle.title : QString(),
                               obstacle.pupils.mid(first, pupilsALine).join(" · "));
    return lines;
}

QRectF paintHeading(QPainter& painter, const QRectF& room, const QString& text) {
    painter.setPen(Qt::black);
    painter.setFont(fontOf(13, QFont::Bold));
    painter.drawText(room, 0, text);
    return room.adjusted(0, 22 * pt, 0, 0);
}

QRectF paintHelp(QPainter& painter, QRectF room, const QList<std::pair<QString, QString>>& lines) {
    room = paintHeading(painter, room, Text::tr("Necesitan ayuda"));
    for (const auto& [title, names] : lines) {
        const QRectF left(room.topLeft(), QSizeF(150 * pt, rowHeight));
        painter.setFont(fontOf(10, QFont::Bold));
        drawFittedText(painter, left, title);
        painter.setFont(fontOf(10));
        drawFittedText(
            painter, QRectF(left.topRight(), QPointF(room.right(), left.bottom())).adjusted(6 * pt, 0, 0, 0),
            names);
        room.setTop(left.bottom());
    }
    return room.adjusted(0, gap, 0, 0);
}

void paintHardest(QPainter& painter, QRectF room, const Report::Stumble& hardest) {
    room = paintHeading(painter, room, Text::tr("La posición más fallada"));
    const QRectF frame(room.topLeft(), QSizeF(220 * pt, 220 * pt));
    painter.setFont(fontOf(11));
    painter.drawText(room.adjusted(frame.width() + gap, 0, 0, 0), Qt::TextWordWrap,
                     hardest.text() + "\n\n" + captionOf(hardest.match.setup, hardest.match.position()) +
                         "\n\n" + hardest.match.topic.question);
    paintPicture(painter, frame, hardest.match.setup, {hardest.match.record.position()},
                 {.theme = &Theme::print(), .patterns = true, .dice = false});
    paintFrame(painter, frame);
}

} // namespace

QByteArray pdfOf(const Report& report, const QPageSize& paper) {
    const int down = std::max(1, pagesFor(report.rows.size(), pupilsAPage));
    const int grids = down * std::max(1, pagesFor(report.tasks.size(), tasksAPage));
    const auto lines = helpLinesOf(report);
    const int pages = grids + std::max(report.hardest ? 1 : 0, pagesFor(lines.size(), helpLinesAPage));
    const QString date = QLocale().toString(QDate::currentDate(), QLocale::ShortFormat);
    QString key = Text::tr("Una raya es una tarea sin empezar, y (!) señala a quien necesita ayuda.");
    if (!report.trouble().isEmpty())
        key += ' ' + Text::tr("Con «?» van los resultados que no se pudieron leer.");
    return page::pdfOf(paper, report.className, pages, [&](QPainter& painter, int index) {
        QRectF room =
            begin(painter, paper, Text::tr("Informe %1").arg(report.className),
                  QString("%1 · %2/%3").arg(date).arg(index + 1).arg(pages), index < grids ? key : QString());
        if (index < grids)
            return paintGrid(painter, room, report, index % down * pupilsAPage, index / down * tasksAPage);
        if (!lines.isEmpty())
            room = paintHelp(painter, room,
                             lines.mid(qsizetype{index - grids} * helpLinesAPage, helpLinesAPage));
        if (report.hardest && index + 1 == pages)
            paintHardest(painter, room, *report.hardest);
    });
}

QByteArray pdfOf(const PupilHistory& history, const QString& className, const QPageSize& paper) {
    using enum PupilHistory::Line::Kind;
    constexpr int linesAPage = 38;
    const int pages = std::max(1, pagesFor(history.lines.size(), linesAPage));
    return page::pdfOf(paper, history.name, pages, [&](QPainter& painter, int index) {
        QRectF room =
            begin(painter, paper, history.name,
                  QString("%1 · %2/%3").arg(className, QString::number(index + 1), QString::number(pages)),
                  history.summary);
        painter.setPen(Qt::black);
        for (const PupilHistory::Line& line : history.lines.mid(qsizetype{index} * linesAPage, linesAPage)) {
            const qreal indent = line.kind == FailedExercise ? 2 * gap : gap;
            painter.setFont(fontOf(10, line.kind == Day ? QFont::Bold : QFont::Normal));
            drawFittedText(painter,
                           QRectF(room.topLeft(), QSizeF(room.width(), rowHeight))
                               .adjusted(line.kind == Day ? 0 : indent, 0, 0, 0),
                           line.text);
            room.setTop(room.top() + rowHeight);
        }
    });
}

} // namespace puntigato
