#pragma once

#include "play/colours/colour_space.h"
#include "text/language.h"

#include <QStringList>

#include <optional>

namespace puntigato {

/// A named colour.
struct Colour {
    /// The colour's name in the language in which it was chosen, such as "rojo" or "red". It is spelled as in
    /// resources/colours. Files store this name.
    QString id;
    QString englishName;
    Rgb rgb = 0;
    Language language = Language::English; ///< The language that `id` is in.

    /// The colour's name in the wanted language. Most names from the Tk toolkit's colour list have no
    /// translation, and stay in English.
    QString name(Language wanted = currentLanguage()) const;
    bool operator==(const Colour&) const = default;
};

/// Looks up a colour name in any language. Case, accents, spaces and hyphens do not matter.
std::optional<Colour> findColour(const QString& name);

/// Like `findColour`, but for a name that is a constant in the source code. Aborts the program if no colour
/// has that name.
Colour colourNamed(const QString& name);

/// Suggests up to three colour names that resemble an unknown name. Colours whose values are in `taken` are
/// left out.
QStringList suggestColours(const QString& unknown, const QList<Rgb>& taken = {});

/// The colour names that contain the text, for auto-completion. Names that begin with the text come first,
/// and within each group the names of the current language come first.
QStringList colourNameCompletions(const QString& text);

/// The short palette of colours that the players are offered. Seats get these colours by default, in this
/// order. People with red, green or blue colour blindness can tell the first six apart.
const QList<Colour>& swatches();

bool areHardToTellApart(const Colour& one, const Colour& other);

/// An error message such as "No conozco el color «rojjo»."
QString explainUnknownColour(const QString& name);

} // namespace puntigato
