#include "rules/core/scanner.h"

#include <algorithm>

namespace puntigato {
namespace {

char toAsciiLower(char c) {
    return c >= 'A' && c <= 'Z' ? static_cast<char>(c - 'A' + 'a') : c;
}

bool startsWithDigit(std::string_view text) {
    return !text.empty() && text[0] >= '0' && text[0] <= '9';
}

} // namespace

bool Scanner::atEnd() {
    skipSpaces();
    return m_unreadText.empty();
}

bool Scanner::takeOneOf(std::string_view characters) {
    if (atEnd() || characters.find(toAsciiLower(m_unreadText.front())) == std::string_view::npos)
        return false;
    m_unreadText.remove_prefix(1);
    return true;
}

bool Scanner::takeWord(std::string_view word) {
    skipSpaces();
    if (!std::ranges::equal(m_unreadText.substr(0, word.size()), word, {}, toAsciiLower))
        return false;
    m_unreadText.remove_prefix(word.size());
    return true;
}

std::optional<int> Scanner::takeNumber() {
    constexpr int maxMagnitude = 1'000'000;
    skipSpaces();
    const bool negative = m_unreadText.starts_with('-');
    std::string_view digits = m_unreadText.substr(negative || m_unreadText.starts_with('+') ? 1 : 0);
    if (!startsWithDigit(digits))
        return std::nullopt;
    int value = 0;
    for (; startsWithDigit(digits); digits.remove_prefix(1))
        value = std::min(maxMagnitude, value * 10 + (digits[0] - '0'));
    m_unreadText = digits;
    return negative ? -value : value;
}

void Scanner::skipSpaces() {
    m_unreadText.remove_prefix(std::min(m_unreadText.find_first_not_of(" \t\r\n"), m_unreadText.size()));
}

} // namespace puntigato
