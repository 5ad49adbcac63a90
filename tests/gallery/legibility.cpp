#include "gallery/legibility.h"

#include "gallery/drawn_text.h"
#include "support/window_driver.h"

#include <QAbstractButton>
#include <QHeaderView>
#include <QLabel>
#include <QMenu>
#include <QScreen>
#include <QScrollBar>

namespace puntigato::test {
namespace {

// The least contrast that a text's strongest pixel must have. Antialiasing keeps thin strokes from reaching
// their full colour, so this is less than the 4.5 that theme_test requires of the colour itself.
constexpr double leastContrast = 3;
constexpr double leastContrastIfDisabled = 2;
constexpr int mostPixelsLost = 2;
// In pixels. Smaller text is allowed in a miniature, which is not meant to be read.
constexpr qreal leastHeight = 11;

/// The pixels of a picture that a text should have inked, and the commonest colour around them.
struct Sample {
    QList<QPoint> inked;
    Rgb ground = 0;
};

Sample sampleOf(const DrawnText& text, const QImage& picture) {
    Sample sample;
    QMap<Rgb, int> around;
    for (int y = 0; y < text.mask.height(); ++y) {
        const auto* row = reinterpret_cast<const QRgb*>(text.mask.constScanLine(y));
        for (int x = 0; x < text.mask.width(); ++x) {
            const QPoint point = text.origin + QPoint(x, y);
            if (qGreen(row[x]) > 150)
                sample.inked << point;
            else if (qGreen(row[x]) == 0 && qGreen(row[std::max(0, x - 2)]) > 0 && picture.valid(point))
                ++around[picture.pixel(point) & RGB_MASK];
        }
    }
    for (int most = 0; const auto& [colour, count] : around.asKeyValueRange())
        if (count > std::exchange(most, std::max(most, count)))
            sample.ground = colour;
    return sample;
}

/// Whether the area is partly out of sight in a direction in which the widget can be scrolled. That is not a
/// fault.
bool isScrolledAway(const QWidget& widget, const QRect& area) {
    for (const QWidget* part = &widget; !part->isWindow(); part = part->parentWidget()) {
        const auto* scroller = qobject_cast<const QAbstractScrollArea*>(part->parentWidget());
        if (!scroller || scroller->viewport() != part)
            continue;
        const QRect sight(part->mapTo(part->window(), QPoint()), part->size());
        if (qobject_cast<const QHeaderView*>(scroller)) // A header scrolls with its table.
            scroller = qobject_cast<const QAbstractScrollArea*>(scroller->parentWidget());
        const auto scrolls = [](const QScrollBar* bar) { return bar->maximum() > bar->minimum(); };
        if ((scrolls(scroller->verticalScrollBar()) &&
             (area.top() < sight.top() || area.bottom() > sight.bottom())) ||
            (scrolls(scroller->horizontalScrollBar()) &&
             (area.left() < sight.left() || area.right() > sight.right())))
            return true;
    }
    return false;
}

bool isDisabled(const DrawnText& text) {
    const auto* menu = qobject_cast<const QMenu*>(text.widget);
    const QAction* item = menu ? menu->actionAt(text.origin + text.mask.rect().center()) : nullptr;
    return item ? !item->isEnabled() : !text.widget->isEnabled();
}

bool isMiniature(const DrawnText& text) {
    return text.widget->inherits("puntigato::SheetPreview") ||
           (text.height < leastHeight && text.text.size() <= 2); // A badge on a small board.
}

std::optional<QString> faultOf(const DrawnText& text, const QImage& picture) {
    if (isMiniature(text) || isScrolledAway(*text.widget, QRect(text.origin, text.mask.size())))
        return std::nullopt;
    if (text.height < leastHeight)
        return "is too small";
    const auto [inked, ground] = sampleOf(text, picture);
    if (std::ranges::count_if(inked, [&](QPoint point) { return !text.clip.contains(point); }) >
        mostPixelsLost)
        return "is cut off";
    QHash<Rgb, int> inks;
    for (const QPoint point : inked)
        ++inks[picture.valid(point) ? picture.pixel(point) & RGB_MASK : ground];
    double best = 1;
    int lost = 0;
    for (const auto& [ink, count] : inks.asKeyValueRange()) {
        const double ratio = contrastRatio(ink, ground);
        best = std::max(best, ratio);
        lost += ratio < 1.15 ? count : 0;
    }
    if (!inked.isEmpty() && best < (isDisabled(text) ? leastContrastIfDisabled : leastContrast))
        return QString("has a contrast of %1").arg(best, 0, 'f', 1);
    return lost > mostPixelsLost ? std::optional<QString>("is partly covered") : std::nullopt;
}

QString lettersOf(QString text) {
    return text.removeIf([](QChar c) { return c.isSpace() || c == '&'; });
}

/// The plain text that the widget should draw, or an empty text if it has none. Score cards and tool buttons
/// are left out, because their text may be only for screen readers.
QString ownTextOf(const QWidget& widget) {
    const auto* label = qobject_cast<const QLabel*>(&widget);
    const bool isPlain = label ? !label->inherits("puntigato::ScoreCard") &&
                                     (label->textFormat() == Qt::PlainText || !label->text().contains('<'))
                               : widget.inherits("QAbstractButton") && !widget.inherits("QToolButton");
    return isPlain ? widget.property("text").toString() : QString();
}

/// Whether the drawn text is complete, so that an ellipsis in it is part of the text, as in "Abrir…".
bool isWhole(const DrawnText& text) {
    QStringList known = textsOf(*text.widget->window());
    if (const QWidget* view = text.widget->parentWidget())
        known << view->property("plainText").toString();
    for (const QAction* item : text.widget->actions())
        known << item->text();
    return lettersOf(known.join(' ')).contains(lettersOf(text.text));
}

QString describe(const QWidget& widget, const QString& text) {
    return QString("'%1' in %2 %3").arg(text, widget.metaObject()->className(), widget.objectName());
}

} // namespace

QStringList illegibleIn(QWidget& widget) {
    QWidget& window = *widget.window();
    const QRect area = QRect(widget.mapTo(&window, QPoint()), widget.size()) & window.rect();
    QImage picture(window.size(), QImage::Format_RGB32);
    window.render(&picture, area.topLeft(), area);

    QStringList faults;
    if (!window.screen()->geometry().contains(window.geometry()))
        faults << describe(window, {}) + " does not fit on the display";
    QHash<const QWidget*, QString> drawn;
    const std::vector<DrawnText> texts = textsDrawnBy(widget);
    for (const DrawnText& text : texts) {
        drawn[text.widget] += lettersOf(text.text);
        if (const auto fault = faultOf(text, picture))
            faults << describe(*text.widget, text.text) + ' ' + *fault;
        else if (text.text.contains(u'…') && !isWhole(text))
            faults << describe(*text.widget, text.text) + " is shortened";
    }
    for (const QWidget* part : QWidgetList{&widget} + widget.findChildren<QWidget*>()) {
        const QString own = part->isVisible() && part->window() == &window ? ownTextOf(*part) : QString();
        if (!drawn[part].contains(lettersOf(own)) &&
            !isScrolledAway(*part, QRect(part->mapTo(&window, QPoint()), part->size())))
            faults << describe(*part, own) + " is not all drawn";
    }
    return faults;
}

} // namespace puntigato::test
