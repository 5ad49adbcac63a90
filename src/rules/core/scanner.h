#pragma once

#include <optional>
#include <string_view>

namespace puntigato {

/// Reads typed text from left to right, ignoring ASCII case and the spaces before each piece.
/// A read that fails consumes nothing but those spaces.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_rest(text) {}

    bool atEnd();
    /// Consumes one character if it is among these.
    bool takeOneOf(std::string_view characters);
    /// Consumes this lower-case word if it comes next.
    bool takeWord(std::string_view word);
    /// An integer with an optional sign. A huge one is cut to a million, which no board reaches.
    std::optional<int> takeNumber();

private:
    void skipSpaces();

    std::string_view m_rest;
};

} // namespace puntigato
