#pragma once

#include "engine/dots/book/keyless_map.h"
#include "engine/dots/graph.h"

/// The exact values of those openings of the small boards that the solver cannot prove at once.
/// docs/contributors/book.md explains how they are found and stored.
namespace puntigato::dots {

struct BookBoard {
    BoardSize size; ///< No wider than tall. The book serves it turned on its side too.
    int leastHardness;
};

inline constexpr std::array bookBoards{BookBoard{{4, 4}, 50}, BookBoard{{3, 6}, 50}, BookBoard{{4, 5}, 50},
                                       BookBoard{{4, 6}, 64}, BookBoard{{5, 5}, 64}};

/// What a box takes off the hardness of the empty board, by how many of its sides are drawn.
inline constexpr std::array easingBySides{0, 3, 7, 7, 7};

/// Each four points double the solver's work. It was fitted on 5×5, where it is seldom wrong by a factor
/// of 3. It can be counted on the graph or by the boxes, and no move raises it.
int hardnessOf(const Graph& graph);

bool hasBook(BoardSize size);
/// It does not read the book.
bool isInBook(const Graph& graph);

/// Under what the book keeps a position.
struct BookKeys {
    /// The graph must be in the book.
    explicit BookKeys(const Graph& graph);

    /// Added to the values, since a map holds no negative numbers.
    static constexpr int valueOffset = 16;
    /// That of the value which has this rank among those of a kind, the commonest being 0.
    static Key ofValue(Key kind, int rank) { return scramble(kind + static_cast<Key>(rank)); }

    Key position; ///< It is the same for mirror images. Its number is the rank of the position's value.
    Key kind; ///< Shared by the positions of a board with as many turns and boxes, whose values are alike.
};

/// The graph must be in the book.
int bookValue(const Graph& graph, const KeylessMap& book);
/// It is part of the program's file, so the system reads only the pages that are used.
KeylessMap shippedBook();

} // namespace puntigato::dots
