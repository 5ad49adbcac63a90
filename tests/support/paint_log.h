#pragma once

#include <QPaintEvent>
#include <QWidget>

namespace puntigato::test {

/// Collects what is painted of a widget.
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
