#include "rules/games.h"

#include "rules/dots/dots_position.h"
#include "rules/grid/grid_position.h"

namespace puntigato {
namespace {

using enum GameRules::FirstMoverRule;

PositionPtr makeEmptyGridPosition(const Table& table) {
    return std::make_shared<GridPosition>(table.first);
}

PositionPtr makeEmptyDotsPosition(const Table& table) {
    return std::make_shared<DotsPosition>(table.board, table.seats, table.first);
}

PositionOrTextError readGridPosition(const Table& table, std::string_view text) {
    return GridPosition::fromText(text, table.first);
}

PositionOrTextError readDotsPosition(const Table& table, std::string_view text) {
    return DotsPosition::fromText(text, table.board, table.seats, table.first);
}

constexpr PerGame<GameRules> rulesByGame({
    {.id = "classic",
     .seats = {2, 2},
     .sideLengths = {3, 3},
     .defaultBoard = {3, 3},
     .firstMoverRule = FirstSeat,
     .compulsoryFirstMove = grid::centre.move(),
     .marks = "XO",
     .emptyBoard = makeEmptyGridPosition,
     .readPosition = readGridPosition},
    {.id = "gato",
     .seats = {2, 2},
     .sideLengths = {3, 3},
     .defaultBoard = {3, 3},
     .firstMoverRule = Dice,
     .compulsoryFirstMove = std::nullopt,
     .marks = "HC",
     .emptyBoard = makeEmptyGridPosition,
     .readPosition = readGridPosition},
    {.id = "puntito",
     .seats = {2, 6},
     .sideLengths = {2, 20},
     .defaultBoard = {9, 9},
     .firstMoverRule = Rotates,
     .compulsoryFirstMove = std::nullopt,
     .marks = "",
     .emptyBoard = makeEmptyDotsPosition,
     .readPosition = readDotsPosition},
});

} // namespace

const GameRules& rulesOf(Game game) {
    return rulesByGame[game];
}

PositionPtr startOf(const Table& table) {
    return table.start ? table.start : rulesOf(table.game).emptyBoard(table);
}

bool Table::operator==(const Table& other) const {
    return game == other.game && first == other.first && seats == other.seats &&
           startOf(*this)->text(first) == startOf(other)->text(first);
}

} // namespace puntigato
