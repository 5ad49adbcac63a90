#pragma once

#include "rules/core/move.h"

#include <array>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace puntigato {

/// What someone thinks of a move.
enum class Glyph { None, Good, Bad, Brilliant, Blunder, Interesting, Dubious };

/// In the order of `Glyph`.
inline constexpr std::array<std::string_view, 7> glyphSigns{"", "!", "?", "!!", "??", "!?", "?!"};

constexpr std::string_view signOf(Glyph glyph) {
    return glyphSigns.at(static_cast<std::size_t>(glyph));
}

constexpr std::optional<Glyph> glyphWithSign(std::string_view sign) {
    for (std::size_t index = 0; index < glyphSigns.size(); ++index)
        if (glyphSigns.at(index) == sign)
            return static_cast<Glyph>(index);
    return std::nullopt;
}

/// What is noted of a move, and of the position after it.
struct Annotation {
    std::string comment{}; ///< One paragraph, in UTF-8.
    Glyph glyph = Glyph::None;
    std::vector<Spot> highlighted{}; ///< Sorted.

    bool isEmpty() const { return *this == Annotation(); }
    /// No less than half of the bytes that it takes in a file.
    std::size_t weight() const { return isEmpty() ? 0 : 40 + comment.size() + 5 * highlighted.size(); }
    bool operator==(const Annotation&) const = default;
};

} // namespace puntigato
