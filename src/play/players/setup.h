#pragma once

#include "play/players/player.h"
#include "rules/starts.h"

#include <chrono>

namespace puntigato {

/// What each person has for the whole game, and gains with each move.
struct TimeControl {
    std::chrono::seconds initial;
    std::chrono::seconds increment;

    static constexpr Range initials{1, 36'000};
    static constexpr Range increments{0, 600};

    bool operator==(const TimeControl&) const = default;
};

/// What is played, and by whom. Players keep their seats from one rematch to the next.
struct Setup {
    Game game;
    BoardSize board;
    QList<Player> players;
    Start start{}; ///< How its games are dealt. A file has only the position that came of it.
    std::optional<TimeControl> clock{};

    int seats() const { return static_cast<int>(players.size()); }
    /// The seats that people have.
    QList<Seat> people() const;
    /// What stands for each seat on the board: its mark, or else its player's initial.
    QStringList badges() const;
    bool operator==(const Setup&) const = default;
};

Setup defaultSetup(Game game);
/// So many people with no names.
Setup namelessSetup(const Table& table);
Level defaultLevel(Game game);

/// For a seat whose name nobody has typed, given all who sit at the table. A machine goes by its cat's name,
/// unless the game has its own for it or another seat has that.
Name defaultName(const Setup& setup, Seat seat);

/// Gives every seat whose name nobody has typed its `defaultName`.
Setup withDefaultNames(Setup setup);
/// The first swatch that none of these has.
Colour freeSwatch(const QList<Rgb>& taken);

QString idOf(Game game);

// These throw a Problem that says what is allowed.
Game readGame(const QString& id);
BoardSize readBoard(Game game, const QString& text);
void checkSeatCount(Game game, qsizetype seats);
/// Adds the player, unless the name or the colour will not do.
void addPlayer(QList<Player>& players, const Player& player);

} // namespace puntigato
