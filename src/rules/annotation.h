#pragma once

#include "rules/core/move.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puntigato {

/// An annotator's opinion of a move, written as in chess: "!", "??" and so on.
enum class MoveRating { None, Good, Bad, Brilliant, Blunder, Interesting, Dubious };

/// How each rating is written, in the order of `MoveRating`.
inline constexpr std::array<std::string_view, 7> ratingSigns{"", "!", "?", "!!", "??", "!?", "?!"};

constexpr std::string_view signOf(MoveRating rating) {
    return ratingSigns.at(static_cast<std::size_t>(rating));
}

constexpr std::optional<MoveRating> ratingWithSign(std::string_view sign) {
    for (std::size_t index = 0; index < ratingSigns.size(); ++index)
        if (ratingSigns.at(index) == sign)
            return static_cast<MoveRating>(index);
    return std::nullopt;
}

/// The notes on one move and on the position that it leads to.
struct Annotation {
    std::string comment{}; ///< One paragraph, in UTF-8.
    MoveRating rating = MoveRating::None;
    std::vector<Spot> highlighted{}; ///< The squares, lines or boxes to highlight, in ascending order.

    bool isEmpty() const { return *this == Annotation(); }
    /// A rough size of the annotation in bytes. Callers add these sizes up to keep a saved game from growing
    /// too large. In a file, the annotation takes at most twice this many bytes.
    std::size_t estimatedSize() const { return isEmpty() ? 0 : 40 + comment.size() + 5 * highlighted.size(); }
    bool operator==(const Annotation&) const = default;
};

} // namespace puntigato
