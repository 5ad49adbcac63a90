#pragma once

#include "model/play/referee.h"
#include "model/storage/save_queue.h"

namespace puntigato {

/// Keeps each of a referee's games in a file of its own, after every move, and opens them again. A game
/// that no person has touched gets none.
class Autosaver : public QObject {
    Q_OBJECT

public:
    Autosaver(Referee& referee, GameFolder folder, SaveQueue::Disk disk = {});

    const GameFolder& folder() const { return m_folder; }
    /// Where the present game is kept; empty until there is something to keep.
    QString path() const { return m_claim ? m_claim->path() : QString(); }
    /// The file that the present game was opened from, if it goes on as a copy of it.
    const QString& original() const { return m_original; }

    /// Hands the referee a saved game: in place if it is in games/, can be written and no other running copy
    /// holds it, and otherwise as a copy. Throws a Problem, and then the present game is untouched.
    /// If a file from elsewhere is not meant as a saved game, it returns its text instead.
    std::optional<QString> open(const QString& path, const std::atomic<bool>* interruption = nullptr);
    /// Writes the present game there once. Throws a Problem.
    void saveAs(const QString& path);
    /// Lets go of this file, ending its game if it is the present one.
    void release(const QString& path);
    /// Ends the present game, which stays in its file.
    void closeGame();
    /// For a room's game that has just begun on the referee: it has one file, however often that happens.
    /// `open` goes on from such a file only as a copy, since the room may write it again.
    void keepAsMirror(const QString& identity);

    /// Whether that is how the present game was opened, and nothing has been played since.
    bool isCopyOfMirror() const { return !m_claim && GameFolder::isMirror(m_original); }

    // Any thread may call these two.
    /// Returns once every game has been written, or has failed again.
    void waitForDisk() { m_queue.flush(); }
    /// The games whose files lack their last moves, the last played first. `open` takes their paths.
    QList<SaveQueue::Job> unsaved() const { return m_queue.unwritten(); }

    /// Those of them that are on no other disk either.
    QList<SaveQueue::Job> atRisk() const;
    /// Writes the first of those there, and the others beside it with numbers. Throws a Problem.
    void rescue(const QString& path);

signals:
    /// As SaveQueue::failed.
    void savingFailed(puntigato::WriteFault fault, const QString& path);
    void savingResumed();

private:
    void openOwn(const QString& path, const std::atomic<bool>* interruption);
    void save();
    void resume(const Match& match, std::shared_ptr<Claim> claim, const QString& original);
    void writeCopy(const QString& path, const Match& match, Claim* claim);

    Referee& m_referee;
    GameFolder m_folder;
    std::shared_ptr<Claim> m_claim;
    QString m_original;
    QString m_mirrorPath;
    SaveQueue m_queue;
};

/// The notice of a failing disk, which says whether the file is the present game's.
QString savingNotice(const Autosaver& autosaver, WriteFault fault, const QString& path);

} // namespace puntigato
