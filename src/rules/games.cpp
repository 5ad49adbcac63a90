#include "rules/games.h"

#include "rules/dots/dots_position.h"
#include "rules/grid/grid_position.h"

namespace puntigato {
namespace {

using enum GameRules::FirstMoverRule;

PositionPtr emptyGrid(const Table& table) {
    return std::make_shared<GridPosition>(table.first);
}

PositionPtr emptyDots(const Table& table) {
    return std::make_shared<DotsPosition>(table.board, table.seats, table.first);
}

PositionOrTextError readGrid(const Table& table, std::string_view text) {
    return GridPosition::fromText(text, table.first);
}

PositionOrTextError readDots(const Table& table, std::string_view text) {
    return DotsPosition::fromText(text, table.board, table.seats, table.first);
}

constexpr PerGame<GameRules> rules({
    {.id = "classic",
     .seats = {2, 2},
     .sideLengths = {3, 3},
     .defaultBoard = {3, 3},
     .firstMoverRule = FirstSeat,
     .compulsoryFirstMove = grid::centre.move(),
     .marks = "XO",
     .emptyBoard = emptyGrid,
     .readPosition = readGrid},
    {.id = "gato",
     .seats = {2, 2},
     .sideLengths = {3, 3},
     .defaultBoard = {3, 3},
     .firstMoverRule = Dice,
     .compulsoryFirstMove = std::nullopt,
     .marks = "HC",
     .emptyBoard = emptyGrid,
     .readPosition = readGrid},
    {.id = "puntito",
     .seats = {2, 6},
     .sideLengths = {2, 20},
     .defaultBoard = {9, 9},
     .firstMoverRule = Rotates,
     .compulsoryFirstMove = std::nullopt,
     .marks = "",
     .emptyBoard = emptyDots,
     .readPosition = readDots},
});

} // namespace

const GameRules& rulesOf(Game game) {
    return rules[game];
}

PositionPtr startOf(const Table& table) {
    return table.start ? table.start : rulesOf(table.game).emptyBoard(table);
}

bool Table::operator==(const Table& other) const {
    return game == other.game && first == other.first && seats == other.seats &&
           startOf(*this)->text(first) == startOf(other)->text(first);
}

} // namespace puntigato
