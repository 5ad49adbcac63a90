#include "engine/coach/core/advice.h"

#include <algorithm>
#include <array>

namespace puntigato::coach {
namespace {

// The ids that files and JSON use. Each array is in the order of its enum. Three faults share the id
// "lost-control": LeftChoice, NeedlessHandback and LostControl.
constexpr std::array ideaIds{"win",        "block",     "fork",        "stop-fork",      "prepare-fork",
                             "hold-draw",  "resist",    "take-box",    "take-all",       "leave-two",
                             "leave-four", "safe-line", "win-control", "shortest-chain", "open-pair",
                             "open-loop",  "sacrifice", "give"};
constexpr std::array faultIds{
    "missed-win",     "missed-block",  "missed-fork",       "allowed-fork",  "left-boxes",   "took-too-many",
    "costly-control", "needless-gift", "larger-gift",       "pair-from-end", "lost-control", "lost-control",
    "lost-control",   "opens-first",   "chain-before-loop", "loop-count",    "chain-count",  "chain-length",
    "last-chain",     "short-chains",  "worse-ending"};
constexpr std::array verdictIds{"best", "inaccuracy", "mistake", "unknown"};

} // namespace

std::optional<int> MoveComment::loss() const {
    if (marginChange && marginChange->before.exact && marginChange->after.exact)
        return *marginChange->before.exact - *marginChange->after.exact;
    return verdict == Verdict::Best ? std::optional(0) : std::nullopt;
}

bool MoveComment::missesLoop() const {
    return slip && better && better->reason.idea == Idea::OpenLoop && slip->fault > Fault::LostControl &&
           slip->shape == BoxesShape::Chain && slip->places.size() > 2;
}

std::string_view idOf(Idea idea) {
    return ideaIds.at(static_cast<std::size_t>(idea));
}

std::string_view idOf(Fault fault) {
    return faultIds.at(static_cast<std::size_t>(fault));
}

std::string_view idOf(Verdict verdict) {
    return verdictIds.at(static_cast<std::size_t>(verdict));
}

std::optional<Idea> ideaWithId(std::string_view id) {
    const auto index = std::ranges::find(ideaIds, id) - ideaIds.begin();
    return index < std::ssize(ideaIds) ? std::optional(static_cast<Idea>(index)) : std::nullopt;
}

} // namespace puntigato::coach
