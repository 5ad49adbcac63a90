#include "ui/widgets/glyph_button.h"

#include "ui/theme/drawing.h"

#include <QHelpEvent>
#include <QStyleOptionToolButton>
#include <QStylePainter>
#include <QToolTip>

namespace puntigato {
namespace {

/// The lines that draw a glyph, each as a list of points. Both coordinates run from -12 to 12.
QList<QList<QPointF>> strokesOf(GlyphButton::Glyph glyph) {
    using enum GlyphButton::Glyph;
    const QList<QPointF> speaker{{-8, -2.5}, {-5, -2.5}, {0, -7}, {0, 7}, {-5, 2.5}, {-8, 2.5}, {-8, -2.5}};
    switch (glyph) {
    case First: return {{{4, -5}, {-1, 0}, {4, 5}}, {{-5, -5}, {-5, 5}}};
    case Previous: return {{{2, -5}, {-3, 0}, {2, 5}}};
    case Play: return {{{-3, -5}, {5, 0}, {-3, 5}, {-3, -5}}};
    case Pause: return {{{-3, -5}, {-3, 5}}, {{3, -5}, {3, 5}}};
    case Next: return {{{-2, -5}, {3, 0}, {-2, 5}}};
    case Last: return {{{-4, -5}, {1, 0}, {-4, 5}}, {{5, -5}, {5, 5}}};
    case Up: return {{{-4.5, -1}, {0, -5.5}, {4.5, -1}}, {{0, -5}, {0, 5.5}}};
    case Undo:
        return {{{-2, -6}, {-6, -2.5}, {-2, 1}},
                {{-5.5, -2.5}, {2, -2.5}, {5, -1}, {6, 1.5}, {5, 4}, {2, 5.5}, {-1, 5.5}}};
    case Remove: return {{{-4, -4}, {4, 4}}, {{4, -4}, {-4, 4}}};
    case Sound: return {speaker, {{4, -2.5}, {4.8, 0}, {4, 2.5}}, {{7, -5.5}, {8.6, -2}, {8.6, 2}, {7, 5.5}}};
    case Muted: return {speaker, {{4, -2.5}, {9, 2.5}}, {{9, -2.5}, {4, 2.5}}};
    }
    Q_UNREACHABLE();
}

} // namespace

void GlyphButton::setGlyph(Glyph glyph) {
    m_glyph = glyph;
    update();
}

bool GlyphButton::event(QEvent* event) {
    if (event->type() != QEvent::ToolTip)
        return QToolButton::event(event);
    QToolTip::showText(static_cast<QHelpEvent*>(event)->globalPos(), text(), this);
    return true;
}

void GlyphButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionToolButton option;
    initStyleOption(&option);
    option.text.clear();
    painter.drawComplexControl(QStyle::CC_ToolButton, option);

    QPainterPath path;
    for (const QList<QPointF>& stroke : strokesOf(m_glyph))
        path.addPolygon(stroke);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    painter.scale(height() / 26.0, height() / 26.0);
    painter.setOpacity(isEnabled() ? 1 : 0.3);
    drawStroke(painter, path, {currentTheme().ink, {}, {}}, 2);
}

} // namespace puntigato
