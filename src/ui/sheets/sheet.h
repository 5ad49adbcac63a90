#pragma once

#include "play/referee/match.h"
#include "ui/board/marks.h"

#include <QPageSize>
#include <QSizeF>

class QPainter;

namespace puntigato {

struct Unit;

/// A printable part of a set of puzzles: one worked example and twelve puzzles to solve.
struct Worksheet {
    const Unit* set;
    int part;            ///< Which of the set's worksheets this is, from 0. Later worksheets are harder.
    QString explanation; ///< Why the example's answer is right.
};

/// Describes something to print: either one page of boards to play on, or a worksheet of several pages.
struct Sheet {
    Setup setup;
    /// The position to print, which is shown with its players' names and scores. If it is null, the boards
    /// are blank.
    PositionPtr position;
    /// How many boards go on a page.
    int boards = 1;
    bool withRules = false;
    QPageSize paper{QPageSize::A4};
    std::optional<Worksheet> puzzles{}; ///< If set, this worksheet is printed, with `boards` puzzles a page.
    // `topic` and `marks` are used only if there is a `position`.
    MatchTopic topic{};
    BoardMarks marks{};

    /// The size of the paper, in points.
    QSizeF size() const { return paper.size(QPageSize::Point); }
};

/// Paints one page of the sheet. The painter's unit must be the point, and its origin the page's top left
/// corner.
void paintSheet(QPainter& painter, const Sheet& sheet, int pageIndex = 0);

/// Whether the dots are far enough apart, or the squares large enough, to play with a pencil. That takes
/// about 4 mm.
bool isLargeEnoughForPencil(const Sheet& sheet);

/// The sheet as a PDF, with vector graphics and real text.
QByteArray pdfOf(const Sheet& sheet);

} // namespace puntigato
