#pragma once

#include "people/ladder/careers.h"
#include "people/ladder/debrief.h"
#include "play/referee/referee.h"

namespace puntigato {

/// What a game that has ended earns, and what it suggests playing next. It follows the referee.
class Aftermath : public QObject {
    Q_OBJECT
public:
    /// What to do next, besides playing again.
    struct Offer {
        enum class Kind {
            Onward,  ///< Along the path.
            Placing, ///< Another game to find the person's place.
            Easier,
            Harder, ///< At the same table.
        };

        Kind kind;
        const Step* step = nullptr; ///< Null for a harder rival.
        std::optional<Setup> table{};
    };

    Aftermath(const Referee& referee, const Careers& careers, const Debrief& debrief);

    /// Empty unless the game stands ended, and earns stars.
    std::optional<Duel> rewarded() const;
    bool isFirstWin(const Duel& duel) const;
    std::optional<Offer> offer() const;
    /// After a loss to a cat: the idea that cost it, once that has been found, if the person has met it. That
    /// is its round if its lesson has all its stars. Otherwise it is their next step, unless that is a duel.
    const Step* remedy() const;

signals:
    /// For a reason that the referee has not told of.
    void changed();

private:
    const Referee& m_referee;
    const Careers& m_careers;
    const Debrief& m_debrief;
};

} // namespace puntigato
