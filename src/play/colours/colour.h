#pragma once

#include "play/colours/colour_space.h"
#include "text/language.h"

#include <QStringList>

#include <optional>

namespace puntigato {

/// A named colour.
struct Colour {
    QString id; ///< The name it was chosen by, spelled as in our lists. Files store this.
    QString english;
    Rgb rgb = 0;
    Language language = Language::English; ///< Of `id`.

    /// Most of Tk's names are in no other language, and stay as they are.
    QString name(Language wanted = currentLanguage()) const;
    bool operator==(const Colour&) const = default;
};

/// Takes any language; case, accents, spaces and hyphens do not matter.
std::optional<Colour> findColour(const QString& name);

/// For names in our own code, which must exist.
Colour colourNamed(const QString& name);

/// The few names nearest to an unknown one, the nearest first, leaving out the values that are taken.
QStringList suggestColours(const QString& unknown, const QList<Rgb>& taken = {});

/// Names that hold the text: first those that begin with it, and those of the current language.
QStringList completeColour(const QString& text);

/// What a child picks from. Seats take them by default in this order, and the first six stay
/// distinct under protanopia, deuteranopia and tritanopia.
const QList<Colour>& swatches();

bool areHardToTellApart(const Colour& one, const Colour& other);

/// "No conozco el color «rojjo»."
QString explainUnknownColour(const QString& name);

} // namespace puntigato
