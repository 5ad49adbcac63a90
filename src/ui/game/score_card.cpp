#include "ui/game/score_card.h"

#include "people/ladder/ladder.h"
#include "play/players/cats.h"
#include "play/referee/phrases.h"
#include "text/tr.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

namespace puntigato {

ScoreCard::ScoreCard(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void ScoreCard::setPlayer(const Cursor& cursor, Seat seat, bool isHighlighted, bool withPattern) {
    const Setup& setup = cursor.referee().setup();
    const Player& player = setup.players[seat];
    // This function pointer is null for the 3×3 games, which have no points. There the card shows the
    // player's number of wins as the score.
    const auto describePoints = familyOf(setup.game).describePoints;
    const int wins = cursor.referee().tally().wins(seat);
    const QString winCount = Text::tr("%n victoria(s)", nullptr, wins);
    const bool isCompact = setup.seats() > maxSeatsForFullSizeCards;
    const bool showsWins = describePoints && wins > 0;

    QStringList details{describePoints ? player.colour.name() : tr("victorias")};
    if (player.level)
        details << describeLevelNumber(setup.game, *player.level);
    if (showsWins)
        details << winCount;
    const Content content{setup.badges()[seat],
                          player.name.text(),
                          details,
                          describePoints ? cursor.position()->score(seat) : wins,
                          player.colour.rgb,
                          isHighlighted,
                          describePoints && withPattern ? std::optional(seat) : std::nullopt,
                          isCompact,
                          rivalIn(setup) ? std::nullopt : player.level};
    if (content == m_content)
        return;
    if (std::exchange(m_content, content).isCompact != content.isCompact)
        updateGeometry();
    setText(QString("%1: %2, %3")
                .arg(content.name, describePoints ? describePoints(content.score) : winCount,
                     (describePoints ? details : QStringList{content.badge} + details.mid(1)).join(" · ")));
    setToolTip("<p style='white-space:pre'>" + (content.name + '\n' + details.join(" · ")).toHtmlEscaped() +
               "</p>");
    update();
}

bool ScoreCard::setClock(const QString& timeText, bool isShortOfTime) {
    if (std::exchange(m_clockText, timeText) != timeText) {
        setAccessibleDescription(timeText.isEmpty() ? QString() : tr("Reloj: %1").arg(timeText));
        update();
    }
    return !std::exchange(m_isShortOfTime, isShortOfTime) && isShortOfTime;
}

QSize ScoreCard::sizeHint() const {
    return {0, qRound(fontInfo().pixelSize() * (m_content.isCompact ? 2.4 : 4.4))};
}

QSize ScoreCard::minimumSizeHint() const {
    return {0, qRound(fontInfo().pixelSize() * (m_content.isCompact ? 1.7 : 2.6))};
}

void ScoreCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const PlayerPen pen = theme.pen(m_content.colour);
    const bool oneLine = m_content.isCompact;
    const qreal em = std::min<qreal>(fontInfo().pixelSize(), height() / (oneLine ? 1.7 : 2.7));
    const qreal zoom = em / fontInfo().pixelSize();
    const qreal rim = m_content.isHighlighted ? em / 5 : 1;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(m_content.isHighlighted ? pen.outline.value_or(pen.fill) : theme.border, rim));
    painter.setBrush(theme.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(rim / 2, rim / 2, -rim / 2, -rim / 2), 0.8 * em,
                            0.8 * em);

    const qreal middle = height() / 2.0;
    const qreal radius = std::min(1.3 * em, middle - (oneLine ? 0.26 : 0.38) * em);
    drawDisc(painter, {0.65 * em + radius, middle}, radius, pen, m_content.badge);

    QRectF room(1.2 * em + 2 * radius, 0, 0, height());
    room.setRight(width() - 0.8 * em);
    const QString score = QString::number(m_content.score);
    painter.setPen(theme.ink);
    painter.setFont(
        scaledFont(font(), std::min(2.1, height() / em * (oneLine ? 0.7 : 0.56)) * zoom, QFont::Bold));
    painter.drawText(room, Qt::AlignRight | Qt::AlignVCenter, score);
    room.setRight(room.right() - painter.fontMetrics().horizontalAdvance(score) - 0.4 * em);

    if (!m_clockText.isEmpty()) {
        painter.setFont(scaledFont(font(), (oneLine ? 1 : 1.2) * zoom, QFont::Bold));
        const qreal width =
            painter.fontMetrics().horizontalAdvance(QString(m_clockText.size(), '0')) + 0.3 * em;
        const QRectF face(room.right() - width - 0.2 * em, middle - 0.8 * em, width, 1.6 * em);
        painter.setPen(Qt::NoPen);
        painter.setBrush(m_isShortOfTime ? theme.alert : theme.window);
        painter.drawRoundedRect(face, 0.4 * em, 0.4 * em);
        painter.setPen(m_isShortOfTime ? theme.onAlert : theme.ink);
        painter.drawText(face, Qt::AlignCenter, m_clockText);
        room.setRight(face.left() - 0.3 * em);
    }
    if (m_content.cat) {
        drawCat(painter, {room.right() - 2 * radius, middle - radius, 2 * radius, 2 * radius}, *m_content.cat,
                m_content.isHighlighted ? Mood::Pleased : Mood::Calm);
        room.setRight(room.right() - 2 * radius - 0.3 * em);
    }

    QRectF name(room.left(), middle - 1.2 * em, room.width(), 1.4 * em);
    QRectF below(room.left(), middle + 0.1 * em, room.width(), 1.1 * em);
    // A one-line card has room for only the last of the details. If the only detail is the name of the
    // player's colour, which comes first, it shows none.
    const QStringList& details = m_content.details;
    const QString detail = details.mid(oneLine ? std::max<qsizetype>(1, details.size() - 1) : 0).join(" · ");
    painter.setFont(scaledFont(font(), 0.82 * zoom));
    if (oneLine) {
        name = below = room;
        below.setLeft(room.right() - painter.fontMetrics().horizontalAdvance(detail) - 1 -
                      (m_content.patternSeat ? 2.9 * em : 0));
        name.setRight(below.left() - 0.3 * em);
    }
    if (m_content.patternSeat) {
        const qreal y = below.center().y() + 1;
        drawPatternedLine(painter, {below.left() + 2, y, below.left() + 2.4 * em, y}, pen, em / 4,
                          *m_content.patternSeat);
        below.setLeft(below.left() + 2.9 * em);
    }
    painter.setPen(theme.muted);
    drawFittedText(painter, below, detail);
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(font(), 1.08 * zoom, QFont::Bold));
    drawFittedText(painter, name, m_content.name);
}

} // namespace puntigato
