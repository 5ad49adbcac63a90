#include "storage/disk/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace puntigato {

UserFolders userFolders() {
    QDir top(QCoreApplication::applicationDirPath());
    if (top.dirName() == "libexec") // In the Linux archive, what the user opens is a launcher one folder up.
        top.cdUp();
    // Windows hides file extensions, so people often type ".txt" a second time.
    if (top.exists("portable.txt") || top.exists("portable.txt.txt"))
        return {top.filePath("data"), top.filePath("data")};
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

} // namespace puntigato
