#include "engine/coach/dots/quick_value.h"

#include "engine/coach/dots/appraiser.h"

namespace puntigato::coach {

QuickValue makeQuickValue() {
    return [appraiser = std::make_shared<Appraiser>()](const Position& position) -> std::optional<int> {
        // The book has no starting position with more free lines, and the search could not prove one.
        constexpr std::size_t mostLines = 40;
        if (position.legalMoves().size() > mostLines)
            return std::nullopt;
        SearchLimits limits(Budget{.nodes = 60'000});
        return appraiser->value(position.as<DotsPosition>(), limits);
    };
}

} // namespace puntigato::coach
