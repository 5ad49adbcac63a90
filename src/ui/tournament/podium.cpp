#include "ui/tournament/podium.h"

#include "text/lists.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"

namespace puntigato {

void Podium::setPlacings(const QList<Placing>& placings, const SchoolClass& group) {
    m_namesByPlace = {};
    for (const Placing& placing : placings)
        if (placing.place <= std::ssize(m_namesByPlace))
            m_namesByPlace.at(placing.place - 1) << group.nameOf(placing.pupil);
    QStringList sentences;
    for (int place = 0; const QStringList& names : m_namesByPlace)
        if (++place; !names.isEmpty())
            sentences << tr("Puesto %1: %2.").arg(QString::number(place), joinWithAnd(names));
    setAccessibleName(joinSentences(sentences));
    update();
}

void Podium::paintEvent(QPaintEvent* /*event*/) {
    constexpr qsizetype maxNamesPerStep = 5;
    constexpr std::array columnByPlace{1, 0, 2};
    constexpr std::array heightFractionByPlace{0.42, 0.3, 0.2};
    constexpr std::array<Rgb, 3> medalColourByPlace{0xf5c542, 0xc9ced6, 0xdc9c63};
    constexpr std::array catByPlace{Level::Master, Level::Expert, Level::Medium};
    const Theme& theme = currentTheme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const qreal third = width() / 3.0;
    for (std::size_t index = 0; index < m_namesByPlace.size(); ++index) {
        const qreal rise = heightFractionByPlace.at(index) * height();
        const QRectF step(columnByPlace.at(index) * third + 4, height() - rise - 1, third - 8, rise);
        painter.setPen(QPen(theme.ink, 2));
        painter.setBrush(QColor(medalColourByPlace.at(index)));
        painter.drawRoundedRect(step, 8, 8);
        drawCentredText(painter, step.center(), QString::number(index + 1), 0.14 * height(), Qt::black,
                        QFont::Bold);

        QStringList names = m_namesByPlace.at(index);
        if (names.size() > maxNamesPerStep)
            names = names.first(maxNamesPerStep - 1)
                    << tr("y %1 más").arg(names.size() - maxNamesPerStep + 1);
        const qreal line = height() * (names.size() > 2 ? 0.065 : 0.11);
        QRectF area(step.left(), step.top() - line * static_cast<qreal>(names.size()) - 4, step.width(),
                    line);
        if (!names.isEmpty())
            drawCat(painter, {step.left(), area.top() - 0.23 * height(), step.width(), 0.23 * height()},
                    catByPlace.at(index), Mood::Pleased);
        painter.setPen(theme.ink);
        painter.setFont(
            scaledFont(font(), std::min(0.7 * line, third / 10) / fontInfo().pixelSize(), QFont::Bold));
        for (const QString& name : std::as_const(names)) {
            drawFittedText(painter, area, name, Qt::AlignHCenter);
            area.translate(0, line);
        }
    }
}

} // namespace puntigato
