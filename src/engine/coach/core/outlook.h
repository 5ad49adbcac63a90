#pragma once

#include "rules/core/position.h"

namespace puntigato::coach {

/// One seat's lead at the end of a game with best play, proved at least as far as who wins. That alone takes
/// a fraction of the search.
struct Margin {
    int sign;                   ///< 1 for a win, 0 for a draw and -1 for a loss.
    std::optional<int> exact{}; ///< Always known for a draw.

    static Margin exactly(int lead);
    static Margin ofSign(int sign);

    /// Whether it is proved to be the higher.
    bool isAbove(Margin other) const { return sign > other.sign || (other.exact && exact > other.exact); }
    Margin operator-() const;
    /// Takes this for the margin of the position's mover, and gives that of the seat.
    Margin seenBy(Seat seat, const Position& position) const {
        return position.turn() == seat ? *this : -*this;
    }
    bool operator==(const Margin&) const = default;
};

/// What a position seems to be worth to one seat.
struct Estimate {
    int lead;      ///< At the end of the game. The truth is as likely to be above it as below.
    double chance; ///< The expected result with best play, a draw being a half. Never 0 or 1.

    bool operator==(const Estimate&) const = default;
};

/// All that is known of how a game of two will end for one seat. Whatever is not known is empty.
struct Outlook {
    std::optional<Margin> margin{};
    std::optional<Estimate> estimate{}; ///< Only where such estimates are measured to be worth showing.
    std::optional<bool> hasControl{};   ///< It is proved, and is looked for only where it decides the game.

    bool isExact() const { return margin && margin->exact; }
    /// The proved lead, or else the estimated one, unless a proved result contradicts that.
    std::optional<int> lead() const;
    /// 1, a half or 0 if the result is proved, and else the estimate's.
    std::optional<double> chance() const;
    /// The same facts for the other seat.
    Outlook reversed() const;
    /// Takes this for the outlook of the position's mover, and gives that of the seat.
    Outlook seenBy(Seat seat, const Position& position) const {
        return position.turn() == seat ? *this : reversed();
    }

    bool operator==(const Outlook&) const = default;
};

} // namespace puntigato::coach
