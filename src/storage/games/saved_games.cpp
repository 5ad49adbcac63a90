#include "storage/games/saved_games.h"

#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"
#include "storage/games/stored_game.h"
#include "text/problem.h"

namespace puntigato {

SavedGames::SavedGames(Store& store) : m_store(store), m_index(store), m_gameWriter(store) {
    connect(&m_gameWriter, &GameWriter::failureChanged, this, &SavedGames::writeErrorChanged);
}

std::variant<OpenedGame, QString> SavedGames::read(const QString& path, const std::atomic<bool>* cancelFlag) {
    const auto gamePath = folder().pathInGamesFolder(path);
    for (const GameToSave& job : unsaved())
        if (const QString file = job.claim->path(); file == gamePath.value_or(path))
            return DataFolder::isMirror(file) ? OpenedGame{job.match, nullptr, file}
                                              : OpenedGame{job.match, job.claim};
    if (gamePath)
        return readFromGamesFolder(*gamePath);
    const auto content = readMatchOrText(path, cancelFlag);
    if (const auto* text = std::get_if<QString>(&content))
        return *text;
    return OpenedGame{std::get<Match>(content), nullptr, path};
}

void SavedGames::writeCopy(const QString& path, const GameToSave& game) {
    Claim* const claim = game.claim.get();
    const QByteArray bytes = claim ? claim->encode(game.match) : encodeMatch(game.match);
    std::optional<Claim> replaced;
    const auto gamePath = folder().pathInGamesFolder(path);
    if (gamePath && claim && *gamePath == claim->path()) {
        claim->rememberContents(bytes);
    } else if (gamePath) {
        release(*gamePath);
        if (replaced.emplace(m_store, *gamePath).tryLock() == FileLock::Result::HeldByAnother)
            throw Problem(tr("Esa partida está abierta en otra ventana de Puntigato."));
    }
    if (gamePath)
        writeStoredGame(m_store, *gamePath, bytes);
    else
        writeOrThrow(path, bytes);
    if (claim)
        m_gameWriter.noteSavedElsewhere(*claim);
}

void SavedGames::release(const QString& path) {
    emit fileReleased(path);
    m_gameWriter.flush();
    m_gameWriter.forget(path);
}

QString SavedGames::remove(const QString& path) {
    if (DataFolder::isMirror(path) && m_gameWriter.isTracking(path))
        throw Problem(tr("Es la partida de la sala en la que estás. Podrás borrarla cuando salgas."));
    release(path);
    Claim claim(m_store, path);
    if (claim.tryLock() == FileLock::Result::HeldByAnother)
        throw Problem(tr("Esa partida está abierta en otra ventana de Puntigato."));
    const QString pathInBin = folder().bin().moveIntoBin(path);
    emit removed(pathInBin);
    return pathInBin;
}

GameList SavedGames::list(const std::atomic<bool>* stop) {
    waitForDisk();
    GameList games;
    QStringList unsavedPaths;
    for (const GameToSave& game : unsaved()) {
        unsavedPaths << game.claim->path();
        games << std::make_shared<const ListedGame>(
            ListedGame{unsavedPaths.last(), game.match.header.played.toMSecsSinceEpoch(),
                       GameFacts::of(game.match), std::make_shared<const Match>(game.match)});
    }
    for (const auto& game : m_index.list(stop))
        if (!unsavedPaths.contains(game->path))
            games << game;
    return games;
}

QList<GameToSave> SavedGames::unsavedWithoutCopy() const {
    QList<GameToSave> games = unsaved();
    games.removeIf([](const GameToSave& game) { return game.savedElsewhere; });
    return games;
}

void SavedGames::writeRescueCopies(const QString& path) {
    const QList<GameToSave> games = unsavedWithoutCopy();
    for (const GameToSave& game : games)
        writeCopy(&game == &games.first() ? path : unusedPath(path), game);
}

OpenedGame SavedGames::readFromGamesFolder(const QString& path) {
    m_gameWriter.flush(); // One of our queued writes may still hold the file's lock.

    // Claim the file before reading it. Otherwise another running instance that has the game open could save
    // more moves after we read the file, and we would later overwrite them.
    auto claim = std::make_shared<Claim>(m_store, path);
    const bool inPlace =
        !isReadOnly(path) && !DataFolder::isMirror(path) && claim->tryLock() == FileLock::Result::Held;
    const StoredGame stored = readStoredGame(m_store, path);
    claim->rememberContents(stored.bytes);
    return {stored.match, inPlace ? claim : nullptr, inPlace ? QString() : path};
}

QString SavedGames::writeError(const QString& shownGamePath) const {
    const auto failure = m_gameWriter.failure();
    if (!failure)
        return {};
    if (failure->path != shownGamePath)
        return tr("Una partida anterior no se pudo guardar. %1 Se guardará en cuanto sea posible.")
            .arg(failure->cause);
    return tr("La partida no se está guardando. %1 Puedes seguir jugando: se guardará en cuanto sea posible.")
        .arg(failure->cause);
}

} // namespace puntigato
