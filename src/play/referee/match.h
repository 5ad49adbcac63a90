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

/// The kinds of help that can make a game easier for the people who play it.
enum class Help {
    Undo,            ///< A move was taken back, and the game went on from there.
    Hint,            ///< A hint was shown, or the game was reviewed or analysed before it ended.
    Chains,          ///< The chains of boxes were shown on the board.
    Warning,         ///< The player was warned of a bad move before making it.
    OccupantChanged, ///< A seat changed level, or passed between a person and the machine.
};

/// What a match is used for.
enum class MatchPurpose {
    Game,
    Analysis, ///< A position or game to study. Nobody plays it, and it counts in nobody's results.
    Exercise, ///< A position with a question for a learner to answer.
};

/// The texts that a user can write about a match: a title, and a question to show with the position, such as
/// "¿Por dónde empiezas?". Either may be empty.
struct MatchTopic {
    static constexpr int maxTitleLength = 100;
    static constexpr int maxQuestionLength = 300;

    QString title{};
    QString question{};

    bool operator==(const MatchTopic&) const = default;
};

/// The moves that solve an exercise.
struct ExerciseAnswer {
    std::vector<Move> moves{};
    bool proved = false; ///< False if the moves are only the author's choice, and not proved best.

    bool operator==(const ExerciseAnswer&) const = default;
};

/// One game with its players, its moves from the start and its clocks: all that a saved file holds.
struct Match {
    static constexpr int maxExtraPositions = 40;

    Match(Setup gameSetup, Seat firstSeat, std::vector<Roll> dice = {})
        : setup(std::move(gameSetup)),
          rolls(std::move(dice)),
          record({setup.game, setup.board, setup.seats(), firstSeat}) {}
    /// `gameRecord` must have the same game, board and number of seats as `gameSetup`.
    Match(Setup gameSetup, GameRecord gameRecord, MatchPurpose matchPurpose = MatchPurpose::Game)
        : setup(std::move(gameSetup)), record(std::move(gameRecord)), purpose(matchPurpose) {}

    bool isGame() const { return purpose == MatchPurpose::Game; }
    const Position& position() const { return *record.position(); }
    const Player& mover() const { return setup.players[position().turn()]; }
    /// The seat that plays first (`place` 0), second (`place` 1), and so on.
    Seat seatInOrder(int place) const { return (record.table().first + place) % setup.seats(); }
    /// The inverse of `seatInOrder`: 0 for the seat that moved first, 1 for the next seat, and so on.
    int placeInOrder(Seat seat) const {
        return (seat - record.table().first + setup.seats()) % setup.seats();
    }
    /// Whether a person has made any of the moves, counting moves that were undone.
    bool personHasMoved() const {
        return std::ranges::any_of(std::span(record.plies()).subspan(record.compulsoryMoveCount()),
                                   [this](const Ply& ply) { return !setup.players[ply.seat].isMachine(); });
    }
    /// Works out how far an undo goes back. It finds the last move by a seat for which `isUndoingSeat` is
    /// true, and returns the ply just before that move. After a resignation it returns the current ply, so
    /// that only the resignation is undone. It returns nothing if no such seat has moved, or after a loss on
    /// time, which cannot be undone.
    std::optional<int> plyToUndoTo(const std::function<bool(Seat)>& isUndoingSeat) const {
        if (position().forfeiter())
            return position().forfeit() == Forfeit::Time ? std::nullopt : std::optional(record.ply());
        for (int ply = record.ply() - 1; ply >= record.compulsoryMoveCount(); --ply)
            if (isUndoingSeat(record.plies()[ply].seat))
                return ply;
        return std::nullopt;
    }
    /// Whether the match has nothing worth saving yet. That means that no person has moved, the game has not
    /// ended, and nobody has added a title, notes, variations or positions. A game between machines is worth
    /// saving from its first move.
    bool isUntouched() const {
        if (record.tree().annotationSize() > 0 || record.tree().size() > record.size() ||
            topic != MatchTopic() || !extraPositions.empty() || (!isGame() && record.table().start))
            return false;
        return std::ranges::all_of(setup.players, &Player::isMachine)
                   ? record.size() == record.compulsoryMoveCount()
                   : !personHasMoved() && !position().isOver();
    }

    /// The number of moves in this match and in its `extraPositions`, with all their variations. The total
    /// must not exceed `MoveTree::maxMoveCount`.
    int totalMoves() const {
        return std::accumulate(extraPositions.begin(), extraPositions.end(), record.tree().size(),
                               [](int sum, const Match& extra) { return sum + extra.record.tree().size(); });
    }
    /// The sum of `MoveTree::annotationSize` for this match and for its `extraPositions`.
    std::size_t totalAnnotationSize() const {
        return std::accumulate(
            extraPositions.begin(), extraPositions.end(), record.tree().annotationSize(),
            [](std::size_t sum, const Match& extra) { return sum + extra.record.tree().annotationSize(); });
    }

    MatchHeader header;
    Setup setup;
    std::vector<Roll> rolls; ///< The dice rolls that chose the first seat, in a game that has dice.
    GameRecord record;
    std::set<Help> help; ///< The kinds of help that were used in this game.
    /// The kinds of help that a teacher has forbidden in this game. The set can hold `Undo` and `Hint`.
    /// Forbidding `Hint` forbids all help from the coach.
    std::set<Help> barred;
    MatchPurpose purpose = MatchPurpose::Game;
    MatchTopic topic;
    ExerciseAnswer answer;
    /// The remaining time of each seat whose clock has run.
    std::map<Seat, std::chrono::milliseconds> timeLeft;
    /// Further positions that were set up while this match was being analysed. They are saved in this match's
    /// file, and have no extra positions of their own.
    std::vector<Match> extraPositions;
};

} // namespace puntigato
