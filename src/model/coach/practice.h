#pragma once

#include "engine/coach/coach.h"
#include "model/play/pace.h"
#include "model/worker.h"

#include <QTimer>

#include <deque>

namespace puntigato {

/// The moves that one seat made in a row, ending after that many plies.
std::vector<Move> lastTurnOf(const GameRecord& record, int plies);

/// A board apart from the game, where moves are tried against the coach. Every best move is accepted,
/// and any other is answered by playing out what it costs.
class Practice : public QObject {
    Q_OBJECT

public:
    /// How far the learner must play.
    enum class Goal { Turn, Game };
    enum class Phase {
        Watching, ///< Nothing is asked.
        Asking,
        Waiting, ///< For the coach's verdict, or for its moves.
        Refuted,
        Solved,
    };

    static constexpr std::chrono::milliseconds usualPatience{15'000};

    Practice();

    void setCoach(coach::CoachPtr coach) { m_coach = std::move(coach); }
    const coach::CoachPtr& coach() const { return m_coach; }
    void setPace(Pace pace) { m_pace = pace; }

    Phase phase() const { return m_phase; }
    const PositionPtr& position() const { return m_position; }
    const std::vector<Move>& lastTurn() const { return m_lastTurn; }
    /// The learner's last move and the coach's comment on it, once it has been judged.
    Move attempt() const { return m_attempt; }
    const std::optional<coach::Comment>& comment() const { return m_comment; }
    /// Whether the board has gone on past that move, or past what was shown.
    bool hasPlayedOn() const { return m_playedOn; }

    void show(PositionPtr position, std::vector<Move> lastTurn = {});
    /// For a move in the position on show. `patience` is how long the coach may take over each move.
    void ask(Goal goal, std::chrono::milliseconds patience = usualPatience);
    /// Does nothing unless a move is being asked for. Returns whether it was played.
    bool submit(const Reading& reading);
    /// After a refutation, back to just before the wrong move.
    void takeBack();
    /// Plays best moves for both sides, after `first` if it is given.
    void playOut(std::optional<Move> first = {});

signals:
    void changed();
    /// Follows `changed`.
    void moved(puntigato::Move move);
    void refused(const puntigato::Refusal& refusal);
    void solved();

private:
    void play(Move move);
    void answer(const coach::Comment& comment, const std::vector<Move>& line);
    void queue(const std::vector<Move>& line);
    void playQueued();
    void settle();

    coach::CoachPtr m_coach;
    Pace m_pace;
    Goal m_goal = Goal::Turn;
    std::chrono::milliseconds m_patience{};
    Phase m_phase = Phase::Watching;
    PositionPtr m_position;
    PositionPtr m_asked; ///< Where the learner last chose.
    std::vector<Move> m_turnBefore;
    std::vector<Move> m_lastTurn;
    std::optional<Seat> m_lastMover;
    Move m_attempt = offBoard;
    std::optional<coach::Comment> m_comment;
    bool m_playedOn = false;
    std::deque<Move> m_queued;
    QTimer m_timer;
    Worker m_worker;
};

} // namespace puntigato
