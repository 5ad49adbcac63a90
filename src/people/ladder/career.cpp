#include "people/ladder/career.h"

#include "play/players/cats.h"

namespace puntigato {
namespace {

/// The rungs between which a person's place on the ladder lies.
struct Bracket {
    int beaten = -1;
    int holding = static_cast<int>(levelsOf(ladderGame).size());
    int gamesLeft = 0; ///< Of being placed.

    bool isLeap(int rung) const { return rung > beaten + 2; }
    int middle() const { return (beaten + holding) / 2; }
};

Bracket bracketAfter(const QList<Duel>& duels) {
    Bracket bracket;
    for (const Duel& duel : duels) {
        if (duel.setup.game != ladderGame)
            continue;
        const int rung = rungOf(ladderGame, duel.rival);
        if (bracket.gamesLeft == 0 && bracket.isLeap(rung))
            bracket = {.beaten = bracket.beaten, .gamesLeft = Career::gamesToPlace};
        if (duel.result == Duel::Result::Won)
            bracket.beaten = std::max(bracket.beaten, rung);
        else if (rung > bracket.beaten)
            bracket.holding = std::min(bracket.holding, rung);
        bracket.gamesLeft = std::max(0, bracket.gamesLeft - 1);
    }
    return bracket;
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

std::optional<Level> Career::placingRival() const {
    const Bracket bracket = bracketAfter(duels);
    if (bracket.gamesLeft == 0 || bracket.holding - bracket.beaten < 2)
        return std::nullopt;
    return levelsOf(ladderGame)[bracket.middle()];
}

std::optional<Level> Career::leap() const {
    Bracket open = bracketAfter(duels);
    if (open.holding <= open.beaten) // They have since beaten the cat that held them.
        open = {.beaten = open.beaten};
    return open.isLeap(open.middle()) ? std::optional(levelsOf(ladderGame)[open.middle()]) : std::nullopt;
}

} // namespace puntigato
