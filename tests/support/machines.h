#pragma once

#include "engine/engine.h"
#include "rules/game_record.h"

#include <stdexcept>

namespace puntigato::test {

/// The share of games of Puntito that one seat wins, as the seats take turns to start. A tie is shared.
inline double scoreOf(Level level, Level against, BoardSize board, int seats, int games,
                      const Budget& budget = {}) {
    Engine engine;
    Random random(5);
    double score = 0;
    for (int game = 0; game < games; ++game) {
        GameRecord record({Game::Puntito, board, seats, game % seats});
        while (!record.position()->isOver()) {
            const Level mover = record.position()->turn() == 0 ? level : against;
            if (record.play(engine.think(*record.position(), mover, random, budget).move))
                throw std::logic_error("an illegal move");
        }
        const auto leaders = record.position()->outcome().value().leaders;
        score += leaders.front() == 0 ? 1.0 / static_cast<double>(leaders.size()) : 0;
    }
    return score / games;
}

} // namespace puntigato::test
