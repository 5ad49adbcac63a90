#include "play/players/game_profile.h"

#include "text/tr.h"

namespace puntigato {
namespace {

using Default = Name::Default;

constexpr PerGame<GameProfile> profiles({
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Tres en raya"),
     .family = &gridFamily,
     .machineSeat = 0,
     .defaultLevel = Level::Random,
     .defaultPersonName = Default::Person,
     .defaultMachineName = Default::Machine},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Gato"),
     .family = &gridFamily,
     .machineSeat = 1,
     .defaultLevel = Level::Opportunist,
     .defaultPersonName = Default::Human,
     .defaultMachineName = Default::Computer},
    {.title = QT_TRANSLATE_NOOP("puntigato::Text", "Puntito"),
     .family = &dotsFamily,
     .machineSeat = 1,
     .defaultLevel = Level::Easy,
     .defaultPersonName = Default::Person,
     .defaultMachineName = Default::Machine},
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
