#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puntigato {

/// In dots for Puntito, in squares for the other games.
struct BoardSize {
    int width = 0;
    int height = 0;

    bool operator==(const BoardSize&) const = default;
};

/// Reads "9x9" as people type it ("3 X 3", "4×6"). Whether a game allows the size is not checked.
std::optional<BoardSize> readBoardSize(std::string_view text);

std::string notation(BoardSize size);

} // namespace puntigato
