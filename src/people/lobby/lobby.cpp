#include "people/lobby/lobby.h"

#include "people/ladder/ladder.h"
#include "text/problem.h"

namespace puntigato {

namespace {

/// Puts the player in the seat. Anyone else who has the player's colour gets another, and a machine whose
/// name clashes with the player's gets the default name.
Setup withPlayerSeated(Setup setup, Seat seat, const Player& player) {
    setup.players[seat] = player;
    for (Player& other : setup.players)
        if (&other != &setup.players[seat] && other.colour.rgb == player.colour.rgb)
            other.colour = firstFreeSwatch(coloursOf(setup.players));
    for (Player& other : setup.players)
        if (other.isMachine() && other.name.clashesWith(player.name))
            other.name = Name(Name::Default::Machine);
    return withDefaultNames(setup);
}

Setup duelSetup(Game game, Level rival, const std::optional<Player>& person) {
    Setup setup = defaultSetup(game);
    const Seat cat = profileOf(game).machineSeat;
    setup.board = duelBoardOf(game, rival);
    setup.players[cat].level = rival;
    return person ? withPlayerSeated(setup, 1 - cat, *person) : withDefaultNames(setup);
}

/// Makes the player's colour the usual colour of their person on the roster.
void saveColourOnRoster(People& people, const Player& player) {
    try {
        if (people.roster().withId(player.person)->colour.rgb != player.colour.rgb)
            people.setColour(player.person, player.colour);
    } catch (const Problem&) {
        return; // Start the game anyway. If the disk is failing, saving the game will report it.
    }
}

/// The settings key that says which of two people starts the next game.
QString starterKey(Game game) {
    return "pair/" + idOf(game);
}

QString starterIdOf(const Player& player) {
    return player.person.isEmpty() ? player.name.textForFiles() : player.person;
}

bool isUnderWay(const GameEntry::Summary& game, const Setup& setup) {
    return game.personHasMoved && !game.position->isOver() && game.setup == setup;
}

bool isBetweenTwoPeople(const Setup& setup) {
    return setup.seats() == 2 && setup.humanSeats().size() == 2;
}

} // namespace

Lobby::Lobby(OpenGames& games, People& people, Settings& settings)
    : m_games(games), m_people(people), m_settings(settings) {}

Setup Lobby::setupOf(Game game) const {
    if (const auto proposed = m_proposedSetups.find(game); proposed != m_proposedSetups.end())
        return withPersonIds(*proposed);
    Setup setup = withPersonIds(m_settings.setup(game));
    if (setup == withDefaultNames(defaultSetup(game)))
        setup = setupWithUnnamedPeople({game, setup.board, 2, 0});
    if (setup.humanSeats().size() != 1) {
        const Player& first = setup.players.first();
        const bool isFree = !first.isMachine() && first.name.isDefault() && m_people.current() &&
                            std::ranges::count(setup.players, m_people.currentId(), &Player::person) == 0;
        return isFree ? withPlayerSeated(setup, 0, m_people.current()->player()) : setup;
    }
    const Seat seat = setup.humanSeats().first();
    if (const Person* person = m_people.current())
        return withPlayerSeated(setup, seat, person->player());
    Player& player = setup.players[seat];
    if (!player.person.isEmpty())
        player = {Name(Name::Default::Person), player.colour, std::nullopt};
    return withDefaultNames(setup);
}

void Lobby::proposeSetup(const Setup& setup) {
    m_proposedSetups.insert(setup.game, setup);
}

GamePtr Lobby::play(Game game, Level presentCat) {
    if (m_proposedSetups.contains(game))
        return start(setupOf(game));
    return game == ladderGame ? resumeOrStartDuel(game, presentCat)
                              : start(setupAgainst(game, defaultLevel(game)));
}

GamePtr Lobby::playWithoutRemembering(const Setup& setup) {
    return start(withPersonIds(setup));
}

Setup Lobby::setupAgainstCat(Game game, Level rival) const {
    Setup setup = setupAgainst(game, rival);
    // The cat gets its own name even in Gato, where the default rival is "Computador".
    const Name cat = Name::ofCat(rival);
    if (!setup.players[setup.humanSeats().first()].name.clashesWith(cat))
        setup.players[profileOf(game).machineSeat].name = cat;
    return setup;
}

GamePtr Lobby::resumeOrStartDuel(Game game, Level rival) {
    const Setup setup = setupAgainstCat(game, rival);
    const GamePtr begun = gameUnderWay(setup);
    return begun ? begun : start(setup);
}

GamePtr Lobby::resumeTodaysOrStartDuel(Game game, Level rival) {
    const Setup setup = setupAgainstCat(game, rival);
    if (GamePtr begun = gameUnderWay(setup))
        return begun;
    for (const auto& saved : m_games.saved().list())
        if (const auto& facts = saved->facts;
            facts && !facts->isOver && facts->setup == setup &&
            facts->header.played.toLocalTime().date() == QDate::currentDate())
            if (GamePtr begun = reopen(saved->path, setup))
                return begun;
    return start(setup);
}

GamePtr Lobby::playAndRemember(const Setup& setup) {
    return start(rememberSetup(setup));
}

Setup Lobby::setupToPlayOnFrom(const Match& match) const {
    Setup setup = match.setup;
    if (setup.seats() == 2 && setup.humanSeats().size() == 2) {
        setup = setupAgainst(setup.game, defaultLevel(setup.game));
        // Give the person the seat that is to move, and let each seat keep its colour from the match.
        if (setup.humanSeats().first() != match.position().turn())
            std::ranges::reverse(setup.players);
        for (Seat seat = 0; seat < 2; ++seat)
            setup.players[seat].colour = match.setup.players[seat].colour;
    }
    return {setup.game, match.setup.board, withDefaultNames(setup).players};
}

GamePtr Lobby::playFrom(const Setup& setup, const GameRecord& record) {
    noteWhoStartsNext();
    Table table = record.table();
    table.start = record.position();
    return m_games.start(Match(withPersonIds(setup), GameRecord(table)));
}

void Lobby::changePlayers(GameSession& game, const Setup& setup) {
    const Setup known = withPersonIds(setup);
    if (const QList<Seat> seats = known.humanSeats();
        seats.size() == 1 && !known.players[seats.first()].person.isEmpty())
        saveColourOnRoster(m_people, known.players[seats.first()]);
    game.referee().setPlayers(
        (game.match().setup == setupOf(setup.game) ? rememberSetup(setup) : known).players);
}

void Lobby::updateNames(GameSession& game) const {
    if (game.isInRoom() || game.match().position().isOver())
        return;
    QList<Player> players = game.match().setup.players;
    for (Player& player : players)
        if (const Person* person = m_people.roster().withId(player.person);
            person && !nameFault(Name(person->name), players))
            player.name = Name(person->name);
    game.referee().setPlayers(players);
}

void Lobby::seatCurrentPerson(GameSession& game) const {
    const Setup& setup = game.match().setup;
    if (const Person* person = m_people.current())
        game.referee().setPlayers(
            withPlayerSeated(setup, setup.humanSeats().first(), person->player()).players);
}

void Lobby::noteWhoStartsNext() {
    const GamePtr last = m_games.lastGame();
    if (!last)
        return;
    const Match& match = last->match();
    const Game game = match.setup.game;
    const Seat next = match.seatInOrder(match.isUntouched() ? 0 : 1);
    if (isBetweenTwoPeople(match.setup))
        m_settings.setText(starterKey(game), starterIdOf(match.setup.players[next]));
    else if (rulesOf(game).firstMoverRule == GameRules::FirstMoverRule::Rotates &&
             match.setup == setupOf(game) && !m_proposedSetups.contains(game))
        m_settings.setNextStarter(game, next);
}

Setup Lobby::setupAgainst(Game game, Level rival) const {
    const Person* person = m_people.current();
    return duelSetup(game, rival, person ? std::optional(person->player()) : std::nullopt);
}

GamePtr Lobby::gameUnderWay(const Setup& setup) {
    if (GamePtr last = m_games.lastGame(); last && isUnderWay(summarise(last->match()), setup))
        return last;
    const GameEntry* saved = m_unfinished.entry();
    return saved && !saved->path.isEmpty() && isUnderWay(*saved->summary(), setup)
               ? reopen(saved->path, setup)
               : nullptr;
}

GamePtr Lobby::reopen(const QString& path, const Setup& setup) {
    try {
        const auto opened = m_games.open(path);
        const auto* game = std::get_if<GamePtr>(&opened);
        return game && isUnderWay(summarise((*game)->match()), setup) ? *game : nullptr;
    } catch (const Problem&) {
        // Ignore the error here: the list of saved games shows why the file cannot be read.
        return nullptr;
    }
}

/// Gives each player whose name is on the roster the id of that person, and clears the others' ids.
Setup Lobby::withPersonIds(Setup setup) const {
    QStringList ids;
    for (Player& player : setup.players) {
        const Person* person = player.isMachine() || player.name.isDefault()
                                   ? nullptr
                                   : m_people.roster().named(player.name.text());
        player.person = person && !ids.contains(person->id) ? person->id : QString();
        ids << player.person;
    }
    return setup;
}

/// Saves the set-up as the one last chosen for its game, and returns it with the people's ids.
Setup Lobby::rememberSetup(const Setup& setup) {
    m_proposedSetups.remove(setup.game);
    Setup known = withPersonIds(setup);
    Setup stored = setup;
    // If one person on the roster plays alone, do not save their name in the set-up, so that whoever plays
    // next gets the seat. Save their colour on the roster instead, so that it is the same in every game.
    if (const QList<Seat> seats = known.humanSeats();
        seats.size() == 1 && !known.players[seats.first()].person.isEmpty()) {
        stored.players[seats.first()].name = Name(Name::Default::Person);
        saveColourOnRoster(m_people, known.players[seats.first()]);
    }
    m_settings.setSetup(stored);
    return known;
}

GamePtr Lobby::start(const Setup& setup) {
    noteWhoStartsNext();
    Seat first = 0;
    if (isBetweenTwoPeople(setup))
        first = starterIdOf(setup.players[1]) == m_settings.text(starterKey(setup.game)) ? 1 : 0;
    else if (const GamePtr last = m_games.lastGame(); last && last->match().setup == setup)
        first = last->match().seatInOrder(1);
    else if (setup == setupOf(setup.game) && !m_proposedSetups.contains(setup.game))
        first = m_settings.nextStarter(setup);
    return m_games.start(setup, first);
}

} // namespace puntigato
