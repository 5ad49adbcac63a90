#pragma once

#include "play/colours/colour.h"
#include "play/players/level_text.h"
#include "play/players/name.h"

namespace puntigato {

struct Player {
    Name name;
    Colour colour;
    std::optional<Level> level; ///< Empty for a person.
    QString person{};           ///< The id of the Person who plays; empty for anyone else.

    bool isMachine() const { return level.has_value(); }
    bool operator==(const Player&) const = default;
};

/// A sentence that says why someone cannot join the others under this name.
std::optional<QString> nameFault(const Name& name, const QList<Player>& others);

/// The same for a colour: no two players share a value, whatever they call it.
std::optional<QString> colourFault(const Colour& colour, const QList<Player>& others);

/// A warning, if the colour is allowed but close to another player's.
std::optional<QString> colourWarning(const Colour& colour, const QList<Player>& others);

/// The values of their colours.
QList<Rgb> coloursOf(const QList<Player>& players);

/// For a name that is no colour's: it suggests the nearest that none of the others has.
QString explainColour(const QString& text, const QList<Player>& others = {});

// These throw a Problem that says what is allowed. It suggests no colour that one of the others has.
Colour readColour(const QString& text, const QList<Player>& others = {});
/// Reads "NAME:COLOUR[:LEVEL]" from the right, so that a name may hold a colon.
Player readPlayer(Game game, const QString& text, const QList<Player>& others = {});

} // namespace puntigato
