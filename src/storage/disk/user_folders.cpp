#include "storage/disk/user_folders.h"

#include <QCoreApplication>
#include <QDir>
#include <QStandardPaths>

namespace puntigato {

UserFolders userFolders() {
    QDir top(QCoreApplication::applicationDirPath());
    // In the download for Linux, the program's file is in libexec/, and the launcher that the user sees is in
    // the folder above. Look for portable.txt beside the launcher.
    if (top.dirName() == "libexec")
        top.cdUp();
    // Windows hides file extensions, so people often type ".txt" a second time.
    if (top.exists("portable.txt") || top.exists("portable.txt.txt"))
        return {top.filePath("data"), top.filePath("data")};
    return {QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
            QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation)};
}

} // namespace puntigato
