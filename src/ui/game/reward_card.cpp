#include "ui/game/reward_card.h"

#include "ui/theme/drawing.h"

namespace puntigato {

namespace {

/// Returns a sentence that tells the player to play without this kind of help, in order to earn three stars.
QString adviceToPlayWithout(Help help) {
    switch (help) {
    case Help::Undo: return RewardCard::tr("Hazlo sin deshacer y tendrás 3");
    case Help::Chains: return RewardCard::tr("Hazlo sin «Ver cadenas» y tendrás 3");
    case Help::Warning: return RewardCard::tr("Hazlo sin avisos y tendrás 3");
    default: return RewardCard::tr("Hazlo sin pistas y tendrás 3");
    }
}

} // namespace

RewardCard::RewardCard(QWidget* parent) : QLabel(parent) {
    setTextFormat(Qt::PlainText);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
}

void RewardCard::setDuel(const Duel& duel, bool isFirstWin) {
    m_starsEarned = duel.stars();
    if (!duel.help.empty())
        setText(duel.help.size() > 1 ? tr("Hazlo sin ayuda y tendrás 3 estrellas")
                                     : adviceToPlayWithout(*duel.help.begin()));
    else if (duel.result == Duel::Result::Drawn)
        setText(tr("¡Nadie puede hacerlo mejor!"));
    else
        setText(isFirstWin ? tr("¡Tu primera victoria contra %1!")
                                 .arg(duel.setup.players[1 - duel.person].name.inSentence())
                           : tr("¡Sin ninguna ayuda!"));
    setAccessibleName(describeStars(m_starsEarned) + ". " + text());
    update();
}

QSize RewardCard::sizeHint() const {
    return {0, fontInfo().pixelSize() * 6};
}

QSize RewardCard::minimumSizeHint() const {
    return {0, fontInfo().pixelSize() * 4};
}

void RewardCard::paintEvent(QPaintEvent* /*event*/) {
    const Theme& theme = currentTheme();
    const qreal em = fontInfo().pixelSize();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(theme.highlighter, 1));
    painter.setBrush(theme.rewardCardColour());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 0.8 * em, 0.8 * em);
    const qreal margin = height() / 10.0;
    const QRectF line(0.5 * em, height() - margin - 1.3 * em, width() - em, 1.3 * em);
    drawStars(painter, QRectF(QPointF(0, margin), QPointF(width(), line.top() - margin / 2)), m_starsEarned);
    painter.setPen(theme.ink);
    painter.setFont(scaledFont(font(), 0.92));
    drawFittedText(painter, line, text(), Qt::AlignHCenter);
}

} // namespace puntigato
