#include "school/records/results_format.h"

#include "school/records/class_format.h"
#include "storage/formats/json_document.h"
#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr int resultsVersion = 1;
constexpr int sealedVersion = 2;
constexpr auto deliveriesFormat = "puntigato-pupil-deliveries";
constexpr std::array stateWords{"counted", "waiting", "struck"};
constexpr auto gamesFormat = "puntigato-pupil-games";
constexpr auto scoresFormat = "puntigato-pupil";
constexpr Range gameCountRange{0, 1'000'000};

QByteArray encodeAs(const char* format, QJsonObject file) {
    file["format"] = format;
    file["version"] = resultsVersion;
    return requireWithinSizeLimit(QJsonDocument(file).toJson(QJsonDocument::Compact));
}

QJsonObject parseAs(const char* format, const QByteArray& bytes, int newest = resultsVersion) {
    return json::parseFormat(bytes, format, newest, Text::tr("No es un archivo de resultados de Puntigato."));
}

QJsonObject withFieldsOf(const Attempts& attempts, QJsonObject fields) {
    fields["solved"] = json::encodeSet(attempts.solved);
    fields["missed"] = json::encodeSet(attempts.missed);
    if (!attempts.log.isEmpty())
        fields["log"] = json::encodeSet(attempts.log);
    return fields;
}

Attempts attemptsIn(const QJsonObject& fields) {
    const QStringList log = json::textsIfAny(fields, "log");
    return {json::set(fields, "solved"), json::set(fields, "missed"), {log.begin(), log.end()}};
}

QJsonObject withFieldsOf(const PupilScores::GameAndRival& gameAndRival, QJsonObject fields) {
    fields["game"] = idOf(gameAndRival.first);
    if (gameAndRival.second)
        fields["rival"] = keywordOf(*gameAndRival.second);
    return fields;
}

PupilScores::GameAndRival gameAndRivalIn(const QJsonObject& fields) {
    const Game game = readGame(json::text(fields, "game"));
    return {game, json::has(fields, "rival") ? std::optional(readLevel(game, json::text(fields, "rival")))
                                             : std::nullopt};
}

QJsonObject encodeGame(const PlayedGame& game) {
    return {{"player", game.player + 1}, {"saved", game.saved}};
}

PupilRecord replayGame(const QJsonObject& fields) {
    const Match match = decodeMatch(fields["saved"].toObject());
    const Seat seat = match.seatInOrder(json::integer(fields, "player", {1, match.setup.seats()}) - 1);
    const auto played = PlayedGame::of(match, seat);
    if (!played || match.setup.players[seat].isMachine())
        throw Problem(Text::tr("No es una partida terminada de ese alumno."));
    return {.games = {*played}};
}

PupilRecord decodeRecord(const QJsonObject& fields, const std::atomic<bool>* stop) {
    PupilRecord record{attemptsIn(fields)};
    for (int number = 0; const QJsonValue game : json::list(fields, "games")) {
        try {
            ++number;
            if (!(stop && *stop))
                record += replayGame(game.toObject());
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("partida %1").arg(number), problem.message());
        }
    }
    return record;
}

QJsonArray encodeStoredGames(const QMap<QString, PlayedGame>& games) {
    QJsonArray list;
    for (const auto& [key, game] : games.asKeyValueRange()) {
        QJsonObject fields = withFieldsOf({game.game, game.rival}, encodeGame(game));
        fields["key"] = key;
        fields["won"] = game.won;
        list << fields;
    }
    return list;
}

QMap<QString, PlayedGame> storedGamesIn(const QJsonArray& list) {
    QMap<QString, PlayedGame> games;
    for (const QJsonValue value : list) {
        const QJsonObject fields = value.toObject();
        const auto [game, rival] = gameAndRivalIn(fields);
        games.insert(json::text(fields, "key"),
                     {fields["saved"].toObject(),
                      json::integer(fields, "player", {1, rulesOf(game).seats.max}) - 1, game, rival,
                      fields["won"].toBool()});
    }
    return games;
}

} // namespace

QByteArray encodeResults(const Results& results) {
    QJsonArray pupils;
    for (const auto& [id, record] : results.records.asKeyValueRange()) {
        QJsonArray games;
        for (const PlayedGame& game : record.games)
            games << encodeGame(game);
        pupils << withFieldsOf(record.attempts, {{"id", id}, {"games", games}});
    }
    QJsonObject file{{"class", results.classId},
                     {"name", results.className},
                     {"pupils", pupils},
                     {"computer", results.computer},
                     {"computerName", results.computerName}};
    if (!results.classFile.isEmpty())
        file["classFile"] = QString::fromUtf8(results.classFile);
    return encodeAs(resultsFormat, file);
}

