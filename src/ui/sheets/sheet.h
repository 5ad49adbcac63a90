#pragma once

#include "model/play/match.h"

#include <QPageSize>
#include <QSizeF>

class QPainter;

namespace puntigato {

/// One printed page of boards.
struct Sheet {
    Setup setup;
    /// A position to go on from, with its players' names and scores. Without it the boards are blank.
    PositionPtr position;
    int boards = 1;
    bool withRules = false;
    QPageSize paper{QPageSize::A4};

    /// In points.
    QSizeF size() const { return paper.size(QPageSize::Point); }
};

/// In points, from the page's top left corner.
void paintSheet(QPainter& painter, const Sheet& sheet);

/// Whether a pencil has room between the dots or in the squares: about 4 mm.
bool isRoomy(const Sheet& sheet);

/// Vector graphics and real text.
QByteArray pdfOf(const Sheet& sheet);

} // namespace puntigato
