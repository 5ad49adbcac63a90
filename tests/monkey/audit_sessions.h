#pragma once

#include "monkey/subject.h"

#include <map>

/// Checks of the open games and their files. Each throws a runtime_error that says what is wrong.
namespace puntigato::test {

/// Notices the moves that this computer sends to a room from now on. A move's seat does not tell who sent it,
/// since a pupil may change computers while it is on its way.
class MoveWatch : public QObject {
public:
    explicit MoveWatch(const net::Mirror& mirror);

    bool hasSeenOne() const { return m_hasSeenOne; }

private:
    bool m_isAwaiting;
    bool m_hasSeenOne = false;
};

/// Notices when a game's page is shown from now on, however briefly. One message from a room can uncover a
/// game, and the next can cover it again.
class ShowWatch : public QObject {
public:
    ShowWatch(const Router& router, const GameSession* game);

    bool hasSeenOne() const { return m_hasSeenOne; }

private:
    bool m_hasSeenOne = false;
};

/// A snapshot of an open game, taken at a moment when the game cannot be seen.
struct HiddenGame {
    /// A snapshot of every open game, except one that is on show and not covered.
    static QList<HiddenGame> allOf(const Subject& app);

    std::weak_ptr<GameSession> session;
    Match match;
    /// The class name of the page, dialog or menu that hides the game.
    QString behind;
    std::shared_ptr<ShowWatch> showings;
    std::shared_ptr<MoveWatch> moves{}; ///< Null unless the game is a room's.
};

/// Checks that no game went on while it was hidden. A room's game may go on, but this computer must not have
/// sent a move.
void auditWaiting(const QList<HiddenGame>& before, const QList<HiddenGame>& after);

/// What the file of an open game or analysis should hold.
struct ExpectedFile {
    /// One entry for each open game, and one for the analysis on show if it has a file.
    static QList<ExpectedFile> allOf(const Subject& app);

    QString path;     ///< Empty if the match has no file of its own.
    QString original; ///< The file that the match was read from, if it continues as a copy.
    Match match;
};

/// Checks that each file holds its match. Call it only once all pending writes have finished.
void auditFiles(const QList<ExpectedFile>& files);

/// Checks that an analysis gets a file as soon as anything is written or drawn in it.
class NoteAudit {
public:
    /// Call this after each step of the monkey.
    void check(const Subject& app);

private:
    /// What each analysis with no file held when it was first seen.
    std::map<std::weak_ptr<AnalysisSession>, QSet<QString>, std::owner_less<>> m_firstNotes;
};

} // namespace puntigato::test
