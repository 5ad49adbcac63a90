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
    QColor paperGrid; ///< The faint squares of the paper.
    QColor border;
    QColor ink;   ///< Text and dots.
    QColor muted; ///< Secondary text.
    QColor accent;
    QColor onAccent; ///< Text on an `accent` background.
    QColor highlighter;
    QColor otherHighlighter; ///< Used under player colours whose hue is too close to `highlighter`.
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
    /// The warm background colour of a card that shows stars or the next step.
    QColor rewardCardColour() const;
    /// Adapts a player's colour to the theme. For any colour, the pen has a contrast of at least 3:1 against
    /// the paper and cards, and its text at least 4.5:1 against its fill.
    PlayerPen pen(Rgb colour) const;
    /// Whichever of the two highlighter colours stands out from the pen's hue.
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
    /// An extra factor for text that must be read from the back of a room (the unit `far`).
    double distant = 1;
    double wide = 1; ///< An extra factor for the width of the side panel (the unit `wide`).

    bool operator==(const UiScale&) const = default;
};

/// Returns theme.qss with the theme's colours filled in, and its units `u`, `far` and `wide` turned into
/// pixels.
QString styleSheetFor(const Theme& theme, UiScale scale = {});

/// Gives a widget one of the looks that the style sheet names in its `role` property.
void setStyleRole(QWidget& widget, const char* role);

inline Rgb rgbOf(const QColor& colour) {
    return colour.rgb() & RGB_MASK;
}

} // namespace puntigato
