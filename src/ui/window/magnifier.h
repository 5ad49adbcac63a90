#pragma once

#include "ui/theme/theme.h"

#include <QHash>
#include <QMargins>

class QLayout;

namespace puntigato {

/// Makes a widget's text, controls and spacing grow with the window, from a netbook to a 4K screen.
class Magnifier {
public:
    explicit Magnifier(QWidget& content) : m_content(content) {}

    /// Restyles only when the scale or the theme has changed.
    void fit(QSize window, bool fullScreen);
    /// For those of a page that was added later.
    void fitLayouts();

private:
    struct Spacing {
        QMargins margins;
        int between;
    };

    QWidget& m_content;
    QHash<QLayout*, Spacing> m_designed;
    Scale m_scale;
    const Theme* m_theme = nullptr;
};

} // namespace puntigato
