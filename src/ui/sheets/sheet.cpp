#include "ui/sheets/sheet.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/board/game_presentation.h"
#include "ui/sheets/page.h"
#include "ui/sheets/worksheet.h"
#include "ui/theme/drawing.h"

namespace puntigato {
namespace {

using namespace page;

constexpr qreal nameLineHeight = 21 * pt;

int namesPerRow(const Sheet& sheet, qreal width) {
    return std::clamp(static_cast<int>(width / (150 * pt)), 1,
                      sheet.setup.seats() == 4 ? 2 : std::min(3, sheet.setup.seats()));
}

qreal namesHeight(const Sheet& sheet, qreal width) {
    const int perRow = namesPerRow(sheet, width);
    const int rows = (sheet.setup.seats() + perRow - 1) / perRow;
    return rows * nameLineHeight;
}

/// Paints a line for each player's name, and a box for each score.
void paintNames(QPainter& painter, const Sheet& sheet, const QRectF& area) {
    const int perRow = namesPerRow(sheet, area.width());
    const qreal width = (area.width() + 12 * pt) / perRow;
    const QStringList badges = sheet.setup.badges();
    const bool hasMarks = !rulesOf(sheet.setup.game).marks.empty();
    for (Seat seat = 0; seat < sheet.setup.seats(); ++seat) {
        const int row = seat / perRow;
        const QRectF slot(area.left() + seat % perRow * width, area.top() + row * nameLineHeight + 4 * pt,
                          width - 12 * pt, 17 * pt);
        const QRectF score(slot.right() - 26 * pt, slot.top(), 26 * pt, slot.height());
        QRectF name(slot.topLeft(), score.bottomLeft() - QPointF(5 * pt, 0));
        painter.setFont(fontOf(9));
        if (sheet.position) {
            const Player& player = sheet.setup.players[seat];
            drawDisc(painter, {name.left() + 7 * pt, name.center().y()}, 7 * pt,
                     Theme::print().pen(player.colour.rgb), badges[seat]);
            name.setLeft(name.left() + 18 * pt);
            painter.setPen(Qt::black);
            drawFittedText(painter, name, player.name.text());
            if (familyOf(sheet.setup.game).describePoints)
                painter.drawText(score, Qt::AlignCenter, QString::number(sheet.position->score(seat)));
        } else {
            QRectF label;
            painter.setPen(Qt::black);
            painter.drawText(name, Qt::AlignBottom, hasMarks ? badges[seat] + ':' : Text::tr("Nombre:"),
                             &label);
            name.setLeft(label.right() + 3 * pt);
        }
        painter.setPen(QPen(Qt::darkGray, 0.6 * pt));
        painter.setBrush(Qt::NoBrush);
        painter.drawLine(name.bottomLeft(), name.bottomRight());
        painter.drawRoundedRect(score, 3 * pt, 3 * pt);
    }
}

/// How the boards are laid out on a page. A slot is the space for one board and its players' names.
struct Arrangement {
    int columns = 1;
    QSizeF slot;
    QSizeF board;
};

/// Finds the arrangement that gives the largest boards. `shape` has the proportions of a board.
Arrangement arrange(const Sheet& sheet, QSizeF space, QSizeF shape) {
    Arrangement best;
    for (int columns = 1; columns <= sheet.boards; ++columns) {
        const int rows = (sheet.boards + columns - 1) / columns;
        const QSizeF slot((space.width() + gap) / columns - gap, (space.height() + gap) / rows - gap);
        const QSizeF board =
            shape.scaled(slot.width(), std::max(1.0, slot.height() - namesHeight(sheet, slot.width())),
                         Qt::KeepAspectRatio);
        const bool namesFit = columns == 1 || slot.width() >= 110 * pt;
        if (namesFit && board.width() > best.board.width())
            best = {columns, slot, board};
    }
    return best;
}

/// Paints a page of boards. Returns how wide one box or square of a board is on paper, in points.
qreal paintPage(QPainter& painter, const Sheet& sheet) {
    painter.save();
    const Game game = sheet.setup.game;
    constexpr int maxHeadingLength = 28;
    const QString& title = sheet.topic.title;
    const bool isHeading = !title.isEmpty() && title.size() <= maxHeadingLength;
    QRectF space = begin(painter, sheet.paper, isHeading ? title : titleOf(game), describeBoard(sheet.setup),
                         sheet.withRules ? presentationOf(game).rules.join(' ') : QString());
    for (const auto& [text, weight] :
         {std::pair(isHeading ? QString() : title, QFont::Bold), {sheet.topic.question, QFont::Normal}}) {
        QRectF used;
        painter.setFont(fontOf(14, weight));
        painter.drawText(space, Qt::TextWordWrap, text, &used);
        space.setTop(text.isEmpty() ? space.top() : used.bottom() + 4 * pt);
    }
    if (sheet.position) {
        const QRectF caption(space.topLeft(), QSizeF(space.width(), 20 * pt));
        painter.setFont(fontOf(13, QFont::Bold));
        drawFittedText(painter, caption, captionOf(sheet.setup, *sheet.position));
        space.setTop(caption.bottom() + 6 * pt);
    }
    const BoardStyle boardStyle{.theme = &Theme::print(),
                                .patterns = true,
                                .numbers = sheet.position != nullptr,
                                .dice = false,
                                .isForPencilPlay = !sheet.position};
    const auto scene = presentationOf(sheet.setup.game).makeScene(sheet.setup, boardStyle);
    scene->setState({sheet.position ? sheet.position : Match(sheet.setup, 0).record.position()});
    scene->setMarks(sheet.marks);
    const auto [columns, slot, board] = arrange(sheet, space.size(), scene->sceneRect().size());
    for (int index = 0; index < sheet.boards; ++index) {
        const int row = index / columns;
        const QPointF corner =
            space.topLeft() + QPointF(index % columns * (slot.width() + gap), row * (slot.height() + gap));
        const QRectF frame(corner, QSizeF(slot.width(), board.height()));
        paintBoardPicture(painter, frame, *scene);
        paintFrame(painter, frame);
        paintNames(painter, sheet, {frame.bottomLeft(), QSizeF(slot.width(), 0)});
    }
    painter.restore();
    return board.width() / scene->sceneRect().width() * BoardScene::cell / pt;
}

} // namespace

void paintSheet(QPainter& painter, const Sheet& sheet, int pageIndex) {
    if (sheet.puzzles)
        paintWorksheet(painter, sheet, *sheet.puzzles, pageIndex);
    else
        paintPage(painter, sheet);
}

bool isLargeEnoughForPencil(const Sheet& sheet) {
    QImage nowhere(1, 1, QImage::Format_RGB32);
    QPainter painter(&nowhere);
    return sheet.puzzles || paintPage(painter, sheet) >= 11;
}

QByteArray pdfOf(const Sheet& sheet) {
    return page::pdfOf(sheet.paper, titleOf(sheet.setup.game), sheet.puzzles ? worksheetPageCount(sheet) : 1,
                       [&](QPainter& painter, int index) { paintSheet(painter, sheet, index); });
}

} // namespace puntigato
