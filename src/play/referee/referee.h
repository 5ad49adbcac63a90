#pragma once

#include "play/referee/machine.h"
#include "play/referee/match.h"
#include "play/referee/pace.h"
#include "play/referee/tally.h"

#include <QMap>
#include <QObject>

namespace puntigato {

/// Runs a game, lesson or review for any front end. For each move, the referee asks the `Occupant` of the
/// seat whose turn it is, checks the answer and adds it to the record. No other class writes the record.
/// Signals are emitted only after the state is fully updated, in the order in which they are declared.
class Referee : public QObject {
    Q_OBJECT

public:
    /// Pauses the game for this object's lifetime. Nobody is asked for a move during a pause.
    class Pause {
    public:
        explicit Pause(Referee& referee) : m_referee(referee) { m_referee.adjustPauseCount(1); }
        ~Pause() { m_referee.adjustPauseCount(-1); }
        Q_DISABLE_COPY_MOVE(Pause)

    private:
        Referee& m_referee;
    };

    explicit Referee(Random random, QObject* parent = nullptr);

    /// False until a game starts, and after `close()`.
    bool hasGame() const { return m_hasGame; }
    bool isPaused() const { return m_pauseCount > 0; }
    const Match& match() const { return m_match; }
    const Setup& setup() const { return m_match.setup; }
    const GameRecord& record() const { return m_match.record; }
    const PositionPtr& position() const { return record().position(); }
    SeatAndPly turn() const { return {position()->turn(), record().ply()}; }
    /// The results of this series of rematches, including the current game if it is over.
    SeriesTally tally() const;

    /// Whether a person at this computer plays the seat.
    bool isHere(Seat seat) const;
    /// Whether a game is in progress and a person at this computer is to move.
    bool awaitsPerson() const { return !whyNobodyHereMayMove(); }
    /// The seat that would lose if `resign` were called now, or nothing if nobody may resign. If just one
    /// person plays at this computer, returns that person's seat. If two people here play each other, returns
    /// the seat to move. If several people here play in a game with more than two seats, none of them may
    /// resign, since that would end the game for the others.
    std::optional<Seat> whoMayResign() const;
    /// Whether this kind of help may be used now. Even if hints are forbidden, they are allowed once the game
    /// is over.
    bool allows(Help help) const {
        return !(m_match.barred.contains(help) || m_barredHelp.contains(help)) ||
               (help == Help::Hint && position()->isOver());
    }
    bool canUndo() const { return plyToUndoTo().has_value(); }
    bool canRedo() const { return !m_remoteReferee && record().ply() < record().size(); }
    bool canRematch() const;
    /// The host's referee, if this is a network game. Otherwise null.
    const RemoteReferee* remoteReferee() const { return m_remoteReferee; }

    MachinePace pace() const { return m_pace; }
    void setPace(MachinePace pace) { m_pace = pace; }
    /// Tells the referee whether the user can see the game. The game is paused while it is not visible.
    /// Initially it counts as visible.
    void setVisibleToUser(bool isVisible);
    /// Forbids these kinds of help, in place of those that an earlier call forbade. For the game that is
    /// already in progress, the ban lasts only until a later call lifts it. A game that starts during the ban
    /// keeps the ban for good, because the ban is copied into that game's `Match::barred`.
    void setBarred(const std::set<Help>& barred);
    /// Has `occupant` make the seat's moves, instead of the person or machine that the set-up names. Passing
    /// null restores the usual occupant.
    void setOccupant(Seat seat, Occupant* occupant);

    /// Starts a new game, and clears the tally of rematches. In Puntito, `startingSeat` moves first. In Tres
    /// en raya, seat 0 always moves first, so the player in `startingSeat` is moved to seat 0 if both players
    /// are people. In Gato, the dice decide.
    void start(const Setup& setup, Seat startingSeat = 0);
    /// Starts the prepared `match` as a new game, and clears the tally of rematches. The match gets a new id
    /// and new dates. To continue a saved match, use `resume`.
    void start(const Match& match);
    /// Changes the players' names, colours or levels. The number of seats must not change, and the game
    /// continues from its current position.
    void setPlayers(const QList<Player>& players);
    /// Starts another game with the same players. If the current game began from a custom position, the new
    /// game begins from that position too. Otherwise the game's rules say who starts.
    void rematch();
    /// Continues an existing match, which keeps its id and dates.
    void resume(const Match& match);
    /// Starts showing a network game, whose moves the room's host decides. `remoteReferee` must stay alive
    /// until another game begins or `close` is called.
    void startNetworkGame(const Match& match, RemoteReferee& remoteReferee);
    /// Starts a new game that copies the current game up to `ply`. The old game keeps its later moves.
    void startCopyUpTo(int ply);
    /// Gives the match a new id, without emitting a signal. Call it before the match is saved as a copy, so
    /// that the copy and the original have different ids.
    void assignNewId() { m_match.header.id = MatchHeader::newId(); }
    /// Records help that the referee cannot detect itself, such as a hint. Does nothing once the game is
    /// over.
    void recordHelpUsed(Help help);
    /// Stores the remaining time of a seat that has a clock.
    void setTimeLeft(Seat seat, std::chrono::milliseconds time);
    /// Replaces this game's variations, annotations, title, question and extra positions with those from an
    /// analysis of the game. `tree` must have been derived from this game's current tree.
    void setNotes(MoveTree tree, MatchTopic topic, std::vector<Match> extraPositions);
    /// Leaves the current game, so that `hasGame` is false and nobody is asked for a move.
    void close();

