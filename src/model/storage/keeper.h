#pragma once

#include "model/play/referee.h"
#include "model/storage/save_queue.h"

#include <QSet>

namespace puntigato {

/// Keeps each of a referee's games in a file of its own, after every move, and opens them again.
class Keeper : public QObject {
    Q_OBJECT

public:
    Keeper(Referee& referee, GameFolder folder, SaveQueue::Disk disk = {});

    const GameFolder& folder() const { return m_folder; }
    /// Where the present game is kept; empty until there is something to keep.
    QString path() const { return m_claim ? m_claim->path() : QString(); }
    /// The file that the present game was opened from, if it goes on as a copy of it.
    const QString& original() const { return m_original; }

    /// Hands the referee a saved game: in place if it is in games/, can be written and no other running copy
    /// holds it, and otherwise as a copy. Throws a Problem, and then the present game is untouched.
    void open(const QString& path);
    /// Writes the present game there once. Throws a Problem.
    void saveAs(const QString& path);
    /// Lets go of this file, ending its game if it is the present one.
    void release(const QString& path);
    /// Returns once every game has been written, or has failed again. Any thread may call it.
    void waitForDisk() { m_queue.flush(); }
    /// Whether any game has moves that are on no disk yet.
    bool wouldLoseMoves() const;

signals:
    /// Once, until `savingResumed`.
    void savingFailed(puntigato::WriteFault fault, const QString& path);
    void savingResumed();

private:
    void save();
    void resume(const Match& match, std::shared_ptr<Claim> claim, const QString& original);

    Referee& m_referee;
    GameFolder m_folder;
    std::shared_ptr<Claim> m_claim;
    QString m_original;
    QSet<QString> m_savedElsewhere; ///< The games that have not changed since `saveAs`.
    SaveQueue m_queue;
};

/// The one notice that a failing disk gets.
QString savingNotice(WriteFault fault, const QString& path);

} // namespace puntigato
