#pragma once

#include <QString>

namespace puntigato {

/// Where everything that the program keeps goes.
struct UserFolders {
    QString data;
    QString settings;
};

/// The account's own folders or, if a file named portable.txt lies beside the program, data/ there.
UserFolders userFolders();

} // namespace puntigato
