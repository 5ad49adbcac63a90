#pragma once

#include "text/problem.h"

#include <algorithm>
#include <optional>

namespace puntigato::fuzz {

/// Each target defines this. It throws, or crashes, for an input that shows a fault.
void tryInput(const QByteArray& input);

inline void require(bool holds, const char* property) {
    if (!holds)
        throw std::logic_error(property);
}

/// Requires that the message is one short line that a terminal or a label can show, whatever input caused it.
inline void requireReadable(const QString& message) {
    constexpr qsizetype maxLength = 400;
    require(!message.isEmpty() && message.size() < maxLength, "a message is short");
    require(message.isValidUtf16(), "a message is whole Unicode");
    require(std::ranges::none_of(message,
                                 [](QChar c) {
                                     return c.category() == QChar::Other_Control ||
                                            c == QChar::LineSeparator || c == QChar::ParagraphSeparator;
                                 }),
            "a message is one line, with no control characters");
}

/// What `read` returns, or nothing if it refuses with a readable Problem.
template <typename Read>
auto unlessRefused(Read read) -> std::optional<decltype(read())> {
    try {
        return read();
    } catch (const Problem& problem) {
        requireReadable(problem.message());
        return std::nullopt;
    }
}

} // namespace puntigato::fuzz
