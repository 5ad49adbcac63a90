#include "model/storage/match_format.h"

#include "model/play/phrases.h"
#include "model/storage/json_document.h"
#include "model/text/lists.h"
#include "model/text/problem.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"

#include <QJsonDocument>
#include <QLocale>

#include <algorithm>
#include <cmath>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato";
constexpr int newestVersion = 2;
/// Few enough that no game outgrows the largest file that is read.
constexpr int mostMovesInVariations = 5000;

/// In the order of Help.
constexpr std::array helpWords{"undo", "hint", "chains", "warning", "handover"};

/// "jugada 17" and "La línea…" make "jugada 17: la línea…".
Problem problemAt(const QString& place, QString cause) {
    cause[0] = cause[0].toLower();
    return Problem(place + ": " + cause);
}

QJsonObject parse(const QByteArray& bytes) {
    return json::parse(bytes, Text::tr("No es una partida de Puntigato."));
}

// Release 1 opens a file whatever these fields hold, so what is wrong in them counts as missing.
QString lenientText(const QJsonObject& object, const char* key) {
    constexpr qsizetype longest = 100;
    const QString value = object[key].toString().trimmed();
    return value.size() <= longest ? value : QString();
}

Header headerOf(const QJsonObject& file) {
    return {lenientText(file, "id"), QDateTime::fromString(lenientText(file, "date"), Qt::ISODate),
            QDateTime::fromString(lenientText(file, "played"), Qt::ISODate)};
}

std::set<Help> decodeHelp(const QJsonArray& list) {
    std::set<Help> help;
    for (std::size_t index = 0; index < helpWords.size(); ++index)
        if (list.contains(helpWords.at(index)))
            help.insert(static_cast<Help>(index));
    return help;
}

/// Release 1 skips the fields that it does not know, and so would misread a start or a resignation. It
/// refuses a level that it does not know.
int versionOf(const Match& match) {
    using enum Level;
    constexpr std::array known{Random, Opportunist, Careful, Perfect, Beginner, Easy, Medium, Expert, Master};
    const bool hasNewLevel = std::ranges::any_of(match.setup.players, [&](const Player& player) {
        return player.level && std::ranges::count(known, *player.level) == 0;
    });
    return match.record.table().start || match.position().resigner() || hasNewLevel ? 2 : 1;
}

QJsonObject readFields(const QByteArray& bytes) {
    QJsonObject file = parse(bytes);
    if (json::text(file, "format") != formatName)
        throw Problem(Text::tr("No es una partida de Puntigato: el campo «format» debe decir «puntigato»."));
    json::checkVersion(file, newestVersion);
    // Release 1 skipped these, so a script of that time may have put something else in them.
    for (const auto& [key, isOurs] :
         {std::pair("start",
                    readBoardSize(file.value("start").toString().trimmed().section(' ', 0, 0).toStdString())
                        .has_value()),
          {"result", file.value("result")["by"].isString()},
          {"variations", file.value("variations")[0]["after"].isDouble()}})
        if (!isOurs && file.value("version") == 1)
            file.remove(key);
    return file;
}

Player decodePlayer(Game game, const QJsonValue& value, const QList<Player>& others) {
    if (!value.isObject())
        throw Problem(Text::tr("Debe ir entre llaves, con «name» y «colour»."));
    const QJsonObject player = value.toObject();
    const QString name = json::text(player, "name");
    return {player["default"].toBool() ? Name::recognise(name) : Name(name),
            readColour(json::text(player, "colour"), others),
            json::has(player, "level") ? std::optional(readLevel(game, json::text(player, "level")))
                                       : std::nullopt,
            lenientText(player, "id")};
}

QList<Player> decodePlayers(Game game, const QJsonArray& list) {
    checkSeatCount(game, list.size());
    QList<Player> players;
    for (const QJsonValue value : list) {
        try {
            addPlayer(players, decodePlayer(game, value, players));
        } catch (const Problem& problem) {
            throw problemAt(Text::tr("jugador %1").arg(players.size() + 1), problem.message());
        }
    }
    return players;
}

