#pragma once

#include "play/players/player.h"
#include "rules/starts.h"

#include <chrono>

namespace puntigato {

/// The setting of a game clock: each person's time for the whole game, and the time added for each move.
struct TimeControl {
    std::chrono::seconds initial;
    std::chrono::seconds increment;

    static constexpr Range initialRange{1, 36'000}; ///< The allowed values of `initial`, in seconds.
    static constexpr Range incrementRange{0, 600};  ///< The allowed values of `increment`, in seconds.

    bool operator==(const TimeControl&) const = default;
};

/// Which game is played, on what board and by whom. `players` is indexed by seat, and players keep their
/// seats from one rematch to the next.
struct Setup {
    Game game;
    BoardSize board;
    QList<Player> players;
    /// How the starting position of each game is generated. A saved game stores only the resulting position.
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
/// A set-up with the table's game and board, in which every player is a person with a default name and
/// colour.
Setup setupWithUnnamedPeople(const Table& table);
Level defaultLevel(Game game);

/// The name for a seat whose player has typed none. A person gets the game's default name, such as "Jugador".
/// A machine gets its cat's name. It gets the game's default name for machines instead if the game has a
/// special one ("Computador"), or if another seat would get the same cat's name. The seat's number is added
/// to a default name if there are several people, or several machines: "Jugador 2".
Name defaultName(const Setup& setup, Seat seat);

/// Gives every seat whose name nobody has typed its `defaultName`.
Setup withDefaultNames(Setup setup);
/// The first colour of `swatches()` whose value is not in `taken`.
Colour firstFreeSwatch(const QList<Rgb>& taken);

QString idOf(Game game);

// The remaining functions throw a Problem that says what is allowed.
Game readGame(const QString& id);
BoardSize readBoard(Game game, const QString& text);
void checkSeatCount(Game game, qsizetype seats);
/// Appends the player. Throws if the name is invalid, or if the name or the colour is already taken.
void addPlayer(QList<Player>& players, const Player& player);

} // namespace puntigato