    /// Plays an occupant's move. Returns the refusal if the move is not accepted, and then nothing changes.
    std::optional<Refusal> play(SeatAndPly turn, Move move);
    // `submit`, `submitText`, `resign` and `playForPerson` act for the people at this computer. Each returns
    // whether it succeeded, and emits `refused` if the action was refused.
    bool submit(const MoveOrRefusal& parsedMove);
    /// Plays the move that a person typed. If the text is a phrase such as "me rindo", in any language,
    /// resigns instead.
    bool submitText(const QString& text);
    bool resign();
    /// Plays a move in place of the person who is to move, for when that person has taken too long. The
    /// machine chooses the move, at the game's default level.
    bool playForPerson();
    /// Ends the game because the clock of the player to move has run out. This cannot be undone.
    void loseOnTime();

    /// Takes back the last move or resignation by a person at this computer, and any moves after it.
    void undo();
    /// Replays undone moves, up to the next turn of a person at this computer.
    void redo();
    /// Replaces the record, and continues play from the new record's position. The new record must have the
    /// same `Table` (game, board, seats and start) as the old one.
    void setRecord(const GameRecord& record);

signals:
    /// Emitted when a game has begun or has been resumed.
    void gameStarted();
    void gameClosed();
    // The five signals from `playersChanged` to `recordChanged` each mean that the match has changed and
    // needs to be saved.
    void playersChanged();
    void helpUsed();
    void timeLeftChanged();
    void notesChanged();
    void recordChanged();
    void positionChanged();
    void moved(const puntigato::Ply& ply);
    void scoresChanged();
    /// Emitted when the position has changed and the game is not over. The seat to move may be the same as
    /// before.
    void turnChanged();
    /// Emitted when the game ends. It is not emitted for an analysis, or for a game that was already over
    /// when it was resumed.
    void gameEnded(const puntigato::Outcome& outcome);

    void refused(const puntigato::Refusal& refusal);
    void pauseChanged();
    /// Emitted when an action (undo, resign, hint or rematch) may have become allowed or forbidden.
    void permissionsChanged();

private:
    /// The kind of change that `notifyAndRequestMove` announces. `Resumed`: an existing match was opened.
    /// `Move`: one move was played. `Record`: the record changed in any other way, such as by an undo.
    enum class Change { Resumed, Record, Move };

    /// Creates the match for a new game, choosing who starts and the starting position.
    Match newMatch(Setup setup, Seat startingSeat);
    void beginMatch(Match match, Change change, RemoteReferee* remoteReferee = nullptr);
    void assignOccupants();
    /// Plays the move. In a network game, sends the move to the host instead.
    std::optional<Refusal> playOrPropose(Move move);
    void undoOrRedoTo(int ply);
    /// Emits `refused`, and returns false.
    bool refuse(Refusal refusal);
    /// Emits the signals for the change, and then asks for the next move.
    void notifyAndRequestMove(Change change);
    void adjustPauseCount(int difference);
    /// Cancels any pending request for a move, and then asks the occupant who is to move, if the game is
    /// running.
    void requestNextMove();
    std::optional<Refusal> whyNobodyHereMayMove() const;
    std::optional<int> plyToUndoTo() const;

    Match m_match;
    /// The results of the earlier games in this series of rematches.
    SeriesTally m_tallyOfEarlierGames;
    bool m_hasGame = false;
    bool m_isVisibleToUser = true;
    int m_pauseCount = 0;
    Random m_random;
    MachinePace m_pace;
    /// The kinds of help that `setBarred` has forbidden.
    std::set<Help> m_barredHelp;
    RemoteReferee* m_remoteReferee = nullptr;
    PersonHere m_personHere;
    PersonElsewhere m_personElsewhere;
    Machine m_machine{m_random};
    QList<Occupant*> m_occupants; ///< One for each seat.
    /// The occupants that `setOccupant` has put in place of the usual ones.
    QMap<Seat, Occupant*> m_occupantOverrides;
    Occupant* m_awaitedOccupant = nullptr; ///< The occupant whose move is awaited, if any.
};

} // namespace puntigato
