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

constexpr auto folderKey = "files/folder";

/// The folder that the user last chose. If that folder is gone, as when a USB stick is unplugged, this is the
/// documents folder or else the home folder.
QDir usualFolder(const Settings& settings) {
    for (const QString& folder :
         {settings.text(folderKey), QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation)})
        if (QFileInfo(folder).isDir())
            return folder;
    return QDir::home();
}

QString filterOf(const FileDialogOptions& question) {
    return QString("%1 (*%2)").arg(question.kind, question.suffix);
}

void open(QFileDialog& dialog, Settings& settings, const OnPathChosen& chosen) {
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
        [&settings, chosen](const QString& path) {
            settings.setText(folderKey, QFileInfo(path).isDir() ? path : QFileInfo(path).absolutePath());
            chosen(path);
        },
        Qt::QueuedConnection);
    dialog.open();
}

void askToReplace(QWidget& parent, const QString& path, const OnPathChosen& yes, const OnPathChosen& no) {
    auto* box = makeWarning(
        &parent,
        Text::tr("Ya hay un archivo «%1». ¿Quieres reemplazarlo?").arg(printable(QFileInfo(path).fileName())),
        QMessageBox::Cancel);
    addActionButton(*box, Text::tr("Reemplazar"), QMessageBox::DestructiveRole, [=] { yes(path); });
    box->setDefaultButton(
        addActionButton(*box, Text::tr("Elegir otro nombre"), QMessageBox::ActionRole, [=] { no(path); }));
    box->open();
}

} // namespace

// The suffix is added here instead of with `setDefaultSuffix`. With GTK's dialog, Qt adds a default suffix
// only after asking about replacing a file, so a file could be replaced without asking.
void askWhereToSave(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                    const QString& suggestion, const OnPathChosen& chosen) {
    const QFileInfo file(usualFolder(settings), suggestion);
    auto* dialog = new QFileDialog(&parent, question.title, file.absolutePath(), filterOf(question));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->selectFile(file.fileName());
    open(*dialog, settings, [=, &parent, &settings](const QString& path) {
        if (path.endsWith(question.suffix, Qt::CaseInsensitive))
            chosen(path);
        else if (!QFile::exists(path + question.suffix))
            chosen(path + question.suffix);
        else
            askToReplace(parent, path + question.suffix, chosen,
                         [=, &parent, &settings](const QString& taken) {
                             askWhereToSave(parent, settings, question, taken, chosen);
                         });
    });
}

void askForFileToOpen(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                      const OnPathChosen& chosen) {
    auto* dialog = new QFileDialog(&parent, question.title, usualFolder(settings).path(),
                                   filterOf(question) + ";;" + Text::tr("Todos los archivos") + " (*)");
    dialog->setFileMode(QFileDialog::ExistingFile);
    open(*dialog, settings, chosen);
}

void askForFolder(QWidget& parent, Settings& settings, const QString& title, const QString& suggestion,
                  const OnPathChosen& chosen) {
    auto* dialog =
        new QFileDialog(&parent, title, suggestion.isEmpty() ? usualFolder(settings).path() : suggestion);
    dialog->setFileMode(QFileDialog::Directory);
    open(*dialog, settings, chosen);
}

void askToExport(QWidget& parent, Settings& settings, const FileDialogOptions& question,
                 const QString& suggestion, const std::function<QByteArray()>& contents,
                 const OnPathChosen& written) {
    askWhereToSave(parent, settings, question, suggestion + question.suffix,
                   [=, &parent](const QString& path) {
                       if (runOrWarn(&parent, Text::tr("No se pudo guardar el archivo."),
                                     [&] { writeOrThrow(path, contents()); }) &&
                           written)
                           written(path);
                   });
}

} // namespace puntigato
