#pragma once

#include "school/records/results.h"

#include <QDate>
#include <QString>

namespace puntigato {

/// What holds of a class on this computer alone. docs/reference/classes.md describes its file.
struct ClassHere {
    /// The last file of results that this computer left. It cannot read that file, so it notes what it held.
    struct HandedIn {
        QString name{};
        QString key{};                    ///< The text of the one that it was sealed for.
        QMap<QString, Inventory> items{}; ///< By pupils.
    };

    bool wasMadeHere = false; ///< By release 2. Such a class is given a key, if it has none yet.
    QString resultsFolder{};  ///< Where the class file was last opened or saved.
    HandedIn handedIn{};
    QString salt{};        ///< Random. The id under which this computer hands in results is made from it.
    QDate dismissed{};     ///< When the class was taken off this computer, where it waits to be erased.
    QString classFile{};   ///< The path at which it was last opened or saved.
    bool hasNews = true;   ///< Whether there may be results that have not been handed in.
    QString roomAddress{}; ///< Where this computer last entered the class's room.
};

QByteArray encodeClassHere(const ClassHere& here);
/// Throws a Problem.
ClassHere decodeClassHere(const QByteArray& bytes);
/// Reads the INI file in which release 2 kept it. Throws a Problem.
ClassHere readClassHereOfRelease2(const QString& path);

} // namespace puntigato
