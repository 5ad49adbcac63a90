#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace puntigato {

/// The size of a board, counted in dots for Puntito and in squares for the other games.
struct BoardSize {
    int width = 0;
    int height = 0;

    bool operator==(const BoardSize&) const = default;
};

/// Reads "9x9" as people type it ("3 X 3", "4×6"). Whether a game allows the size is not checked.
std::optional<BoardSize> readBoardSize(std::string_view text);

/// The size as it is written in files: "9x9".
std::string notation(BoardSize size);

} // namespace puntigato
