#pragma once

#include "engine/dots/book/keyless_map.h"
#include "engine/dots/graph.h"

/// The opening book holds exact values for the early positions of the small boards, which the solver cannot
/// prove quickly. docs/contributors/book.md explains how the values are found and stored.
namespace puntigato::dots {

/// A board that the book covers.
struct BookBoard {
    BoardSize size;  ///< No wider than tall. The book also covers the same board turned on its side.
    int minHardness; ///< The book has every position whose `hardnessOf` is at least this.
};

inline constexpr std::array bookBoards{BookBoard{{4, 4}, 50}, BookBoard{{3, 6}, 50}, BookBoard{{4, 5}, 50},
                                       BookBoard{{4, 6}, 64}, BookBoard{{5, 5}, 64}};

/// A table for working out a position's hardness box by box. Start from the hardness of the empty board, and
/// for each box with n sides drawn, subtract element n.
inline constexpr std::array hardnessDropBySides{0, 3, 7, 7, 7};

/// An estimate of how much work the solver needs for the position: each four points double the work. The
/// formula was fitted on 5×5, where it is seldom wrong by a factor of 3. No move raises the hardness. It can
/// also be worked out box by box, with `hardnessDropBySides`.
int hardnessOf(const Graph& graph);

bool hasBook(BoardSize size);
/// Whether the book has this position. The answer follows from the board's size and the position's hardness,
/// without reading the book.
bool isInBook(const Graph& graph);

/// The keys under which the book stores a position's value. Reading a value takes two look-ups. The entry for
/// the key `position` is a rank: 0 for the commonest value among positions of this `kind`, 1 for the next,
/// and so on. The entry for `keyOfRankedValue(kind, rank)` is the value itself.
struct BookKeys {
    /// Computes the keys of a position, for which `isInBook` must be true.
    explicit BookKeys(const Graph& graph);

    /// Added to each value before it is stored, since a `KeylessMap` holds no negative numbers.
    static constexpr int valueOffset = 16;
    /// The key under which the book stores the commonest value (rank 0), the second commonest (rank 1) and so
    /// on, among the positions of this kind.
    static Key keyOfRankedValue(Key kind, int rank) { return mixBits(kind + static_cast<Key>(rank)); }

    Key position; ///< Mirror images of a position have the same key.
    /// The key of the position's kind. Positions are of one kind if they have the same board and the same
    /// numbers of turns and boxes left. Such positions have similar values.
    Key kind;
};

/// The exact value of the position for the mover. The graph must be in the book.
int bookValue(const Graph& graph, const KeylessMap& book);
/// The book that is embedded in the executable. The operating system loads only the memory pages of it that
/// are read.
KeylessMap shippedBook();

} // namespace puntigato::dots
