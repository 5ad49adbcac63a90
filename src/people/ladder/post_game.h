#pragma once

#include "people/ladder/careers.h"
#include "people/ladder/quick_review.h"
#include "play/referee/referee.h"

namespace puntigato {

/// Works out what the referee's game has earned once it ends, and what to suggest playing next. Each call
/// reads the referee afresh. A *cat* is a machine level, and a *duel* is a finished game against one.
class PostGame : public QObject {
    Q_OBJECT
public:
    /// A suggestion of what to do after the game, other than a rematch.
    struct Suggestion {
        enum class Kind {
            NextStep,      ///< The next step of the path.
            PlacementGame, ///< The next game that finds the person's level; see `Career::nextPlacementCat`.
            EasierCat,     ///< A duel with the next weaker cat, after two losses in a row.
            HarderLevel,   ///< The same set-up against a stronger level.
        };

        Kind kind;
        const Step* step = nullptr;         ///< The step of the path to go to. Null for `HarderLevel`.
        std::optional<Setup> harderSetup{}; ///< The set-up of the suggested game. Set only for `HarderLevel`.
    };

    PostGame(const Referee& referee, const Careers& careers, const QuickReview& quickReview);

    /// The game as a duel. Empty unless the game is over and earns stars.
    std::optional<Duel> duelWithStars() const;
    /// Whether this duel is the person's only win against its cat. False until the careers are loaded.
    bool isFirstWin(const Duel& duel) const;
    std::optional<Suggestion> suggestion() const;
    /// The step of the path to study after a loss to a cat; null if there is none.
    ///
    /// Normally it is the lesson that the quick review recommends, provided that the person has reached it.
    /// If that lesson already has all its stars, it is the chapter's round of puzzles instead.
    ///
    /// With no such lesson, it is the person's next step, unless that is a duel or placement games are under
    /// way.
    const Step* stepToStudy() const;

signals:
    /// Emitted when the careers have changed, or the quick review has finished. It is not emitted for changes
    /// to the game itself, which the referee signals.
    void changed();

private:
    const Referee& m_referee;
    const Careers& m_careers;
    const QuickReview& m_quickReview;
};

} // namespace puntigato
