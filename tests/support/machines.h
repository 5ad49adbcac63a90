#pragma once

#include "engine/engine.h"
#include "rules/game_record.h"

#include <stdexcept>

namespace puntigato::test {

using Chooser = std::function<Move(const Position&, Random&)>;

/// The share of games that `player` wins from the first seat, against machines of level `against`. The seats
/// take turns to start. A tie among N leaders counts as 1/N of a win.
inline double scoreOf(const Chooser& player, Level against, Table table, int games,
                      const Budget& budget = {}) {
    Engine engine;
    Random random(5);
    double score = 0;
    for (int game = 0; game < games; ++game) {
        table.first = game % table.seats;
        GameRecord record(table);
        for (PositionPtr now = record.position(); !now->isOver(); now = record.position())
            if (record.play(now->turn() == 0 ? player(*now, random)
                                             : engine.think(*now, against, random, budget).move))
                throw std::logic_error("an illegal move");
        const auto leaders = record.position()->outcome().value().leaders;
        score += leaders.front() == 0 ? 1.0 / static_cast<double>(leaders.size()) : 0;
    }
    return score / games;
}

inline double scoreOf(Level level, Level against, BoardSize board, int seats, int games,
                      const Budget& budget = {}) {
    Engine engine;
    const auto player = [&](const Position& position, Random& random) {
        return engine.think(position, level, random, budget).move;
    };
    return scoreOf(player, against, {Game::Puntito, board, seats, 0}, games, budget);
}

} // namespace puntigato::test
