#include "storage/games/saved_games.h"

#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {

SavedGames::SavedGames(GameFolder folder, SaveQueue::Disk disk)
    : m_folder(std::move(folder)), m_queue(m_folder, std::move(disk)) {
    connect(&m_queue, &SaveQueue::failed, this, &SavedGames::savingFailed);
    connect(&m_queue, &SaveQueue::recovered, this, &SavedGames::savingResumed);
}

std::variant<OpenedGame, QString> SavedGames::read(const QString& path,
                                                   const std::atomic<bool>* interruption) {
    const auto own = m_folder.own(path);
    for (const SaveQueue::Job& job : unsaved())
        if (const QString file = job.claim->path(); file == own.value_or(path))
            return GameFolder::isMirror(file) ? OpenedGame{job.match, nullptr, file}
                                              : OpenedGame{job.match, job.claim};
    if (own)
        return readOwn(*own, interruption);
    const auto content = readMatchOrText(path, interruption);
    if (const auto* text = std::get_if<QString>(&content))
        return *text;
    return OpenedGame{std::get<Match>(content), nullptr, path};
}

void SavedGames::writeCopy(const QString& path, const SaveQueue::Job& game) {
    Claim* const claim = game.claim.get();
    const QByteArray bytes = claim ? claim->encode(game.match) : encodeMatch(game.match);
    std::optional<Claim> replaced;
    if (const auto own = m_folder.own(path); own && claim && *own == claim->path()) {
        claim->expect(bytes);
    } else if (own) {
        release(*own);
        if (replaced.emplace(m_folder, *own).take() == FileLock::Result::HeldByAnother)
            throw Problem(tr("Esa partida está abierta en otra ventana de Puntigato."));
    }
    writeOrThrow(path, bytes);
    if (claim)
        m_queue.noteSavedElsewhere(*claim);
}

void SavedGames::release(const QString& path) {
    emit released(path);
    m_queue.flush();
    m_queue.forget(path);
}

QList<SaveQueue::Job> SavedGames::atRisk() const {
    QList<SaveQueue::Job> games = unsaved();
    games.removeIf([](const SaveQueue::Job& game) { return game.savedElsewhere; });
    return games;
}

void SavedGames::rescue(const QString& path) {
    const QList<SaveQueue::Job> games = atRisk();
    for (const SaveQueue::Job& game : games)
        writeCopy(&game == &games.first() ? path : numberedPath(path), game);
}

OpenedGame SavedGames::readOwn(const QString& path, const std::atomic<bool>* interruption) {
    m_queue.flush(); // Our own last write may still hold the claim.

    // The claim comes first: read before it, the file could miss its last holder's last moves.
    auto claim = std::make_shared<Claim>(m_folder, path);
    const bool inPlace =
        !isReadOnly(path) && !GameFolder::isMirror(path) && claim->take() == FileLock::Result::Held;
    const QByteArray bytes = readGameFile(path, interruption);
    claim->expect(bytes);
    return {matchIn(path, bytes), inPlace ? claim : nullptr, inPlace ? QString() : path};
}

QString savingNotice(WriteFault fault, const QString& path, const QString& pathOnShow) {
    if (path != pathOnShow)
        return Text::tr("Una partida anterior no se pudo guardar. %1 Se guardará en cuanto sea posible.")
            .arg(explain(fault, path));
    return Text::
        tr("La partida no se está guardando. %1 Puedes seguir jugando: se guardará en cuanto sea posible.")
            .arg(explain(fault, path));
}

} // namespace puntigato
