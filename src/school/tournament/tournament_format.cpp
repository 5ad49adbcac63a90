#include "school/tournament/tournament_format.h"

#include "play/players/setup.h"
#include "storage/formats/json_document.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato-tournament";
constexpr int formatVersion = 1;

// The words are in the order of `Tournament::System` and `Pairing::Result`.
const std::array<const char*, 2> systemWords{"swiss", "round-robin"};
const std::array<const char*, 6> resultWords{"pending", "first",        "draw",
                                             "second",  "first-absent", "second-absent"};

/// Removes the pupil from `unseated`, and returns the id. Throws a Problem if the pupil is not there.
QString takePupil(QStringList& unseated, const QString& pupil) {
    if (!unseated.removeOne(pupil))
        throw Problem(Text::tr("Hay un alumno repetido, o que no está en «entrants»."));
    return pupil;
}

Round decodeRound(const QJsonObject& fields, QStringList unseated) {
    Round round;
    for (const QJsonValue value : json::list(fields, "tables")) {
        const QJsonObject table = value.toObject();
        const int lowestTable = round.pairings.isEmpty() ? 1 : round.pairings.last().table + 1;
        round.pairings << Pairing{json::integer(table, "table", {lowestTable, Tournament::entrantCounts.max}),
                                  takePupil(unseated, json::text(table, "first")),
                                  takePupil(unseated, json::text(table, "second")),
                                  static_cast<Pairing::Result>(json::choice(table, "result", resultWords)),
                                  table["game"].toString()};
    }
    if (json::has(fields, "bye"))
        round.bye = takePupil(unseated, json::text(fields, "bye"));
    return round;
}

QJsonObject encodeRound(const Round& round) {
    QJsonArray tables;
    for (const Pairing& pairing : round.pairings) {
        QJsonObject table{{"table", pairing.table},
                          {"first", pairing.first},
                          {"second", pairing.second},
                          {"result", resultWords.at(static_cast<std::size_t>(pairing.result))}};
        if (!pairing.game.isEmpty())
            table["game"] = pairing.game;
        tables << table;
    }
    QJsonObject fields{{"tables", tables}};
    if (!round.bye.isEmpty())
        fields["bye"] = round.bye;
    return fields;
}

} // namespace

QByteArray encodeTournament(const Tournament& tournament) {
    QJsonArray rounds;
    for (const Round& round : tournament.rounds)
        rounds << encodeRound(round);
    return QJsonDocument({{"format", formatName},
                          {"version", formatVersion},
                          {"id", tournament.id},
                          {"date", json::encodeDate(tournament.date)},
                          {"game", idOf(tournament.game)},
                          {"board", QString::fromStdString(notation(tournament.board))},
                          {"system", systemWords.at(static_cast<std::size_t>(tournament.system))},
                          {"length", tournament.length},
                          {"entrants", QJsonArray::fromStringList(tournament.entrants)},
                          {"absent", json::encodeSet(tournament.absent)},
                          {"rounds", rounds}})
        .toJson(QJsonDocument::Compact);
}

Tournament decodeTournament(const QByteArray& bytes) {
    const QJsonObject file =
        json::parseFormat(bytes, formatName, formatVersion, Text::tr("No es un torneo de Puntigato."));
    const Game game = readGame(json::text(file, "game"));
    Tournament tournament{json::id(file, "id"),
                          json::date(file, "date"),
                          game,
                          readBoard(game, json::text(file, "board")),
                          static_cast<Tournament::System>(json::choice(file, "system", systemWords)),
                          json::integer(file, "length", Tournament::roundCounts),
                          json::texts(file, "entrants"),
                          json::set(file, "absent")};
    QStringList& entrants = tournament.entrants;
    if (!Tournament::entrantCounts.contains(static_cast<int>(entrants.size())) ||
        entrants.removeDuplicates() > 0 || entrants.contains(QString()))
        throw Problem(Text::tr("La lista «entrants» debe tener de %1 a %2 alumnos distintos.")
                          .arg(Tournament::entrantCounts.min)
                          .arg(Tournament::entrantCounts.max));
    const QJsonArray rounds = json::list(file, "rounds");
    if (rounds.isEmpty() || rounds.size() > tournament.length)
        throw Problem(Text::tr("La lista «rounds» debe tener de 1 a %1 rondas.").arg(tournament.length));
    for (const QJsonValue round : rounds) {
        try {
            tournament.rounds << decodeRound(round.toObject(), entrants);
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("ronda %1").arg(tournament.rounds.size() + 1),
                                        problem.message());
        }
    }
    return tournament;
}

} // namespace puntigato
