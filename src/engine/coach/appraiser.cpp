#include "engine/coach/appraiser.h"

#include "engine/dots/master/master.h"
#include "engine/dots/search/nimstring.h"
#include "engine/spare_memory.h"

namespace puntigato::coach {

using namespace dots;

Appraiser::Appraiser() = default;

Appraiser::~Appraiser() = default;

std::optional<int> Appraiser::worth(const DotsPosition& position, Meter& meter) const {
    Coins coins(position);
    const Offer offer = takeOffer(coins);
    const Graph rest(coins);
    if (rest.chains().empty())
        return offer.worth(0);
    std::optional<int> worth;
    meter.within({}, [&] { worth = offer.worth(Solver(rest, memory(), meter).worth()); });
    return worth;
}

std::optional<bool> Appraiser::achieves(const DotsPosition& position, Move line, int worth,
                                        Meter& meter) const {
    const PositionPtr next = position.after(line);
    const int gained = next->score(position.turn()) - position.score(position.turn());
    if (gained == 0)
        return isAtMost(next->as<DotsPosition>(), -worth, meter);
    const auto fallsShort = isAtMost(next->as<DotsPosition>(), worth - gained - 1, meter);
    return fallsShort ? std::optional(!*fallsShort) : std::nullopt;
}

std::optional<bool> Appraiser::winsControl(const DotsPosition& position, Move line, Meter& meter) const {
    Coins coins(position);
    coins.cut(line);
    if (takeOffer(coins).choice)
        return false;
    const Graph rest(coins);
    if (rest.chains().empty())
        return true;
    std::optional<bool> wins;
    meter.within({}, [&] { wins = Nimstring(memory().nimbers, meter).moverLoses(rest); });
    return wins;
}

Analysis Appraiser::guess(const DotsPosition& position, Meter& meter) const {
    Random random(position.legalMoves().size());
    Workshop shop{memory(), meter, random};
    return analyse(position, false, shop);
}

Memory& Appraiser::memory() const {
    static constexpr std::size_t bytes = std::size_t{64} << 20;
    std::call_once(m_allocated, [&] { m_memory = std::make_unique<Memory>(affordable(bytes)); });
    return *m_memory;
}

std::optional<bool> Appraiser::isAtMost(const DotsPosition& position, int worth, Meter& meter) const {
    Coins coins(position);
    const Offer offer = takeOffer(coins);
    const Graph rest(coins);
    if (rest.chains().empty())
        return offer.worth(0) <= worth;
    std::optional<bool> answer;
    meter.within({}, [&] {
        Solver solver(rest, memory(), meter);
        const auto reaches = [&](int target) { return solver.test(target) >= target; };
        const int slack = worth - offer.sureBoxes;
        if (!offer.choice)
            answer = !reaches(slack + 1);
        else // Taking all and handing back must both fall short.
            answer = slack >= 0 && reaches(-offer.choice->boxes - slack) &&
                     !reaches(slack - offer.choice->boxes + 1);
    });
    return answer;
}

} // namespace puntigato::coach
