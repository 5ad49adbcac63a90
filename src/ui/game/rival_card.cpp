#include "ui/game/rival_card.h"

#include "people/ladder/ladder.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

#include <QPainterPath>

namespace puntigato {

RivalCard::RivalCard(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

QString RivalCard::updateFrom(const Cursor& cursor) {
    const auto rival = rivalIn(cursor.referee().setup());
    if (!rival)
        return {};
    const Reaction before =
        std::exchange(m_reaction, reactionOf(cursor.referee().record(), cursor.ply(), rival->seat));
    if (std::exchange(m_cat, rival->level) != m_cat || before.mood != m_reaction.mood)
        update();
    setText(m_reaction.remark ? m_reaction.words() : catDescription(m_cat));
    setAccessibleName(cursor.referee().setup().players[rival->seat].name.text() + ": " + text());
    return m_reaction.remark && m_reaction.remark != before.remark ? accessibleName() : QString();
}

QSize RivalCard::sizeHint() const {
    return {0, fontInfo().pixelSize() * 8};
}

QSize RivalCard::minimumSizeHint() const {
    return {0, qRound(fontInfo().pixelSize() * 4.9)};
}

void RivalCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const qreal em = fontInfo().pixelSize();
    const qreal side = std::min<qreal>(height(), 0.36 * width());
    const qreal middle = height() / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    drawCat(painter, {0, middle - side / 2, side, side}, m_cat, m_reaction.mood);

    const QRectF room = QRectF(rect()).adjusted(side + 1.3 * em, 0.3 * em, -0.6 * em, -0.3 * em);
    const int flags = Qt::TextWordWrap | Qt::AlignVCenter;
    QRectF words;
    for (int tenths = 10; tenths >= 7 && (words.isNull() || words.height() > room.height()); --tenths) {
        painter.setFont(scaledFont(font(), tenths / 10.0, m_reaction.remark ? QFont::Bold : QFont::Normal));
        words = painter.boundingRect(room, flags, text());
    }
    const qreal half = std::min(middle - 1, words.height() / 2 + 0.6 * em);
    QPainterPath bubble;
    bubble.addRoundedRect(
        QRectF(QPointF(side + 0.7 * em, middle - half), QPointF(width() - 1, middle + half)), 0.8 * em,
        0.8 * em);
    QPainterPath tail;
    tail.addPolygon(QList<QPointF>{{side + em, middle - 0.5 * em},
                                   {side + 0.1 * em, middle + 0.3 * em},
                                   {side + em, middle + 0.6 * em}});
    painter.setPen(QPen(theme.border, 1));
    painter.setBrush(theme.card);
    painter.drawPath(bubble | tail);
    painter.setPen(m_reaction.remark ? theme.ink : theme.muted);
    painter.drawText(room, flags, text());
}

} // namespace puntigato
