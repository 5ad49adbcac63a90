#pragma once

#include "model/play/engine_runner.h"
#include "model/play/match.h"
#include "model/play/pace.h"
#include "model/play/tally.h"

#include <QObject>

namespace puntigato {

/// Runs the game for any front end, and is the only writer of its record. Signals come after the
/// state is whole, and the machine's moves always come later, through the event loop.
class Referee : public QObject {
    Q_OBJECT

public:
    explicit Referee(Random random, QObject* parent = nullptr);

    /// False until a game starts, and after `close()`.
    bool hasGame() const { return m_state != State::Closed; }
    const Match& match() const { return m_match; }
    const Setup& setup() const { return m_match.setup; }
    const GameRecord& record() const { return m_match.record; }
    /// Counts this game too, while it stands ended.
    Tally tally() const;

    /// The position on show, which is the game's own unless someone is looking back.
    const PositionPtr& shown() const { return m_shown; }
    int shownPly() const { return m_shownPly; }
    bool isLookingBack() const { return m_shownPly < record().cursor(); }
    bool awaitsPerson() const { return !whyNobodyMayMove(); }

    /// The only person at the table, or the mover of two. Among more, one could end the others' game.
    std::optional<Seat> whoMayResign() const;

    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return record().cursor() < record().size(); }

    Pace pace() const { return m_pace; }
    void setPace(Pace pace) { m_pace = pace; }

public slots:
    /// Begins a new tally. `inRotation` starts, in a game where the players take turns at that.
    void start(const puntigato::Setup& setup, puntigato::Seat inRotation = 0);
    /// Other names, colours or levels for the same seats. The game goes on as it stands.
    void setPlayers(const QList<puntigato::Player>& players);
    /// The same players again; the game's rules say who starts, unless it began from a position.
    void rematch();
    void resume(const puntigato::Match& match);
    /// Starts a new game from the position on show, so that the old one keeps its later moves.
    void branch();
    /// For a game that goes its own way from the file that it was read from. It emits nothing.
    void takeNewId() { m_match.header.id = Header::newId(); }
    void close();
    /// The machine waits while nobody is watching.
    void setPaused(bool paused);

    /// A person's move. These return whether it was played, and emit `refused` if not.
    bool submit(puntigato::Move move);
    /// A move, or the words for resigning in any language.
    bool submitText(const QString& text);
    bool resign();
    /// Moves for a person whose time ran out, as the game's usual machine would.
    bool playForPerson();

    /// Back to the last decision that a person made, which may be a resignation.
    void undo();
    /// Forward to the next one.
    void redo();
    /// Shows the position after that many plies, and changes nothing else.
    void lookAt(int ply);
    void lookAtLast() { lookAt(record().cursor()); }

signals:
    /// Another game is on the table, new or resumed.
    void gameStarted();
    // After either there is something new to save.
    void recordChanged();
    void playersChanged();
    void positionChanged();
    void scoresChanged();
    void turnChanged(puntigato::Seat seat);
    void gameEnded(const puntigato::Outcome& outcome);
    /// Follows the signals above when the change was a move.
    void moved(const puntigato::Ply& ply);
    void refused(const puntigato::Refusal& refusal);

private:
    enum class State { Closed, Paused, Playing };
    enum class Change { View, Record };

    Match deal(const Setup& setup, Seat inRotation);
    void beginNew(Match match);
    void begin(Match match, Change change);
    void seek(int cursor);
    void play(Move move);
    bool refuse(Refusal refusal);
    void publish(Change change);
    void askMachine();
    Pace::Duration machinesDelay() const;
    std::optional<Refusal> whyNobodyMayMove() const;
    std::optional<int> undoTarget() const;
    bool isPersons(int ply) const { return !setup().players[record().plies()[ply].seat].isMachine(); }

    State m_state = State::Closed;
    Match m_match;
    Tally m_earlierGames;
    PositionPtr m_shown;
    int m_shownPly = 0;
    Random m_random;
    Pace m_pace;
    /// Grows with every change. A reply or a timer from an older revision is dropped.
    quint64 m_revision = 0;
    EngineRunner m_runner;
};

} // namespace puntigato
