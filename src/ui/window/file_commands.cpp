#include "ui/window/file_commands.h"

#include "model/text/phrases.h"
#include "ui/board/board_picture.h"
#include "ui/widgets/dialogs.h"

#include <QBuffer>
#include <QDate>
#include <QDir>
#include <QMessageBox>
#include <QPushButton>

namespace puntigato {

bool FileCommands::open(const QString& path) {
    const bool done = attempt(&m_window, tr("No se pudo abrir «%1».").arg(QFileInfo(path).fileName()),
                              [&] { m_keeper.open(path); });
    if (done)
        emit opened();
    return done;
}

void FileCommands::askToOpen() {
    const QString kinds =
        QString("%1 (*%2);;%3 (*)").arg(tr("Partidas de Puntigato"), gameSuffix, tr("Todos los archivos"));
    askWhatToOpen(&m_window, tr("Abrir una partida"), kinds,
                  m_lastFolder.isEmpty() ? inDocuments({}) : m_lastFolder, [this](const QString& path) {
                      m_lastFolder = QFileInfo(path).absolutePath();
                      open(path);
                  });
}

void FileCommands::askToSave() {
    const QString& original = m_keeper.original();
    const bool toOriginal = original.endsWith(gameSuffix) && !m_keeper.folder().own(original);
    askWhereToSave(&m_window, tr("Guardar la partida como"), tr("Partidas de Puntigato"),
                   toOriginal ? original : suggestion(gameSuffix), [this](const QString& path) {
                       m_lastFolder = QFileInfo(path).absolutePath();
                       attempt(&m_window, tr("No se pudo guardar la partida."),
                               [&] { m_keeper.saveAs(path); });
                   });
}

void FileCommands::askToExport() {
    QBuffer png; // Taken now: the machine may move while the dialog is open.
    png.open(QIODevice::WriteOnly);
    Look look = m_preferences.look();
    look.dice = false;
    imageOf(m_referee.setup(), {m_referee.shown()}, look).save(&png, "PNG");
    askWhereToSave(&m_window, tr("Exportar el tablero"), tr("Imagen PNG"), suggestion(".png"),
                   [this, bytes = png.data()](const QString& path) {
                       m_lastFolder = QFileInfo(path).absolutePath();
                       attempt(&m_window, tr("No se pudo guardar la imagen."),
                               [&] { writeOrThrow(path, bytes); });
                   });
}

bool FileCommands::mayClose() {
    m_keeper.waitForDisk();
    if (m_lossAccepted || !m_keeper.wouldLoseMoves())
        return true;
    auto* box = new QMessageBox(QMessageBox::Warning, "Puntigato",
                                tr("Hay jugadas que no se pudieron guardar. Si sales ahora, se perderán."),
                                QMessageBox::Cancel, &m_window);
    box->setDefaultButton(QMessageBox::Cancel);
    if (m_referee.hasGame())
        connect(box->addButton(tr("Guardar en otro sitio…"), QMessageBox::AcceptRole), &QPushButton::clicked,
                this, &FileCommands::askToSave, Qt::QueuedConnection);
    connect(
        box->addButton(tr("Salir sin guardar"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            m_lossAccepted = true;
            m_window.close();
        },
        Qt::QueuedConnection);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
    return false;
}

QString FileCommands::suggestion(const QString& suffix) const {
    const QString name =
        titleOf(m_referee.setup().game) + ' ' + QDate::currentDate().toString(Qt::ISODate) + suffix;
    return m_lastFolder.isEmpty() ? inDocuments(name) : QDir(m_lastFolder).filePath(name);
}

} // namespace puntigato
