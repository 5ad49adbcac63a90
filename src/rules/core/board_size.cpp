#include "rules/core/board_size.h"

#include "rules/core/scanner.h"

namespace puntigato {

std::optional<BoardSize> readBoardSize(std::string_view text) {
    Scanner scanner(text);
    const auto width = scanner.takeNumber();
    const bool times = scanner.takeOneOf("x*") || scanner.takeWord("×");
    const auto height = scanner.takeNumber();
    if (!width || !times || !height || !scanner.atEnd())
        return std::nullopt;
    return BoardSize{*width, *height};
}

std::string notation(BoardSize size) {
    return std::to_string(size.width) + 'x' + std::to_string(size.height);
}

} // namespace puntigato
