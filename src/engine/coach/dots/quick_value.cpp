#include "engine/coach/dots/quick_value.h"

#include "engine/coach/dots/dots_evaluator.h"

namespace puntigato::coach {

QuickValueFunction makeQuickValue() {
    return [evaluator = std::make_shared<DotsEvaluator>()](const Position& position) -> std::optional<int> {
        // Give up on a position with more free lines than this: it is not in the book, and the short search
        // could not prove its value.
        constexpr std::size_t mostLines = 40;
        if (position.legalMoves().size() > mostLines)
            return std::nullopt;
        SearchLimits limits(Budget{.nodes = 60'000});
        return evaluator->value(position.as<DotsPosition>(), limits);
    };
}

} // namespace puntigato::coach
