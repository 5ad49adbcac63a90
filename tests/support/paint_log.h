#pragma once

#include <QPaintEvent>
#include <QWidget>

namespace puntigato::test {

/// Collects the region of a widget that has been repainted since this object was made.
struct PaintLog : QObject {
    explicit PaintLog(QWidget& widget) { widget.installEventFilter(this); }

    bool eventFilter(QObject* /*widget*/, QEvent* event) override {
        if (const auto* paint = dynamic_cast<QPaintEvent*>(event))
            region += paint->region();
        return false;
    }

    QRegion region;
};

} // namespace puntigato::test
