#include "rules/reshape.h"

#include <algorithm>

namespace puntigato {
namespace {

/// A square, line or box, given as its column and row, from 0, within one part of a position's text.
struct TextPlace {
    Part part;
    int x;
    int y;
};

/// Copies the table's starting position onto an empty board of this size. `target(place, rows)` says where
/// each square, line or box goes; `rows` is the size of the part of the text that `place` is in. Whatever
/// lands off the new board is dropped.
template <typename Target>
Table reshaped(const Table& table, BoardSize size, Target target) {
    const PositionPtr source = startOf(table);
    const Layout layout = source->layout();
    Table image{table.game, size, table.seats, table.first};
    image.start = startOf(image)->withTurn(layout.mover);
    const PositionTextFormat form = image.start->form();
    const auto put = [&](TextPlace place, Seat owner) {
        Spot first = 0;
        for (const auto& [part, width, height] : form.parts) {
            if (part == place.part && place.x < width && place.y < height)
                image.start = image.start->with(first + place.y * width + place.x, owner);
            first += width * height;
        }
    };
    auto owners = layout.owners.begin();
    for (const PositionTextFormat::PartSize& rows : source->form().parts)
        for (int index = 0; index < rows.width * rows.height; ++index)
            if (const Owner owner = *owners++)
                put(target(TextPlace{rows.part, index % rows.width, index / rows.width}, rows), *owner);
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
    return reshaped(table, table.board, [](TextPlace place, PositionTextFormat::PartSize rows) {
        return TextPlace{place.part, rows.width - 1 - place.x, place.y};
    });
}

Table turned(const Table& table) {
    return reshaped(table, {table.board.height, table.board.width},
                    [](TextPlace place, PositionTextFormat::PartSize rows) {
                        return TextPlace{partAfterQuarterTurn(place.part), rows.height - 1 - place.y,
                                         place.x};
                    });
}

Table resized(const Table& table, BoardSize size) {
    return reshaped(table, size, [](TextPlace place, PositionTextFormat::PartSize) { return place; });
}

} // namespace puntigato
