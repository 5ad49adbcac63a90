#include "storage/formats/match_format.h"

#include "play/notation/written_move.h"
#include "play/referee/phrases.h"
#include "storage/formats/json_document.h"
#include "storage/formats/tree_format.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <algorithm>

namespace puntigato {
namespace {

constexpr auto savedGameFormatName = "puntigato";
constexpr int newestSavedGameVersion = 2;
constexpr auto extraPositionsKey = "extraPositions";

/// The stored word for each `Help`, in the enum's order.
constexpr std::array helpWords{"undo", "hint", "chains", "warning", "handover"};
/// The stored word for each `MatchPurpose`, in the enum's order.
constexpr std::array purposeWords{"game", "analysis", "exercise"};

QJsonObject parseGameJson(const QByteArray& bytes) {
    return json::parse(bytes, Text::tr("No es una partida de Puntigato."));
}

// Reads an optional text field. Returns an empty string if the field is missing, is not text or is too long.
QString optionalText(const QJsonObject& object, const char* key) {
    constexpr qsizetype maxLength = 100;
    const QString value = object[key].toString().trimmed();
    return value.size() <= maxLength ? value : QString();
}

MatchHeader decodeHeaderFields(const QJsonObject& file) {
    return {optionalText(file, "id"), QDateTime::fromString(optionalText(file, "date"), Qt::ISODate),
            QDateTime::fromString(optionalText(file, "played"), Qt::ISODate)};
}

QJsonObject parseSavedGame(const QByteArray& bytes) {
    QJsonObject file = parseGameJson(bytes);
    if (QStringList{classFormat, resultsFormat, backupFormat}.contains(file.value("format").toString()))
        throw Problem(
            Text::tr("No es una partida, sino un archivo de «Mi clase»: ábrelo en la ventana de Puntigato."));
    if (json::text(file, "format") != savedGameFormatName)
        throw Problem(Text::tr("No es una partida de Puntigato: el campo «format» debe decir «puntigato»."));
    json::checkVersion(file, newestSavedGameVersion);
    return file;
}

Player decodePlayer(Game game, const QJsonValue& value, const QList<Player>& others) {
    if (!value.isObject())
        throw Problem(Text::tr("Debe ir entre llaves, con «name» y «colour»."));
    const QJsonObject player = value.toObject();
    const QString name = json::text(player, "name");
    return {player["default"].toBool() ? Name::fromStoredText(name) : Name(name),
            readColour(json::text(player, "colour"), others),
            json::has(player, "level") ? std::optional(readLevel(game, json::text(player, "level")))
                                       : std::nullopt,
            optionalText(player, "id")};
}

QList<Player> decodePlayers(Game game, const QJsonArray& list) {
    checkSeatCount(game, list.size());
    QList<Player> players;
    for (const QJsonValue value : list) {
        try {
            addPlayer(players, decodePlayer(game, value, players));
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("jugador %1").arg(players.size() + 1), problem.message());
        }
    }
    return players;
}

/// Returns the seat of the player who comes first in the file's list "players". That is normally seat 0. But
/// in Gato each seat has a fixed mark, so the players' field "mark" decides: H is seat 0, and C is seat 1.
Seat decodeFirstSeat(Game game, const QJsonArray& players) {
    const GameRules& rules = rulesOf(game);
    const QStringList marks = graphemes(QString::fromUtf8(rules.marks));
    std::optional<Seat> first;
    if (rules.firstMoverRule == GameRules::FirstMoverRule::FirstSeat)
        first = 0;
    for (int place = 0; place < marks.size(); ++place) {
        const QJsonObject player = players[place].toObject();
        if (!json::has(player, "mark"))
            continue;
        const QString mark = json::text(player, "mark");
        const auto seat = marks.indexOf(mark.trimmed().toUpper());
        const QStringList allowed = first ? QStringList{marks[(*first + place) % marks.size()]} : marks;
        if (seat < 0 || !allowed.contains(marks[seat]))
            throw Problem::withLocation(
                Text::tr("jugador %1").arg(place + 1),
                Text::tr("Su marca no puede ser «%1»; debe ser %2.").arg(excerpt(mark), joinWithOr(allowed)));
        first = static_cast<Seat>((seat + marks.size() - place) % marks.size());
    }
    return first.value_or(0);
}

std::vector<Roll> decodeDice(const QJsonArray& list, Seat first) {
    std::vector<Roll> rolls;
    for (const QJsonValue value : list) {
        const QJsonArray pair = value.toArray();
        const int starter = pair.at(0).toInt();
        const int other = pair.at(1).toInt();
        const bool isLast = std::ssize(rolls) + 1 == list.size();
        if (pair.size() != 2 || other < 1 || starter > Roll::faces ||
            (isLast ? starter <= other : starter != other))
            throw Problem(Text::tr(
                "El campo «dice» debe tener pares del 1 al 6: empates y, al final, la tirada que ganó el primer jugador."));
        rolls.push_back(first == 0 ? Roll{{starter, other}} : Roll{{other, starter}});
    }
    return rolls;
}

PositionPtr decodeStart(const Table& table, const QString& text) {
    try {
        return readPosition(table, text.toStdString());
    } catch (const Problem& problem) {
        throw Problem::withLocation("start", problem.message());
    }
}

void decodeForfeit(Match& match, const QJsonObject& result) {
    try {
        const QString by = json::text(result, "by");
        if (by != "resignation" && by != "time")
            throw Problem(Text::tr("El campo «by» debe decir «resignation» o «time»."));
        const int place = json::integer(result, "player", {1, match.setup.seats()});
        if (match.position().isOver())
            throw Problem(explain(match.record.table(), {Refusal::Cause::GameOver}));
        match.record.forfeit(match.seatInOrder(place - 1),
                             by == "time" ? Forfeit::Time : Forfeit::Resignation);
    } catch (const Problem& problem) {
        throw Problem::withLocation("result", problem.message());
    }
}

QJsonObject encodePlayer(const Match& match, Seat seat) {
    const Player& player = match.setup.players[seat];
    QJsonObject fields{{"name", player.name.textForFiles()}, {"colour", player.colour.id}};
    if (!player.person.isEmpty())
        fields["id"] = player.person;
    if (player.level)
        fields["level"] = keywordOf(*player.level);
    if (!rulesOf(match.setup.game).marks.empty())
        fields["mark"] = match.setup.badges()[seat];
    if (player.name.isDefault())
        fields["default"] = true;
    return fields;
}

QJsonObject encodeClock(const Match& match) {
    if (!match.setup.clock)
        return {};
    const auto [initial, increment] = *match.setup.clock;
    QJsonArray left;
    for (int place = 0; place < match.setup.seats(); ++place) {
        const auto time = match.timeLeft.find(match.seatInOrder(place));
        left << std::chrono::duration<double>(time == match.timeLeft.end() ? initial : time->second).count();
    }
    return {{"seconds", static_cast<int>(initial.count())},
            {"increment", static_cast<int>(increment.count())},
            {"left", left}};
}

void decodeClock(Match& match, const QJsonObject& clock) {
    constexpr double maxSecondsLeft = 1e6;
    const int initial = clock["seconds"].toInt();
    const int increment = clock["increment"].toInt();
    if (!TimeControl::allowedInitialSeconds.contains(initial) ||
        !TimeControl::allowedIncrementSeconds.contains(increment))
        return;
    match.setup.clock = {std::chrono::seconds(initial), std::chrono::seconds(increment)};
    for (int place = 0; place < match.setup.seats(); ++place)
        match.timeLeft[match.seatInOrder(place)] = std::chrono::milliseconds(
            qRound(1000 * std::clamp(clock["left"][place].toDouble(initial), 0.0, maxSecondsLeft)));
}

void decodeTopicPurposeAndAnswer(Match& match, const QJsonObject& file) {
    match.topic = {
        withoutLineBreaks(file["title"].toString().trimmed().left(MatchTopic::maxTitleLength)).trimmed(),
        withoutLineBreaks(file["question"].toString().trimmed().left(MatchTopic::maxQuestionLength))
            .trimmed()};
    for (std::size_t index = 0; index < purposeWords.size(); ++index)
        if (file["purpose"] == purposeWords.at(index))
            match.purpose = static_cast<MatchPurpose>(index);
    if (match.purpose != MatchPurpose::Exercise)
        return;
    try {
        const QJsonObject answer = file["answer"].toObject();
        GameRecord trial = match.record.truncatedTo(0);
        for (const QJsonValue move : json::list(answer, "moves")) {
            trial.seek(0);
            decodeAndPlayMove(trial, move, trial.ply());
            match.answer.moves.push_back(trial.plies().back().move);
        }
        if (match.answer.moves.empty())
            throw Problem(Text::tr("Falta el campo «%1».").arg("moves"));
        match.answer.proved = answer["proved"].toBool();
    } catch (const Problem& problem) {
        throw Problem::withLocation("answer", problem.message());
    }
}

std::vector<Match> decodeExtraPositions(const QJsonArray& list) {
    if (list.size() > Match::maxExtraPositions)
        throw Problem::withLocation(extraPositionsKey,
                                    Text::tr("No caben más de %1 posiciones.").arg(Match::maxExtraPositions));
    std::vector<Match> extras;
    for (const QJsonValue value : list) {
        QJsonObject fields = value.toObject();
        fields.remove(extraPositionsKey);
        try {
            extras.push_back(decodeMatch(fields));
            extras.back().purpose = MatchPurpose::Analysis;
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("posición %1").arg(extras.size() + 2), problem.message());
        }
    }
    return extras;
}

} // namespace

