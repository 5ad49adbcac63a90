#pragma once

#include "engine/coach/coach.h"
#include "play/referee/cursor.h"
#include "play/worker.h"

namespace puntigato {

/// Stands between a person and the referee: gives a hint in two steps, first the idea and then the move, and
/// holds a careless move back with a warning. Another position drops both.
class Tutor : public QObject {
    Q_OBJECT

public:
    /// How much has been asked for. The hint itself may still be on its way.
    enum class Step { Nothing, Idea, Move };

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

    /// Whose ideas find the move of a hint. In an exercise nothing but a best move will do, so a hint may
    /// speak of an idea of a later stage.
    enum class Finder { Listener, Coach };
    /// The stage is asked for at each hint.
    void setListener(std::function<coach::Stage()> stage, Finder finder = Finder::Listener) {
        m_stage = std::move(stage);
        m_finder = finder;
    }
    void setWarns(bool warns) { m_warns = warns; }
    void askForHint();
    /// Returns whether the move was played. One that was held back goes through the second time.
    bool submit(const Reading& reading);

signals:
    void changed();
    /// By the referee too.
    void refused(const puntigato::Refusal& refusal);

private:
    std::optional<coach::Slip> slipIn(Move move) const;
    void reset(std::optional<Warning> warning);

    const Cursor& m_cursor;
    coach::CoachPtr m_coach;
    std::function<coach::Stage()> m_stage = [] { return coach::Stage::Counting; };
    Finder m_finder = Finder::Listener;
    bool m_warns = false;
    Step m_step = Step::Nothing;
    std::optional<coach::Hint> m_hint;
    std::optional<Warning> m_warning;
    Worker m_worker; ///< Its own, so that a hint never waits behind a move or a review.
};

} // namespace puntigato
