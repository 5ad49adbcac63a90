#include "storage/disk/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace puntigato {

UserFolders userFolders() {
    QDir top(QCoreApplication::applicationDirPath());
    // The Linux archive keeps the program in libexec/. Look in the folder above, which holds the launcher
    // that the user sees.
    if (top.dirName() == "libexec")
        top.cdUp();
    // Windows hides file extensions, so people often type ".txt" a second time.
    if (top.exists("portable.txt") || top.exists("portable.txt.txt"))
        return {top.filePath("data"), top.filePath("data")};
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

} // namespace puntigato
