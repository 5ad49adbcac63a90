#include "play/players/setup.h"

#include "play/players/game_profile.h"
#include "play/players/initials.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {

QList<Seat> Setup::humanSeats() const {
    QList<Seat> found;
    for (Seat seat = 0; seat < seats(); ++seat)
        if (!players[seat].isMachine())
            found << seat;
    return found;
}

QStringList Setup::badges() const {
    const QString marks = QString::fromUtf8(rulesOf(game).marks);
    return marks.isEmpty() ? initialsOf(players) : graphemes(marks);
}

Setup defaultSetup(Game game) {
    const GameProfile& defaults = profileOf(game);
    Setup setup{
        game, rulesOf(game).defaultBoard, {{Name(defaults.defaultPersonName), swatches()[0], std::nullopt}}};
    setup.players.insert(defaults.machineSeat,
                         {Name(defaults.defaultMachineName), swatches()[1], defaults.defaultLevel});
    return setup;
}

Setup setupWithUnnamedPeople(const Table& table) {
    Setup setup{table.game, table.board, {}};
    for (Seat seat = 0; seat < table.seats; ++seat)
        setup.players << Player{Name(Name::Default::Person), swatches()[seat], std::nullopt};
    return withDefaultNames(setup);
}

Level defaultLevel(Game game) {
    return profileOf(game).defaultLevel;
}

Colour firstFreeSwatch(const QList<Rgb>& taken) {
    return *std::ranges::find_if(swatches(),
                                 [&](const Colour& colour) { return !taken.contains(colour.rgb); });
}

Name defaultName(const Setup& setup, Seat seat) {
    const bool machine = setup.players[seat].isMachine();
    if (const auto level = setup.players[seat].level;
        level && profileOf(setup.game).defaultMachineName == Name::Default::Machine) {
        const Name cat = Name::ofCat(*level);
        const auto wantsIt = [&](const Player& player) {
            return player.name.isDefault() ? player.level == level : player.name.clashesWith(cat);
        };
        if (std::ranges::count_if(setup.players, wantsIt) <= 1)
            return cat;
    }
    const auto alike = std::ranges::count(setup.players, machine, &Player::isMachine);
    return Name(machine ? profileOf(setup.game).defaultMachineName : profileOf(setup.game).defaultPersonName,
                alike == 1 ? 0 : seat + 1);
}

Setup withDefaultNames(Setup setup) {
    for (Seat seat = 0; seat < setup.seats(); ++seat) {
        QList<Player> others = setup.players;
        others.removeAt(seat);
        others.removeIf([](const Player& other) { return other.name.isDefault(); });
        Name& name = setup.players[seat].name;
        if (!name.isDefault())
            continue;
        name = defaultName(setup, seat);
        for (int number = 1; nameFault(name, others + setup.players.first(seat)); ++number)
            name = Name(Name::Default::Person, number);
    }
    return setup;
}

QString idOf(Game game) {
    return QString::fromUtf8(rulesOf(game).id);
}

Game readGame(const QString& id) {
    for (const Game game : allGames)
        if (looseMatchKey(id) == idOf(game))
            return game;
    throw Problem(
        Text::tr("No hay un juego «%1». Usa %2.").arg(excerpt(id), joinWithOr(textForEachGame(idOf))));
}

BoardSize readBoard(Game game, const QString& text) {
    const GameRules& rules = rulesOf(game);
    if (const auto size = readBoardSize(toParserInput(text)); size && rules.allows(*size))
        return *size;
    const QString usual = QString::fromStdString(notation(rules.defaultBoard));
    if (rules.sideLengths.isFixed())
        throw Problem(Text::tr("El tablero «%1» no sirve: el de %2 es siempre de %3.")
                          .arg(excerpt(text), titleOf(game), usual));
    throw Problem(
        Text::tr("El tablero «%1» no sirve: escribe ANCHOxALTO, de %2 a %3 puntos por lado, como %4.")
            .arg(excerpt(text), QString::number(rules.sideLengths.min),
                 QString::number(rules.sideLengths.max), usual));
}

void checkSeatCount(Game game, qsizetype seats) {
    const Range allowed = rulesOf(game).seats;
    if (seats >= allowed.min && seats <= allowed.max)
        return;
    if (allowed.isFixed())
        throw Problem(
            Text::tr("%1 es para %2 jugadores, y hay %3.").arg(titleOf(game)).arg(allowed.min).arg(seats));
    throw Problem(Text::tr("%1 es para %2 a %3 jugadores, y hay %4.")
                      .arg(titleOf(game))
                      .arg(allowed.min)
                      .arg(allowed.max)
                      .arg(seats));
}

void addPlayer(QList<Player>& players, const Player& player) {
    if (const auto fault = nameFault(player.name, players))
        throw Problem(*fault);
    if (const auto fault = colourFault(player.colour, players))
        throw Problem(*fault);
    players << player;
}

} // namespace puntigato
