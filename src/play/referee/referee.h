#pragma once

#include "play/referee/machine.h"
#include "play/referee/match.h"
#include "play/referee/pace.h"
#include "play/referee/tally.h"

#include <QMap>
#include <QObject>

namespace puntigato {

/// The one play loop, for games, lessons and reviews, in any front end. It asks whoever is to move, and is
/// the only writer of the record. Signals come once the state is whole, in the order in which they are
/// declared.
class Referee : public QObject {
    Q_OBJECT

public:
    /// Nobody is asked for a move while one of these lasts.
    class Pause {
    public:
        explicit Pause(Referee& referee) : m_referee(referee) { m_referee.countPauses(1); }
        ~Pause() { m_referee.countPauses(-1); }
        Q_DISABLE_COPY_MOVE(Pause)

    private:
        Referee& m_referee;
    };

    explicit Referee(Random random, QObject* parent = nullptr);

    /// False until a game starts, and after `close()`.
    bool hasGame() const { return m_hasGame; }
    bool isPaused() const { return m_pauses > 0; }
    const Match& match() const { return m_match; }
    const Setup& setup() const { return m_match.setup; }
    const GameRecord& record() const { return m_match.record; }
    const PositionPtr& position() const { return record().position(); }
    Turn turn() const { return {position()->turn(), record().ply()}; }
    /// Counts this game too, while it stands ended.
    Tally tally() const;

    /// Whether a person at this computer plays the seat.
    bool isHere(Seat seat) const;
    bool awaitsPerson() const { return !whyNobodyHereMayMove(); }
    /// The only person here, or the mover of two. Among more, one could end the others' game.
    std::optional<Seat> whoMayResign() const;
    /// The coach is barred only until the game is over.
    bool allows(Help help) const {
        return !(m_match.barred.contains(help) || m_barred.contains(help)) ||
               (help == Help::Hint && position()->isOver());
    }
    bool canUndo() const { return undoTarget().has_value(); }
    bool canRedo() const { return !m_authority && record().ply() < record().size(); }
    bool canRematch() const;
    /// Null unless the game is decided elsewhere.
    const Authority* authority() const { return m_authority; }

    Pace pace() const { return m_pace; }
    void setPace(Pace pace) { m_pace = pace; }
    /// A game is paused for as long as nobody can see it. A referee begins as watched.
    void setWatched(bool watched);
    /// In the present game while they last, and for good in each game that starts from now on.
    void setBarred(const std::set<Help>& barred);
    /// In place of the person or the machine that the seat's player stands for, until it is set to null.
    void setOccupant(Seat seat, Occupant* occupant);

    /// Begins a new tally. `inRotation` starts, in a game where the players take turns at that. Where
    /// the first seat always starts, people change seats for it.
    void start(const Setup& setup, Seat inRotation = 0);
    /// A match that stands ready, and has no file yet.
    void start(const Match& match);
    /// Other names, colours or levels for the same seats. The game goes on as it stands.
    void setPlayers(const QList<Player>& players);
    /// The same players again; the game's rules say who starts, unless it began from a position.
    void rematch();
    void resume(const Match& match);
    /// A game that is decided elsewhere. The authority must last until another begins, or `close`.
    void mirror(const Match& match, Authority& authority);
    /// Starts a new game from that ply, so that the old one keeps its later moves.
    void branch(int ply);
    /// For a game that goes its own way from the file that it was read from. It emits nothing.
    void takeNewId() { m_match.header.id = Header::newId(); }
    /// For help that the referee does not see for itself. It counts only until the game is over.
    void noteHelp(Help help);
    /// For a seat that has a clock.
    void setTimeLeft(Seat seat, std::chrono::milliseconds time);
    /// Takes all that an analysis may add to a game. The tree must have come from this game's, as it stands.
    void setNotes(MoveTree tree, Topic topic, std::vector<Match> extraPositions);
    void close();

    /// An occupant's move. A refused one changes nothing.
    std::optional<Refusal> play(Turn turn, Move move);
    // From the people at this computer. These return whether it was done, and emit `refused` if not.
    bool submit(const Reading& reading);
    /// A move, or the words for resigning in any language.
    bool submitText(const QString& text);
    bool resign();
    /// Moves for a person whose time ran out, as the game's usual machine would.
    bool playForPerson();
    /// The mover's clock has run out. It cannot be undone.
    void loseOnTime();

    /// Back to the last decision that a person here made, which may be a resignation.
    void undo();
    /// Forward to the next one.
    void redo();
    /// Goes on from another record of the same table.
    void setRecord(const GameRecord& record);

signals:
    /// Another game is on the table, new or resumed.
    void gameStarted();
    void gameClosed();
    // After any of these there is something new to save.
    void playersChanged();
    void helpTaken();
    void timeSpent();
    void notesChanged();
    void recordChanged();
    void positionChanged();
    void moved(const puntigato::Ply& ply);
    void scoresChanged();
    /// Someone has a move to make: it may be the same seat again.
    void turnChanged();
    /// Not for a game that had ended before it was resumed, nor for an analysis.
    void gameEnded(const puntigato::Outcome& outcome);

    void refused(const puntigato::Refusal& refusal);
    void pauseChanged();
    /// What the authority takes, or what is barred, may have changed.
    void authorityChanged();

private:
    enum class Change { Resumed, Record, Move };

    Match deal(Setup setup, Seat inRotation);
    void begin(Match match, Change change, Authority* authority = nullptr);
    void seatOccupants();
    std::optional<Refusal> playOrPropose(Move move);
    void seek(int ply);
    bool refuse(Refusal refusal);
    void publish(Change change);
    void countPauses(int more);
    void askMover();
    std::optional<Refusal> whyNobodyHereMayMove() const;
    std::optional<int> undoTarget() const;

    Match m_match;
    Tally m_earlierGames;
    bool m_hasGame = false;
    bool m_isWatched = true;
    int m_pauses = 0;
    Random m_random;
    Pace m_pace;
    std::set<Help> m_barred;
    Authority* m_authority = nullptr;
    PersonHere m_person;
    PersonElsewhere m_elsewhere;
    Machine m_machine{m_random};
    QList<Occupant*> m_occupants;     ///< One for each seat.
    QMap<Seat, Occupant*> m_standIns; ///< From `setOccupant`.
    Occupant* m_asked = nullptr;
};

} // namespace puntigato