QJsonArray encodeHelp(const std::set<Help>& help) {
    QJsonArray words;
    for (const Help each : help)
        words << helpWords.at(static_cast<std::size_t>(each));
    return words;
}

std::set<Help> decodeHelp(const QJsonArray& list) {
    std::set<Help> help;
    for (std::size_t index = 0; index < helpWords.size(); ++index)
        if (list.contains(helpWords.at(index)))
            help.insert(static_cast<Help>(index));
    return help;
}

QJsonObject encodeMatchAsObject(const Match& match) {
    const GameRecord& record = match.record;
    const Table& table = record.table();
    const auto forfeiter = match.position().forfeiter();
    QJsonArray players;
    for (int place = 0; place < table.seats; ++place)
        players << encodePlayer(match, match.seatInOrder(place));
    QJsonArray dice;
    for (const Roll& roll : match.rolls)
        dice.append(QJsonArray{roll.pips.at(match.seatInOrder(0)), roll.pips.at(match.seatInOrder(1))});
    QJsonArray moves;
    QJsonArray undone;
    for (const Ply& ply : record.plies())
        (moves.size() < record.ply() ? moves : undone)
            << QString::fromStdString(match.position().notation(ply.move));

    QJsonObject file{{"format", savedGameFormatName},
                     {"version", newestSavedGameVersion},
                     {"game", idOf(table.game)},
                     {"board", QString::fromStdString(notation(table.board))},
                     {"players", players},
                     {"moves", moves}};
    for (const auto& [key, list] : {std::pair("dice", dice),
                                    {"undone", undone},
                                    {"variations", encodeVariations(record)},
                                    {"notes", encodeAnnotations(*record.position(), record.annotations())},
                                    {"help", encodeHelp(match.help)},
                                    {"barred", encodeHelp(match.barred)}})
        if (!list.isEmpty())
            file[key] = list;
    const auto& [id, date, played] = match.header;
    for (const auto& [key, text] : {std::pair("id", id),
                                    {"date", json::encodeDate(date)},
                                    {"played", json::encodeDate(played)},
                                    {"title", match.topic.title},
                                    {"question", match.topic.question}})
        if (!text.isEmpty())
            file[key] = text;
    if (table.start)
        file["start"] = QString::fromStdString(table.start->text(table.first));
    if (forfeiter)
        file["result"] =
            QJsonObject{{"by", match.position().forfeit() == Forfeit::Time ? "time" : "resignation"},
                        {"player", match.placeInOrder(*forfeiter) + 1}};
    if (match.setup.clock)
        file["clock"] = encodeClock(match);
    if (!match.isGame())
        file["purpose"] = purposeWords.at(static_cast<std::size_t>(match.purpose));
    if (match.purpose == MatchPurpose::Exercise)
        file["answer"] = QJsonObject{{"moves", encodeMoves(match.position(), match.answer.moves)},
                                     {"proved", match.answer.proved}};
    QJsonArray extras;
    for (const Match& extra : match.extraPositions)
        extras << encodeMatchAsObject(extra);
    if (!extras.isEmpty())
        file[extraPositionsKey] = extras;
    return file;
}

