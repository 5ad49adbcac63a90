#include "engine/coach/dots/dots_contrast.h"

#include "engine/coach/dots/tactics.h"

#include <algorithm>

namespace puntigato::coach {
namespace {

/// The lines worth trying, the smallest gift first. Among equal gifts, the lines that are in `preferredLines`
/// come first. Handing back comes before taking all, so that control is kept where that costs nothing.
std::vector<Move> candidatesPreferring(const DotsPosition& board, const std::vector<Move>& preferredLines) {
    std::vector<CandidateLine> options = candidateLinesOf(board);
    std::ranges::stable_sort(options, {}, [&](CandidateLine option) {
        return std::pair(option.gift, std::ranges::count(preferredLines, option.line) == 0);
    });
    if (options.size() == 2 && closesBox(board, options.front().line))
        std::swap(options.front(), options.back());
    return linesOf(options);
}

/// Plays `first`, and then best moves to the end of the game, preferring the lines that are in
/// `preferredLines`. Empty if the budget runs out.
std::optional<Ending> playOut(const DotsEvaluator& evaluator, const DotsPosition& board, Move first,
                              const std::vector<Move>& preferredLines, SearchLimits& limits) {
    constexpr std::int64_t nodesPerLine = 2'000;
    std::vector<Move> line{first};
    DotsPosition now = board.after(first)->as<DotsPosition>();
    for (auto value = evaluator.value(now, limits); !now.isOver();) {
        const auto move =
            value ? evaluator.firstLineGainingAtLeast(now, candidatesPreferring(now, preferredLines), *value,
                                                      nodesPerLine, limits)
                  : std::nullopt;
        if (!value || !move)
            return std::nullopt;
        const int open = now.openBoxes();
        now = now.after(*move)->as<DotsPosition>();
        value = now.openBoxes() < open ? *value - (open - now.openBoxes()) : -*value;
        line.push_back(*move);
    }
    Ending ending = endingOf(board, line);
    if (ending.moverOpensFirstLongChain().has_value())
        ending.control = evaluator.controlAfter(board, first, limits);
    return ending;
}

} // namespace

ContrastPtr playOutBoth(const DotsEvaluator& evaluator, const DotsPosition& board, Move worse, Move better,
                        SearchLimits& limits) {
    auto good = playOut(evaluator, board, better, {worse}, limits);
    const auto bad = good ? playOut(evaluator, board, worse, good->line, limits) : std::nullopt;
    if (!good || !bad)
        return nullptr;
    const Ending closer = playOut(evaluator, board, better, bad->line, limits).value_or(*good);
    const Contrast contrast = contrastOf(*bad, closer);
    return std::make_shared<Contrast>(contrast.cause != Fault::WorseEnding ? contrast
                                                                           : contrastOf(*bad, *good));
}

} // namespace puntigato::coach
