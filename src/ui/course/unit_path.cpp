#include "ui/course/unit_path.h"

#include <QGridLayout>
#include <QPainterPath>

namespace puntigato {

namespace {

constexpr int columns = 5;

} // namespace

UnitPath::UnitPath(QWidget* parent) : QWidget(parent) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(22);
    for (int column = 0; column < columns; ++column)
        grid->setColumnStretch(column, 1);
}

UnitTile* UnitPath::add(const Unit& unit) {
    const auto index = static_cast<int>(m_tiles.size());
    m_tiles << new UnitTile(unit, this);
    qobject_cast<QGridLayout*>(layout())->addWidget(m_tiles.last(), index / columns, index % columns);
    return m_tiles.last();
}

void UnitPath::paintEvent(QPaintEvent* /*event*/) {
    QPainterPath trail;
    for (qsizetype index = 1; index < m_tiles.size(); ++index) {
        const QPointF from = QRectF(m_tiles[index - 1]->geometry()).center();
        const QPointF to = QRectF(m_tiles[index]->geometry()).center();
        const qreal between = (from.y() + to.y()) / 2;
        trail.addPolygon(QList<QPointF>{from, {from.x(), between}, {to.x(), between}, to});
    }
    QPen dots(currentTheme().muted, fontInfo().pixelSize() / 4.5, Qt::SolidLine, Qt::RoundCap);
    dots.setDashPattern({0.01, 2.2});
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(0.6);
    painter.strokePath(trail, dots);
}

} // namespace puntigato
