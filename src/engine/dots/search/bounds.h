#pragma once

namespace puntigato::dots {

/// Both ends included.
struct Bounds {
    int lower;
    int upper;

    /// Whether they say if the value reaches the target.
    bool decide(int target) const { return lower >= target || upper < target; }
    /// The one that says so.
    int nearest(int target) const { return lower >= target ? lower : upper; }
};

} // namespace puntigato::dots
