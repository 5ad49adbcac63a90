#pragma once

namespace puntigato::dots {

/// A lower and an upper bound on a value. The value may equal either of them.
struct Bounds {
    int lower;
    int upper;

    /// Whether the bounds alone tell if the value is at least `target`.
    bool canDecide(int target) const { return lower >= target || upper < target; }
    /// Returns the lower bound if that is at least `target`, and otherwise the upper bound. If
    /// `canDecide(target)` is true, comparing the result with `target` tells whether the value reaches it.
    int decidingBound(int target) const { return lower >= target ? lower : upper; }
};

} // namespace puntigato::dots
