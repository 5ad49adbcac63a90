#pragma once

#include "engine/dots/book/book.h"

namespace puntigato::tools {

/// One position of the book. It is written to the work folder as it is in memory.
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

/// The bits of a `KeylessMap` of these numbers. No key may come twice.
std::vector<std::uint8_t> keylessMapOf(std::span<const KeyedNumber> numbers);

/// A position may come more than once. Throws a `std::runtime_error` if it then has two values.
std::vector<std::uint8_t> bookOf(std::vector<BookEntry> entries);

} // namespace puntigato::tools