Results decodeResults(const QByteArray& bytes, const std::atomic<bool>* stop) {
    const QJsonObject file = parseAs(resultsFormat, bytes);
    Results results{json::id(file, "class"), excerpt(json::text(file, "name"))};
    results.computer = file["computer"].toString().left(64);
    results.computerName = excerpt(file["computerName"].toString());
    results.classFile = file["classFile"].toString().toUtf8();
    const QJsonArray pupils = json::list(file, "pupils");
    if (pupils.size() > SchoolClass::maxPupils)
        throw Problem(Text::tr("En una clase caben %1 alumnos.").arg(SchoolClass::maxPupils));
    for (int number = 0; const QJsonValue pupil : pupils) {
        try {
            ++number;
            results.records[json::id(pupil.toObject(), "id")] += decodeRecord(pupil.toObject(), stop);
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("alumno %1").arg(number), problem.message());
        }
    }
    return results;
}

QByteArray sealResults(const Results& results, const crypto::PublicKey& key) {
    return requireWithinSizeLimit(
        QJsonDocument({{"format", resultsFormat},
                       {"version", sealedVersion},
                       {"class", results.classId},
                       {"name", results.className},
                       {"key", key.text()},
                       {"sealed", QString(key.seal(encodeResults(results)).toBase64())}})
            .toJson());
}

ResultsFile ResultsFile::decode(const QByteArray& bytes) {
    const QJsonObject fields = parseAs(resultsFormat, bytes, sealedVersion);
    ResultsFile file{json::id(fields, "class"), excerpt(json::text(fields, "name")), std::nullopt, bytes};
    if (fields["version"] == sealedVersion) {
        file.key = json::publicKey(fields, "key");
        file.contents = json::bytes(fields, "sealed");
    }
    return file;
}

Results ResultsFile::open(const ClassKeys& keys, const std::atomic<bool>* stop) const {
    if (!key)
        return decodeResults(contents, stop);
    const crypto::SecretKey* secret = keys.secretFor(key);
    if (!secret)
        throw Problem(Text::tr(
            "Está cifrado para otra clave de la clase. Abre tu archivo de la clase en esa computadora, y entrega otra vez."));
    const auto plain = secret->unseal(contents);
    if (!plain)
        throw Problem(Text::tr(
            "El archivo se dañó o se cambió después de entregarlo. Entrega otra vez desde esa computadora."));
    return decodeResults(*plain, stop);
}

QByteArray encodeGames(const QMap<QString, PlayedGame>& games) {
    return encodeAs(gamesFormat, {{"games", encodeStoredGames(games)}});
}

QMap<QString, PlayedGame> decodeGames(const QByteArray& bytes) {
    return storedGamesIn(json::list(parseAs(gamesFormat, bytes), "games"));
}

QByteArray encodeScores(const PupilScores& scores) {
    QJsonArray games;
    for (const auto& [gameAndRival, count] : scores.games)
        games << withFieldsOf(gameAndRival, {{"played", count.played}, {"won", count.won}});
    return encodeAs(scoresFormat, withFieldsOf(scores.attempts, {{"games", games}}));
}

PupilScores decodeScores(const QByteArray& bytes) {
    const QJsonObject file = parseAs(scoresFormat, bytes);
    PupilScores scores{attemptsIn(file)};
    for (const QJsonValue value : json::list(file, "games")) {
        const QJsonObject fields = value.toObject();
        scores.games[gameAndRivalIn(fields)] = {json::integer(fields, "played", gameCountRange),
                                                json::integer(fields, "won", gameCountRange)};
    }
    return scores;
}

QByteArray encodeDeliveries(const Deliveries& deliveries) {
    QJsonArray list;
    for (const auto& [from, day, state, items, games] : deliveries)
        list << QJsonObject{
            {"computer", from.computer},        {"name", from.name},
            {"member", from.memberKey},         {"number", from.number},
            {"day", day.toString(Qt::ISODate)}, {"state", stateWords.at(static_cast<std::size_t>(state))},
            {"items", encodeInventory(items)},  {"games", encodeStoredGames(games)}};
    return encodeAs(deliveriesFormat, {{"deliveries", list}});
}

Deliveries decodeDeliveries(const QByteArray& bytes) {
    Deliveries deliveries;
    for (const QJsonValue value : json::list(parseAs(deliveriesFormat, bytes), "deliveries")) {
        const QJsonObject fields = value.toObject();
        deliveries << Delivery{{json::text(fields, "computer"), json::text(fields, "name"),
                                json::text(fields, "member"), fields["number"].toInt()},
                               QDate::fromString(json::text(fields, "day"), Qt::ISODate),
                               static_cast<Delivery::State>(json::choice(fields, "state", stateWords)),
                               decodeInventory(fields["items"].toObject()),
                               storedGamesIn(json::list(fields, "games"))};
    }
    return deliveries;
}

QJsonObject encodeInventory(const ResultsInventory& items) {
    return withFieldsOf(items.attempts, {{"games", json::encodeSet(items.games)}});
}

ResultsInventory decodeInventory(const QJsonObject& fields) {
    return {attemptsIn(fields), json::set(fields, "games")};
}

} // namespace puntigato
