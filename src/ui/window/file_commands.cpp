#include "ui/window/file_commands.h"

#include "model/classroom/class_format.h"
#include "model/history/history.h"
#include "model/notation/import.h"
#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "model/text/typed_text.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QDate>
#include <QPushButton>

namespace puntigato {
namespace {

FileQuestion aboutGames(const QString& title) {
    return {title, FileCommands::tr("Partidas de Puntigato"), gameSuffix};
}

QString listOf(const QList<SaveQueue::Job>& games) {
    constexpr qsizetype most = 4;
    QStringList lines;
    for (const SaveQueue::Job& game : games.mid(0, most)) {
        const GameEntry entry{{}, {}, summarise(game.match)};
        lines << "• " + headingOf(entry) + " · " + resultOf(entry);
    }
    if (games.size() > most)
        lines << FileCommands::tr("Y %1 más.").arg(games.size() - most);
    return lines.join('\n');
}

} // namespace

QString fileNameFor(const Match& match, const QString& suffix) {
    const QString title = fileStemOf(match.topic.title);
    return (title.isEmpty() ? titleOf(match.setup.game) + ' ' + QDate::currentDate().toString(Qt::ISODate)
                            : title) +
           suffix;
}

bool FileCommands::open(const QString& path) {
    if (kindOfFile(path) != ClassFile::None)
        return m_ofClassFiles(path);
    std::optional<QString> text;
    const bool done =
        attempt(&m_window, tr("No se pudo abrir «%1».").arg(printable(QFileInfo(path).fileName())), [&] {
            text = m_autosaver.open(path);
            if (text)
                checkNotation(*text);
        });
    if (done && text)
        emit notationRead(*text);
    else if (done)
        emit opened();
    return done;
}

void FileCommands::askToOpen() {
    askWhatToOpen(
        m_window, m_settings,
        {tr("Abrir una partida"), tr("Partidas, posiciones y clases"), gameSuffix + QString(" *.txt *.box")},
        [this](const QString& path) { open(path); });
}

void FileCommands::askToSave() {
    const QString& original = m_autosaver.original();
    const bool toOriginal = original.endsWith(gameSuffix) && !m_autosaver.folder().own(original);
    askWhereToSave(
        m_window, m_settings, aboutGames(tr("Guardar la partida como")),
        toOriginal ? QFileInfo(original).absoluteFilePath() : fileNameFor(m_referee.match(), gameSuffix),
        [this](const QString& path) {
            attempt(&m_window, tr("No se pudo guardar la partida."), [&] { m_autosaver.saveAs(path); });
        });
}

bool FileCommands::mayClose() {
    m_autosaver.waitForDisk();
    const QList<SaveQueue::Job> games = m_autosaver.atRisk();
    if (m_lossAccepted || games.isEmpty())
        return true;
    QStringList paragraphs{tr("Hay jugadas que no se pudieron guardar. Si sales ahora, se perderán."),
                           listOf(games)};
    if (games.size() > 1)
        paragraphs << tr("Si las guardas en otro sitio, habrá un archivo numerado para cada partida.");
    auto* box = makeWarning(&m_window, paragraphs.join("\n\n"), QMessageBox::Cancel);
    QPushButton* rescue = box->addButton(tr("Guardar en otro sitio…"), QMessageBox::AcceptRole);
    box->setDefaultButton(rescue);
    connect(rescue, &QPushButton::clicked, this, &FileCommands::askToRescueAndClose, Qt::QueuedConnection);
    connect(
        box->addButton(tr("Salir sin guardar"), QMessageBox::DestructiveRole), &QPushButton::clicked, this,
        [this] {
            m_lossAccepted = true;
            m_window.close();
        },
        Qt::QueuedConnection);
    box->open();
    return false;
}

void FileCommands::askToRescueAndClose() {
    const QList<SaveQueue::Job> games = m_autosaver.atRisk();
    if (games.isEmpty()) { // The disk has recovered meanwhile.
        m_window.close();
        return;
    }
    askWhereToSave(
        m_window, m_settings, aboutGames(tr("Guardar la partida como")),
        fileNameFor(games.first().match, gameSuffix), [this](const QString& path) {
            if (attempt(&m_window, tr("No se pudo guardar la partida."), [&] { m_autosaver.rescue(path); }))
                m_window.close();
        });
}

} // namespace puntigato
