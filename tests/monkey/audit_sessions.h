#pragma once

#include "monkey/subject.h"

#include <map>

/// What must hold of the open games and their files. Each audit throws a runtime_error that says what does
/// not.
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

/// A game at a moment when it cannot be seen.
struct HiddenGame {
    /// All the open games but one that is on show.
    static QList<HiddenGame> allOf(const Subject& app);

    std::weak_ptr<GameSession> session;
    Match match;
    QString behind;
    std::shared_ptr<MoveWatch> moves{}; ///< Null unless the game is a room's.
};

/// A game waits while it cannot be seen. A room's goes on, but not by this computer's doing.
void auditWaiting(const QList<HiddenGame>& before, const QList<HiddenGame>& after);

/// What the disk should have of an open game or analysis.
struct ExpectedFile {
    /// For each open game, and for the analysis on show.
    static QList<ExpectedFile> allOf(const Subject& app);

    QString path;     ///< Empty if it has no file of its own.
    QString original; ///< The file that it was read from, if it goes on as a copy of that.
    Match match;
};

/// All must have been written by now.
void auditFiles(const QList<ExpectedFile>& files);

/// An analysis must get its file as soon as anything is written or drawn in it.
class NoteAudit {
public:
    /// After each step.
    void check(const Subject& app);

private:
    /// What each analysis with no file held when it was first seen.
    std::map<std::weak_ptr<AnalysisSession>, QSet<QString>, std::owner_less<>> m_firstNotes;
};

} // namespace puntigato::test
