#include "rules/reshape.h"

#include <algorithm>

namespace puntigato {
namespace {

/// A spot, given as its column and row, from 0, within one part of a position's text.
struct Cell {
    Part part;
    int x;
    int y;
};

/// Copies the table's start onto an empty board of this size. `target(cell, rows)` returns the new place of a
/// cell, where `rows` has the dimensions of the cell's part. Cells that land off the board are dropped.
template <typename Target>
Table reshaped(const Table& table, BoardSize size, Target target) {
    const PositionPtr source = startOf(table);
    const Layout layout = source->layout();
    Table image{table.game, size, table.seats, table.first};
    image.start = startOf(image)->withTurn(layout.mover);
    const PositionForm form = image.start->form();
    const auto put = [&](Cell cell, Seat owner) {
        Spot first = 0;
        for (const auto& [part, width, height] : form.parts) {
            if (part == cell.part && cell.x < width && cell.y < height)
                image.start = image.start->with(first + cell.y * width + cell.x, owner);
            first += width * height;
        }
    };
    auto owners = layout.owners.begin();
    for (const PositionForm::Rows& rows : source->form().parts)
        for (int index = 0; index < rows.width * rows.height; ++index)
            if (const Owner owner = *owners++)
                put(target(Cell{rows.part, index % rows.width, index / rows.width}, rows), *owner);
    return image;
}

/// A quarter turn exchanges the horizontal and the vertical lines.
Part partAfterQuarterTurn(Part part) {
    if (part == Part::Horizontals)
        return Part::Verticals;
    return part == Part::Verticals ? Part::Horizontals : part;
}

} // namespace

Table mirrored(const Table& table) {
    return reshaped(table, table.board, [](Cell cell, PositionForm::Rows rows) {
        return Cell{cell.part, rows.width - 1 - cell.x, cell.y};
    });
}

Table turned(const Table& table) {
    return reshaped(table, {table.board.height, table.board.width}, [](Cell cell, PositionForm::Rows rows) {
        return Cell{partAfterQuarterTurn(cell.part), rows.height - 1 - cell.y, cell.x};
    });
}

Table resized(const Table& table, BoardSize size) {
    return reshaped(table, size, [](Cell cell, PositionForm::Rows) { return cell; });
}

} // namespace puntigato
