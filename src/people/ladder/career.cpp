#include "people/ladder/career.h"

#include "play/players/cats.h"

namespace puntigato {
namespace {

/// The range of the ladder in which a person's strength lies. A *rung* is a cat's index on the ladder.
struct PlacementRange {
    int highestBeaten = -1; ///< The rung of the strongest cat that the person has beaten.
    /// The lowest rung at which the person has failed to win.
    int lowestNotBeaten = static_cast<int>(levelsOf(ladderGame).size());
    int gamesLeft = 0; ///< How many placement games remain.

    bool isFarAhead(int rung) const { return rung > highestBeaten + 2; }
    int middle() const { return (highestBeaten + lowestNotBeaten) / 2; }
};

PlacementRange placementRangeAfter(const QList<Duel>& duels) {
    PlacementRange range;
    for (const Duel& duel : duels) {
        if (duel.setup.game != ladderGame)
            continue;
        const int rung = levelIndexOf(ladderGame, duel.rival);
        if (range.gamesLeft == 0 && range.isFarAhead(rung))
            range = {.highestBeaten = range.highestBeaten, .gamesLeft = Career::placementGameCount};
        if (duel.result == Duel::Result::Won)
            range.highestBeaten = std::max(range.highestBeaten, rung);
        else if (rung > range.highestBeaten)
            range.lowestNotBeaten = std::min(range.lowestNotBeaten, rung);
        range.gamesLeft = std::max(0, range.gamesLeft - 1);
    }
    return range;
}

} // namespace

std::map<Level, int> Career::stars() const {
    std::map<Level, int> best;
    for (const Duel& duel : duels)
        best[duel.rival] = std::max(best[duel.rival], duel.stars());
    return best;
}

int Career::wins(Level rival) const {
    return static_cast<int>(std::ranges::count_if(
        duels, [&](const Duel& duel) { return duel.rival == rival && duel.result == Duel::Result::Won; }));
}

int Career::lossesInARow(Level rival) const {
    int losses = 0;
    for (const Duel& duel : duels)
        if (duel.rival == rival)
            losses = duel.result == Duel::Result::Lost ? losses + 1 : 0;
    return losses;
}

std::optional<Level> Career::nextPlacementCat() const {
    const PlacementRange range = placementRangeAfter(duels);
    if (range.gamesLeft == 0 || range.lowestNotBeaten - range.highestBeaten < 2)
        return std::nullopt;
    return levelsOf(ladderGame)[range.middle()];
}

std::optional<Level> Career::catToSkipTo() const {
    PlacementRange open = placementRangeAfter(duels);
    // Forget a failure to beat a cat if the person has also beaten that cat or a stronger one.
    if (open.lowestNotBeaten <= open.highestBeaten)
        open = {.highestBeaten = open.highestBeaten};
    return open.isFarAhead(open.middle()) ? std::optional(levelsOf(ladderGame)[open.middle()]) : std::nullopt;
}

} // namespace puntigato
