#include "ui/widgets/file_dialogs.h"

#include "storage/disk/files.h"
#include "text/tr.h"
#include "text/typed_text.h"
#include "ui/widgets/dialogs.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSplitter>
#include <QStandardPaths>

namespace puntigato {
namespace {

constexpr auto lastUsedFolderKey = "files/folder";

/// The folder that the user last chose. If that folder is gone, as when a USB stick is unplugged, this is the
/// documents folder or else the home folder.
QDir lastUsedFolder(const Settings& settings) {
    for (const QString& folder : {settings.text(lastUsedFolderKey),
                                  QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::home();
}

QString nameFilterFor(const FileDialogOptions& options) {
    return QString("%1 (*%2)").arg(options.fileTypeName, options.suffix);
}

void openFileDialog(QFileDialog& dialog, Settings& settings, const OnPathChosen& onChosen) {
    // Qt uses its own file dialog where the desktop has none. At its default size, that dialog clips its
    // columns and its sidebar.
    if (auto* splitter = dialog.findChild<QSplitter*>()) {
        dialog.setViewMode(QFileDialog::List);
        splitter->widget(0)->setMinimumWidth(20 * dialog.fontMetrics().averageCharWidth());
        resizeInProportionToFont(dialog, {640, 420});
    }
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(
        &dialog, &QFileDialog::fileSelected, dialog.parent(),
        [&settings, onChosen](const QString& path) {
            settings.setText(lastUsedFolderKey,
                             QFileInfo(path).isDir() ? path : QFileInfo(path).absolutePath());
            onChosen(path);
        },
        Qt::QueuedConnection);
    dialog.open();
}

void askToReplace(QWidget& parent, const QString& path, const OnPathChosen& onReplace,
                  const OnPathChosen& onChooseOtherName) {
    auto* box = makeWarning(
        &parent,
        Text::tr("Ya hay un archivo «%1». ¿Quieres reemplazarlo?").arg(printable(QFileInfo(path).fileName())),
        QMessageBox::Cancel);
    addActionButton(*box, Text::tr("Reemplazar"), QMessageBox::DestructiveRole, [=] { onReplace(path); });
    box->setDefaultButton(addActionButton(*box, Text::tr("Elegir otro nombre"), QMessageBox::ActionRole,
                                          [=] { onChooseOtherName(path); }));
    box->open();
}

} // namespace

// The suffix is added here instead of with `setDefaultSuffix`. With GTK's dialog, Qt adds a default suffix
// only after asking about replacing a file, so a file could be replaced without asking.
void askWhereToSave(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                    const QString& suggestion, const OnPathChosen& onChosen) {
    const QFileInfo file(lastUsedFolder(settings), suggestion);
    auto* dialog = new QFileDialog(&parent, options.title, file.absolutePath(), nameFilterFor(options));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(file.fileName());
    openFileDialog(*dialog, settings, [=, &parent, &settings](const QString& path) {
        if (path.endsWith(options.suffix, Qt::CaseInsensitive))
            onChosen(path);
        else if (!QFile::exists(path + options.suffix))
            onChosen(path + options.suffix);
        else
            askToReplace(parent, path + options.suffix, onChosen,
                         [=, &parent, &settings](const QString& taken) {
                             askWhereToSave(parent, settings, options, taken, onChosen);
                         });
    });
}

void askForFileToOpen(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                      const OnPathChosen& onChosen) {
    auto* dialog = new QFileDialog(&parent, options.title, lastUsedFolder(settings).path(),
                                   nameFilterFor(options) + ";;" + Text::tr("Todos los archivos") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(*dialog, settings, onChosen);
}

void askForFolder(QWidget& parent, Settings& settings, const QString& title, const QString& suggestion,
                  const OnPathChosen& onChosen) {
    auto* dialog =
        new QFileDialog(&parent, title, suggestion.isEmpty() ? lastUsedFolder(settings).path() : suggestion);
    dialog->setFileMode(QFileDialog::Directory);
    openFileDialog(*dialog, settings, onChosen);
}

void askToExport(QWidget& parent, Settings& settings, const FileDialogOptions& options,
                 const QString& suggestion, const std::function<QByteArray()>& makeContents,
                 const OnPathChosen& onWritten) {
    askWhereToSave(parent, settings, options, suggestion + options.suffix, [=, &parent](const QString& path) {
        if (runOrWarn(&parent, Text::tr("No se pudo guardar el archivo."),
                      [&] { writeOrThrow(path, makeContents()); }) &&
            onWritten)
            onWritten(path);
    });
}

} // namespace puntigato
