#include "tools/puzzle_maker.h"

#include "engine/coach/coach.h"
#include "engine/levels.h"
#include "rules/dots/dots_position.h"

#include <algorithm>
#include <map>
#include <set>

namespace puntigato::tools {
namespace {

using namespace coach;

/// Few enough for a person to count, and for the tests to try every move.
constexpr std::size_t mostMoves = 20;
constexpr std::size_t fewestMoves = 5;
constexpr std::array<BoardSize, 5> dotBoards{{{4, 4}, {5, 4}, {5, 4}, {5, 5}, {6, 4}}};

std::optional<Puzzle> puzzleAt(const Coach& coach, const GameRecord& record, Idea idea) {
    const Position& position = *record.position();
    if (coach.hint(position, {}).reason.idea != idea)
        return std::nullopt;
    Puzzle puzzle{record, {}, {}, 0, 0};
    bool hasTrap = false;
    for (const Move move : position.legalMoves()) {
        const Comment comment = coach.judge(position, move, {});
        hasTrap = hasTrap || comment.verdict == Verdict::Mistake;
        if (comment.verdict != Verdict::Best || !comment.stakes)
            continue;
        if (comment.reason.idea != idea)
            return std::nullopt;
        puzzle.best.push_back(move);
        puzzle.margin = comment.stakes->before;
    }
    if (!hasTrap || 2 * puzzle.best.size() > position.legalMoves().size())
        return std::nullopt;

    GameRecord line = record;
    for (const Move move : coach.playOut(record.position(), {})) {
        if (puzzle.depth == 0)
            puzzle.solution.push_back(move);
        line.play(move);
        puzzle.depth +=
            line.position()->isOver() || line.position()->turn() != line.plies().back().seat ? 1 : 0;
    }
    return puzzle;
}

/// Shared by a position and its mirror images: how far apart each two of its marks or lines are.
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

/// One of the puzzles that come up at the start of a turn in a game between fair players.
std::optional<Puzzle> puzzleFromGame(const Coach& coach, Game game, Idea idea, Random& random) {
    const bool onDots = game == Game::Puntito;
    GameRecord record({game, onDots ? random.pick(dotBoards) : rulesOf(game).defaultBoard, 2, 0});
    std::vector<Puzzle> found;
    while (record.position()->legalMoves().size() >= fewestMoves) {
        const Level fair = random.below(4) == 0 ? Level::Easy : Level::Medium;
        record.play(chooseMove(*record.position(), onDots ? fair : Level::Random, random));
        if (const std::size_t left = record.position()->legalMoves().size();
            left <= mostMoves && left >= fewestMoves - 1 && record.plies().back().points == 0)
            if (const auto puzzle = puzzleAt(coach, record, idea))
                found.push_back(*puzzle);
    }
    return found.empty() ? std::nullopt : std::optional(random.pick(found));
}

} // namespace

std::vector<Puzzle> makePuzzles(Game game, Idea idea, int count, Random& random) {
    const Coach coach;
    std::vector<std::pair<int, Puzzle>> pool;
    std::map<int, int> ofDepth;
    std::set<std::multiset<std::array<int, 2>>> seen;
    // A small board runs out of new positions, so the search is bounded by games too.
    for (int games = 0; games < 1000 * count && std::ssize(pool) < 4L * count; ++games)
        if (const auto puzzle = puzzleFromGame(coach, game, idea, random);
            puzzle && seen.insert(fingerprintOf(puzzle->record)).second)
            pool.emplace_back(ofDepth[puzzle->depth]++, *puzzle);
    // Each depth gives one puzzle before any gives a second, since the shallow ones are far commoner.
    std::ranges::stable_sort(pool, {}, &std::pair<int, Puzzle>::first);
    std::vector<Puzzle> puzzles;
    for (const auto& [rank, puzzle] : std::span(pool).first(std::min<std::size_t>(count, pool.size())))
        puzzles.push_back(puzzle);
    std::ranges::stable_sort(puzzles, {}, [](const Puzzle& puzzle) {
        return std::pair(puzzle.depth, puzzle.record.position()->legalMoves().size());
    });
    return puzzles;
}

} // namespace puntigato::tools
