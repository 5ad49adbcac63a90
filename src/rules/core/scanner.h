#pragma once

#include <optional>
#include <string_view>

namespace puntigato {

/// Reads typed text from left to right, ignoring ASCII case and the spaces before each piece.
/// A read that fails consumes nothing but those spaces.
class Scanner {
public:
    explicit Scanner(std::string_view text) : m_unreadText(text) {}

    bool atEnd();
    /// Consumes the next character if it is one of `characters`, whose letters must be in lower case.
    bool takeOneOf(std::string_view characters);
    /// Consumes this lower-case word if it comes next.
    bool takeWord(std::string_view word);
    /// Consumes an integer with an optional sign. A number beyond plus or minus a million is read as that
    /// limit, which is far larger than any square or coordinate.
    std::optional<int> takeNumber();

private:
    void skipSpaces();

    std::string_view m_unreadText;
};

} // namespace puntigato
