#pragma once

#include "storage/settings/settings.h"

#include <functional>

class QWidget;

/// Asking for a file. Every dialog starts in the folder that the last one ended in.
namespace puntigato {

using PathChosen = std::function<void(const QString&)>;

struct FileQuestion {
    QString title;
    QString kind;   ///< "Imagen PNG".
    QString suffix; ///< ".png".
};

/// `suggestion` is a name or a whole path. The suffix is added to an answer that lacks it, and no file is
/// replaced without asking.
void askWhereToSave(QWidget& parent, Settings& settings, const FileQuestion& question,
                    const QString& suggestion, const PathChosen& chosen);
void askWhatToOpen(QWidget& parent, Settings& settings, const FileQuestion& question,
                   const PathChosen& chosen);
/// It starts in the folder that is suggested, if there is one.
void askForFolder(QWidget& parent, Settings& settings, const QString& title, const QString& suggestion,
                  const PathChosen& chosen);
/// Asks where, and writes what `contents` returns then. A failure is explained.
void askToExport(QWidget& parent, Settings& settings, const FileQuestion& question, const QString& suggestion,
                 const std::function<QByteArray()>& contents, const PathChosen& written = {});

} // namespace puntigato
