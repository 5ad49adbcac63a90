#pragma once

#include "play/colours/colour_space.h"

#include <QColor>
#include <QPalette>

#include <optional>

namespace puntigato {

/// A player's colour, as one theme draws it.
struct PlayerPen {
    QColor fill;
    std::optional<QColor> outline; ///< Set only if the fill alone would be hard to see.
    QColor text;                   ///< The colour of an initial that is drawn on the fill.
};

/// The colours of the whole program.
struct Theme {
    QColor window;
    QColor card;
    QColor paper;     ///< The background of a board.
    QColor paperGrid; ///< The faint grid lines on a board's background.
    QColor border;
    QColor ink;   ///< Text and dots.
    QColor muted; ///< Secondary text.
    QColor accent;
    QColor onAccent;    ///< Text on an `accent` background.
    QColor highlighter; ///< Drawn behind what is highlighted, such as the last moves.
    /// Replaces `highlighter` behind a player's line or mark whose hue is too close to it.
    QColor otherHighlighter;
    QColor alert;
    QColor onAlert;
    QColor warning;
    QColor good; ///< Marks what is good, such as a move that the coach recommends.

    static const Theme& squaredPaper();
    static const Theme& chalkboard();
    static const Theme& highContrast();
    /// Black on white, for a printer.
    static const Theme& print();

    bool isDark() const { return ink.lightness() > paper.lightness(); }
    /// The warm background colour of a card that shows stars or the next step.
    QColor rewardCardColour() const;
    /// Adapts a player's colour to the theme. Whatever the colour, the pen's fill or its outline has a
    /// contrast ratio of at least 3:1 against `paper` and `card`. The pen's text colour has at least 4.5:1
    /// against its fill.
    PlayerPen pen(Rgb colour) const;
    /// The colour with which to highlight something that is drawn with this pen. It is `highlighter`, unless
    /// the pen's hue is too close to that, and then it is `otherHighlighter`.
    QColor highlighterUnder(const PlayerPen& pen) const;
    QPalette palette() const;
};

/// The theme that is closest to the desktop's own appearance: light, dark or high contrast.
const Theme& systemTheme();

const Theme& currentTheme();

/// Applies the theme to every window and dialog at once.
void applyTheme(const Theme& theme);

/// How much larger than usual things are drawn.
struct UiScale {
    double all = 1; ///< Multiplies every scalable length of the style sheet.
    /// An extra factor for text that must be read from the back of a classroom. It multiplies the lengths
    /// that theme.qss gives in the unit `far`.
    double distant = 1;
    /// An extra factor for the width of the side panel. It multiplies the lengths that theme.qss gives in the
    /// unit `wide`.
    double wide = 1;

    bool operator==(const UiScale&) const = default;
};

/// Returns the style sheet resources/theme.qss, ready for Qt. The colour names in it are replaced by the
/// theme's colours. Lengths in our own units `u`, `far` and `wide` are scaled and turned into pixels.
QString styleSheetFor(const Theme& theme, UiScale scale = {});

/// Sets the widget's `role` property, and has Qt restyle the widget. The style sheet has a look for each
/// role, such as "alert" or "primary".
void setStyleRole(QWidget& widget, const char* role);

inline Rgb rgbOf(const QColor& colour) {
    return colour.rgb() & RGB_MASK;
}

} // namespace puntigato
