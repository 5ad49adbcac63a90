#include "engine/coach/dots/quick_value.h"

#include "engine/coach/dots/appraiser.h"

namespace puntigato::coach {

QuickValue makeQuickValue() {
    return [appraiser = std::make_shared<Appraiser>()](const Position& position) -> std::optional<int> {
        // Give up on a position with more free lines than this: it is not in the book, and the short search
        // could not prove its value.
        constexpr std::size_t mostLines = 40;
        if (position.legalMoves().size() > mostLines)
            return std::nullopt;
        SearchLimits limits(Budget{.nodes = 60'000});
        return appraiser->value(position.as<DotsPosition>(), limits);
    };
}

} // namespace puntigato::coach
