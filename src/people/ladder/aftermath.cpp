#include "people/ladder/aftermath.h"

namespace puntigato {

Aftermath::Aftermath(const Referee& referee, const Careers& careers, const Debrief& debrief)
    : m_referee(referee), m_careers(careers), m_debrief(debrief) {
    connect(&careers, &Careers::changed, this, &Aftermath::changed);
    connect(&debrief, &Debrief::found, this, &Aftermath::changed);
}

const Unit* Aftermath::lesson() const {
    const auto rival = rivalIn(m_referee.setup());
    return rival && m_referee.position()->outcome() == Outcome{{rival->seat}}
               ? m_debrief.lessonAfter(m_referee.match())
               : nullptr;
}

std::optional<Duel> Aftermath::rewarded() const {
    const auto duel = m_referee.position()->isOver() ? duelOf(m_referee.match()) : std::nullopt;
    return duel && duel->stars() > 0 ? duel : std::nullopt;
}

bool Aftermath::isFirstWin(const Duel& duel) const {
    const Career career = m_careers.ofPersonIn(duel);
    return m_careers.isLoaded() && career.wins(duel.rival) == 1 &&
           std::ranges::count(career.duels, duel.header, &Duel::header) > 0;
}

std::optional<Aftermath::Offer> Aftermath::offer() const {
    constexpr int lossesBeforeEasier = 2;
    if (!m_referee.position()->isOver())
        return std::nullopt;
    const Setup& setup = m_referee.setup();
    const auto duel = duelOf(m_referee.match());
    if (duel && duel->result == Duel::Result::Lost && setup.game == ladderGame) {
        const int rung = rungOf(ladderGame, duel->rival);
        if (rung > 0 && m_careers.ofPersonIn(*duel).lossesInARow(duel->rival) >= lossesBeforeEasier)
            return Offer{Offer::Kind::Easier, levelsOf(ladderGame)[rung - 1]};
    }
    if (duel && duel->result == Duel::Result::Won && isOnLadder(setup))
        if (const auto next = levelAbove(ladderGame, duel->rival))
            return Offer{Offer::Kind::Next, *next};
    if (const auto harder = m_referee.tally().promotion(setup))
        return Offer{Offer::Kind::Harder,
                     std::ranges::max(harder->players, {}, &Player::level).level.value_or(Level{}), harder};
    return std::nullopt;
}

} // namespace puntigato
