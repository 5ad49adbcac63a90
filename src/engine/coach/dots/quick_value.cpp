#include "engine/coach/dots/quick_value.h"

#include "engine/coach/dots/appraiser.h"

namespace puntigato::coach {

QuickValue makeQuickValue() {
    return [appraiser = std::make_shared<Appraiser>()](const Position& position) -> std::optional<int> {
        constexpr std::size_t mostLines = 40; // The book has no start with more, and no search proves one.
        if (position.legalMoves().size() > mostLines)
            return std::nullopt;
        SearchLimits limits(Budget{.nodes = 60'000});
        return appraiser->value(position.as<DotsPosition>(), limits);
    };
}

} // namespace puntigato::coach
