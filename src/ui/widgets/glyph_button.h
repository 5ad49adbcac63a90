#pragma once

#include <QToolButton>

namespace puntigato {

/// A small button with a painted symbol, which is sharp at any size and in any theme. The button's text is
/// not drawn: it is the tooltip and the name for screen readers.
class GlyphButton : public QToolButton {
    Q_OBJECT

public:
    enum class Glyph { First, Previous, Play, Pause, Next, Last, Up, Undo, Remove, Sound, Muted };

    using QToolButton::QToolButton;

    void setGlyph(Glyph glyph);

protected:
    bool event(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    Glyph m_glyph = Glyph::Remove;
};

} // namespace puntigato
