#pragma once

#include "school/records/results.h"

#include <QDate>
#include <QString>

namespace puntigato {

/// The state of a class that applies only to this computer. docs/reference/classes.md describes its file.
struct LocalClassState {
    /// The last file of results that this computer handed in. The computer cannot decrypt that file, so it
    /// notes here what the file held.
    struct HandedInFile {
        QString name{};                          ///< The file's name.
        QString key{};                           ///< The key that the file was sealed for, as text.
        QMap<QString, ResultsInventory> items{}; ///< The results that the file held, by pupil id.
    };

    /// Whether release 2 created the class on this computer. If so, the class is given a key when it is first
    /// loaded.
    bool wasCreatedHereByRelease2 = false;
    QString resultsFolder{}; ///< The folder where the class file was last opened or saved.
    HandedInFile handedIn{};
    QString salt{}; ///< A random text, from which this computer's id in its results is derived.
    /// The day when the user hid the class on this computer. A hidden class is erased `Bin::daysKept` days
    /// later. The date is invalid if the class is not hidden.
    QDate dismissedOn{};
    QString classFile{};          ///< The path at which the class file was last opened or saved.
    bool hasUnsentResults = true; ///< Whether there may be results that have not been handed in.
    QString roomAddress{}; ///< The network address at which this computer last entered the class's room.
};

QByteArray encodeLocalClassState(const LocalClassState& localState);
/// Parses the file that stores a `LocalClassState`. Throws a Problem if the file is not valid.
LocalClassState decodeLocalClassState(const QByteArray& bytes);
/// Reads the INI file in which release 2 stored these settings. Throws a Problem.
LocalClassState readLocalClassStateOfRelease2(const QString& path);

} // namespace puntigato
