#pragma once

#include <QString>

namespace puntigato {

/// What holds of a class on this computer alone. docs/classes.md describes its file.
struct ClassHere {
    bool isTaught = false;     ///< It was made here, and did not come in a file.
    QString resultsFolder{};   ///< Where the class file was last opened or saved, or results were last left.
    QString lastResultsFile{}; ///< The name of the last file of results that this computer left.
};

QByteArray encodeClassHere(const ClassHere& here);
/// Throws a Problem.
ClassHere decodeClassHere(const QByteArray& bytes);
/// Reads the INI file in which release 2 kept it. Throws a Problem.
ClassHere readClassHereOfRelease2(const QString& path);

} // namespace puntigato
