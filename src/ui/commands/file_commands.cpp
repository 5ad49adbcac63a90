#include "ui/commands/file_commands.h"

#include "people/history/history.h"
#include "play/notation/import.h"
#include "play/notation/text_lines.h"
#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "school/records/class_format.h"
#include "storage/formats/match_file.h"
#include "text/typed_text.h"
#include "ui/analysis/import_dialog.h"
#include "ui/game/game_page.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/file_dialogs.h"

#include <QDate>
#include <QPushButton>

namespace puntigato {
namespace {

FileDialogOptions gameFileDialogOptions(const QString& title) {
    return {title, FileCommands::tr("Partidas de Puntigato"), gameSuffix};
}

QString describeGamesToSave(const QList<GameToSave>& games) {
    constexpr qsizetype maxGamesListed = 4;
    QStringList lines;
    for (const GameToSave& game : games.mid(0, maxGamesListed)) {
        const GameEntry entry{{}, {}, summarise(game.match)};
        lines << "• " + headingOf(entry) + " · " + resultOf(entry);
    }
    if (games.size() > maxGamesListed)
        lines << FileCommands::tr("Y %1 más.").arg(games.size() - maxGamesListed);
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
    const bool isRead = runOrWarn(
        &m_dialogParent, tr("No se pudo abrir «%1».").arg(printable(QFileInfo(path).fileName())), [&] {
            if (kindOfFile(path) != ClassroomFileKind::None)
                m_classCommands.openFile(path);
            else if (m_services.rooms.isClassTime())
                throw Problem(tr("Durante la clase no se abren archivos."));
            else
                std::visit([this](const auto& content) { show(content); }, m_services.games.open(path));
        });
    if (!isRead)
        // The unreadable file may be the unfinished game that the home page offers to resume.
        m_services.lobby.unfinished().refresh();
    return isRead;
}

void FileCommands::replay(const QString& path) {
    if (auto* page = open(path) ? qobject_cast<GamePage*>(&m_router.page()) : nullptr)
        page->replay();
}

void FileCommands::importText(const QString& text) {
    if (!m_router.mayShowMoveValues())
        return;
    if (!runOrWarn(&m_dialogParent, tr("No se pudo leer el texto."), [&] { checkNotationLength(text); }))
        return;
    const auto* dialog = openDialog<ImportDialog>(text, &m_dialogParent);
    connect(dialog, &ImportDialog::chosen, this,
            [this](const Match& match) { show(m_services.games.openAndSave(match)); });
    connect(dialog, &ImportDialog::impossiblePositionChosen, this, &FileCommands::openInEditor);
}

// If the editor is open already, the position is pasted into it as a step that can be undone.
void FileCommands::openInEditor(const Table& table) {
    if (const auto* open = std::get_if<EditorRoute>(&m_router.route())) {
        open->analysis->editor().paste(table);
        return;
    }
    const AnalysisPtr analysis = m_services.games.analyseBlank();
    m_router.open(AnalysisRoute{analysis});
    analysis->beginPositionEdit();
    analysis->editor().paste(table);
    m_router.open(EditorRoute{analysis});
}

void FileCommands::askToOpen() {
    askForFileToOpen(m_dialogParent, m_services.settings,
                     {tr("Abrir una partida o una clase"), tr("Partidas, posiciones y clases"),
                      gameSuffix + QString(" *.txt *.box")},
                     [this](const QString& path) { open(path); });
}

void FileCommands::askToSave(const Session& session) {
    const GameToSave copy = session.copy();
    const QString& original = session.file().originalPath();
    const bool toOriginal = original.endsWith(gameSuffix) &&
                            !m_services.saved.folder().pathInGamesFolder(original) &&
                            session.isMainMatchOnShow();
    askWhereToSave(m_dialogParent, m_services.settings, gameFileDialogOptions(tr("Guardar la partida como")),
                   toOriginal ? QFileInfo(original).absoluteFilePath() : fileNameFor(copy.match, gameSuffix),
                   [this, copy](const QString& path) {
                       runOrWarn(&m_dialogParent, tr("No se pudo guardar la partida."),
                                 [&] { m_services.saved.writeCopy(path, copy); });
                   });
}

bool FileCommands::mayClose(const std::function<void()>& closeAnyway) {
    m_services.saved.waitForDisk();
    const QList<GameToSave> games = m_services.saved.unsavedWithoutCopy();
    if (games.isEmpty())
        return true;
    QStringList paragraphs{tr("Hay jugadas que no se pudieron guardar. Si sales ahora, se perderán."),
                           describeGamesToSave(games)};
    if (games.size() > 1)
        paragraphs << tr("Si las guardas en otro sitio, habrá un archivo numerado para cada partida.");
    auto* box = makeWarning(&m_dialogParent, paragraphs.join("\n\n"), QMessageBox::Cancel);
    box->setDefaultButton(addActionButton(*box, tr("Guardar en otro sitio…"), QMessageBox::AcceptRole,
                                          [this] { askToSaveElsewhereAndClose(); }));
    addActionButton(*box, tr("Salir sin guardar"), QMessageBox::DestructiveRole, closeAnyway);
    box->open();
    return false;
}

void FileCommands::show(const GamePtr& game) {
    m_router.open(GameRoute{game}, [](Page& page) { dynamic_cast<GamePage&>(page).lookAtLast(); });
    if (!game->file().isCopyOfMirror() || game->match().position().isOver())
        return;
    // Warn the user, because this copy looks like the room's game but nobody else is playing it.
    QMessageBox* box = makeWarning(
        &m_dialogParent, tr("Esta partida era en red. Si la sigues aquí, todos juegan en esta computadora."),
        QMessageBox::NoButton);
    QPushButton* here = box->addButton(tr("Seguir aquí"), QMessageBox::RejectRole);
    addActionButton(*box, tr("Buscar la sala"), QMessageBox::AcceptRole,
                    [this] { emit roomSearchRequested(); });
    box->setEscapeButton(here);
    box->open();
}

void FileCommands::show(const AnalysisPtr& document) {
    if (document->board().document().purpose == MatchPurpose::Exercise)
        m_router.open(ExerciseRoute{std::make_shared<ExerciseRun>(m_services.people, document)});
    else
        m_router.open(AnalysisRoute{document});
}

void FileCommands::show(const QString& notation) {
    checkNotation(notation);
    importText(notation);
}

void FileCommands::askToSaveElsewhereAndClose() {
    const QList<GameToSave> games = m_services.saved.unsavedWithoutCopy();
    // Saving has succeeded after all, while the warning about unsaved moves was open.
    if (games.isEmpty()) {
        m_dialogParent.window()->close();
        return;
    }
    askWhereToSave(m_dialogParent, m_services.settings, gameFileDialogOptions(tr("Guardar la partida como")),
                   fileNameFor(games.first().match, gameSuffix), [this](const QString& path) {
                       if (runOrWarn(&m_dialogParent, tr("No se pudo guardar la partida."),
                                     [&] { m_services.saved.writeRescueCopies(path); }))
                           m_dialogParent.window()->close();
                   });
}

} // namespace puntigato
