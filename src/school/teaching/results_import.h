#pragma once

#include "school/classroom/class_folder.h"

#include <atomic>
#include <functional>

namespace puntigato {

/// The outcome of importing files of results.
struct ImportOutcome {
    /// A file that was not imported, and why.
    struct Refusal {
        QString file;
        QString cause;
    };

    int files = 0;          ///< How many files were imported.
    QSet<QString> pupils{}; ///< The ids of the pupils who had results in the files.
    /// The ids of pupils in the files who have never been in the class. Their results were left out.
    QSet<QString> unknownPupils{};
    /// How many files were not encrypted. Their results wait for the teacher, since anyone could have typed
    /// them.
    int unencryptedFiles = 0;
    QList<Refusal> refused{};
    /// A copy of the class that came with the results, and has pupils or tasks that are unknown here.
    std::optional<ClassCopy> copyToRecoverFrom{};
    QStringList recoveryNotes{}; ///< A sentence for each pupil or task recovered from that copy.
    QString writeError{};        ///< Why some of the results could not be stored. Empty if all were.
};

/// On the teacher's computer, merges into the class a file of results, or all those of a folder and its
/// subfolders. Any thread may call it. It returns early once `stop` is set. Before each file, it calls
/// `progress` with the number of files done and the total.
ImportOutcome importResults(const QString& path, const SchoolClass& group, const ClassFolder& classFolder,
                            const std::atomic<bool>* stop = nullptr,
                            const std::function<void(int, int)>& progress = {});

} // namespace puntigato