/// The seat of the player who is listed first, which only the marks can move from 0.
Seat decodeFirstSeat(Game game, const QJsonArray& players) {
    const GameRules& rules = rulesOf(game);
    const QStringList marks = graphemes(QString::fromUtf8(rules.marks));
    std::optional<Seat> first;
    if (rules.starter == GameRules::Starter::FirstSeat)
        first = 0;
    for (int place = 0; place < marks.size(); ++place) {
        const QJsonObject player = players[place].toObject();
        if (!json::has(player, "mark"))
            continue;
        const QString mark = json::text(player, "mark");
        const auto seat = marks.indexOf(mark.trimmed().toUpper());
        const QStringList allowed = first ? QStringList{marks[(*first + place) % marks.size()]} : marks;
        if (seat < 0 || !allowed.contains(marks[seat]))
            throw problemAt(
                Text::tr("jugador %1").arg(place + 1),
                Text::tr("Su marca no puede ser «%1»; debe ser %2.").arg(excerpt(mark), listOfAny(allowed)));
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

/// `index` counts from 0 through the moves, and then through the undone ones.
void decodeMove(GameRecord& record, const QJsonValue& value, int index) {
    const auto fail = [&](const QString& cause) {
        return problemAt(Text::tr("jugada %1").arg(index + 1), cause);
    };
    if (!value.isString() && !value.isDouble())
        throw fail(Text::tr("Debe ser un texto entre comillas."));
    const QString text = value.isString()
                             ? value.toString()
                             : QString::number(value.toDouble(), 'g', QLocale::FloatingPointShortest);
    const Reading reading = record.position()->read(plainUtf8(text));
    if (const auto* refusal = std::get_if<Refusal>(&reading))
        throw fail(Text::tr("«%1» no sirve. %2").arg(excerpt(text), explain(record.table(), *refusal)));
    const Move move = std::get<Move>(reading);
    if (index < record.openingSize()) {
        if (const Move opening = record.plies()[index].move; move != opening)
            throw fail(
                Text::tr("Este juego empieza siempre en la %1.").arg(describe(record.table(), opening)));
    } else if (const auto refusal = record.play(move)) {
        throw fail(explain(record.table(), *refusal));
    }
}

PositionPtr decodeStart(const Table& table, const QString& text) {
    const PositionReading reading = rulesOf(table.game).readPosition(table, text.toStdString());
    if (const auto* misprint = std::get_if<Misprint>(&reading))
        throw problemAt("start", explain(*misprint));
    return std::get<PositionPtr>(reading);
}

/// Leaves the main line and the cursor as they were.
void decodeVariations(GameRecord& record, const QJsonArray& list) {
    const std::vector<Ply> mainLine = record.plies();
    const int cursor = record.ply();
    qsizetype moves = 0;
    for (qsizetype index = 0; index < list.size(); ++index) {
        try {
            const QJsonObject variation = list[index].toObject();
            const double after = json::number(variation, "after");
            if (after < record.openingSize() || after > record.size() || after != std::floor(after))
                throw Problem(Text::tr("El campo «%1» debe ir de %2 a %3.")
                                  .arg("after")
                                  .arg(record.openingSize())
                                  .arg(record.size()));
            const QJsonArray line = json::list(variation, "moves");
            moves += line.size();
            if (moves > mostMovesInVariations)
                throw Problem(Text::tr("Las variantes pasan de %1 jugadas.").arg(mostMovesInVariations));
            record.seek(static_cast<int>(after));
            for (const QJsonValue move : line)
                decodeMove(record, move, record.ply());
        } catch (const Problem& problem) {
            throw problemAt(Text::tr("variante %1").arg(index + 1), problem.message());
        }
    }
    record.setMainLine(mainLine);
    record.seek(cursor);
}

void decodeResult(Match& match, const QJsonObject& result) {
    try {
        if (json::text(result, "by") != "resignation")
            throw Problem(Text::tr("El campo «by» debe decir «resignation»."));
        const double place = json::number(result, "player");
        if (place < 1 || place > match.setup.seats() || place != std::floor(place))
            throw Problem(
                Text::tr("El campo «%1» debe ir de %2 a %3.").arg("player").arg(1).arg(match.setup.seats()));
        if (match.position().isOver())
            throw Problem(explain(match.record.table(), {Refusal::Cause::GameOver}));
        match.record.resign(match.seatInOrder(static_cast<int>(place) - 1));
    } catch (const Problem& problem) {
        throw problemAt("result", problem.message());
    }
}

QJsonObject encodePlayer(const Match& match, Seat seat) {
    const Player& player = match.setup.players[seat];
    QJsonObject fields{{"name", player.name.stored()}, {"colour", player.colour.id}};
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

QJsonArray encodeVariations(const GameRecord& record) {
    QJsonArray list;
    int room = mostMovesInVariations;
    for (const auto& [after, moves] : record.variations()) {
        room -= static_cast<int>(moves.size());
        if (room < 0)
            break;
        QJsonArray line;
        for (const Move move : moves)
            line << QString::fromStdString(record.position()->notation(move));
        list << QJsonObject{{"after", after}, {"moves", line}};
    }
    return list;
}

} // namespace

QByteArray encodeMatch(const Match& match) {
    const GameRecord& record = match.record;
    const Table& table = record.table();
    const auto resigner = match.position().resigner();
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

    QJsonArray help;
    for (const Help each : match.help)
        help << helpWords.at(static_cast<std::size_t>(each));

    QJsonObject file{{"format", formatName},     {"version", versionOf(match)},
                     {"game", idOf(table.game)}, {"board", QString::fromStdString(notation(table.board))},
                     {"players", players},       {"moves", moves}};
    for (const auto& [key, list] : {std::pair("dice", dice),
                                    {"undone", undone},
                                    {"variations", encodeVariations(record)},
                                    {"help", help}})
        if (!list.isEmpty())
            file[key] = list;
    const auto& [id, date, played] = match.header;
    for (const auto& [key, text] :
         {std::pair("id", id), {"date", json::encodeDate(date)}, {"played", json::encodeDate(played)}})
        if (!text.isEmpty())
            file[key] = text;
    if (table.start)
        file["start"] = QString::fromStdString(table.start->text(table.first));
    if (resigner)
        file["result"] = QJsonObject{{"by", "resignation"},
                                     {"player", (*resigner - table.first + table.seats) % table.seats + 1}};
    return QJsonDocument(file).toJson();
}

Match decodeMatch(const QByteArray& bytes) {
    const QJsonObject file = readFields(bytes);
    const Game game = readGame(json::text(file, "game"));
    const GameRules& rules = rulesOf(game);
    const bool boardIsImplied = rules.side.isFixed() && !json::has(file, "board");
    Setup setup{game, boardIsImplied ? rules.defaultBoard : readBoard(game, json::text(file, "board")), {}};

    const QJsonArray players = json::list(file, "players");
    setup.players = decodePlayers(game, players);
    const Seat first = decodeFirstSeat(game, players);
    std::ranges::rotate(setup.players, setup.players.end() - first);

    const bool hasDice =
        rules.starter == GameRules::Starter::Dice && json::has(file, "dice") && !json::has(file, "start");
    Match match(setup, first, hasDice ? decodeDice(json::list(file, "dice"), first) : std::vector<Roll>());
    match.header = headerOf(file);
    match.help = decodeHelp(file["help"].toArray());
    if (json::has(file, "start")) {
        Table table = match.record.table();
        table.start = decodeStart(table, json::text(file, "start"));
        match.record = GameRecord(table);
    }
    int index = 0;
    for (const QJsonValue move : json::list(file, "moves"))
        decodeMove(match.record, move, index++);
    if (json::has(file, "undone")) {
        const int cursor = index = match.record.ply();
        for (const QJsonValue move : json::list(file, "undone"))
            decodeMove(match.record, move, index++);
        match.record.seek(cursor);
    }
    if (json::has(file, "variations"))
        decodeVariations(match.record, json::list(file, "variations"));
    if (json::has(file, "result"))
        decodeResult(match, file["result"].toObject());
    return match;
}

Header decodeHeader(const QByteArray& bytes) {
    return headerOf(parse(bytes));
}

} // namespace puntigato
