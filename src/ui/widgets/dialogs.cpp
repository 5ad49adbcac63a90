#include "ui/widgets/dialogs.h"

#include "model/text/problem.h"

#include <QFileDialog>
#include <QMessageBox>
#include <QScreen>
#include <QSplitter>
#include <QStandardPaths>

namespace puntigato {

namespace {

void openFileDialog(QFileDialog& dialog, const PathChosen& chosen) {
    // Qt's own dialog, which stands in where the desktop has none, would clip its columns and its places.
    if (auto* splitter = dialog.findChild<QSplitter*>()) {
        dialog.setViewMode(QFileDialog::List);
        splitter->widget(0)->setMinimumWidth(20 * dialog.fontMetrics().averageCharWidth());
    }
    dialog.setAttribute(Qt::WA_DeleteOnClose);
    QObject::connect(&dialog, &QFileDialog::fileSelected, dialog.parent(), chosen, Qt::QueuedConnection);
    dialog.open();
}

} // namespace

bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& action) {
    try {
        action();
        return true;
    } catch (const Problem& problem) {
        // The informative text would guess at rich text whatever the format, so all goes in the main one.
        auto* box = new QMessageBox(QMessageBox::Warning, "Puntigato", {}, QMessageBox::Ok, parent);
        box->setTextFormat(Qt::PlainText);
        box->setText(heading + "\n\n" + problem.message());
        box->setAttribute(Qt::WA_DeleteOnClose);
        box->open();
        return false;
    }
}

void askWhereToSave(QWidget* parent, const QString& title, const QString& kind, const QString& suggestion,
                    const PathChosen& chosen) {
    const QFileInfo file(suggestion);
    auto* dialog =
        new QFileDialog(parent, title, file.absolutePath(), QString("%1 (*.%2)").arg(kind, file.suffix()));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix(file.suffix());
    dialog->selectFile(file.fileName());
    // Qt takes " Beto" for the suffix of "Ana vs. Beto", and so adds none.
    openFileDialog(*dialog, [=, suffix = '.' + file.suffix()](const QString& path) {
        if (path.endsWith(suffix, Qt::CaseInsensitive))
            chosen(path);
        else if (QFile::exists(path + suffix)) // Again with the whole name, so that it asks before replacing.
            askWhereToSave(parent, title, kind, path + suffix, chosen);
        else
            chosen(path + suffix);
    });
}

void askWhatToOpen(QWidget* parent, const QString& title, const QString& kinds, const QString& folder,
                   const PathChosen& chosen) {
    auto* dialog = new QFileDialog(parent, title, folder, kinds);
    dialog->setFileMode(QFileDialog::ExistingFile);
    openFileDialog(*dialog, chosen);
}

QString inDocuments(const QString& name) {
    const QDir documents(QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation));
    return (documents.exists() ? documents : QDir::home()).filePath(name);
}

void resizeWithinScreen(QWidget& window, QSize wanted) {
    constexpr QSize frame(8, 36);
    window.resize(wanted.boundedTo(window.screen()->availableSize() - frame));
}

} // namespace puntigato
