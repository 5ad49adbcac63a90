#pragma once

#include "engine/levels.h"
#include "play/families/family.h"
#include "play/players/name.h"

namespace puntigato {

/// A game's title and family, and its default players: one person against one machine.
struct GameProfile {
    /// The game's title in Spanish. `titleOf` translates it.
    const char* title;
    const Family* family;
    Seat machineSeat;                ///< The machine's seat in the default set-up.
    Level defaultLevel;              ///< The machine's default level.
    Name::Default defaultPersonName; ///< The name of a person who has typed none.
    /// A machine usually has the name of its level's cat, such as "Bigotes". It has this name instead in the
    /// cases that `defaultName` lists.
    Name::Default defaultMachineName;
};

const GameProfile& profileOf(Game game);

inline const Family& familyOf(Game game) {
    return *profileOf(game).family;
}

/// The game's title in the current language.
QString titleOf(Game game);

/// Calls `textOfGame`, such as `idOf` or `titleOf`, for every game and returns the results.
QStringList textForEachGame(QString (*textOfGame)(Game));

/// The game to assume when none is named.
inline constexpr Game mainGame = Game::Puntito;

} // namespace puntigato
