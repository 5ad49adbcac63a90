#pragma once

#include "play/players/player.h"
#include "rules/starts.h"

#include <chrono>

namespace puntigato {

/// The setting of a game clock: each person's time for the whole game, and the time added for each move.
struct TimeControl {
    std::chrono::seconds initial;
    std::chrono::seconds increment;

    static constexpr Range allowedInitialSeconds{1, 36'000};
    static constexpr Range allowedIncrementSeconds{0, 600};

    bool operator==(const TimeControl&) const = default;
};

/// Which game is played, on what board and by whom. `players` is indexed by seat, and players keep their
/// seats from one rematch to the next.
struct Setup {
    Game game;
    BoardSize board;
    QList<Player> players;
    /// The kind of starting position and any handicap, from which the starting position of each game is
    /// generated. A saved game stores only the generated position, and not this setting.
    Start start{};
    std::optional<TimeControl> clock{};

    int seats() const { return static_cast<int>(players.size()); }
    /// The seats that are played by people and not by the machine.
    QList<Seat> humanSeats() const;
    /// The symbol that stands for each seat on the board: the game's mark (such as X) if the game has marks,
    /// and otherwise the player's initial.
    QStringList badges() const;
    bool operator==(const Setup&) const = default;
};

Setup defaultSetup(Game game);
/// A set-up with the game, board and number of seats of `table`. Every player is a person with a default name
/// and colour.
Setup setupWithUnnamedPeople(const Table& table);
Level defaultLevel(Game game);

/// The name for a seat whose player has not typed one. A person gets the game's default name, such as
/// "Jugador". A machine usually gets the name of its level's cat, such as "Bigotes". It gets
/// `GameProfile::defaultMachineName` instead in Gato, and also if another seat would have the same cat's
/// name. If there are several people, or several machines, the seat's number is added to each name that is
/// not a cat's: "Jugador 2".
Name defaultName(const Setup& setup, Seat seat);

/// Returns the set-up with a `defaultName` for each player who has not typed a name.
Setup withDefaultNames(Setup setup);
/// The first colour of `swatches()` whose value is not in `taken`.
Colour firstFreeSwatch(const QList<Rgb>& taken);

QString idOf(Game game);

// The functions below check input. For bad input they throw a Problem that says what is allowed.
Game readGame(const QString& id);
BoardSize readBoard(Game game, const QString& text);
void checkSeatCount(Game game, qsizetype seats);
/// Appends the player. Throws if the name is invalid, or if the name or the colour is already taken.
void addPlayer(QList<Player>& players, const Player& player);

} // namespace puntigato
