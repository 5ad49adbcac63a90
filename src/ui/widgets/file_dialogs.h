#pragma once

#include "storage/settings/settings.h"

#include <functional>

class QWidget;

/// Dialogs that ask for a file or a folder. Each starts in the folder where the user last chose something.
/// None of them blocks: `chosen` is called later, and is not called if the user cancels.
namespace puntigato {

using OnPathChosen = std::function<void(const QString&)>;

/// The title of a file dialog, and the type of file that it asks for.
struct FileDialogOptions {
    QString title;
    QString kind;   ///< The name of the file type, such as "Imagen PNG".
    QString suffix; ///< Such as ".png". For opening, more patterns may follow: ".csv *.tsv".
};

/// `suggestion` is a name or a whole path. The suffix is added to an answer that lacks it, and no file is
/// replaced without asking.
void askWhereToSave(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                    const QString& suggestion, const OnPathChosen& chosen);
void askForFileToOpen(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                      const OnPathChosen& chosen);
/// The dialog starts in the folder `suggestion`, unless that is empty.
void askForFolder(QWidget& parent, Settings& settings, const QString& title, const QString& suggestion,
                  const OnPathChosen& chosen);
/// Asks where to save, then calls `contents` and writes its result there. On success it calls `written`, if
/// given. On failure it shows the reason.
void askToExport(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                 const QString& suggestion, const std::function<QByteArray()>& contents,
                 const OnPathChosen& written = {});

} // namespace puntigato
