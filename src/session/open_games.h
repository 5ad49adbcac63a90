#pragma once

#include "session/analysis_session.h"

namespace puntigato {

/// Creates the window's sessions, and makes sure that no file is open in two of them. A session ends when its
/// last shared pointer goes. This class keeps one to the last game and one to the last analysis.
class OpenGames : public QObject {
    Q_OBJECT

public:
    /// `random` is the source of randomness for the first game. Each later game gets a seed derived from it.
    OpenGames(SavedGames& saved, Random random) : m_saved(saved), m_random(std::move(random)) {}

    SavedGames& saved() const { return m_saved; }
    /// The open games, whether they are played here or in a room.
    QList<GamePtr> games() const;
    /// The local game that was last opened or shown; null if there is none.
    GamePtr lastGame() const { return m_lastGame && m_lastGame->isOpen() ? m_lastGame : nullptr; }
    /// Records that the game is on screen, which makes it `lastGame` unless it is played in a room.
    void noteShown(const GamePtr& game);
    /// Forbids these kinds of help in the open games, until the next call. Games that start in the meantime
    /// have them forbidden permanently.
    void setBarred(const std::set<Help>& barred);

    /// Starts a game on this computer in a new session, which becomes `lastGame`. `Referee::start` explains
    /// the parameters.
    GamePtr start(const Setup& setup, Seat startingSeat = 0);
    GamePtr start(const Match& match);
    GamePtr resume(const OpenedGame& opened);
    /// A session with no game yet, in which a room will start its games.
    GamePtr makeGame();

    /// Opens a file, and returns its session. If a session already has the file open, that session is
    /// returned. If the file holds a game or position as text (a notation) instead of a saved game, the text
    /// is returned. Throws a Problem.
    std::variant<GamePtr, AnalysisPtr, QString> open(const QString& path);

    /// Opens the game's analysis at that ply. Before the game is over, this counts as a hint. A room's game
    /// is analysed in a scratch copy.
    AnalysisPtr analyse(const GamePtr& game, int ply);
    /// Analyses a scratch copy of a match that is kept elsewhere, starting at that ply of its main line.
    AnalysisPtr analyseCopy(const Match& match, int ply);
    AnalysisPtr analyseBlank();
    /// The analysis that was last opened, pasted or started from a blank board. If there is none, or a game
    /// has begun since, a new blank analysis is returned.
    AnalysisPtr lastOrBlankAnalysis();
    /// Opens an analysis or an exercise that is kept nowhere else, and saves it to a new file at once.
    AnalysisPtr openAndSave(Match document);

signals:
    /// Emitted when the game of any session has ended.
    void gameEnded(const puntigato::Match& match);
    /// Emitted when a game has been opened from its file in the games folder.
    void savedGameOpened(const puntigato::Match& match);
    /// Emitted once for each game, at the first move after which `Match::personHasMoved` is true.
    void gameBegun(const puntigato::Match& match);
    void sessionClosed();

private:
    template <typename Kind, typename... Arguments>
    std::shared_ptr<Kind> make(Arguments&&... arguments);
    template <typename Kind>
    QList<std::shared_ptr<Kind>> all() const;
    GamePtr makeLocalGame();

    SavedGames& m_saved;
    Random m_random;
    std::set<Help> m_barred;
    std::vector<std::weak_ptr<Session>> m_sessions;
    GamePtr m_lastGame;
    AnalysisPtr m_lastAnalysis;
};

} // namespace puntigato
