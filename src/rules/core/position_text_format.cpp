#include "rules/core/position_text_format.h"

#include <algorithm>

namespace puntigato {
namespace {

using enum PositionTextError::Cause;

/// Splits the text at any of the separators, and leaves out the empty pieces.
std::vector<std::string_view> splitAtAnyOf(std::string_view text, std::string_view separators) {
    std::vector<std::string_view> pieces;
    while (!text.empty()) {
        const std::size_t end = std::min(text.find_first_of(separators), text.size());
        if (end > 0)
            pieces.push_back(text.substr(0, end));
        text.remove_prefix(std::min(end + 1, text.size()));
    }
    return pieces;
}

char characterOfOwner(const PositionTextFormat& textFormat, Seat firstSeat, Owner owner) {
    if (!owner)
        return '.';
    return *owner == nobody
               ? '0'
               : static_cast<char>('1' + (*owner - firstSeat + textFormat.seats) % textFormat.seats);
}

std::optional<Seat> seatOfCharacter(const PositionTextFormat& textFormat, Seat firstSeat, char sign) {
    const int place = sign - '1';
    return place >= 0 && place < textFormat.seats ? std::optional((firstSeat + place) % textFormat.seats)
                                                  : std::nullopt;
}

} // namespace

std::string PositionTextFormat::write(const PositionContents& contents, Seat firstSeat) const {
    std::string text = notation(board);
    auto owner = contents.owners.begin();
    for (const PartSize& part : parts) {
        for (int y = 0; y < part.height; ++y) {
            text += y == 0 ? ' ' : '/';
            for (int x = 0; x < part.width; ++x)
                text += characterOfOwner(*this, firstSeat, *owner++);
        }
    }
    return text + ' ' + characterOfOwner(*this, firstSeat, contents.mover);
}

std::variant<PositionContents, PositionTextError> PositionTextFormat::read(std::string_view text,
                                                                           Seat firstSeat) const {
    const auto words = splitAtAnyOf(text, " \t\r\n");
    if (words.size() != parts.size() + 2)
        return PositionTextError{WrongWordCount, static_cast<int>(parts.size()) + 2};
    if (readBoardSize(words.front()) != board)
        return PositionTextError{WrongBoardSize, 0, board.width, board.height};

    std::vector<Owner> owners;
    for (int index = 0; index < std::ssize(parts); ++index) {
        const PartSize& part = parts[index];
        const auto rows = splitAtAnyOf(words[index + 1], "/");
        if (std::ssize(rows) != part.height ||
            std::ranges::any_of(rows, [&](std::string_view row) { return std::ssize(row) != part.width; }))
            return PositionTextError{WrongPartSize, 0, part.width, part.height, part.part};
        for (int y = 0; y < part.height; ++y) {
            for (int x = 0; x < part.width; ++x) {
                const char sign = rows[y][x];
                const Owner owner =
                    sign == '0' && allowsNobody ? nobody : seatOfCharacter(*this, firstSeat, sign);
                if (!owner && sign != '.')
                    return PositionTextError{BadCharacter, seats, x + 1, y + 1, part.part};
                owners.push_back(owner);
            }
        }
    }
    const auto mover =
        words.back().size() == 1 ? seatOfCharacter(*this, firstSeat, words.back().front()) : std::nullopt;
    if (!mover)
        return PositionTextError{BadMover, seats};
    return PositionContents{std::move(owners), *mover};
}

} // namespace puntigato
