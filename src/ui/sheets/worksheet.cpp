#include "ui/sheets/worksheet.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "study/coach/shared_coach.h"
#include "study/coach/wording.h"
#include "study/course/course.h"
#include "text/lists.h"
#include "text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/board/game_presentation.h"
#include "ui/sheets/page.h"

#include <QPainter>

#include <cmath>

namespace puntigato {
namespace {

using namespace page;

constexpr int puzzlesOnASheet = 12;
constexpr qreal puzzleGap = gap / 2;

/// The exercises of one worksheet, sorted by depth with the shortest first. The first exercise is the worked
/// example.
std::vector<Exercise> exercisesOf(const Unit& set, int part) {
    constexpr std::ptrdiff_t all = puzzlesOnASheet + 1;
    std::vector exercises(set.exercises.begin() + part * all, set.exercises.begin() + (part + 1) * all);
    std::ranges::stable_sort(exercises, {}, &Exercise::depth);
    return exercises;
}

/// The moves to print as the answer: one move if the puzzle's goal is a single move, and otherwise the whole
/// turn.
std::vector<Move> solutionOf(const Exercise& puzzle) {
    return puzzle.goal == Practice::Goal::Move ? std::vector{puzzle.solution.front()} : puzzle.solution;
}

QStringList notationsOf(const Exercise& puzzle, const std::vector<Move>& moves) {
    QStringList texts;
    for (const Move move : moves)
        texts << QString::fromStdString(puzzle.position()->notation(move));
    return texts;
}

QString answerOf(const Exercise& puzzle) {
    QString answer = titleOf(puzzle.idea) + ": " + notationsOf(puzzle, solutionOf(puzzle)).join("; ") + '.';
    if (puzzle.goal != Practice::Goal::Move && puzzle.margin != 0)
        answer += ' ' + Text::tr("Resultado: %1.")
                            .arg(describeResult(puzzle.table(), coach::Margin::exactly(puzzle.margin)));
    return answer;
}

/// The answer, followed by any other first moves that are equally good.
QString answerWithAlternativesOf(const Exercise& puzzle) {
    std::vector<Move> others = puzzle.best;
    std::erase(others, puzzle.solution.front());
    return others.empty()
               ? answerOf(puzzle)
               : answerOf(puzzle) + ' ' +
                     Text::tr("También vale empezar por %1.").arg(joinWithOr(notationsOf(puzzle, others)));
}

QString instructionsFor(const Sheet& sheet, const Exercise& example) {
    const Game game = example.table().game;
    QString task = familyOf(game).worksheetInstruction(example.setup().badges().first());
    if (example.goal == Practice::Goal::Move)
        task =
            example.question() + ' ' + Text::tr("Tú juegas con la %1.").arg(example.setup().badges().first());
    return (sheet.withRules ? presentationOf(game).rules.join(' ') + '\n' : QString()) + task + "\n\n" +
           Text::tr("Nombre:") + ' ' + QString(50, '_');
}

void paintBoard(QPainter& painter, const QRectF& area, const Exercise& puzzle, bool answered) {
    const auto scene = presentationOf(puzzle.table().game)
                           .makeScene(puzzle.setup(), {.theme = &Theme::print(), .dice = false});
    scene->setState({puzzle.position()});
    scene->setMarks({.suggested = answered ? solutionOf(puzzle) : std::vector<Move>()});
    paintBoardPicture(painter, area, *scene);
}

QRectF insideOf(const QRectF& frame) {
    return frame.adjusted(7 * pt, 4 * pt, -7 * pt, -4 * pt);
}

void paintExample(QPainter& painter, const QRectF& frame, const Exercise& example,
                  const QString& explanation) {
    QRectF text = insideOf(frame);
    paintBoard(painter, {text.topLeft(), QSizeF(1.2 * text.height(), text.height())}, example, true);
    paintFrame(painter, frame);
    text.adjust(1.2 * text.height() + puzzleGap, 4 * pt, 0, 0);
    painter.setPen(Qt::black);
    painter.setFont(fontOf(11, QFont::Bold));
    painter.drawText(text, Qt::AlignTop, Text::tr("Ejemplo resuelto"));
    painter.setFont(fontOf(9.5));
    painter.drawText(text.adjusted(0, 18 * pt, 0, 0), Qt::TextWordWrap,
                     QString(example.cluesText() + '\n' + answerOf(example) + '\n' + explanation).trimmed());
}

void paintPuzzle(QPainter& painter, const QRectF& slot, const Exercise& puzzle, int number, bool answered) {
    const QRectF text = insideOf(slot);
    const QString words = answered ? answerWithAlternativesOf(puzzle) : puzzle.cluesText();
    constexpr int centred = Qt::AlignCenter | Qt::TextWordWrap;
    painter.setFont(fontOf(answered ? 7.5 : 8.5));
    const qreal height = std::max(25.0 * pt, painter.boundingRect(text, centred, words).height());
    const QRectF caption = text.adjusted(0, text.height() - height, 0, 0);
    paintBoard(painter, QRectF(text.topLeft() + QPointF(0, 14 * pt), caption.topRight()), puzzle, answered);
    paintFrame(painter, slot);
    painter.setPen(Qt::black);
    painter.drawText(caption, centred, words);
    painter.setFont(fontOf(11, QFont::Bold));
    painter.drawText(text, Qt::AlignTop, QString::number(number));
    painter.setFont(fontOf(8.5));
    painter.drawText(text.adjusted(0, 2 * pt, 0, 0), Qt::AlignTop | Qt::AlignRight, puzzle.difficultyLabel());
}

} // namespace

int worksheetCountOf(const Unit& set) {
    return static_cast<int>(set.activeExercises().size()) / (puzzlesOnASheet + 1);
}

Worksheet worksheetOf(const Unit& set, int part) {
    const Exercise example = exercisesOf(set, part).front();
    const coach::MoveComment comment =
        sharedCoach()->judgeMove(*example.position(), example.solution.front(), {});
    return {&set, part, describeReason(comment.reason)};
}

int worksheetPageCount(const Sheet& sheet) {
    return (puzzlesOnASheet + sheet.boards - 1) / sheet.boards + 1;
}

void paintWorksheet(QPainter& painter, const Sheet& sheet, const Worksheet& worksheet, int pageIndex) {
    const Unit& set = *worksheet.set;
    const std::vector<Exercise> exercises = exercisesOf(set, worksheet.part);
    const bool answers = pageIndex == worksheetPageCount(sheet) - 1;
    const int first = answers ? 0 : pageIndex * sheet.boards;
    const int places = answers ? puzzlesOnASheet : sheet.boards;
    const auto columns = static_cast<int>(std::sqrt(places));
    const int rows = (places + columns - 1) / columns;
    const QString aside = titleOf(set.game()) + " · " + Text::tr("Ficha %1").arg(worksheet.part + 1);
    painter.save();
    QRectF space =
        answers ? begin(painter, sheet.paper, Text::tr("Soluciones"), set.title() + " · " + aside, {})
                : begin(painter, sheet.paper, set.title(), aside, instructionsFor(sheet, exercises.front()));
    if (pageIndex == 0) {
        const QRectF frame(space.topLeft(), QSizeF(space.width(), 140 * pt));
        paintExample(painter, frame, exercises.front(), worksheet.explanation);
        space.setTop(frame.bottom() + puzzleGap);
    }
    const QSizeF pitch((space.width() + puzzleGap) / columns, (space.height() + puzzleGap) / rows);
    for (int index = 0; index < places && first + index < puzzlesOnASheet; ++index) {
        const int row = index / columns;
        const QRectF slot(space.topLeft() + QPointF(index % columns * pitch.width(), row * pitch.height()),
                          pitch - QSizeF(puzzleGap, puzzleGap));
        paintPuzzle(painter, slot, exercises[first + index + 1], first + index + 1, answers);
    }
    painter.restore();
}

} // namespace puntigato
