#pragma once

#include "play/referee/match.h"
#include "ui/board/marks.h"

#include <QPageSize>
#include <QSizeF>

class QPainter;

namespace puntigato {

struct Unit;

/// A worked example from a set of puzzles, and the dozen that follow it.
struct Worksheet {
    const Unit* set;
    int part;       ///< From 0; the later ones are harder.
    QString lesson; ///< Why the example's answer is right.
};

/// One printed page of boards, or a worksheet.
struct Sheet {
    Setup setup;
    /// A position to go on from, with its players' names and scores. Without it the boards are blank.
    PositionPtr position;
    int boards = 1;
    bool withRules = false;
    QPageSize paper{QPageSize::A4};
    std::optional<Worksheet> puzzles{}; ///< With `boards` of them on a page.
    // For a position.
    Topic topic{};
    Marks marks{};

    /// In points.
    QSizeF size() const { return paper.size(QPageSize::Point); }
};

/// In points, from the page's top left corner.
void paintSheet(QPainter& painter, const Sheet& sheet, int pageIndex = 0);

/// Whether a pencil has room between the dots or in the squares: about 4 mm.
bool isRoomy(const Sheet& sheet);

/// Vector graphics and real text.
QByteArray pdfOf(const Sheet& sheet);

} // namespace puntigato
