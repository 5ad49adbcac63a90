#include "rules/dots/notation.h"

#include "rules/core/scanner.h"

namespace puntigato::dots {
namespace {

constexpr std::string_view coordinateSeparators = ",;.";

std::optional<Dot> takeDot(Scanner& scanner) {
    scanner.takeOneOf("([");
    const auto x = scanner.takeNumber();
    scanner.takeOneOf(coordinateSeparators);
    const auto y = scanner.takeNumber();
    scanner.takeOneOf(")]");
    if (!x || !y)
        return std::nullopt;
    return Dot{*x, *y};
}

std::optional<Direction> takeDirection(Scanner& scanner) {
    if (scanner.takeWord("horizontal") || scanner.takeWord("h"))
        return Direction::Horizontal;
    if (scanner.takeWord("vertical") || scanner.takeWord("v"))
        return Direction::Vertical;
    return std::nullopt;
}

} // namespace

MoveOrRefusal readLine(const Lattice& lattice, std::string_view text) {
    using enum Refusal::Cause;
    Scanner scanner(text);
    if (scanner.atEnd())
        return Refusal{Blank};
    const auto dot = takeDot(scanner);
    scanner.takeOneOf(coordinateSeparators);
    const auto direction = takeDirection(scanner);
    scanner.takeOneOf(")]");
    if (direction)
        scanner.takeOneOf("."); // Speech dictation ends a sentence with a full stop.
    if (!dot || !scanner.atEnd())
        return Refusal{NotALine};
    if (!lattice.contains(*dot))
        return Refusal{NoSuchDot};
    if (!direction)
        return Refusal{NoDirection};
    const Move move = lattice.move({*dot, *direction});
    if (move == offBoard)
        return Refusal{LineOffBoard};
    return move;
}

std::optional<Direction> readDirection(std::string_view text) {
    Scanner scanner(text);
    const auto direction = takeDirection(scanner);
    return scanner.atEnd() ? direction : std::nullopt;
}

std::string notation(Line line) {
    return std::to_string(line.from.x) + ',' + std::to_string(line.from.y) +
           (line.direction == Direction::Horizontal ? 'h' : 'v');
}

} // namespace puntigato::dots
