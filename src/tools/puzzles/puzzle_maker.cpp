#include "tools/puzzles/puzzle_maker.h"

#include "engine/coach/dots/tactics.h"
#include "engine/dots/graph.h"

#include <algorithm>
#include <set>

namespace puntigato::tools {
namespace {

using namespace coach;

/// A puzzle must be provable in this many nodes, so that a slow computer can judge any answer within a second
/// or two.
constexpr std::int64_t maxNodesToProvePuzzle = 1'500'000;

/// A fingerprint for spotting duplicate puzzles. It lists the distances between every two of the position's
/// marked squares or drawn lines. Mirroring or turning the board does not change those distances, so such
/// copies get the same fingerprint.
std::multiset<std::array<int, 2>> fingerprintOf(const GameRecord& record) {
    const bool onDots = record.table().game == Game::Puntito;
    const BoardSize size = record.table().board;
    std::vector<std::array<int, 3>> marks{{onDots ? size.width + 1 : 1, onDots ? size.height + 1 : 1, 9}};
    for (const Ply& ply : record.plies()) {
        if (onDots) {
            const dots::Line line = dots::Lattice(size).line(ply.move);
            marks.push_back({line.from.x + line.to().x, line.from.y + line.to().y, 0});
        } else {
            marks.push_back({ply.move % 3, ply.move / 3, ply.seat});
        }
    }
    std::multiset<std::array<int, 2>> distances;
    for (const auto& [x, y, owner] : marks)
        for (const auto& [otherX, otherY, otherOwner] : marks)
            distances.insert({(x - otherX) * (x - otherX) + (y - otherY) * (y - otherY), owner + otherOwner});
    return distances;
}

/// Whether the mover has a real decision to make: the turn is just starting, or every box on offer has been
/// taken.
bool isAtAChoice(const GameRecord& record) {
    const auto* board = dynamic_cast<const DotsPosition*>(record.position().get());
    return record.plies().back().points == 0 || (board && offeredBoxesOf(*board).size() == 0);
}

/// Plays a new game, and returns those of its positions that the recipe allows, the latest first.
std::vector<GameRecord> playGameForPositions(const PuzzleSetRecipe& recipe, Random& random) {
    GameRecord record({recipe.game, random.pick(recipe.boards), 2, 0});
    std::vector<GameRecord> positions;
    while (std::ssize(record.position()->legalMoves()) > recipe.legalMoveCount.min) {
        record.play(chooseMoveWithoutSearch(*record.position(), random.pick(recipe.players), random));
        if (isAtAChoice(record) &&
            recipe.legalMoveCount.contains(static_cast<int>(record.position()->legalMoves().size())) &&
            (recipe.kind != PuzzleSetRecipe::Kind::MiddleGame || isInMiddleGame(*record.position())))
            positions.push_back(record);
    }
    std::ranges::reverse(positions);
    return positions;
}

/// Selects the positions that might make a new puzzle. Such a position is quick to prove, and the set still
/// needs puzzles with the idea of its best move. `wanted` says how many more it needs of each idea. The
/// positions with the most needed idea come first.
std::vector<GameRecord> candidatesAmong(const std::vector<GameRecord>& positions, std::map<Idea, int> wanted,
                                        const Coach& coach) {
    std::multimap<int, const GameRecord*, std::greater<>> byNeed;
    for (const GameRecord& record : positions) {
        const Hint hint = coach.hint(*record.position(), {.nodes = maxNodesToProvePuzzle / 10});
        if (!hint.value)
            break;
        if (wanted[hint.reason.idea] > 0)
            byNeed.emplace(wanted[hint.reason.idea], &record);
    }
    std::vector<GameRecord> candidates;
    for (const auto& [need, record] : byNeed)
        candidates.push_back(*record);
    return candidates;
}

/// Orders the puzzles so that each idea is spread over the whole set, from its easiest puzzle to its hardest.
/// Some randomness keeps a learner from predicting the next idea.
std::vector<Puzzle> withIdeasMixed(std::vector<Puzzle> puzzles, Random& random) {
    constexpr int placeRange = 1000;
    constexpr int maxRandomShift = 80;
    std::ranges::stable_sort(puzzles, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.turnsToEnd + 2 * jointBoxCountOf(puzzle),
                         puzzle.record.position()->legalMoves().size());
    });
    std::multimap<int, const Puzzle*> byPlace;
    for (std::map<Idea, int> placed; const Puzzle& puzzle : puzzles) {
        const auto all = static_cast<int>(std::ranges::count(puzzles, puzzle.idea, &Puzzle::idea));
        byPlace.emplace(placeRange * placed[puzzle.idea]++ / all + random.below(maxRandomShift), &puzzle);
    }
    std::vector<Puzzle> set;
    for (const auto& [place, puzzle] : byPlace)
        set.push_back(*puzzle);
    return set;
}

