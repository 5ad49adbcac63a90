#pragma once

#include "storage/settings/settings.h"

#include <functional>

class QWidget;

/// Dialogs that ask for a file or a folder. Each starts in the folder where the user last chose something.
/// None of them blocks: `onChosen` is called later, and is not called if the user cancels.
namespace puntigato {

using OnPathChosen = std::function<void(const QString&)>;

/// The title of a file dialog, and the type of file that it asks for.
struct FileDialogOptions {
    QString title;
    QString fileTypeName; ///< The name of the file type, such as "Imagen PNG".
    /// The file name's suffix, such as ".png". In a dialog that opens a file, patterns for more suffixes may
    /// follow it, as in ".csv *.tsv".
    QString suffix;
};

/// Asks where to save a file. `suggestion` is the file name, or the whole path, that the dialog proposes. If
/// the user's answer does not end in `options.suffix`, that suffix is added. The user is always asked before
/// an existing file is replaced.
void askWhereToSave(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                    const QString& suggestion, const OnPathChosen& onChosen);
void askForFileToOpen(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                      const OnPathChosen& onChosen);
/// The dialog starts in the folder `suggestion`, unless that is empty.
void askForFolder(QWidget& parent, Settings& settings, const QString& title, const QString& suggestion,
                  const OnPathChosen& onChosen);
/// Asks where to save, then calls `makeContents` and writes its result there. On success it calls
/// `onWritten`, if that is given. On failure it shows the user the reason.
void askToExport(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                 const QString& suggestion, const std::function<QByteArray()>& makeContents,
                 const OnPathChosen& onWritten = {});

} // namespace puntigato
