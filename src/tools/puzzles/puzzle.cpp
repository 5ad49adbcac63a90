#include "tools/puzzles/puzzle.h"

#include "engine/coach/dots/chains.h"
#include "engine/coach/dots/contrast.h"
#include "engine/coach/dots/effect.h"
#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::tools {
namespace {

using namespace coach;

/// Whether at most half of the legal moves are best, and all of those have the puzzle's idea.
bool areBestMovesFewAndOfOneIdea(const Puzzle& puzzle, const Coach& coach) {
    const Position& position = *puzzle.record.position();
    return 2 * puzzle.best.size() <= position.legalMoves().size() &&
           std::ranges::all_of(puzzle.best, [&](Move move) {
               return coach.judgeMove(position, move, {}).reason.idea == puzzle.idea;
           });
}

/// The moves that a person might think are right, which depend on the position and on the puzzle's idea:
///
/// - If boxes can be taken: both taking the last boxes and handing them back.
/// - Otherwise: the safe lines or, if there are none, the moves that give away the fewest boxes.
/// - For `OpenLoop`, and for `ShortestChain` with at most 16 open boxes: the larger gifts too.
/// - For `OpenPair`: every legal move.
std::vector<Move> temptingMoves(const DotsPosition& board, Idea idea) {
    std::vector<CandidateLine> options = candidateLinesOf(board);
    if (offeredBoxesOf(board).size() == 0 && idea != Idea::OpenLoop &&
        (idea != Idea::ShortestChain || board.openBoxes() > 16))
        std::erase_if(options, [smallestGift = options.front().gift](CandidateLine each) {
            return each.gift > smallestGift;
        });
    return idea == Idea::OpenPair ? board.legalMoves() : linesOf(options);
}

} // namespace

std::optional<Puzzle> provePuzzle(const GameRecord& record, std::int64_t maxNodes) {
    const Coach coach;
    const Position& position = *record.position();
    SearchLimits limits({.nodes = maxNodes}, nullptr);
    const std::vector<RankedMove> ranking = coach.rank(position, {.lines = 0}, limits).moves;
    if (!std::ranges::all_of(ranking, &Outlook::isExact, &RankedMove::outlook))
        return std::nullopt;
    Puzzle puzzle{record, coach.hint(position, {}).reason.idea};
    for (const RankedMove& ranked : ranking)
        if (ranked.outlook.margin == ranking.front().outlook.margin)
            puzzle.best.push_back(ranked.move);
    std::ranges::sort(puzzle.best);
    PositionPtr now = record.position();
    for (const Move move : coach.playOut(now, {})) {
        if (puzzle.turnsToEnd == 0)
            puzzle.solution.push_back(move);
        const Seat mover = now->turn();
        now = now->after(move);
        puzzle.turnsToEnd += now->isOver() || now->turn() != mover ? 1 : 0;
    }
    puzzle.margin = now->lead(position.turn());
    return puzzle;
}

int jointBoxCountOf(const Puzzle& puzzle) {
    const auto* board = dynamic_cast<const DotsPosition*>(puzzle.record.position().get());
    const auto count = board ? chainSurveyOf(*board).count : std::nullopt;
    return count ? static_cast<int>(count->jointBoxes.size()) : 0;
}

bool isPlainPuzzle(const Puzzle& puzzle, const Coach& coach) {
    const auto* board = dynamic_cast<const DotsPosition*>(puzzle.record.position().get());
    if (!board)
        return puzzle.best.size() == 1 && areBestMovesFewAndOfOneIdea(puzzle, coach);
    if (puzzle.record.plies().back().points > 0)
        return false; // A child expects a puzzle to begin at the start of a turn.
    std::vector<Move> plain = board->legalMoves();
    std::erase_if(plain, [&](Move line) { return !closesBox(*board, line); });
    return puzzle.best == (plain.empty() ? chainSurveyOf(*board).safeLines : plain) &&
           areBestMovesFewAndOfOneIdea(puzzle, coach);
}

bool isTrapPuzzle(const Puzzle& puzzle, const Coach& coach) {
    const auto spoilsOn = [&](const Position& position, const std::vector<Move>& moves) {
        return std::ranges::any_of(moves, [&](Move move) {
            return coach.judgeMove(position, move, {}).verdict == Verdict::Mistake;
        });
    };
    const Position& position = *puzzle.record.position();
    const auto* board = dynamic_cast<const DotsPosition*>(&position);
    if (!board)
        return spoilsOn(position, position.legalMoves()) && areBestMovesFewAndOfOneIdea(puzzle, coach);
    // With so many boxes that are not yet part of a chain, a person could not count the chains.
    if (jointBoxCountOf(puzzle) > board->lattice().size().width && !isInMiddleGame(position))
        return false;
    // Accept only positions that the mover can win. If some puzzles asked for a win and others for a draw,
    // that difference would be a clue to the answer.
    const DotsPosition atChoice = afterSureCaptures(*board);
    return puzzle.margin > 0 && spoilsOn(atChoice, temptingMoves(atChoice, puzzle.idea)) &&
           areBestMovesFewAndOfOneIdea(puzzle, coach);
}

bool isMiddleGamePuzzle(const Puzzle& puzzle, const Coach& coach) {
    constexpr std::size_t maxBestMoves = 4;
    const auto& board = puzzle.record.position()->as<DotsPosition>();
    const Hint hint = coach.hint(board, {});
    const ContrastPtr& contrast = hint.reason.contrast;
    return puzzle.best.size() <= maxBestMoves && effectOf(board, hint.move).kind != LineEffect::Kind::None &&
           contrast && contrast->cause == Fault::LostControl && contrast->followsLongChainRule() &&
           isTrapPuzzle(puzzle, coach);
}

bool isInMiddleGame(const Position& position) {
    constexpr std::size_t minSafeLines = 8;
    constexpr std::size_t maxJointBoxes = 11;
    const ChainSurvey survey = chainSurveyOf(position.as<DotsPosition>());
    return survey.offered.empty() && survey.safeLines.size() >= minSafeLines && survey.count &&
           survey.count->jointBoxes.size() <= maxJointBoxes;
}

} // namespace puntigato::tools
