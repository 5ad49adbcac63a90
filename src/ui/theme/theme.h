#pragma once

#include "play/colours/colour_space.h"

#include <QColor>
#include <QPalette>

#include <optional>

namespace puntigato {

/// A player's colour, as one theme draws it.
struct Pen {
    QColor fill;
    std::optional<QColor> outline; ///< Where the fill alone would be hard to see.
    QColor text;                   ///< For an initial on the fill.
};

struct Theme {
    QColor window;
    QColor card;
    QColor paper;
    QColor ruling; ///< The faint squares of the paper.
    QColor border;
    QColor ink;
    QColor muted;
    QColor accent;
    QColor onAccent;
    QColor highlighter;
    QColor otherHighlighter; ///< For pens that are too like the first.
    QColor alert;
    QColor onAlert;
    QColor warning;
    QColor good; ///< What the coach recommends.

    static const Theme& squaredPaper();
    static const Theme& chalkboard();
    static const Theme& highContrast();
    /// Black on white, for a printer.
    static const Theme& print();

    bool isDark() const { return ink.lightness() > paper.lightness(); }
    /// The ground of a card that holds stars or the next step.
    QColor sunlit() const;
    /// Any colour comes out with a contrast of 3:1 on paper and cards, and its text with 4.5:1.
    Pen pen(Rgb colour) const;
    QColor highlighterUnder(const Pen& pen) const;
    QPalette palette() const;
};

/// The theme nearest to what the desktop was showing before we applied our own.
const Theme& systemTheme();

const Theme& currentTheme();

/// To every window and dialog, at once.
void applyTheme(const Theme& theme);

/// How much larger than usual things are drawn.
struct Scale {
    double all = 1;
    double distant = 1; ///< Further, for what must be read from the back of a room.
    double wide = 1;    ///< Further, for the panel that holds it.

    bool operator==(const Scale&) const = default;
};

QString styleSheetFor(const Theme& theme, Scale scale = {});

/// Gives a widget one of the looks that the style sheet names in its `role` property.
void setRole(QWidget& widget, const char* role);

inline Rgb rgbOf(const QColor& colour) {
    return colour.rgb() & RGB_MASK;
}

} // namespace puntigato
