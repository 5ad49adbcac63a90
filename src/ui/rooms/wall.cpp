#include "ui/rooms/wall.h"

#include "ui/board/board_picture.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

#include <QPainter>
#include <QScrollBar>
#include <QStyledItemDelegate>

namespace puntigato {
namespace {

class TileDelegate final : public QStyledItemDelegate {
public:
    explicit TileDelegate(Wall& wall) : QStyledItemDelegate(&wall), m_wall(wall) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_wall.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        const Wall::Tile tile = m_wall.tiles().value(index.row());
        const Theme& theme = currentTheme();
        const qreal line = option.fontMetrics.height();
        const QRectF card = QRectF(option.rect).adjusted(3, 3, -3, -3);
        const bool isMarked = option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setPen(
            isMarked ? QPen(theme.accent, 3)
                     : QPen(tile.needsAttention ? theme.alert : theme.border, tile.needsAttention ? 2 : 1));
        painter->setBrush(tile.isDisconnected ? theme.window : theme.card);
        painter->drawRoundedRect(card, line / 2, line / 2);
        QRectF inside = card.adjusted(6, 3, -6, -3);
        const qreal nameLine = 0.85 * line;
        painter->setPen(theme.ink);
        painter->setFont(scaledFont(option.font, 0.9, QFont::Bold));
        for (int row = 0; row < tile.names.size(); ++row)
            drawFittedText(*painter, {inside.left(), inside.top() + row * nameLine, inside.width(), nameLine},
                           tile.names[row], Qt::AlignHCenter);
        painter->setPen(tile.needsAttention && tile.remark.isEmpty() ? theme.alert : theme.muted);
        painter->setFont(scaledFont(option.font, 0.9, QFont::Normal));
        drawFittedText(*painter, {inside.left(), inside.bottom() - nameLine, inside.width(), nameLine},
                       tile.caption, Qt::AlignHCenter);
        inside.adjust(0, std::max(2, static_cast<int>(tile.names.size())) * nameLine + 2, 0, -nameLine - 1);
        if (tile.computerNumber > 0) {
            paintProgress(*painter, {inside.left(), inside.bottom() - nameLine, inside.width(), nameLine},
                          tile);
            inside.adjust(0, 0, 0, -nameLine);
        }
        if (tile.setup)
            paintBoardPicture(*painter, inside, *tile.setup, {tile.position, tile.lastTurn},
                              {.theme = &theme, .numbers = false, .dice = false});
        else if (!tile.isDisconnected)
            drawCat(*painter, inside.adjusted(0, inside.height() / 5, 0, -inside.height() / 5),
                    Level::Beginner);
        painter->restore();
    }

private:
    /// Paints the computer's number. After the number comes the tile's `remark` or, if there is no remark, a
    /// dot for each task. The dots of the finished tasks are filled.
    static void paintProgress(QPainter& painter, QRectF area, const Wall::Tile& tile) {
        const Theme& theme = currentTheme();
        painter.setPen(theme.muted);
        drawFittedText(painter, area, QString::number(tile.computerNumber));
        area.adjust(1.2 * area.height(), 0, 0, 0);
        painter.setPen(theme.alert);
        if (!tile.remark.isEmpty()) {
            drawFittedText(painter, area, tile.remark, Qt::AlignRight);
            return;
        }
        const qreal step = std::min(0.7 * area.height(), area.width() / std::max(1, tile.taskCount));
        for (int task = 0; task < tile.taskCount; ++task) {
            painter.setPen(QPen(task < tile.doneTaskCount ? theme.good : theme.muted, 1));
            painter.setBrush(task < tile.doneTaskCount ? QBrush(theme.good) : QBrush());
            painter.drawEllipse(
                QPointF(area.right() - (tile.taskCount - task - 0.5) * step, area.center().y()), 0.35 * step,
                0.35 * step);
        }
    }

    const Wall& m_wall;
};

} // namespace

Wall::Wall(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new TileDelegate(*this));
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setUniformItemSizes(true);
    setMouseTracking(true);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setCursor(Qt::PointingHandCursor);
}

void Wall::setTiles(const QList<Tile>& tiles) {
    const QList<Tile> before = std::exchange(m_tiles, tiles);
    while (count() > tiles.size())
        delete takeItem(count() - 1);
    for (int row = 0; row < tiles.size(); ++row) {
        if (row >= count())
            addItem(QString());
        if (row < before.size() && before[row] == tiles[row])
            continue;
        const Tile& tile = tiles[row];
        QStringList spoken{tile.names.join(", "), tile.caption, tile.remark,
                           tile.taskCount > 0
                               ? tr("Tareas hechas: %1 de %2").arg(tile.doneTaskCount).arg(tile.taskCount)
                               : QString()};
        spoken.removeAll(QString());
        item(row)->setText(spoken.join(". "));
        update(model()->index(row, 0));
    }
    if (tiles.size() != before.size())
        fitTiles();
}

void Wall::resizeEvent(QResizeEvent* event) {
    fitTiles();
    QListWidget::resizeEvent(event);
}

// The tiles never shrink below a readable size. If they do not all fit at that size, the list scrolls.
void Wall::fitTiles() {
    const int line = fontMetrics().height();
    const QSize available(maximumViewportSize().width() - verticalScrollBar()->sizeHint().width() - 4,
                          maximumViewportSize().height() - 2);
    const int minWidth = 9 * line; // A caption, such as the title of a task, needs more room than a name.
    const int maxColumns = std::max(1, available.width() / minWidth);
    QSize best(available.width() / maxColumns, 7 * line);
    const auto boardIn = [line](QSize tile) { return std::min(tile.width(), tile.height() - 4 * line); };
    for (int columns = maxColumns; columns >= 2; --columns) {
        const int rows = std::max(1, (count() + columns - 1) / columns);
        const QSize tile(available.width() / columns,
                         std::min(available.height() / rows, available.width() / columns + 4 * line));
        if (boardIn(tile) >= boardIn(best))
            best = tile;
    }
    if (best != gridSize())
        setGridSize(best);
}

} // namespace puntigato
