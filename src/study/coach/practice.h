#pragma once

#include "engine/coach/coach.h"
#include "play/referee/referee.h"

namespace puntigato {

/// Asks a learner for moves in a position, and has the coach judge them. It has its own referee, and is the
/// occupant of every seat there. A move that is not good enough is *refuted*: the play that follows it is
/// shown, so that the learner sees what the move costs.
class Practice : public QObject, private Occupant {
    Q_OBJECT

public:
    /// How far the learner must play to solve the exercise.
    enum class Goal {
        Move,  ///< One right move.
        Boxes, ///< A best move, and then the capture of every box that is still on offer.
        Turn,  ///< Every move of one turn.
        Game,  ///< The rest of the game, against the coach's replies.
    };
    enum class Phase {
        Watching, ///< A position is on show, and no move is asked for.
        Asking,   ///< The learner is to move.
        Waiting,  ///< The coach is judging the move, or playing the reply.
        Refuted,  ///< The learner's move was not accepted; `takeBack` lets them try again.
        Solved,
    };

    /// Which of the learner's moves are accepted as right.
    enum class Strictness {
        Best,    ///< Accepts only a move with no slip.
        Result,  ///< Also accepts a move that still wins, though by fewer boxes.
        Learner, ///< Also accepts a move whose slip the learner could not have seen at their stage.
    };
    static constexpr std::chrono::milliseconds defaultTimeLimit{15'000};

    Practice();

    /// The learner's moves are submitted to this referee. Its signals report the coach's moves too.
    Referee& referee() { return m_referee; }
    const Position& position() const { return *m_referee.position(); }
    Phase phase() const { return m_phase; }
    /// The move that the learner last tried.
    Move attempt() const { return m_attempt; }
    int pliesBeforeAttempt() const { return m_attemptSeatAndPly.ply; }
    /// The coach's comment on `attempt`. Empty until that move has been judged.
    const std::optional<coach::MoveComment>& comment() const { return m_comment; }
    /// Whether the coach has played further moves after the learner's move, or after the position that was
    /// shown.
    bool hasPlayedOn() const { return m_hasPlayedOn; }

    /// How many boxes the learner has taken since `pose`.
    int boxesTaken() const {
        return position().score(m_startSeatAndPly.seat) -
               m_referee.record().positionAfter(m_startSeatAndPly.ply)->score(m_startSeatAndPly.seat);
    }
    /// Whether the learner has played a move that was accepted, although it wins by less than the best move.
    bool winsByLess() const { return m_winsByLess; }

    /// Sets which moves are accepted, and the stage to which the coach's comments are adapted. If a wrong
    /// move cannot be explained at that stage, its comment uses the lowest stage at which it can.
    void setLearner(coach::Stage stage, Strictness strictness) {
        m_stage = stage;
        m_strictness = strictness;
    }
    /// Shows the match as it stands, without its dice.
    void open(Match match);
    /// Shows a record at that ply. It must be of the same game and board as the match that was opened.
    void show(GameRecord record, int ply);
    /// Asks the learner for a move in the position on show.
    ///
    /// `timeLimit` is how long the coach may take to judge each move. If the coach proves nothing in that
    /// time and `answers` is not empty, only the moves in `answers` are accepted. Any other move is then
    /// refused with no explanation.
    void pose(Goal goal, std::chrono::milliseconds timeLimit = defaultTimeLimit,
              std::vector<Move> answers = {});
    /// After a refutation, goes back to just before the wrong move and asks again.
    void takeBack();
    /// Plays best moves for both sides, after `first` if it is given.
    void playOut(std::optional<Move> first = {});

signals:
    /// Emitted when `phase` or `comment` has changed.
    void changed();
    void solved();

private:
    bool isHere() const override { return m_phase == Phase::Asking; }
    void requestMove(Referee& referee) override;
    void cancel() override { m_moveTimer.stop(); }

    /// Cancels whatever is under way, and returns to `Phase::Watching`.
    void resetToWatching();
    void judgeMove(const Ply& ply);
    bool isAccepted(const coach::MoveComment& comment) const;
    coach::MoveComment fittedToStage(const coach::MoveComment& comment, coach::Stage stage) const;
    /// Accepts or refutes the learner's move, according to the coach's comment. `line` is the best play after
    /// the move.
    void acceptOrRefute(const coach::MoveComment& comment, const std::vector<Move>& line);
    void queueMoves(const std::vector<Move>& line);
    void playQueued();
    /// After a move that is accepted, declares the exercise solved if the goal is reached, or asks for the
    /// next move.
    void finishOrAskAgain();

    Referee m_referee{Random(0)};
    coach::CoachPtr m_coach;
    Goal m_goal = Goal::Turn;
    coach::Stage m_stage = coach::Stage::Counting;
    Strictness m_strictness = Strictness::Best;
    bool m_winsByLess = false;
    std::chrono::milliseconds m_timeLimit{};
    std::vector<Move> m_answers;
    Phase m_phase = Phase::Watching;
    SeatAndPly m_startSeatAndPly{};   ///< The seat and ply at which `pose` first asked the learner.
    SeatAndPly m_attemptSeatAndPly{}; ///< The seat and ply of the learner's last move.
    Move m_attempt = offBoard;
    std::optional<coach::MoveComment> m_comment;
    bool m_hasPlayedOn = false;
    std::deque<Move> m_queuedMoves;
    QTimer m_moveTimer;
    Worker m_worker;
};

/// A move by which the mover scores, if there is one.
std::optional<Move> scoringMove(const Position& position);

} // namespace puntigato
