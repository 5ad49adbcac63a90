#include "school/records/results.h"

#include "school/records/log_entry.h"
#include "storage/formats/match_format.h"

#include <QCryptographicHash>
#include <QJsonDocument>

namespace puntigato {
namespace {

/// Decides which of two different games with the same key is kept. The order is arbitrary, but every computer
/// must use the same one.
std::pair<int, QByteArray> tieBreakKeyOf(const PlayedGame& game) {
    return {game.player, QJsonDocument(game.saved).toJson(QJsonDocument::Compact)};
}

} // namespace

std::optional<std::pair<QString, PlayedGame>> PlayedGame::of(const Match& match, Seat seat) {
    const Position& position = match.position();
    const auto outcome = position.outcome();
    if (!outcome || !match.isGame())
        return std::nullopt;
    Match plain = match;
    plain.extraPositions.clear();
    plain.record = match.record.truncatedTo(match.record.ply());
    if (const auto loser = position.forfeiter(); loser && !plain.position().isOver())
        plain.record.forfeit(*loser, position.forfeit());
    const QJsonObject saved = encodeMatchAsObject(plain);
    const QByteArray ending = QJsonDocument(QJsonArray{saved["id"], saved["moves"], saved["result"]})
                                  .toJson(QJsonDocument::Compact);
    const auto duel = duelOf(plain);
    return {
        {QCryptographicHash::hash(ending, QCryptographicHash::Sha256).toHex().first(24),
         {saved, match.placeInOrder(seat), match.setup.game, duel ? std::optional(duel->rival) : std::nullopt,
          duel ? duel->stars() > 0 : *outcome == Outcome{{seat}}}}};
}

Attempts& Attempts::operator+=(const Attempts& other) {
    solved += other.solved;
    missed += other.missed;
    log += other.log;
    return *this;
}

Attempts& Attempts::operator-=(const Attempts& other) {
    solved -= other.solved;
    missed -= other.missed;
    log -= other.log;
    return *this;
}

PupilScores::GameCount PupilScores::total() const {
    GameCount all;
    for (const auto& [gameAndRival, count] : games)
        all = {all.played + count.played, all.won + count.won};
    return all;
}

// Results do not record how much help a pupil had in a duel, so each won duel is given the fewest stars.
Knowledge PupilScores::knowledge() const {
    std::map<Level, int> duels;
    for (const auto& [gameAndRival, count] : games)
        if (gameAndRival.second && count.won > 0)
            duels[*gameAndRival.second] = starsFor(HelpNeeded::Much);
    return {{}, attempts.solved, duels};
}

PupilScores& PupilScores::operator+=(const PupilScores& other) {
    attempts += other.attempts;
    for (const auto& [gameAndRival, count] : other.games)
        games[gameAndRival] = {std::max(games[gameAndRival].played, count.played),
                               std::max(games[gameAndRival].won, count.won)};
    return *this;
}

std::optional<PupilRecord> PupilRecord::ofEndedGame(const Match& match, Seat seat) {
    const auto played = PlayedGame::of(match, seat);
    if (!played)
        return std::nullopt;
    return PupilRecord{{.log = {LogEntry::now(LogEntry::Kind::Ended, match.header.id).line()}}, {*played}};
}

PupilScores PupilRecord::scores() const {
    PupilScores scores{attempts};
    for (const PlayedGame& game : games) {
        PupilScores::GameCount& count = scores.games[{game.game, game.rival}];
        count = {count.played + 1, count.won + (game.won ? 1 : 0)};
    }
    return scores;
}

ResultsInventory& ResultsInventory::operator+=(const ResultsInventory& other) {
    attempts += other.attempts;
    games += other.games;
    return *this;
}

ResultsInventory& ResultsInventory::operator-=(const ResultsInventory& other) {
    attempts -= other.attempts;
    games -= other.games;
    return *this;
}

ResultsInventory PupilRecord::inventory() const {
    return {attempts, {games.keyBegin(), games.keyEnd()}};
}

PupilRecord PupilRecord::without(const ResultsInventory& items) const {
    PupilRecord rest{Attempts(attempts) -= items.attempts, games};
    rest.games.removeIf([&](const auto& game) { return items.games.contains(game.key()); });
    return rest;
}

PupilRecord& PupilRecord::operator+=(const PupilRecord& other) {
    attempts += other.attempts;
    for (const auto& [key, game] : other.games.asKeyValueRange())
        if (const auto known = games.constFind(key);
            known == games.cend() || (*known != game && tieBreakKeyOf(game) < tieBreakKeyOf(*known)))
            games.insert(key, game);
    return *this;
}

} // namespace puntigato
