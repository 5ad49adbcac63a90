#include "ui/sheets/worksheet.h"

#include "model/course/course.h"
#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "model/text/lists.h"
#include "model/text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/board/game_faces.h"
#include "ui/sheets/page.h"

#include <QPainter>

#include <cmath>

namespace puntigato {
namespace {

using namespace page;

QStringList written(const Exercise& puzzle, const std::vector<Move>& moves) {
    QStringList texts;
    for (const Move move : moves)
        texts << QString::fromStdString(puzzle.position()->notation(move));
    return texts;
}

QString answerOf(const Exercise& puzzle) {
    std::vector<Move> others = puzzle.best;
    std::erase(others, puzzle.solution.front());
    const QString answer = written(puzzle, puzzle.solution).join("; ");
    return others.empty()
               ? answer
               : answer + '\n' +
                     Text::tr("También vale empezar por %1.").arg(listOfAny(written(puzzle, others)));
}

QString instructionsFor(const Sheet& sheet) {
    const Game game = sheet.puzzles->game;
    return (sheet.withRules ? faceOf(game).rules.join(' ') + '\n' : QString()) +
           familyOf(game).task(sheet.puzzles->exercises.front().setup().badges().first()) + "\n\n" +
           Text::tr("Nombre:") + ' ' + QString(50, '_');
}

void paintPuzzle(QPainter& painter, const QRectF& slot, const Exercise& puzzle, int number, bool answered) {
    const QRectF text = slot.adjusted(7 * pt, 4 * pt, -7 * pt, -4 * pt);
    const QRectF caption = text.adjusted(0, text.height() - (answered ? 36 : 25) * pt, 0, 0);
    const auto scene =
        faceOf(puzzle.table().game).makeScene(puzzle.setup(), {.theme = &Theme::print(), .dice = false});
    scene->setState({puzzle.position()});
    scene->setMarks({.suggested = answered ? puzzle.solution : std::vector<Move>()});
    paintPicture(painter, QRectF(text.topLeft() + QPointF(0, 14 * pt), caption.topRight()), *scene);
    paintFrame(painter, slot);
    painter.setPen(Qt::black);
    painter.setFont(fontOf(11, QFont::Bold));
    painter.drawText(text, Qt::AlignTop, QString::number(number));
    painter.setFont(fontOf(8.5));
    painter.drawText(text.adjusted(0, 2 * pt, 0, 0), Qt::AlignTop | Qt::AlignRight, puzzle.grade());
    painter.drawText(caption, Qt::AlignCenter | Qt::TextWordWrap,
                     answered ? answerOf(puzzle) : puzzle.stake());
}

} // namespace

int worksheetPages(const Sheet& sheet) {
    return (static_cast<int>(sheet.puzzles->exercises.size()) + sheet.boards - 1) / sheet.boards + 1;
}

void paintWorksheet(QPainter& painter, const Sheet& sheet, int pageIndex) {
    const Unit& set = *sheet.puzzles;
    const auto all = static_cast<int>(set.exercises.size());
    const bool answers = pageIndex == worksheetPages(sheet) - 1;
    const int first = answers ? 0 : pageIndex * sheet.boards;
    const int places = answers ? all : sheet.boards;
    const auto columns = static_cast<int>(std::sqrt(places));
    const int rows = (places + columns - 1) / columns;
    constexpr qreal between = gap / 2;
    painter.save();
    const QRectF room =
        answers ? begin(painter, sheet, Text::tr("Soluciones"), set.title() + " · " + titleOf(set.game), {})
                : begin(painter, sheet, set.title(), titleOf(set.game), instructionsFor(sheet));
    const QSizeF pitch((room.width() + between) / columns, (room.height() + between) / rows);
    for (int index = 0; index < places && first + index < all; ++index) {
        const int row = index / columns;
        const QRectF slot(room.topLeft() + QPointF(index % columns * pitch.width(), row * pitch.height()),
                          pitch - QSizeF(between, between));
        paintPuzzle(painter, slot, set.exercises[first + index], first + index + 1, answers);
    }
    painter.restore();
}

} // namespace puntigato
