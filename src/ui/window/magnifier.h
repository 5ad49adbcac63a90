#pragma once

#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"

namespace puntigato {

/// Makes a widget's text, controls and spacing grow with the window, from a netbook to a 4K screen.
class Magnifier {
public:
    explicit Magnifier(QWidget& content) : m_content(content) {}

    /// Scales the content for a window of this size. It sets a new style sheet only when the scale or the
    /// theme has changed.
    void fitToWindow(QSize window, bool fullScreen);
    /// Applies the current scale to the layouts of a widget, such as a page that was made after the last
    /// `fitToWindow`.
    void scaleLayoutsOf(QWidget& part) const { magnifyLayouts(part, m_scale.all); }

private:
    QWidget& m_content;
    UiScale m_scale;
    const Theme* m_theme = nullptr;
};

} // namespace puntigato
