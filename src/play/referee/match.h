#pragma once

#include "play/players/setup.h"
#include "play/referee/header.h"
#include "rules/dice.h"
#include "rules/game_record.h"

#include <algorithm>
#include <functional>
#include <numeric>
#include <set>

namespace puntigato {

/// What made a game easier for the people in it.
enum class Help {
    Undo, ///< A move was taken back, and the game went on from there.
    Hint, ///< Or a review before the end.
    Chains,
    Warning,
    Handover, ///< A seat changed level, or passed between a person and the machine.
};

enum class Purpose {
    Game,
    Analysis, ///< Nobody plays it, and it counts for nobody.
    Exercise, ///< The same, with a question about its start.
};

/// What someone has written over a match.
struct Topic {
    static constexpr int longestTitle = 100;
    static constexpr int longestQuestion = 300;

    QString title{};
    QString question{};

    bool operator==(const Topic&) const = default;
};

/// The moves that solve an exercise.
struct Answer {
    std::vector<Move> moves{};
    bool proved = false; ///< Otherwise they are its author's.

    bool operator==(const Answer&) const = default;
};

/// One game between these players, from its start: all that a saved file holds.
struct Match {
    static constexpr int mostExtraPositions = 40;

    Match(Setup table, Seat first, std::vector<Roll> dice = {})
        : setup(std::move(table)),
          rolls(std::move(dice)),
          record({setup.game, setup.board, setup.seats(), first}) {}
    /// The record must be of the set-up's game, board and seats.
    Match(Setup table, GameRecord moves, Purpose use = Purpose::Game)
        : setup(std::move(table)), record(std::move(moves)), purpose(use) {}

    bool isGame() const { return purpose == Purpose::Game; }
    const Position& position() const { return *record.position(); }
    const Player& mover() const { return setup.players[position().turn()]; }
    /// The seat that is `place` turns after the one that started.
    Seat seatInOrder(int place) const { return (record.table().first + place) % setup.seats(); }
    int placeInOrder(Seat seat) const {
        return (seat - record.table().first + setup.seats()) % setup.seats();
    }
    /// Whether a person has made any of its moves, undone ones too.
    bool personHasMoved() const {
        return std::ranges::any_of(std::span(record.plies()).subspan(record.openingSize()),
                                   [this](const Ply& ply) { return !setup.players[ply.seat].isMachine(); });
    }
    /// The ply that undoing goes back to for these seats. Resigning is a decision too; running out of time is
    /// not.
    std::optional<int> lastDecision(const std::function<bool(Seat)>& isTheirs) const {
        if (position().forfeiter())
            return position().forfeit() == Forfeit::Time ? std::nullopt : std::optional(record.ply());
        for (int ply = record.ply() - 1; ply >= record.openingSize(); --ply)
            if (isTheirs(record.plies()[ply].seat))
                return ply;
        return std::nullopt;
    }
    /// Whether nothing has happened in it that anyone would miss.
    bool isUntouched() const {
        if (record.tree().weight() > 0 || record.tree().size() > record.size() || topic != Topic() ||
            !extraPositions.empty() || (!isGame() && record.table().start))
            return false;
        return std::ranges::all_of(setup.players, &Player::isMachine)
                   ? record.size() == record.openingSize()
                   : !personHasMoved() && !position().isOver();
    }

    /// Of its tree and those of its extra positions, which share the limits of one tree.
    int movesInAll() const {
        return std::accumulate(extraPositions.begin(), extraPositions.end(), record.tree().size(),
                               [](int sum, const Match& extra) { return sum + extra.record.tree().size(); });
    }
    std::size_t weightInAll() const {
        return std::accumulate(
            extraPositions.begin(), extraPositions.end(), record.tree().weight(),
            [](std::size_t sum, const Match& extra) { return sum + extra.record.tree().weight(); });
    }

    Header header;
    Setup setup;
    std::vector<Roll> rolls; ///< How the first seat was chosen, in a game with dice.
    GameRecord record;
    std::set<Help> help;
    std::set<Help> barred; ///< By a teacher: `Undo`, and `Hint` for all that the coach does.
    Purpose purpose = Purpose::Game;
    Topic topic;
    Answer answer;
    std::map<Seat, std::chrono::milliseconds> timeLeft; ///< Of those whose clocks have run.
    /// Analyses that were set up while this match was being analysed, and are kept in its file. They have
    /// none of their own.
    std::vector<Match> extraPositions;
};

} // namespace puntigato
