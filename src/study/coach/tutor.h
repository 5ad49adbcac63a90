#pragma once

#include "engine/coach/coach.h"
#include "play/referee/cursor.h"
#include "play/worker.h"

namespace puntigato {

/// Gives hints and warnings during a game. A hint comes in two steps: first the idea, and then the move. A
/// person's moves go through the tutor to the referee, so that it can hold back a careless move with a
/// warning. The hint and the warning are dropped when the position changes.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// How much of the hint the person has asked for. The search for the hint may still be running.
    enum class Step { Nothing, Idea, Move };

    /// A move that was held back, and the comment that says why.
    struct Warning {
        Move move;
        coach::MoveComment comment;
    };

    explicit Tutor(const Cursor& cursor);

    const Cursor& cursor() const { return m_cursor; }
    Step step() const { return m_step; }
    const std::optional<coach::Hint>& hint() const { return m_hint; }
    const std::optional<Warning>& warning() const { return m_warning; }
    bool isAllowed() const { return m_cursor.referee().allows(Help::Hint); }
    bool canExtendHint() const { return isAllowed() && m_cursor.awaitsPerson() && m_step != Step::Move; }

    /// Which ideas a hint may use. `Listener` allows only those of the listener's stage. `Coach` also allows
    /// more advanced ones, which exercises need since only a best move solves them.
    enum class HintSource { Listener, Coach };
    /// Sets how advanced the hints and warnings may be. `getStage` returns the listener's stage, and is
    /// called for each hint or warning.
    void setListener(std::function<coach::Stage()> getStage, HintSource source = HintSource::Listener) {
        m_getStage = std::move(getStage);
        m_hintSource = source;
    }
    void setWarningsEnabled(bool warns) { m_warningsEnabled = warns; }
    void askForHint();
    /// Passes a move on to the referee, and returns whether it was played. A move that was held back with a
    /// warning is played if it is submitted again.
    bool submit(const MoveOrRefusal& reading);

signals:
    void changed();
    /// Emitted when the tutor or the referee has refused a move.
    void refused(const puntigato::Refusal& refusal);

private:
    std::optional<coach::Slip> slipToWarnOf(Move move) const;
    void reset(std::optional<Warning> warning);

    const Cursor& m_cursor;
    coach::CoachPtr m_coach;
    std::function<coach::Stage()> m_getStage = [] { return coach::Stage::Counting; };
    HintSource m_hintSource = HintSource::Listener;
    bool m_warningsEnabled = false;
    Step m_step = Step::Nothing;
    std::optional<coach::Hint> m_hint;
    std::optional<Warning> m_warning;
    /// The tutor has its own worker, so that a hint never waits behind a move or a review.
    Worker m_worker;
};

} // namespace puntigato
