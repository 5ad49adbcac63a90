#pragma once

namespace puntigato::dots {

/// A lower and an upper bound on a value. The value may equal either of them.
struct Bounds {
    int lower;
    int upper;

    /// Whether the bounds are enough to tell if the value is at least `target`.
    bool canDecide(int target) const { return lower >= target || upper < target; }
    /// The bound that shows whether the value is at least `target`: the lower bound if it reaches `target`,
    /// and otherwise the upper bound.
    int decidingBound(int target) const { return lower >= target ? lower : upper; }
};

} // namespace puntigato::dots