QByteArray encodeMatch(const Match& match) {
    // A match with many moves or notes is written without indentation. Indented, its file could be larger
    // than the 1 MiB that `readGameFile` accepts.
    const bool isLarge = match.totalMoves() > MoveTree::maxMoveCount / 10 ||
                         match.totalAnnotationSize() > MoveTree::maxAnnotationSize / 10;
    return QJsonDocument(encodeMatchAsObject(match))
        .toJson(isLarge ? QJsonDocument::Compact : QJsonDocument::Indented);
}

Match decodeMatch(const QByteArray& bytes) {
    const QJsonObject file = parseSavedGame(bytes);
    const Game game = readGame(json::text(file, "game"));
    const GameRules& rules = rulesOf(game);
    const bool boardIsImplied = rules.sideLengths.isFixed() && !json::has(file, "board");
    Setup setup{game, boardIsImplied ? rules.defaultBoard : readBoard(game, json::text(file, "board")), {}};

    const QJsonArray players = json::list(file, "players");
    setup.players = decodePlayers(game, players);
    const Seat first = decodeFirstSeat(game, players);
    std::ranges::rotate(setup.players, setup.players.end() - first);

    const bool hasDice = rules.firstMoverRule == GameRules::FirstMoverRule::Dice && json::has(file, "dice") &&
                         !json::has(file, "start");
    Match match(setup, first, hasDice ? decodeDice(json::list(file, "dice"), first) : std::vector<Roll>());
    match.header = decodeHeaderFields(file);
    match.help = decodeHelp(file["help"].toArray());
    match.barred = decodeHelp(file["barred"].toArray());
    if (json::has(file, "start")) {
        Table table = match.record.table();
        table.start = decodeStart(table, json::text(file, "start"));
        match.record = GameRecord(table);
    }
    int index = 0;
    for (const QJsonValue move : json::list(file, "moves"))
        decodeAndPlayMove(match.record, move, index++);
    if (json::has(file, "undone")) {
        const int cursor = index = match.record.ply();
        for (const QJsonValue move : json::list(file, "undone"))
            decodeAndPlayMove(match.record, move, index++);
        match.record.seek(cursor);
    }
    decodeNotesAndVariations(match.record, file);
    decodeClock(match, file["clock"].toObject());
    decodeTopicPurposeAndAnswer(match, file);
    if (json::has(file, "result"))
        decodeForfeit(match, file["result"].toObject());
    match.extraPositions = decodeExtraPositions(file[extraPositionsKey].toArray());
    return match;
}

Match decodeMatch(const QJsonObject& embedded) {
    return decodeMatch(QJsonDocument(embedded).toJson(QJsonDocument::Compact));
}

bool isMeantAsSavedGame(const QString& text) {
    static const QRegularExpression opening(R"(^\s*+(\{\s*+(["}]|$)|$))");
    return text.contains(opening) || text.contains("\"format\"") || text.contains(QChar()) ||
           (text.trimmed().startsWith('{') && text.contains("format"));
}

MatchHeader decodeHeader(const QByteArray& bytes) {
    return decodeHeaderFields(parseGameJson(bytes));
}

} // namespace puntigato
