#include "ui/ladder/cat_tile.h"

#include "play/referee/phrases.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

namespace puntigato {

CatTile::CatTile(Game game, Level cat, QWidget* parent) : Tile(parent), m_game(game), m_cat(cat) {
    setObjectName(QString::fromUtf8(idOf(cat)));
    setText(catName(cat));
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    connect(this, &QAbstractButton::clicked, this, [this] { emit challenged(m_game, m_cat); });
}

void CatTile::follow(const Career& career) {
    m_stars = career.stars(m_cat);
    m_isNext = career.nextRival() == m_cat;
    const QString about =
        describe(m_game, m_cat) + " · " +
        (rulesOf(m_game).side.isFixed() ? titleOf(m_game) : describe(boardOf(m_game, m_cat)));
    setToolTip(about + '\n' + catLine(m_cat));
    setAccessibleName(tr("Desafiar a %1").arg(catName(m_cat)));
    setAccessibleDescription(about + ". " + describeStars(m_stars) + ". " + catLine(m_cat));
    update();
}

void CatTile::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const qreal em = fontInfo().pixelSize();
    QPainter painter(this);
    paintGround(painter, m_isNext ? theme.card : Qt::transparent, Qt::transparent, m_isNext);
    const QRectF inside = QRectF(rect()).adjusted(0.2 * em, 0.4 * em, -0.2 * em, -0.3 * em);
    const QRectF stars(inside.topLeft(), QSizeF(inside.width(), 0.95 * em));
    const QRectF name(inside.left(), inside.bottom() - 1.2 * em, inside.width(), 1.2 * em);
    drawStars(painter, stars, m_stars);
    drawCat(painter, QRectF(stars.bottomLeft(), name.topRight()), m_cat,
            m_stars > 0 || underMouse() ? Mood::Pleased : Mood::Calm);
    painter.setPen(theme.ink);
    painter.setFont(resized(font(), 0.86, m_isNext ? QFont::Bold : QFont::Normal));
    drawFittedText(painter, name, text(), Qt::AlignHCenter);
}

} // namespace puntigato
