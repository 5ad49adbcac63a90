#pragma once

#include "engine/coach/coach.h"
#include "play/referee/cursor.h"
#include "play/worker.h"

namespace puntigato {

/// Stands between a person and the referee. It gives a hint in two steps, first the idea and then the move,
/// and it holds back a careless move with a warning. The hint and the warning are dropped when the position
/// changes.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// How much of the hint has been asked for. The hint itself may still be on its way.
    enum class Step { Nothing, Idea, Move };

    /// A move that was held back, and the comment that says why.
    struct Warning {
        Move move;
        coach::Comment comment;
    };

    explicit Tutor(const Cursor& cursor);

    const Cursor& cursor() const { return m_cursor; }
    Step step() const { return m_step; }
    const std::optional<coach::Hint>& hint() const { return m_hint; }
    const std::optional<Warning>& warning() const { return m_warning; }
    bool isAllowed() const { return m_cursor.referee().allows(Help::Hint); }
    bool hasMoreToTell() const { return isAllowed() && m_cursor.awaitsPerson() && m_step != Step::Move; }

    /// Whose ideas choose the move of a hint. With `Listener`, the hint keeps to the ideas of the listener's
    /// stage. `Coach` is for exercises, where only a best move will do, so the hint may use an idea of a
    /// later stage.
    enum class HintSource { Listener, Coach };
    /// `stage` gives the listener's stage, and is called anew for each hint or warning.
    void setListener(std::function<coach::Stage()> stage, HintSource source = HintSource::Listener) {
        m_stage = std::move(stage);
        m_hintSource = source;
    }
    void setWarns(bool warns) { m_warns = warns; }
    void askForHint();
    /// Passes a move on to the referee, and returns whether it was played. A move that was held back with a
    /// warning is played if it is submitted again.
    bool submit(const Reading& reading);

signals:
    void changed();
    /// A move was refused, by the tutor or by the referee.
    void refused(const puntigato::Refusal& refusal);

private:
    std::optional<coach::Slip> slipIn(Move move) const;
    void reset(std::optional<Warning> warning);

    const Cursor& m_cursor;
    coach::CoachPtr m_coach;
    std::function<coach::Stage()> m_stage = [] { return coach::Stage::Counting; };
    HintSource m_hintSource = HintSource::Listener;
    bool m_warns = false;
    Step m_step = Step::Nothing;
    std::optional<coach::Hint> m_hint;
    std::optional<Warning> m_warning;
    /// The tutor has its own worker, so that a hint never waits behind a move or a review.
    Worker m_worker;
};

} // namespace puntigato
