#include "engine/coach/dots/quick_value.h"

#include "engine/coach/dots/dots_evaluator.h"

namespace puntigato::coach {

QuickValueFunction makeQuickValue() {
    return [evaluator = std::make_shared<DotsEvaluator>()](const Position& position) -> std::optional<int> {
        // A position with more free lines than this is not in the opening book, and the short search below
        // could not prove its value. So it is not searched at all.
        constexpr std::size_t maxFreeLines = 40;
        if (position.legalMoves().size() > maxFreeLines)
            return std::nullopt;
        SearchLimits limits(Budget{.nodes = 60'000});
        return evaluator->value(position.as<DotsPosition>(), limits);
    };
}

} // namespace puntigato::coach
