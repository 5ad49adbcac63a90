#include "cli/games/game_runner.h"

#include "cli/games/terminal_game.h"
#include "storage/formats/match_format.h"
#include "text/tr.h"

#include <QDir>
#include <QRegularExpression>

namespace puntigato {
namespace {

/// Quotes a path so that it can be pasted into a command. Single quotes are used if a POSIX shell would
/// expand some of its characters inside double quotes.
QString quotedForShell(QString path) {
    if (QDir::separator() == '/' && path.contains(QRegularExpression(R"(["$`\\!])")))
        return '\'' + path.replace('\'', R"('\'')") + '\'';
    return '"' + path + '"';
}

} // namespace

GameRunner::GameRunner(Console& console, Store& store, const Options& options)
    : saved(store), referee(options.random()), autosaver(referee, saved), m_console(console) {
    connect(&saved, &SavedGames::writeErrorChanged, this, [this] {
        const QString errorMessage = saved.writeError(autosaver.file().path());
        if (std::exchange(m_isSavingFailing, !errorMessage.isEmpty()) != !errorMessage.isEmpty())
            m_console.printError(m_isSavingFailing ? errorMessage
                                                   : Text::tr("La partida vuelve a guardarse."));
    });
    connect(&store, &Store::noticesChanged, this, &GameRunner::printNotices, Qt::QueuedConnection);
    printNotices();
    store.scheduleSweep();
}

void GameRunner::printNotices() {
    for (const QString& notice : saved.store().notices()) {
        m_console.printError(notice);
        saved.store().dismiss(notice);
    }
}

ExitStatus GameRunner::play() {
    ExitStatus status = ExitStatus::Success;
    try {
        TerminalSession session(m_console, referee);
        terminalGame(referee.setup().game).play(session);
    } catch (const Hangup& hangup) {
        status = reportHangup(m_console, hangup, !referee.match().position().isOver());
    }
    const Referee::Pause pause(referee);
    finishSaving();
    const QString path = QDir::toNativeSeparators(autosaver.file().path());
    if (path.isEmpty() || !saved.unsavedWithoutCopy().isEmpty())
        return status;
    if (!referee.match().position().isOver())
        m_console.printError(Text::tr("Para continuarla: puntigato-cli resume %1").arg(quotedForShell(path)));
    else if (!autosaver.file().originalPath().isEmpty())
        m_console.printError(Text::tr("La partida terminada está en \"%1\".").arg(path));
    return status;
}

void GameRunner::finishSaving() {
    saved.waitForDisk();
    QCoreApplication::processEvents(); // Delivers the notice of the last write, if that write failed.
    if (!saved.unsavedWithoutCopy().isEmpty())
        copyUnsavedToTempFolder();
}

// Rescues the games that people played and that could not be saved, by copying them to the temporary folder.
// The user is not asked for a better place, because input is no longer possible after Ctrl+C.
void GameRunner::copyUnsavedToTempFolder() {
    m_console.printError(Text::tr("Las últimas jugadas no se pudieron guardar."));
    for (const GameToSave& game : saved.unsavedWithoutCopy()) {
        const QString path = unusedPath(QDir::temp().filePath(QFileInfo(game.claim->path()).fileName()));
        if (game.match.personHasMoved() && !writeAtomically(path, encodeMatch(game.match)))
            m_console.printError(Text::tr("Dejé una copia en la carpeta temporal: %1")
                                     .arg(quotedForShell(QDir::toNativeSeparators(path))));
    }
}

ExitStatus reportHangup(Console& console, const Hangup& hangup, bool inMidGame) {
    if (hangup.cause == Hangup::Cause::OutputClosed)
        return ExitStatus::Failure;
    console.printError({});
    if (!inMidGame)
        return ExitStatus::Success;
    console.printError(hangup.cause == Hangup::Cause::Interrupted
                           ? Text::tr("Partida interrumpida.")
                           : Text::tr("La entrada terminó antes que la partida."));
    return ExitStatus::Failure;
}

} // namespace puntigato
