#include "ui/people/person_button.h"

#include "play/players/initials.h"
#include "ui/page/actions.h"

#include <QEvent>
#include <QPainterPath>

namespace puntigato {

void PersonButton::setPerson(const Person* person, const QString& fallbackText) {
    m_name = person ? person->name : fallbackText;
    m_badge = person ? initialsOf({person->player()}).first() : "?";
    m_colour = person ? std::optional(person->colour.rgb) : std::nullopt;
    setText(QString(m_name).replace('&', "&&"));
    setAccessibleName(m_name);
    update();
}

qreal PersonButton::nameScaleToFit(int width) const {
    ensurePolished();
    const qreal room = width - fontInfo().pixelSize() - 0.85 * sizeHint().height();
    return std::clamp(room / std::max(1, fontMetrics().horizontalAdvance(m_name)), 0.75, 1.0);
}

void PersonButton::setNameScale(qreal scale) {
    m_nameScale = scale;
    update();
}

void PersonButton::paintContents(QPainter& painter, const QRectF& area) const {
    const Theme& theme = currentTheme();
    const qreal radius = 0.34 * area.height();
    painter.setFont(scaledFont(font(), m_nameScale, font().weight()));
    drawFittedText(painter, area.adjusted(2.5 * radius, 0, 0, 0), m_name);
    drawDisc(painter, {area.left() + radius, area.center().y()}, radius,
             m_colour ? theme.pen(*m_colour) : PlayerPen{theme.card, theme.muted, theme.muted}, m_badge);
}

void WhoButton::connectTo(const People& people, QAction* choosePerson) {
    m_people = &people;
    connect(&people, &People::changed, this, &WhoButton::refresh);
    bindButton(this, choosePerson);
    refresh();
}

void WhoButton::paintContents(QPainter& painter, const QRectF& area) const {
    const qreal size = area.height() / 9;
    const QPointF tip(area.right() - 2 * size, area.center().y() + size / 2);
    QPainterPath arrow;
    arrow.addPolygon(QList{tip - QPointF(size, size), tip, tip - QPointF(-size, size)});
    drawStroke(painter, arrow, {currentTheme().muted, {}, {}}, size / 2);
    PersonButton::paintContents(painter, area.adjusted(0, 0, -4 * size, 0));
}

void WhoButton::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        refresh();
    PersonButton::changeEvent(event);
}

void WhoButton::refresh() {
    const QString question = tr("¿Quién juega?");
    setPerson(m_people->current(), question);
    setAccessibleDescription(m_people->current() ? m_people->current()->name : QString());
    setAccessibleName(question);
}

} // namespace puntigato
