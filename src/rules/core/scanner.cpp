#include "rules/core/scanner.h"

#include <algorithm>

namespace puntigato {
namespace {

char lower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

} // namespace

bool Scanner::atEnd() {
    skipSpaces();
    return m_rest.empty();
}

bool Scanner::takeOneOf(std::string_view characters) {
    if (atEnd() || characters.find(lower(m_rest.front())) == std::string_view::npos)
        return false;
    m_rest.remove_prefix(1);
    return true;
}

bool Scanner::takeWord(std::string_view word) {
    skipSpaces();
    if (!std::ranges::equal(m_rest.substr(0, word.size()), word, {}, lower))
        return false;
    m_rest.remove_prefix(word.size());
    return true;
}

std::optional<int> Scanner::takeNumber() {
    constexpr int huge = 1'000'000;
    skipSpaces();
    const bool negative = m_rest.starts_with('-');
    std::string_view digits = m_rest.substr(negative || m_rest.starts_with('+') ? 1 : 0);
    if (!startsWithDigit(digits))
        return std::nullopt;
    int value = 0;
    for (; startsWithDigit(digits); digits.remove_prefix(1))
        value = std::min(huge, value * 10 + (digits[0] - '0'));
    m_rest = digits;
    return negative ? -value : value;
}

void Scanner::skipSpaces() {
    m_rest.remove_prefix(std::min(m_rest.find_first_not_of(" \t\r\n"), m_rest.size()));
}

} // namespace puntigato
