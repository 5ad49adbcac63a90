#include "storage/games/game_writer.h"

#include "storage/games/stored_game.h"

#include <bit>

namespace puntigato {
namespace {

/// The key of the game's job in the write queue. It is made from the claim's address in memory, because the
/// claim's path may change.
QString jobKeyOf(const GameToSave& game) {
    return QString::number(std::bit_cast<quintptr>(game.claim.get()));
}

/// Appends the game, and removes any older entry with the same claim.
void replaceAndAppend(QList<std::shared_ptr<GameToSave>>& games, const std::shared_ptr<GameToSave>& game) {
    games.removeIf([&](const auto& older) { return older->claim == game->claim; });
    games << game;
}

} // namespace

GameWriter::GameWriter(Store& store)
    : m_store(store), m_queueClient(store.queue(), WriteQueue::Priority::Urgent) {
    connect(&m_queueClient, &WriteQueueClient::writeErrorChanged, this, &GameWriter::failureChanged);
}

void GameWriter::track(GameToSave game) {
    const std::scoped_lock lock(m_mutex);
    replaceAndAppend(m_openGames, std::make_shared<GameToSave>(std::move(game)));
}

void GameWriter::untrack(const Claim& claim) {
    requeueGamesWithoutFile();
    const std::scoped_lock lock(m_mutex);
    m_openGames.removeIf([&](const GamePointer& game) { return game->claim.get() == &claim; });
}

bool GameWriter::isTracking(const QString& path) const {
    const std::scoped_lock lock(m_mutex);
    return std::ranges::any_of(m_openGames,
                               [&](const GamePointer& game) { return game->claim->path() == path; });
}

void GameWriter::save(GameToSave game) {
    const auto pointer = std::make_shared<GameToSave>(std::move(game));
    const std::scoped_lock lock(m_mutex);
    replaceAndAppend(m_openGames, pointer);
    enqueue(pointer);
}

void GameWriter::noteSavedElsewhere(const Claim& claim) {
    const std::scoped_lock lock(m_mutex);
    for (const GamePointer& game : std::as_const(m_unwrittenGames))
        game->savedElsewhere = game->savedElsewhere || game->claim.get() == &claim;
}

void GameWriter::forget(const QString& path) {
    const auto isThere = [&](const GamePointer& game) { return game->claim->path() == path; };
    std::unique_lock lock(m_mutex);
    const QList<GamePointer> queued = m_unwrittenGames;
    m_unwrittenGames.removeIf(isThere);
    m_openGames.removeIf(isThere);
    lock.unlock();
    for (const GamePointer& game : queued)
        if (isThere(game))
            m_queueClient.forget(jobKeyOf(*game));
}

std::optional<GameWriter::Failure> GameWriter::failure() const {
    for (const GameToSave& game : unwritten())
        if (const QString cause = m_queueClient.writeErrorOf(jobKeyOf(game)); !cause.isEmpty())
            return Failure{game.claim->path(), cause};
    return std::nullopt;
}

void GameWriter::flush() {
    requeueGamesWithoutFile();
    m_queueClient.flush();
}

QList<GameToSave> GameWriter::unwritten() const {
    const std::scoped_lock lock(m_mutex);
    QList<GameToSave> games;
    for (const GamePointer& game : m_unwrittenGames)
        games.prepend(*game);
    return games;
}

// The caller must hold the mutex, so that an older state of a game is never queued after a newer one.
void GameWriter::enqueue(const GamePointer& game) {
    replaceAndAppend(m_unwrittenGames, game);
    m_queueClient.enqueue(jobKeyOf(*game), {[this, game] { write(game); }});
}

void GameWriter::requeueGamesWithoutFile() {
    const std::scoped_lock lock(m_mutex);
    for (const GamePointer& game : std::as_const(m_openGames))
        if (!m_unwrittenGames.contains(game) && !QFile::exists(game->claim->path()))
            enqueue(game);
}

void GameWriter::write(const GamePointer& game) {
    game->claim->switchPathIfContested(game->match.setup.game);
    const QByteArray bytes = game->claim->encode(game->match);
    game->claim->rememberContents(bytes);
    writeStoredGame(m_store, game->claim->path(), bytes);
    const std::scoped_lock lock(m_mutex);
    m_unwrittenGames.removeOne(game);
}

} // namespace puntigato
