#include "ui/review/moment_button.h"

#include "study/coach/wording.h"
#include "ui/theme/drawing.h"

#include <QPixmapCache>

namespace puntigato {
namespace {

// Cached, because Qt keeps a scaled copy of every new picture that a button shows.
QIcon badgeOf(const Pen& pen, const QString& badge) {
    constexpr int side = 96;
    const QString key = "badge" + pen.fill.name() + pen.outline.value_or(pen.fill).name() + badge;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawDisc(painter, QRectF(picture.rect()).center(), side / 2.0, pen, badge);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

MomentButton::MomentButton(QWidget* parent) : QPushButton(parent) {
    setObjectName("moment");
    setFocusPolicy(Qt::TabFocus);
    setCheckable(true);
}

void MomentButton::follow(const Match& match, int ply, const coach::Comment& comment) {
    m_ply = ply;
    const Seat seat = match.record.plies()[ply].seat;
    const QString title = comment.slip ? titleOf(comment) : tr("La mejor jugada");
    const QString ofSlip =
        comment.verdict == coach::Verdict::Mistake ? tr("%1: error") : tr("%1: error leve");
    const QString pattern = comment.verdict == coach::Verdict::Unknown ? tr("%1: duda") : ofSlip;
    setText(' ' + (comment.slip ? pattern : tr("%1: la mejor")).arg(ply + 1));
    setToolTip(tr("Jugada %1: %2").arg(QString::number(ply + 1), title.toLower()));
    setAccessibleName(headingOf(match, ply) + ". " + title);
    setIcon(badgeOf(currentTheme().pen(match.setup.players[seat].colour.rgb), match.setup.badges()[seat]));
}

} // namespace puntigato
