#include "play/players/game_profile.h"

#include "text/tr.h"

namespace puntigato {
namespace {

using Default = Name::Default;

constexpr PerGame<GameProfile> profiles({
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Tres en raya"),
     .family = &gridFamily,
     .machineSeat = 0,
     .level = Level::Random,
     .personName = Default::Person,
     .machineName = Default::Machine},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Gato"),
     .family = &gridFamily,
     .machineSeat = 1,
     .level = Level::Opportunist,
     .personName = Default::Human,
     .machineName = Default::Computer},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Puntito"),
     .family = &dotsFamily,
     .machineSeat = 1,
     .level = Level::Easy,
     .personName = Default::Person,
     .machineName = Default::Machine},
});

} // namespace

const GameProfile& profileOf(Game game) {
    return profiles[game];
}

QString titleOf(Game game) {
    return Text::tr(profileOf(game).title);
}

QStringList textForEachGame(QString (*textOfGame)(Game)) {
    QStringList words;
    for (const Game game : allGames)
        words << textOfGame(game);
    return words;
}

} // namespace puntigato
