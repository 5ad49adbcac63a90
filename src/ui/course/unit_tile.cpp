#include "ui/course/unit_tile.h"

#include "people/ladder/ladder.h"
#include "ui/board/board_picture.h"
#include "ui/theme/drawing.h"

#include <QPainterPath>

namespace puntigato {

UnitTile::UnitTile(const Unit& unit, QWidget* parent) : Tile(parent), m_unit(unit) {
    setObjectName("unit");
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void UnitTile::follow(const Progress& progress) {
    m_stars = progress.starsIn(m_unit);
    m_isNext = progress.nextUnit() == &m_unit;
    setText(m_unit.title());
    const QString solved =
        tr("%1 de %2 resueltos").arg(progress.solvedIn(m_unit)).arg(m_unit.exercises.size());
    setToolTip(solved);
    setAccessibleDescription(describeStars(m_stars) + ". " + solved);
    update();
}

QSize UnitTile::sizeHint() const {
    return {0, fontInfo().pixelSize() * 12};
}

void UnitTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const qreal em = fontInfo().pixelSize();
    QPainter painter(this);
    paintGround(painter, theme.card, theme.border, m_isNext);
    const QRectF inside = QRectF(rect()).adjusted(0.5 * em, 0.5 * em, -0.5 * em, -0.5 * em);
    const QRectF stars(inside.left(), inside.bottom() - 1.3 * em, inside.width(), 1.3 * em);
    const QRectF title(inside.left(), stars.top() - 2.9 * em, inside.width(), 2.8 * em);
    drawStars(painter, stars, m_stars);
    painter.setPen(theme.ink);
    painter.setFont(resized(font(), 0.92, QFont::Bold));
    painter.drawText(title, Qt::AlignCenter | Qt::TextWordWrap, text());

    const Exercise& first = m_unit.exercises.front();
    const QRectF picture(inside.topLeft(), title.topRight());
    QPainterPath frame;
    frame.addRoundedRect(picture, em / 2, em / 2);
    painter.setClipPath(frame);
    paintPicture(painter, picture, first.setup(), {first.position()},
                 {.theme = &theme, .numbers = false, .dice = false});
}

} // namespace puntigato