/// Sets `isRetired` on each puzzle whose ending already occurs too often earlier in the list. Two puzzles
/// have the same ending if they leave the same chains, joined in the same way, and the same number of boxes
/// to take or hand back.
void retireRepeats(std::vector<Puzzle>& puzzles) {
    constexpr int maxPuzzlesPerEnding = 3;
    std::map<std::pair<Key, int>, int> timesAsked;
    for (Puzzle& puzzle : puzzles) {
        dots::FreeLines lines(puzzle.record.position()->as<DotsPosition>());
        const dots::Offer offer = takeOffer(lines);
        puzzle.isRetired = ++timesAsked[{dots::Graph(lines).key(), offer.choice ? offer.choice->boxes : 0}] >
                           maxPuzzlesPerEnding;
    }
}

} // namespace

std::vector<Puzzle> makePuzzles(const PuzzleSetRecipe& recipe,
                                const std::vector<GameRecord>& existingPositions, Random& random) {
    // Give up after this many games in a row that give no puzzle, since a small board runs out of new
    // positions.
    constexpr int maxGamesWithoutPuzzle = 5'000;
    std::vector<Puzzle> puzzles;
    std::map<Idea, int> wanted = recipe.wanted;
    std::set<std::multiset<std::array<int, 2>>> seen;
    const auto add = [&](const Puzzle& puzzle) {
        seen.insert(fingerprintOf(puzzle.record));
        --wanted[puzzle.idea];
        puzzles.push_back(puzzle);
    };
    for (const GameRecord& record : existingPositions)
        if (const auto puzzle = provePuzzle(record, SearchLimits::unlimitedNodes))
            add(*puzzle);

    const Coach coach;
    const auto suits =
        std::array{isPlainPuzzle, isTrapPuzzle, isMiddleGamePuzzle}.at(static_cast<std::size_t>(recipe.kind));
    const auto lacksSome = [&] {
        return std::ranges::any_of(wanted, [](auto each) { return each.second > 0; });
    };
    for (int idle = 0; idle < maxGamesWithoutPuzzle && lacksSome(); ++idle) {
        for (const GameRecord& record :
             candidatesAmong(playGameForPositions(recipe, random), wanted, coach)) {
            const auto puzzle = seen.contains(fingerprintOf(record))
                                    ? std::nullopt
                                    : provePuzzle(record, maxNodesToProvePuzzle);
            if (puzzle && wanted[puzzle->idea] > 0 && suits(*puzzle, coach)) {
                add(*puzzle);
                idle = 0;
                break;
            }
        }
    }
    if (recipe.kind != PuzzleSetRecipe::Kind::Plain && recipe.game == Game::Puntito)
        retireRepeats(puzzles);
    const auto retired = std::ranges::stable_partition(puzzles, std::logical_not(), &Puzzle::isRetired);
    std::vector<Puzzle> set = withIdeasMixed({puzzles.begin(), retired.begin()}, random);
    std::ranges::copy(retired, std::back_inserter(set));
    return set;
}

} // namespace puntigato::tools
