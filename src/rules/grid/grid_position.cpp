#include "rules/grid/grid_position.h"

#include "rules/core/scanner.h"

#include <algorithm>

namespace puntigato {

using namespace grid;
using enum Refusal::Cause;

namespace {

PositionForm formOf(Seat first) {
    return {{3, 3}, {{Part::Squares, 3, 3}}, 2, first, false};
}

} // namespace

PositionReading GridPosition::fromText(std::string_view text, Seat first) {
    const auto reading = formOf(first).read(text);
    if (const auto* misprint = std::get_if<Misprint>(&reading))
        return *misprint;
    const auto& [owners, mover] = std::get<Layout>(reading);
    Board board{};
    for (Move square = 0; square < squareCount; ++square)
        if (const Owner owner = owners[square])
            board = with(board, Square::of(square), signOf(*owner));
    const auto behind =
        std::ranges::count(owners, Owner(1 - mover)) - std::ranges::count(owners, Owner(mover));
    if (behind < 0 || behind > 1 || victoryFor(board, signOf(mover)))
        return Misprint{Misprint::Cause::OutOfTurn};
    return std::make_shared<GridPosition>(mover, board);
}

Owner GridPosition::owner(Move square) const {
    const auto [row, column] = Square::of(square);
    if (m_board[row][column] == Cell::Free)
        return std::nullopt;
    return m_board[row][column] == signOf(0) ? 0 : 1;
}

int GridPosition::score(Seat seat) const {
    return victoryFor(m_board, signOf(seat)) ? 1 : 0;
}

bool GridPosition::isPlayedOut() const {
    return victoryFor(m_board, Cell::X) || victoryFor(m_board, Cell::O) || freeSquares(m_board).empty();
}

std::vector<Move> GridPosition::legalMoves() const {
    std::vector<Move> moves;
    if (!isOver())
        for (const Square square : freeSquares(m_board))
            moves.push_back(square.move());
    return moves;
}

std::optional<Refusal> GridPosition::refusal(Move move) const {
    if (isOver())
        return Refusal{GameOver};
    if (move < 0 || move >= squareCount)
        return Refusal{NoSuchSquare};
    if (owner(move))
        return Refusal{SquareTaken, move};
    return std::nullopt;
}

PositionPtr GridPosition::after(Move move) const {
    return std::make_shared<GridPosition>(1 - m_turn, with(m_board, Square::of(move), signOf(m_turn)));
}

Reading GridPosition::read(std::string_view text) const {
    Scanner scanner(text);
    if (scanner.atEnd())
        return Refusal{Blank};
    const auto number = scanner.takeNumber();
    if (!number)
        return Refusal{NotANumber};
    if (!scanner.atEnd()) {
        const bool decimal = scanner.takeOneOf(".,") && scanner.takeNumber() && scanner.atEnd();
        return Refusal{decimal ? NotWhole : NotANumber};
    }
    if (*number < 1 || *number > squareCount)
        return Refusal{NoSuchSquare};
    return *number - 1;
}

std::string GridPosition::notation(Move move) const {
    return std::to_string(Square::of(move).number());
}

std::string GridPosition::text(Seat first) const {
    Layout layout{{}, m_turn};
    for (Move square = 0; square < squareCount; ++square)
        layout.owners.push_back(owner(square));
    return formOf(first).write(layout);
}

} // namespace puntigato
