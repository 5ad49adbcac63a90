#include "storage/games/stored_game.h"

#include "play/referee/phrases.h"
#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"
#include "storage/store/stored_bytes.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato {
namespace {

// Returns the object through which a game's file is read and written. Its rules tell the store to show no
// notice if the file cannot be read, because the page "Mis partidas" already lists such a game with the
// cause.
StoredBytes storedBytesOfGame(Store& store, const QString& path) {
    constexpr FileRules rules{.access = FileRules::Access::Claimed,
                              .ifUnrecoverable = FileRules::IfUnrecoverable::Refuse,
                              .reporter = FileRules::ReadErrorReporter::Caller};
    return {store, path, rules, [path] {
                try {
                    return Text::tr("la partida «%1»").arg(describePlayers(readMatch(path).setup));
                } catch (const Problem&) {
                    return Text::tr("una partida");
                }
            }};
}

} // namespace

StoredGame readStoredGame(Store& store, const QString& path) {
    std::optional<Match> match;
    const auto bytes = storedBytesOfGame(store, path).read([&](const QByteArray& stored) {
        match = decodeGameFile(path, stored);
    });
    if (!bytes || !match)
        throw Problem(explainUnreadable(path));
    return {std::move(*match), *bytes};
}

void writeStoredGame(Store& store, const QString& path, const QByteArray& bytes) {
    storedBytesOfGame(store, path)
        .change([](const QByteArray& stored) { decodeMatch(stored); },
                [&](const std::optional<QByteArray>&) { return bytes; });
}

} // namespace puntigato
