#include "ui/history/game_delegate.h"

#include "play/referee/phrases.h"
#include "text/dates.h"
#include "text/tr.h"
#include "ui/board/board_picture.h"
#include "ui/theme/drawing.h"

namespace puntigato {

QSize GameDelegate::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {0, option.fontMetrics.height() * 9 / 2};
}

void GameDelegate::paint(QPainter* painter, const QStyleOptionViewItem& option,
                         const QModelIndex& index) const {
    const Theme& theme = currentTheme();
    const GameEntry& entry = m_entries[index.row()];
    const GameEntry::Summary* game = entry.summary();
    const QRectF row = QRectF(option.rect).adjusted(1, 1, -1, -1);
    painter->save();
    painter->setRenderHint(QPainter::Antialiasing);
    if (option.state & QStyle::State_Selected) {
        painter->setPen(QPen(theme.accent, 2));
        painter->setBrush(theme.window);
        painter->drawRoundedRect(row, 9, 9);
    }

    const QRectF picture(row.left() + 6, row.top() + 6, row.height() - 12, row.height() - 12);
    if (game) {
        Theme unruled = theme;
        unruled.paperGrid = theme.paper;
        paintBoardPicture(*painter, picture, game->setup, {game->position},
                          {.theme = &unruled, .numbers = false, .dice = false});
    } else {
        drawCentredText(*painter, picture.center(), "!", picture.height() / 2, theme.alert, QFont::Bold);
    }
    painter->setPen(theme.border);
    painter->setBrush(Qt::NoBrush);
    painter->drawRoundedRect(picture, 3, 3);

    const qreal line = picture.height() / 3;
    const QRectF text(picture.right() + 12, picture.top(), row.right() - picture.right() - 20, line);
    painter->setPen(theme.ink);
    painter->setFont(scaledFont(option.font, 1.08, QFont::Bold));
    drawFittedText(*painter, text, headingOf(entry));
    painter->setPen(game ? theme.ink : theme.alert);
    painter->setFont(option.font);
    drawFittedText(*painter, text.translated(0, line), resultOf(entry));
    QString detail = entry.unsaved ? History::tr("Sin guardar") : describeDateAndTime(entry.played);
    if (const QString board = game ? describeBoard(game->setup) : QString(); !board.isEmpty())
        detail += " · " + board;
    painter->setPen(entry.unsaved ? theme.alert : theme.muted);
    drawFittedText(*painter, text.translated(0, 2 * line), detail);
    painter->restore();
}

} // namespace puntigato
