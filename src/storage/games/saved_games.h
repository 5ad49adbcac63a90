#pragma once

#include "storage/games/save_queue.h"

namespace puntigato {

/// A match as it was read, and the way to go on saving it.
struct OpenedGame {
    Match match;
    std::shared_ptr<Claim> claim{}; ///< Null unless it goes on in the file that it was read from.
    QString original{};             ///< The file that it was read from, if it goes on as a copy of that.
};

/// All the games that this running copy keeps: their folder, and the one queue that writes them.
class SavedGames : public QObject {
    Q_OBJECT

public:
    explicit SavedGames(GameFolder folder, SaveQueue::Disk disk = {});

    const GameFolder& folder() const { return m_folder; }

    /// A game goes on in place if it is in games/, can be written and no other running copy holds it, and
    /// otherwise as a copy. A file from elsewhere that is not meant as a saved game gives its text instead.
    /// Throws a Problem.
    std::variant<OpenedGame, QString> read(const QString& path,
                                           const std::atomic<bool>* interruption = nullptr);
    /// Writes the match there once. Throws a Problem.
    void writeCopy(const QString& path, const SaveQueue::Job& game);
    /// Lets go of a file that is about to be deleted. Whoever has its game open closes it.
    void release(const QString& path);

    // Any thread may call these two.
    /// Returns once every game has been written, or has failed again.
    void waitForDisk() { m_queue.flush(); }
    /// The games whose files lack their last moves, the last played first. `read` takes their paths.
    QList<SaveQueue::Job> unsaved() const { return m_queue.unwritten(); }

    /// The unsaved games that are on no other disk either.
    QList<SaveQueue::Job> atRisk() const;
    /// Writes the first game at risk there, and the others beside it with numbers. Throws a Problem.
    void rescue(const QString& path);

signals:
    /// As SaveQueue::failed.
    void savingFailed(puntigato::WriteFault fault, const QString& path);
    void savingResumed();
    void released(const QString& path);

private:
    friend class GameFile; // Nothing else may queue a write.

    OpenedGame readOwn(const QString& path, const std::atomic<bool>* interruption);

    GameFolder m_folder;
    SaveQueue m_queue;
};

/// The notice of a failing disk, which says whether the file is that of the game on show.
QString savingNotice(WriteFault fault, const QString& path, const QString& pathOnShow);

} // namespace puntigato
