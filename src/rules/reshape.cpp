#include "rules/reshape.h"

#include <algorithm>

namespace puntigato {
namespace {

/// A square, line or box, given as its column and row, from 0, within one part of a position's text.
struct TextPlace {
    PositionTextPart part;
    int x;
    int y;
};

/// Returns a copy of `table` with a board of this size, onto which the starting position has been copied.
/// `target(place, partSize)` returns the new place of each square, line or box. Its second argument is the
/// size of the part of the position's text that holds `place`. Anything whose new place is off the board is
/// dropped.
template <typename Target>
Table reshapedTable(const Table& table, BoardSize size, Target target) {
    const PositionPtr source = startOf(table);
    const PositionContents contents = source->contents();
    Table image{table.game, size, table.seats, table.first};
    image.start = startOf(image)->withTurn(contents.mover);
    const PositionTextFormat textFormat = image.start->textFormat();
    const auto put = [&](TextPlace place, Seat owner) {
        Spot first = 0;
        for (const auto& [part, width, height] : textFormat.parts) {
            if (part == place.part && place.x < width && place.y < height)
                image.start = image.start->withOwner(first + place.y * width + place.x, owner);
            first += width * height;
        }
    };
    auto owners = contents.owners.begin();
    for (const PositionTextFormat::PartSize& partSize : source->textFormat().parts)
        for (int index = 0; index < partSize.width * partSize.height; ++index)
            if (const Owner owner = *owners++)
                put(target(TextPlace{partSize.part, index % partSize.width, index / partSize.width},
                           partSize),
                    *owner);
    return image;
}

/// A quarter turn exchanges the horizontal and the vertical lines.
PositionTextPart partAfterQuarterTurn(PositionTextPart part) {
    if (part == PositionTextPart::Horizontals)
        return PositionTextPart::Verticals;
    return part == PositionTextPart::Verticals ? PositionTextPart::Horizontals : part;
}

} // namespace

Table mirroredTable(const Table& table) {
    return reshapedTable(table, table.board, [](TextPlace place, PositionTextFormat::PartSize partSize) {
        return TextPlace{place.part, partSize.width - 1 - place.x, place.y};
    });
}

Table rotatedTable(const Table& table) {
    return reshapedTable(table, {table.board.height, table.board.width},
                         [](TextPlace place, PositionTextFormat::PartSize partSize) {
                             return TextPlace{partAfterQuarterTurn(place.part), partSize.height - 1 - place.y,
                                              place.x};
                         });
}

Table resizedTable(const Table& table, BoardSize size) {
    return reshapedTable(table, size, [](TextPlace place, PositionTextFormat::PartSize) { return place; });
}

} // namespace puntigato
