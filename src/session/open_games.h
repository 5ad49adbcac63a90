#pragma once

#include "session/analysis_session.h"

namespace puntigato {

/// Makes the window's sessions, and sees to it that no file has two. Of those that no page holds, it keeps
/// open only the last game and the last analysis.
class OpenGames : public QObject {
    Q_OBJECT

public:
    /// The first game has exactly these draws, and the others follow from them.
    OpenGames(SavedGames& saved, Random random) : m_saved(saved), m_random(std::move(random)) {}

    SavedGames& saved() const { return m_saved; }
    /// Played here or in a room.
    QList<GamePtr> games() const;
    /// The game here that was last opened or shown; null if there is none.
    GamePtr lastGame() const { return m_lastGame && m_lastGame->isOpen() ? m_lastGame : nullptr; }
    void noteShown(const GamePtr& game);
    /// In every open game, and for good in each that starts from now on.
    void setBarred(const std::set<Help>& barred);

    /// As `Referee::start`.
    GamePtr start(const Setup& setup, Seat inRotation = 0);
    GamePtr start(const Match& match);
    GamePtr resume(const OpenedGame& opened);
    /// An empty session, for a room to deal its games to.
    GamePtr makeGame();

    /// The session that has the file open already, or else a new one; or the text of a notation. Throws a
    /// Problem.
    std::variant<GamePtr, AnalysisPtr, QString> open(const QString& path);

    /// At that ply. Before the game is over it counts as a hint. A room's game is analysed in a scratch copy.
    AnalysisPtr analyse(const GamePtr& game, int ply);
    /// A scratch copy of something that is kept elsewhere, at that ply of its main line.
    AnalysisPtr analyseCopy(const Match& match, int ply);
    AnalysisPtr analyseBlank();
    /// The analysis that was last opened, pasted or begun blank, if no game has begun since; or else a blank
    /// one.
    AnalysisPtr lastOrBlankAnalysis();
    /// For an analysis or an exercise that is kept nowhere else, and so gets its file at once.
    AnalysisPtr keep(Match document);

signals:
    /// In any session, as `Referee::gameEnded`.
    void gameEnded(const puntigato::Match& match);
    /// A person has made their first move in it since it was opened.
    void gameBegun(const puntigato::Match& match);
    void sessionClosed();

private:
    template <typename Kind, typename... Arguments>
    std::shared_ptr<Kind> make(Arguments&&... arguments);
    template <typename Kind>
    QList<std::shared_ptr<Kind>> all() const;
    GamePtr makeForHere();

    SavedGames& m_saved;
    Random m_random;
    std::set<Help> m_barred;
    std::vector<std::weak_ptr<Session>> m_sessions;
    GamePtr m_lastGame;
    AnalysisPtr m_lastAnalysis;
};

} // namespace puntigato
