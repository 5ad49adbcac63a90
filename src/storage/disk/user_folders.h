#pragma once

#include <QString>

namespace puntigato {

/// The folders in which the program keeps all its files.
struct UserFolders {
    QString data;
    QString settings;
};

/// Returns the user account's standard folders. If a file named portable.txt is beside the program, the data
/// and the settings both go in a folder named data/ beside the program instead.
UserFolders userFolders();

} // namespace puntigato
