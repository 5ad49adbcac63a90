#include "engine/coach/core/outlook.h"

#include <algorithm>

namespace puntigato::coach {

Margin Margin::exactly(int lead) {
    return {std::clamp(lead, -1, 1), lead};
}

Margin Margin::ofSign(int sign) {
    return sign == 0 ? exactly(0) : Margin{sign};
}

Margin Margin::operator-() const {
    return exact ? exactly(-*exact) : ofSign(-sign);
}

std::optional<int> Outlook::lead() const {
    if (margin && margin->exact)
        return margin->exact;
    if (!estimate || (margin && margin->sign * estimate->lead <= 0))
        return std::nullopt;
    return estimate->lead;
}

std::optional<double> Outlook::chance() const {
    if (margin)
        return (margin->sign + 1) / 2.0;
    return estimate ? std::optional(estimate->chance) : std::nullopt;
}

Outlook Outlook::reversed() const {
    Outlook other;
    if (margin)
        other.margin = -*margin;
    if (estimate)
        other.estimate = {-estimate->lead, 1 - estimate->chance};
    if (hasControl)
        other.hasControl = !*hasControl;
    return other;
}

} // namespace puntigato::coach
