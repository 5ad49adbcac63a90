#pragma once

#include "people/ladder/careers.h"
#include "people/ladder/debrief.h"
#include "play/referee/referee.h"

namespace puntigato {

/// What a game that has ended earns, and what it suggests playing next. It follows the referee.
class Aftermath : public QObject {
    Q_OBJECT
public:
    /// A cat to try next, on the ladder or else at the same table.
    struct Offer {
        enum class Kind { Next, Easier, Harder };

        Kind kind;
        Level rival;
        std::optional<Setup> table{}; ///< Empty for the ladder.
    };

    Aftermath(const Referee& referee, const Careers& careers, const Debrief& debrief);

    /// Empty unless the game stands ended, and earns stars.
    std::optional<Duel> rewarded() const;
    bool isFirstWin(const Duel& duel) const;
    std::optional<Offer> offer() const;
    /// After a loss to a cat, once it has been found.
    const Unit* lesson() const;

signals:
    /// For a reason that the referee has not told of.
    void changed();

private:
    const Referee& m_referee;
    const Careers& m_careers;
    const Debrief& m_debrief;
};

} // namespace puntigato
