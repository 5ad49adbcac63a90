#pragma once

#include "rules/game_record.h"
#include "rules/random.h"

#include <sstream>

namespace puntigato::test {

inline Move moveIn(const Position& position, std::string_view text) {
    return std::get<Move>(position.parseMove(text));
}

/// Plays moves that are separated by spaces, and throws if one is illegal.
inline void playAll(GameRecord& record, const std::string& moves) {
    std::istringstream words(moves);
    for (std::string word; words >> word;)
        if (record.play(moveIn(*record.position(), word)))
            throw std::invalid_argument("illegal move " + word);
}

inline PositionPtr positionAfter(const Table& table, const std::string& moves) {
    GameRecord record(table);
    playAll(record, moves);
    return record.position();
}

inline PositionPtr gatoAfter(const std::string& moves) {
    return positionAfter({Game::Gato, {3, 3}, 2, 0}, moves);
}

inline PositionPtr puntitoAfter(BoardSize board, const std::string& moves) {
    return positionAfter({Game::Puntito, board, 2, 0}, moves);
}

/// Moves on 6×3 dots after which the first seat can take a chain of five boxes. It wins 8 to 2 by leaving two
/// of them.
inline const std::string twoChainsOneOpen =
    "1,1h 2,1h 3,1h 4,1h 5,1h 1,2h 2,2h 3,2h 4,2h 5,2h 1,3h 2,3h 3,3h 4,3h 5,3h 1,1v";
/// The moves that follow `twoChainsOneOpen` and throw the win away: all five boxes are taken, and the game is
/// drawn.
inline const std::string greedyEnding = " 2,1v 3,1v 4,1v 5,1v 6,1v 1,2v 2,2v 3,2v 4,2v 5,2v 6,2v";

/// A random table that the rules allow: game, board (up to 9 a side), number of seats and first seat.
inline Table anyTable(Random& random) {
    const Game game = random.pick(allGames);
    const GameRules& rules = rulesOf(game);
    const auto within = [&](Range range) {
        return range.min + random.below(std::min(range.max, 9) - range.min + 1);
    };
    const int seats = within(rules.seats);
    return {game,
            {within(rules.sideLengths), within(rules.sideLengths)},
            seats,
            rules.firstMoverRule == GameRules::FirstMoverRule::FirstSeat ? 0 : random.below(seats)};
}

inline PositionOrTextError readPosition(const Table& table, std::string_view text) {
    return rulesOf(table.game).readPosition(table, text);
}

inline Table startingFrom(Table table, std::string_view text) {
    table.start = std::get<PositionPtr>(readPosition(table, text));
    return table;
}

inline void playAtRandom(GameRecord& record, Random& random, int moves = 1000) {
    for (; moves > 0 && !record.position()->isOver(); --moves)
        record.play(random.pick(record.position()->legalMoves()));
}

/// A copy of the table that starts from the position after `moves` random moves. In Puntito, about half of
/// that position's lines and boxes belong to no player.
inline Table withAnyStart(const Table& table, Random& random, int moves) {
    GameRecord record(table);
    playAtRandom(record, random, moves);
    std::string text = record.position()->text(table.first);
    for (std::size_t at = text.find(' '); table.game == Game::Puntito && at + 1 < text.size(); ++at)
        if (text[at] >= '1' && text[at] <= '6' && random.below(2) == 0)
            text[at] = '0';
    return startingFrom(table, text);
}

/// A source of random draws that yields these numbers in order, and then zeros.
inline Random scripted(std::vector<std::uint64_t> draws) {
    return Random([draws = std::move(draws), next = std::size_t{0}]() mutable {
        return next < draws.size() ? draws[next++] : 0;
    });
}

/// Whether the counts pass Pearson's chi-squared test for equal shares. A fair source fails about once in a
/// million times.
template <typename Counts>
bool looksUniform(const Counts& counts) {
    double total = 0;
    for (const int count : counts)
        total += count;
    const auto kinds = static_cast<double>(std::size(counts));
    double chiSquared = 0;
    for (const int count : counts)
        chiSquared += (count - total / kinds) * (count - total / kinds) / (total / kinds);
    return chiSquared < 24 + 2.2 * kinds;
}

} // namespace puntigato::test
