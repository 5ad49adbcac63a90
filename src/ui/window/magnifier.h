#pragma once

#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

/// Makes a widget's text, controls and spacing grow with the window, from a netbook to a 4K screen.
class Magnifier {
public:
    explicit Magnifier(QWidget& content) : m_content(content) {}

    /// Restyles only when the scale or the theme has changed.
    void fit(QSize window, bool fullScreen);
    /// For a page that was added later.
    void fitLayouts(QWidget& part) const { magnifyLayouts(part, m_scale.all); }

private:
    QWidget& m_content;
    Scale m_scale;
    const Theme* m_theme = nullptr;
};

} // namespace puntigato
