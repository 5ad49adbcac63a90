#pragma once

#include "rules/core/position.h"

namespace puntigato::coach {

/// One seat's lead at the end of a game with best play. Who wins is always proved. The exact lead may not be,
/// since proving it takes much more search.
struct Margin {
    int sign;                   ///< 1 for a win, 0 for a draw and -1 for a loss.
    std::optional<int> exact{}; ///< The lead itself, if it is proved. It is always set for a draw.

    static Margin exactly(int lead);
    static Margin ofSign(int sign);

    /// Whether this margin is proved to be higher than `other`.
    bool isAbove(Margin other) const { return sign > other.sign || (other.exact && exact > other.exact); }
    Margin operator-() const;
    /// This margin from the point of view of `seat`. The margin must belong to the seat that is to move in
    /// `position`.
    Margin seenBy(Seat seat, const Position& position) const {
        return position.turn() == seat ? *this : -*this;
    }
    bool operator==(const Margin&) const = default;
};

/// What a position seems to be worth to one seat.
struct Estimate {
    /// The estimated final lead. It is a median: the true lead is as likely to be above it as below.
    int lead;
    /// The expected result with best play, where a win counts 1, a draw 0.5 and a loss 0. It is never exactly
    /// 0 or 1.
    double chance;

    bool operator==(const Estimate&) const = default;
};

/// All that is known of how a two-player game will end, from one seat's point of view. A member is empty if
/// its fact is not known.
struct Outlook {
    std::optional<Margin> margin{};
    /// A guess at the final lead and at the chance of winning. It is set only in the kinds of position where
    /// benchmarks show that a guess is useful.
    std::optional<Estimate> estimate{};
    /// Whether the seat has control, if that is proved. The coach searches for this only in positions where
    /// control decides the game.
    std::optional<bool> hasControl{};

    bool isExact() const { return margin && margin->exact; }
    /// The exact lead if it is proved, or else the estimated lead. Empty if there is neither, or if the
    /// estimate contradicts the proved result.
    std::optional<int> lead() const;
    /// 1, 0.5 or 0 for a proved win, draw or loss, and otherwise the estimated chance.
    std::optional<double> chance() const;
    /// This outlook from the opponent's point of view: a win by 3 becomes a loss by 3.
    Outlook reversed() const;
    /// This outlook from the point of view of `seat`. The outlook must belong to the seat that is to move in
    /// `position`.
    Outlook seenBy(Seat seat, const Position& position) const {
        return position.turn() == seat ? *this : reversed();
    }

    bool operator==(const Outlook&) const = default;
};

} // namespace puntigato::coach
