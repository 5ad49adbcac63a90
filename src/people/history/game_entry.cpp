#include "people/history/game_entry.h"

#include "storage/games/stored_game.h"
#include "text/problem.h"

namespace puntigato {

GameEntry::Summary summarise(const Match& match) {
    return {match.setup,        match.record.position(),
            match.record.ply(), match.personHasMoved(),
            match.header.date,  match.purpose,
            match.topic,        static_cast<int>(match.extraPositions.size())};
}

GameEntry entryOf(Store& store, const ListedGame& game) {
    const QDateTime played = QDateTime::fromMSecsSinceEpoch(game.played);
    if (game.unsaved)
        return {game.path, played, summarise(*game.unsaved), true};
    try {
        return {game.path, played, summarise(readStoredGame(store, game.path).match)};
    } catch (const Problem& problem) {
        return {game.path, played, GameEntry::Broken{problem.message()}};
    }
}

std::optional<GameEntry> gameToContinue(SavedGames& saved, const GameFilter& filter,
                                        const std::atomic<bool>* stop) {
    int gamesLeftToCheck = 50;
    std::shared_ptr<const ListedGame> best;
    for (const auto& game : saved.list(stop)) {
        if (!game->facts || game->facts->purpose != MatchPurpose::Game || !filter(game->facts))
            continue;
        const bool hasBegun = !game->facts->isOver && game->facts->personHasMoved;
        if (hasBegun || (!game->facts->isOver && !best))
            best = game;
        if (hasBegun || --gamesLeftToCheck == 0)
            break;
    }
    const auto entry = best ? std::optional(entryOf(saved.store(), *best)) : std::nullopt;
    return entry && entry->summary() ? entry : std::nullopt;
}

} // namespace puntigato
