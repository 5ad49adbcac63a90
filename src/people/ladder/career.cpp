#include "people/ladder/career.h"

#include <cmath>
#include <ranges>

namespace puntigato {

namespace {

bool counts(const Duel& duel, Career::Among among) {
    return duel.setup.game == ladderGame && (among == Career::Among::All || duel.help.empty());
}

/// The likeliest strength, given duels that count for less as they age. A rung more gives odds of e to 1,
/// which is about what each cat has against the one below.
class Estimate {
public:
    void add(const Duel& duel) {
        constexpr double kept = 0.9;
        const int rival = rungOf(ladderGame, duel.rival);
        const double score = static_cast<int>(duel.result) / 2.0;
        for (std::size_t step = 0; step < m_logLikelihood.size(); ++step) {
            const double lead = rungAt(step) - rival;
            m_logLikelihood[step] = kept * m_logLikelihood[step] + score * lead - std::log1p(std::exp(lead));
        }
    }

    /// Each rung must be earned, or wins alone would have no limit.
    double rung() const {
        constexpr double priceOfARung = 0.45;
        return rungAt(std::ranges::max(
            std::views::iota(std::size_t{0}, m_logLikelihood.size()), {},
            [this](std::size_t step) { return m_logLikelihood[step] - priceOfARung * rungAt(step); }));
    }

private:
    static constexpr std::size_t stepsInARung = 10;
    static double rungAt(std::size_t step) { return static_cast<double>(step) / stepsInARung - 1; }

    /// From a rung below the ladder to one above it.
    std::vector<double> m_logLikelihood =
        std::vector<double>((levelsOf(ladderGame).size() + 1) * stepsInARung + 1);
};

} // namespace

int Career::stars(Level rival) const {
    int most = 0;
    for (const Duel& duel : duels)
        if (duel.rival == rival)
            most = std::max(most, duel.stars());
    return most;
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

int Career::stars() const {
    int all = 0;
    for (const Level level : levelsOf(ladderGame))
        all += stars(level);
    return all;
}

int Career::count(Duel::Result result, Among among) const {
    return static_cast<int>(std::ranges::count_if(
        duels, [&](const Duel& duel) { return counts(duel, among) && duel.result == result; }));
}

std::optional<Level> Career::bestBeaten(Among among) const {
    std::optional<Level> best;
    for (const Duel& duel : duels)
        if (counts(duel, among) && duel.result == Duel::Result::Won)
            best = std::max(best.value_or(duel.rival), duel.rival);
    return best;
}

Level Career::nextRival() const {
    const auto best = bestBeaten();
    return best ? levelAbove(ladderGame, *best).value_or(*best) : levelsOf(ladderGame).front();
}

QList<Career::Mark> Career::strength(Among among) const {
    QList<Mark> marks;
    Estimate estimate;
    int place = 0;
    for (const Duel& duel : duels) {
        if (counts(duel, among)) {
            estimate.add(duel);
            marks << Mark{place, duel.header.played, estimate.rung()};
        }
        place += counts(duel, Among::All) ? 1 : 0;
    }
    return marks;
}

} // namespace puntigato
