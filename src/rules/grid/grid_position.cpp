#include "rules/grid/grid_position.h"

#include "rules/core/scanner.h"

#include <algorithm>

namespace puntigato {

using namespace grid;
using enum Refusal::Cause;

PositionOrTextError GridPosition::fromText(std::string_view text, Seat firstSeat) {
    const auto reading = GridPosition(firstSeat).textFormat().read(text, firstSeat);
    if (const auto* textError = std::get_if<PositionTextError>(&reading))
        return *textError;
    const auto& [owners, mover] = std::get<PositionContents>(reading);
    Board board{};
    for (Move square = 0; square < squareCount; ++square)
        if (const Owner owner = owners[square])
            board = grid::withMark(board, Square::of(square), signOf(*owner));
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

bool GridPosition::isOverOnBoard() const {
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
    return std::make_shared<GridPosition>(1 - m_turn,
                                          grid::withMark(m_board, Square::of(move), signOf(m_turn)));
}

MoveOrRefusal GridPosition::parseMove(std::string_view text) const {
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

PositionContents GridPosition::contents() const {
    PositionContents contents{{}, m_turn};
    for (Move square = 0; square < squareCount; ++square)
        contents.owners.push_back(owner(square));
    return contents;
}

PositionPtr GridPosition::withOwner(Spot spot, Owner owner) const {
    return std::make_shared<GridPosition>(
        m_turn, grid::withMark(m_board, Square::of(spot), owner ? signOf(*owner) : Cell::Free));
}

std::optional<UnreachableReason> GridPosition::whyUnreachable() const {
    std::array<std::vector<Spot>, 2> marks;
    for (Move square = 0; square < squareCount; ++square)
        if (const Owner seat = owner(square))
            marks.at(*seat).push_back(square);
    const Seat ahead = marks[1].size() > marks[0].size() ? 1 : 0;
    const std::size_t lead = marks.at(ahead).size() - marks.at(1 - ahead).size();
    if (lead > 1)
        return UnreachableReason{UnreachableReason::Cause::TooManyMarks, ahead, marks.at(ahead)};
    std::vector<Spot> rows;
    for (const Seat seat : {0, 1})
        for (const ThreeInARow& row : winningLines(m_board, signOf(seat)))
            std::ranges::transform(row, std::back_inserter(rows), &Square::move);
    if (score(0) > 0 && score(1) > 0)
        return UnreachableReason{UnreachableReason::Cause::BothWon, m_turn, rows};
    if (lead == 1 && ahead == m_turn)
        return UnreachableReason{UnreachableReason::Cause::NotTheirTurn, ahead, marks.at(ahead)};
    if (score(m_turn) > 0)
        return UnreachableReason{UnreachableReason::Cause::AlreadyWon, m_turn, rows};
    return std::nullopt;
}

} // namespace puntigato
