#pragma once

#include "model/course/course.h"
#include "model/storage/files.h"

#include <QSet>

namespace puntigato {

/// Which exercises have been solved, kept in a file that docs/saved-games.md describes.
class Progress {
public:
    explicit Progress(QString path);
    /// Tries once more to write what is left.
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    bool isSolved(const Exercise& exercise) const { return m_solved.contains(exercise.id); }
    int solvedIn(const Unit& unit) const;
    /// The first that is not solved, or 0 if all are.
    int nextIn(const Unit& unit) const;
    /// The first unit that is not finished; null if there is none.
    const Unit* nextUnit() const;

    /// Adds to whatever the file holds by now. One that cannot be read is first moved aside.
    void markSolved(const Exercise& exercise);
    /// Starts the course again. The file is moved aside too.
    void clear();
    /// Why the file could not be read or written, in the current language; empty if all is well.
    QString trouble() const;

private:
    /// Throws a Problem.
    QSet<QString> read() const;
    /// Returns whether the file, if there is one, could be read.
    bool reload();
    void write();
    bool moveAside();

    QString m_path;
    QSet<QString> m_solved;
    QSet<QString> m_unwritten; ///< The rest is the file's, which another running copy may have cleared.
    std::optional<WriteFault> m_writeFault;
};

} // namespace puntigato
