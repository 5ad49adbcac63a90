#pragma once

#include "engine/coach/coach.h"
#include "play/referee/referee.h"

namespace puntigato {

/// Poses a position to a learner, and has the coach judge their moves. It occupies every seat of a referee of
/// its own. A move that does not pass is *refuted*: the play that follows it is shown, so that the learner
/// sees what it costs.
class Practice : public QObject, private Occupant {
    Q_OBJECT

public:
    /// How far the learner must play.
    enum class Goal {
        Move,
        Boxes, ///< A best move, and then the capture of every box that is still on offer.
        Turn,
        Game,
    };
    enum class Phase {
        Watching, ///< Nothing is asked.
        Asking,   ///< The learner is to move.
        Waiting,  ///< The coach is judging the move, or playing the reply.
        Refuted,  ///< The learner's move did not pass; see `takeBack`.
        Solved,
    };

    /// Which moves pass.
    enum class Strictness {
        Best,    ///< Only a move with no slip.
        Result,  ///< Also a move that still wins, though by less.
        Learner, ///< Also a move with no fault that the learner could have seen.
    };
    static constexpr std::chrono::milliseconds defaultTimeLimit{15'000};

    Practice();

    /// The learner's moves are submitted to this referee. Its signals report the coach's moves too.
    Referee& referee() { return m_referee; }
    const Position& position() const { return *m_referee.position(); }
    Phase phase() const { return m_phase; }
    /// The learner's last move and the coach's comment on it, once it has been judged.
    Move attempt() const { return m_attempt; }
    int pliesBeforeAttempt() const { return m_asked.ply; }
    const std::optional<coach::Comment>& comment() const { return m_comment; }
    /// Whether the coach has played further moves after the learner's move, or after the position that was
    /// shown.
    bool hasPlayedOn() const { return m_playedOn; }

    /// What the learner has scored since they were first asked.
    int gain() const {
        return position().score(m_posed.seat) -
               m_referee.record().positionAfter(m_posed.ply)->score(m_posed.seat);
    }
    /// Whether a move has passed that wins by less than the best move would.
    bool winsByLess() const { return m_winsByLess; }

    /// Comments are fitted to `stage`. If that stage cannot explain why a move is refuted, the comment is
    /// fitted to the first stage that can.
    void setLearner(coach::Stage stage, Strictness strictness) {
        m_stage = stage;
        m_strictness = strictness;
    }
    /// Shows the match as it stands, without its dice.
    void open(Match match);
    /// Shows a record at that ply. It must be of the same game and board as the match that was opened.
    void show(GameRecord record, int ply);
    /// Asks for a move in the position on show. `timeLimit` is how long the coach may take over each move. If
    /// the coach proves nothing in that time and `answers` is not empty, only the moves in `answers` pass,
    /// and a move that is refuted has no slip.
    void pose(Goal goal, std::chrono::milliseconds timeLimit = defaultTimeLimit,
              std::vector<Move> answers = {});
    /// After a refutation, goes back to just before the wrong move and asks again.
    void takeBack();
    /// Plays best moves for both sides, after `first` if it is given.
    void playOut(std::optional<Move> first = {});

signals:
    /// The phase or the comment has changed.
    void changed();
    void solved();

private:
    bool isHere() const override { return m_phase == Phase::Asking; }
    void ask(Referee& referee) override;
    void cancel() override { m_timer.stop(); }

    /// Cancels whatever is under way, and returns to `Phase::Watching`.
    void watch();
    void judge(const Ply& ply);
    bool passes(const coach::Comment& comment) const;
    coach::Comment fitted(const coach::Comment& comment, coach::Stage stage) const;
    /// Acts on the coach's comment: passes the move or refutes it. `line` is the best play after the move.
    void answer(const coach::Comment& comment, const std::vector<Move>& line);
    void queue(const std::vector<Move>& line);
    void playQueued();
    /// After a move that passes, declares the exercise solved if the goal is reached, or asks for the next
    /// move.
    void settle();

    Referee m_referee{Random(0)};
    coach::CoachPtr m_coach;
    Goal m_goal = Goal::Turn;
    coach::Stage m_stage = coach::Stage::Counting;
    Strictness m_strictness = Strictness::Best;
    bool m_winsByLess = false;
    std::chrono::milliseconds m_timeLimit{};
    std::vector<Move> m_answers;
    Phase m_phase = Phase::Watching;
    Turn m_posed{}; ///< Where the learner was first asked.
    Turn m_asked{}; ///< Where the learner last chose.
    Move m_attempt = offBoard;
    std::optional<coach::Comment> m_comment;
    bool m_playedOn = false;
    std::deque<Move> m_queued;
    QTimer m_timer;
    Worker m_worker;
};

/// A move by which the mover scores, if there is one.
std::optional<Move> scoringMove(const Position& position);

} // namespace puntigato
