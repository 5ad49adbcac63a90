#pragma once

#include "engine/coach/coach.h"
#include "play/referee/referee.h"

namespace puntigato {

/// Tries a learner's moves against the coach, with a referee of its own whose every seat it occupies. A move
/// that does not pass is answered by playing out what it costs.
class Practice : public QObject, private Occupant {
    Q_OBJECT

public:
    /// How far the learner must play.
    enum class Goal {
        Move,
        Boxes, ///< A best move, and then every box that is still on offer.
        Turn,
        Game,
    };
    enum class Phase {
        Watching, ///< Nothing is asked.
        Asking,
        Waiting, ///< For the coach's verdict, or for its moves.
        Refuted,
        Solved,
    };

    /// Which moves pass.
    enum class Demand {
        Best,
        Result,  ///< Also one that wins by less.
        Learner, ///< Also one with no fault that the learner could have seen.
    };
    static constexpr std::chrono::milliseconds usualPatience{15'000};

    Practice();

    /// Takes the learner's moves, and tells of all moves.
    Referee& referee() { return m_referee; }
    const Position& position() const { return *m_referee.position(); }
    Phase phase() const { return m_phase; }
    /// The learner's last move and the coach's comment on it, once it has been judged.
    Move attempt() const { return m_attempt; }
    int pliesBeforeAttempt() const { return m_asked.ply; }
    const std::optional<coach::Comment>& comment() const { return m_comment; }
    /// Whether the board has gone on past that move, or past what was shown.
    bool hasPlayedOn() const { return m_playedOn; }

    /// What the learner has scored since they were first asked.
    int gain() const {
        return position().score(m_posed.seat) -
               m_referee.record().positionAfter(m_posed.ply)->score(m_posed.seat);
    }
    /// Whether a move has passed that wins by less than it could.
    bool winsByLess() const { return m_winsByLess; }

    /// Comments are fitted to that stage, or to the first that can say why a move is refuted.
    void setLearner(coach::Stage stage, Demand demand) {
        m_stage = stage;
        m_demand = demand;
    }
    /// Shows the match as it stands, without its dice.
    void open(Match match);
    /// Shows that ply of a record of the same table.
    void show(GameRecord record, int ply);
    /// Asks for a move in the position on show. `patience` is how long the coach may take over each move.
    /// If it proves nothing by then, any `answers` decide, and a move that is refuted has no slip.
    void pose(Goal goal, std::chrono::milliseconds patience = usualPatience, std::vector<Move> answers = {});
    /// After a refutation, back to just before the wrong move.
    void takeBack();
    /// Plays best moves for both sides, after `first` if it is given.
    void playOut(std::optional<Move> first = {});

signals:
    /// Its phase or its comment.
    void changed();
    void solved();

private:
    bool isHere() const override { return m_phase == Phase::Asking; }
    void ask(Referee& referee) override;
    void cancel() override { m_timer.stop(); }

    void watch();
    void judge(const Ply& ply);
    bool passes(const coach::Comment& comment) const;
    coach::Comment fitted(const coach::Comment& comment, coach::Stage stage) const;
    void answer(const coach::Comment& comment, const std::vector<Move>& line);
    void queue(const std::vector<Move>& line);
    void playQueued();
    void settle();

    Referee m_referee{Random(0)};
    coach::CoachPtr m_coach;
    Goal m_goal = Goal::Turn;
    coach::Stage m_stage = coach::Stage::Counting;
    Demand m_demand = Demand::Best;
    bool m_winsByLess = false;
    std::chrono::milliseconds m_patience{};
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

/// One by which the mover scores, if there is any.
std::optional<Move> scoringMove(const Position& position);

} // namespace puntigato
