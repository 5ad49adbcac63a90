#pragma once

#include "school/classroom/class_folder.h"

/// The folder, on a USB stick or shared, where each computer leaves its results for the teacher.
namespace puntigato {

/// Where the class file was last opened or saved, or results were last left. Empty if that is not there now.
QString usualResultsFolder(const ClassFolder& kept);
void rememberResultsFolder(const ClassFolder& kept, const QString& folder);

/// Returns the new file, which replaces the last that this computer left there. Throws a Problem.
QString handIn(const Results& results, const ClassFolder& kept, const QString& folder);

struct Intake {
    struct Refusal {
        QString file;
        QString cause;
    };

    int files = 0;
    QSet<QString> pupils{}; ///< Who had something in them.
    QList<Refusal> refused{};
    QString trouble{}; ///< Why some of it could not be kept.
};

/// Merges a file of results, or all those of a folder, into the class. Any thread may call it. Once `stop` is
/// set, it is cut short.
Intake takeIn(const QString& path, const SchoolClass& group, const ClassFolder& kept,
              const std::atomic<bool>* stop = nullptr);

} // namespace puntigato
