#pragma once

#include "people/ladder/careers.h"
#include "people/ladder/quick_review.h"
#include "play/referee/referee.h"

namespace puntigato {

/// What the referee's game earns once it has ended, and what to suggest playing next. The answers are worked
/// out from the referee at each call. A *cat* is a machine level, and a *duel* is a finished game against
/// one.
class PostGame : public QObject {
    Q_OBJECT
public:
    /// What to do next, besides playing again.
    struct Offer {
        enum class Kind {
            Onward,  ///< The next step of the path.
            Placing, ///< The next placement game; see `Career::placingRival`.
            Easier,  ///< A duel with the cat below, after two losses in a row.
            Harder,  ///< The same set-up against a stronger level.
        };

        Kind kind;
        const Step* step = nullptr;   ///< Null for `Harder`.
        std::optional<Setup> table{}; ///< Set only for `Harder`.
    };

    PostGame(const Referee& referee, const Careers& careers, const QuickReview& quickReview);

    /// The game as a duel. Empty unless the game is over and earns stars.
    std::optional<Duel> duelWithStars() const;
    /// Whether this duel is the person's only win against its cat. False until the careers are loaded.
    bool isFirstWin(const Duel& duel) const;
    std::optional<Offer> offer() const;
    /// The step to study after a loss to a cat; null if there is none. If the quick review has found the
    /// lesson that the loss calls for, and the person has met that lesson, this is the lesson's step, or its
    /// chapter's round of puzzles if the lesson has all its stars. Otherwise it is the person's next step,
    /// unless that is a duel.
    const Step* remedy() const;

signals:
    /// The careers have changed, or the quick review has finished. Changes to the game itself are signalled
    /// by the referee.
    void changed();

private:
    const Referee& m_referee;
    const Careers& m_careers;
    const QuickReview& m_quickReview;
};

} // namespace puntigato
