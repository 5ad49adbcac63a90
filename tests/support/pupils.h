#pragma once

#include "engine/dots/casual_players.h"
#include "people/ladder/ladder.h"
#include "study/course/path.h"
#include "support/machines.h"

/// Simulated pupils, who play with the ideas of the first chapters of a path (the course for one game) and
/// know nothing else.
namespace puntigato::test {

/// How many of Puntito's chapters have a simulated pupil. The later chapters teach what to search for, which
/// no rule of thumb can imitate.
inline constexpr int scriptedChaptersOfBoxes = 8;

inline bool scores(const Position& position, Move move) {
    return position.after(move)->score(position.turn()) > position.score(position.turn());
}

/// A random move among those for which `passes` is true, or among all the legal moves if there is no such
/// move.
inline Move anyMoveThat(const std::function<bool(Move)>& passes, const Position& position, Random& random) {
    std::vector<Move> moves;
    std::ranges::copy_if(position.legalMoves(), std::back_inserter(moves), passes);
    return random.pick(moves.empty() ? position.legalMoves() : moves);
}

inline Move moveInBoxes(int chaptersKnown, const Position& position, Random& random) {
    using namespace dots;
    const auto knowing = [&](const Skills& skills) {
        return casualMove(position.as<DotsPosition>(), skills, random);
    };
    switch (chaptersKnown) {
    case 0: return random.pick(position.legalMoves());
    case 1: {
        const Move move = knowing({.captureSkill = CaptureSkill::Straight,
                                   .maxGiftCounted = 0,
                                   .handBackSkill = HandBackSkill::Nothing});
        return scores(position, move) ? move : random.pick(position.legalMoves());
    }
    case 2: return anyMoveThat([&](Move move) { return scores(position, move); }, position, random);
    case 3:
        return knowing({.safeLineSkill = SafeLineSkill::Angles,
                        .maxGiftCounted = 0,
                        .handBackSkill = HandBackSkill::Nothing});
    case 4: return knowing({.maxGiftCounted = 0, .handBackSkill = HandBackSkill::Nothing});
    case 5: return knowing({.maxGiftCounted = 1, .handBackSkill = HandBackSkill::Nothing});
    case 6: return knowing({.handBackSkill = HandBackSkill::Nothing});
    case 7: return knowing({.handBackSkill = HandBackSkill::Two});
    default: return knowing({});
    }
}

/// The number of squares with which the player to move would win at once.
inline int winsOnOffer(const Position& position) {
    return static_cast<int>(
        std::ranges::count_if(position.legalMoves(), [&](Move move) { return scores(position, move); }));
}

/// Whether, after this move, the player who made it can win on their next turn whatever the reply.
inline bool forks(const Position& position, Move move) {
    const PositionPtr next = position.after(move);
    return !next->isOver() && std::ranges::all_of(next->legalMoves(), [&](Move reply) {
        return winsOnOffer(*next->after(reply)) > 0;
    });
}

inline Move moveInGrid(int chaptersKnown, const Position& position, Random& random) {
    if (chaptersKnown >= 4)
        return chooseMoveWithoutSearch(position, Level::Perfect, random);
    const auto worth = [&](Move move) {
        if (chaptersKnown >= 1 && scores(position, move))
            return 3;
        if (chaptersKnown >= 3 && forks(position, move))
            return 2;
        return chaptersKnown >= 2 && winsOnOffer(*position.after(move)) == 0 ? 1 : 0;
    };
    const int best = worth(std::ranges::max(position.legalMoves(), {}, worth));
    return anyMoveThat([&](Move move) { return worth(move) == best; }, position, random);
}

/// The share of games that a pupil who knows `chaptersKnown` chapters wins against this chapter's cat.
inline double scoreInDuel(const Chapter& chapter, int chaptersKnown, int games) {
    const auto pupil = chapter.path == Path::Boxes ? moveInBoxes : moveInGrid;
    return scoreOf(std::bind_front(pupil, chaptersKnown), chapter.cat,
                   {chapter.game(), duelBoardOf(chapter.game(), chapter.cat), 2, 0}, games);
}

} // namespace puntigato::test
