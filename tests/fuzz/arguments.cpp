#include "fuzz/target.h"
#include "session/options/options.h"
#include "storage/formats/match_format.h"

namespace puntigato {
namespace {

using fuzz::require;

void check(const Setup& setup) {
    QStringList badges = setup.badges();
    require(badges.size() == setup.seats() && !badges.contains("") && badges.removeDuplicates() == 0,
            "each seat has a badge of its own");
    for (const Player& player : setup.players) {
        const QString level = player.level ? ':' + keywordOf(*player.level) : QString();
        require(player.name.isDefault() ||
                    readPlayer(setup.game, player.name.text() + ':' + player.colour.id + level) == player,
                "a player is read as it is written");
    }
    require(decodeMatch(encodeMatch(Match(setup, 0))).setup == setup, "a set-up survives saving");
}

} // namespace

/// The input is a command line, with one argument on each line.
void fuzz::tryInput(const QByteArray& input) {
    const QStringList arguments =
        QStringList{"puntigato", "--lang", codeOf(currentLanguage())} + QString::fromUtf8(input).split('\n');
    for (const Game game : allGames)
        if (const auto setup = unlessRefused([&] { return Options(arguments, {}).setup(game); }))
            check(*setup);
}

} // namespace puntigato
