#pragma once

#include "engine/levels.h"
#include "play/families/family.h"
#include "play/players/name.h"

namespace puntigato {

/// What the model knows of one game: its words, and who sits at its table by default.
struct GameProfile {
    const char* title; ///< In Spanish.
    const Family* family;
    Seat machineSeat;
    Level level;
    Name::Default person;
    Name::Default machine;
};

const GameProfile& profileOf(Game game);

inline const Family& familyOf(Game game) {
    return *profileOf(game).family;
}

/// In the current language.
QString titleOf(Game game);

/// The id, or the title, of every game.
QStringList ofEachGame(QString (*word)(Game));

/// The one that is meant when none is named.
inline constexpr Game mainGame = Game::Puntito;

} // namespace puntigato
