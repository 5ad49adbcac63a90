#include "gallery/drawn_text.h"

#include <QPaintEngine>
#include <QPainter>

namespace puntigato::test {
namespace {

/// A paint engine that records each text that it is asked to draw, and draws nothing.
class TextEngine : public QPaintEngine {
public:
    TextEngine() : QPaintEngine(AllFeatures) {}

    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}

    void drawTextItem(const QPointF& baseline, const QTextItem& item) override {
        const QTransform toWindow = painter()->deviceTransform();
        const QRectF line = toWindow.mapRect(
            QRectF(baseline.x(), baseline.y() - item.ascent(), item.width(), item.ascent() + item.descent()));
        const QRect area = line.adjusted(-line.height() / 4, 0, line.height() / 4, 0).toAlignedRect();
        if (area.isEmpty() || item.text().trimmed().isEmpty())
            return;
        QImage mask(area.size(), QImage::Format_RGB32);
        mask.fill(Qt::black);
        QPainter ink(&mask);
        ink.setRenderHints(painter()->renderHints());
        ink.setTransform(toWindow * QTransform::fromTranslate(-area.x(), -area.y()));
        ink.setPen(Qt::white);
        ink.drawTextItem(baseline, item);
        ink.end();
        const QRegion clip =
            painter()->hasClipping() ? systemClip() & toWindow.map(painter()->clipRegion()) : systemClip();
        for (DrawnText& earlier : texts) { // A field draws its text twice: the selection, and the rest.
            if (earlier.origin == area.topLeft() && earlier.text == item.text()) {
                earlier.clip += clip;
                return;
            }
        }
        texts.push_back({dynamic_cast<const QWidget*>(painter()->device()), item.text(), line.height(),
                         area.topLeft(), mask, clip});
    }

    std::vector<DrawnText> texts;
};

/// A paint device of the window's size, which paints with a TextEngine.
class TextDevice : public QPaintDevice {
public:
    explicit TextDevice(const QWidget& window) : m_window(window) {}

    QPaintEngine* paintEngine() const override { return &engine; }

    mutable TextEngine engine;

protected:
    int metric(PaintDeviceMetric metric) const override {
        switch (metric) {
        case PdmWidth: return m_window.width();
        case PdmHeight: return m_window.height();
        case PdmDepth: return m_window.depth();
        case PdmDevicePixelRatio: return 1;
        case PdmDevicePixelRatioScaled: return static_cast<int>(devicePixelRatioFScale());
        default: return m_window.logicalDpiX();
        }
    }

private:
    const QWidget& m_window;
};

} // namespace

std::vector<DrawnText> textsDrawnBy(QWidget& widget) {
    QWidget& window = *widget.window();
    const QRect area(widget.mapTo(&window, QPoint()), widget.size());
    TextDevice device(window);
    window.render(&device, (area & window.rect()).topLeft(), area & window.rect());
    std::erase_if(device.engine.texts, [&](const DrawnText& text) {
        return text.widget != &widget && !widget.isAncestorOf(text.widget);
    });
    return std::move(device.engine.texts);
}

} // namespace puntigato::test
