#include "rules/grid/grid_position.h"

#include "rules/scanner.h"

namespace puntigato {

using namespace grid;
using enum Refusal::Cause;

std::optional<Seat> GridPosition::owner(Move square) const {
    const auto [row, column] = Square::of(square);
    if (m_board[row][column] == Cell::Free)
        return std::nullopt;
    return m_board[row][column] == signOf(0) ? 0 : 1;
}

int GridPosition::score(Seat seat) const {
    return victoryFor(m_board, signOf(seat)) ? 1 : 0;
}

bool GridPosition::isOver() const {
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

} // namespace puntigato
