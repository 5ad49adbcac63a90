#pragma once

#include "play/colours/colour.h"
#include "play/players/level_text.h"
#include "play/players/name.h"

namespace puntigato {

/// Whoever has one seat of a game: a person, or the machine at some level.
struct Player {
    Name name;
    Colour colour;
    std::optional<Level> level; ///< The machine's level. Empty if the player is a person.
    /// The id of the `Person` who plays this seat. Empty if the player is not a known `Person`.
    QString person{};

    bool isMachine() const { return level.has_value(); }
    bool operator==(const Player&) const = default;
};

/// A sentence that says why a player cannot join `others` under this name, or nothing if the name is fine.
std::optional<QString> nameFault(const Name& name, const QList<Player>& others);

/// A sentence that says why a player cannot use this colour, or nothing if the colour is free. Two players
/// may not share an RGB value, even under different colour names.
std::optional<QString> colourFault(const Colour& colour, const QList<Player>& others);

/// A warning, if the colour is allowed but close to another player's.
std::optional<QString> colourWarning(const Colour& colour, const QList<Player>& others);

/// The RGB values of the players' colours.
QList<Rgb> coloursOf(const QList<Player>& players);

/// The error message for an unknown colour name. It suggests similar colours that none of `others` has.
QString explainAndSuggestColours(const QString& text, const QList<Player>& others = {});

// `readColour` and `readPlayer` parse what a user typed. For bad text they throw a Problem that says what is
// allowed. The message never suggests a colour that one of `others` has.
Colour readColour(const QString& text, const QList<Player>& others = {});
/// Parses "NAME:COLOUR[:LEVEL]", such as "Ana:rojo". The parts are taken from the right, so the name may
/// contain a colon.
Player readPlayer(Game game, const QString& text, const QList<Player>& others = {});

} // namespace puntigato
