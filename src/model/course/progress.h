#pragma once

#include "model/course/course.h"
#include "model/storage/files.h"
#include <QSet>

namespace puntigato {

/// Which exercises one person has solved, kept in a file that docs/saved-games.md describes.
class Progress {
public:
    static constexpr int mostStars = 3;

    /// `merged` are the files of those who were merged into this person. They count too, and are not written.
    explicit Progress(QString path, QStringList merged = {});
    /// Tries once more to write what is left.
    ~Progress();
    Q_DISABLE_COPY_MOVE(Progress)

    bool isEmpty() const { return m_solved.isEmpty() && m_solvedByMerged.isEmpty(); }
    bool isSolved(const Exercise& exercise) const {
        return m_solved.contains(exercise.id) || m_solvedByMerged.contains(exercise.id);
    }
    int solvedIn(const Unit& unit) const;
    /// One for starting it, two for half of it if that is more than one exercise, and three for all.
    int starsIn(const Unit& unit) const;
    /// The first that is not solved, or 0 if all are.
    int nextIn(const Unit& unit) const;
    /// The first unit that is not finished; null if there is none.
    const Unit* nextUnit() const;

    // Both add to whatever the file holds by now. One that cannot be read is first moved aside.
    void markSolved(const Exercise& exercise) { add({exercise.id}); }
    void copyFrom(const Progress& other) { add(other.m_solved); }
    /// Starts the course again. The files are moved aside too.
    void clear();
    /// Why a file could not be read or written, in the current language; empty if all is well.
    QString trouble() const;

private:
    /// Returns whether the file, if there is one, could be read.
    bool reload();
    void add(const QSet<QString>& ids);

    QString m_path;
    QStringList m_merged;
    QSet<QString> m_solved;
    QSet<QString> m_solvedByMerged;
    QSet<QString> m_unwritten; ///< The rest is the file's, which another running copy may have cleared.
    std::optional<WriteFault> m_writeFault;
};

} // namespace puntigato
