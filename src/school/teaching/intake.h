#pragma once

#include "school/classroom/class_folder.h"

#include <atomic>

namespace puntigato {

/// How taking in files of results went.
struct Intake {
    struct Refusal {
        QString file;
        QString cause;
    };

    int files = 0;
    QSet<QString> pupils{};    ///< Who had something in them.
    QSet<QString> strangers{}; ///< The ids in them that the class has never had. Their results were left out.
    int unsealed = 0; ///< Files whose results wait for the teacher, since anyone could have typed them.
    QList<Refusal> refused{};
    /// A copy of the class that came with them, and has pupils or tasks that are unknown here.
    std::optional<ClassCopy> fullerCopy{};
    QStringList recalled{}; ///< A sentence for each of those that has been taken back.
    QString trouble{};      ///< Why some of it could not be kept.
};

/// Merges a file of results, or all those of a folder and of the folders inside it, into a class that is
/// taught here. Any thread may call it. Once `stop` is set, it is cut short.
Intake takeIn(const QString& path, const SchoolClass& group, const ClassFolder& kept,
              const std::atomic<bool>* stop = nullptr);

} // namespace puntigato
