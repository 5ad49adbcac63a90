#pragma once

#include "engine/dots/book/book.h"

namespace puntigato::tools {

/// One position of the opening book, with its value. `position` and `kind` are the two keys of its
/// `BookKeys`. `solveWholeBoard` saves these structs in its temporary files as raw bytes.
struct BookEntry {
    Key position;
    Key kind;
    std::int64_t value;

    auto operator<=>(const BookEntry&) const = default;
};

struct KeyedNumber {
    Key key;
    int number;
};

/// Builds the bits of a `KeylessMap` that holds these numbers. No key may appear twice.
std::vector<std::uint8_t> encodeKeylessMap(std::span<const KeyedNumber> numbers);

/// Builds the contents of the book's file. A position may appear more than once. Throws a
/// `std::runtime_error` if it appears with two different values.
std::vector<std::uint8_t> encodeBook(std::vector<BookEntry> entries);

} // namespace puntigato::tools
