#include "ui/tournament/standings_board.h"

#include "ui/theme/drawing.h"

#include <QStyledItemDelegate>

namespace puntigato {
namespace {

/// The font size, in pixels, for a row of this size.
qreal fontPixelSizeForRow(QSizeF row) {
    return std::min(0.62 * row.height(), row.width() / 15);
}

class RowDelegate : public QStyledItemDelegate {
public:
    explicit RowDelegate(StandingsBoard& board) : QStyledItemDelegate(&board), m_board(board) {}

    QSize sizeHint(const QStyleOptionViewItem& /*option*/, const QModelIndex& /*index*/) const override {
        return m_board.gridSize();
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        painter->save();
        m_board.paintRow(*painter, option.rect, index.row());
        if (option.state & QStyle::State_HasFocus) {
            painter->setPen(QPen(currentTheme().accent, 2));
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 4, 4);
        }
        painter->restore();
    }

private:
    const StandingsBoard& m_board;
};

} // namespace

StandingsBoard::StandingsBoard(QWidget* parent) : QListWidget(parent) {
    setItemDelegate(new RowDelegate(*this));
    setFlow(TopToBottom);
    setWrapping(true);
    setSelectionMode(NoSelection);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

void StandingsBoard::setPlacings(const QList<Placing>& placings, const SchoolClass& group) {
    m_placings = placings;
    m_names.clear();
    clear();
    for (const Placing& placing : placings) {
        const QString name = group.nameOf(placing.pupil);
        m_names << (placing.hasLeft ? tr("%1 (se fue)").arg(name) : name);
        addItem(tr("Puesto %1: %2, %n punto(s). Desempates: %3 y %4.", nullptr, placing.points)
                    .arg(QString::number(placing.place), m_names.last(), QString::number(placing.buchholz),
                         QString::number(placing.sonnebornBerger)));
    }
    fitColumns();
}

void StandingsBoard::paintRow(QPainter& painter, const QRectF& area, int row) const {
    constexpr qreal minFontPixelSize = 10;
    const Theme& theme = currentTheme();
    const Placing& placing = m_placings[row];
    const qreal em = std::max(minFontPixelSize, fontPixelSizeForRow(area.size()));
    const qreal small = std::max(minFontPixelSize, 0.55 * em);
    const QRectF card = area.adjusted(1, 1, -0.4 * em, -1);
    painter.setRenderHint(QPainter::Antialiasing);
    QPainterPath ground;
    ground.addRoundedRect(card, em / 3, em / 3);
    painter.fillPath(ground,
                     placing.place <= 3 && placing.points > 0 ? theme.rewardCardColour() : theme.window);
    const auto write = [&](qreal left, qreal right, const QString& text, qreal size, QFont::Weight weight,
                           const QColor& colour, Qt::Alignment alignment) {
        painter.setFont(scaledFont(font(), size / fontInfo().pixelSize(), weight));
        painter.setPen(colour);
        drawFittedText(painter, {left, card.top(), right - left, card.height()}, text, alignment);
    };
    const qreal tieBreaksLeft = card.right() - 4.2 * small;
    const qreal points = tieBreaksLeft - 1.5 * em;
    write(card.left(), card.left() + 1.5 * em, QString::number(placing.place), em, QFont::Normal, theme.muted,
          Qt::AlignRight);
    write(card.left() + 1.9 * em, points, m_names[row], em, QFont::Bold, theme.ink, Qt::AlignLeft);
    write(points, tieBreaksLeft, QString::number(placing.points), em, QFont::Bold, theme.accent,
          Qt::AlignRight);
    write(tieBreaksLeft + 0.2 * small, card.right() - 0.3 * small,
          QString("%1/%2").arg(placing.buchholz).arg(placing.sonnebornBerger), small, QFont::Normal,
          theme.muted, Qt::AlignRight);
}

void StandingsBoard::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitColumns();
}

void StandingsBoard::fitColumns() {
    constexpr int minRowsPerColumn = 6;
    const auto rowWith = [&](int columns) {
        const int rows = std::max(minRowsPerColumn, (count() + columns - 1) / columns);
        return QSize((viewport()->width() - 1) / columns, (viewport()->height() - 1) / rows);
    };
    setGridSize(rowWith(std::ranges::max(
        {1, 2, 3, 4}, {}, [&](int columns) { return fontPixelSizeForRow(rowWith(columns)); })));
}

} // namespace puntigato
