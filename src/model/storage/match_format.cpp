#include "model/storage/match_format.h"

#include "model/storage/json_document.h"
#include "model/text/phrases.h"
#include "model/text/problem.h"
#include "model/text/tr.h"
#include "model/text/typed_text.h"

#include <QJsonDocument>
#include <QLocale>

#include <algorithm>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato";
constexpr int formatVersion = 1;

/// "jugada 17" and "La línea…" make "jugada 17: la línea…".
Problem problemAt(const QString& place, QString cause) {
    cause[0] = cause[0].toLower();
    return Problem(place + ": " + cause);
}

void checkHeader(const QJsonObject& file) {
    if (json::text(file, "format") != formatName)
        throw Problem(Text::tr("No es una partida de Puntigato: el campo «format» debe decir «puntigato»."));
    json::checkVersion(file, formatVersion);
}

Player decodePlayer(Game game, const QJsonValue& value, const QList<Player>& others) {
    if (!value.isObject())
        throw Problem(Text::tr("Debe ir entre llaves, con «name» y «colour»."));
    const QJsonObject player = value.toObject();
    const QString name = json::text(player, "name");
    return {player["default"].toBool() ? Name::recognise(name) : Name(name),
            readColour(json::text(player, "colour"), others),
            json::has(player, "level") ? std::optional(readLevel(game, json::text(player, "level")))
                                       : std::nullopt};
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

QByteArray compact(const QJsonValue& value) {
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

QByteArray member(const char* key, const QJsonValue& value) {
    return compact(key) + ": " + compact(value);
}

QByteArray encodePlayer(const Match& match, Seat seat) {
    const Player& player = match.setup.players[seat];
    QByteArrayList members{member("name", player.name.text()), member("colour", player.colour.id)};
    if (player.level)
        members << member("level", keywordOf(*player.level));
    if (!rulesOf(match.setup.game).marks.empty())
        members << member("mark", match.setup.badges()[seat]);
    if (player.name.isDefault())
        members << member("default", true);
    return '{' + members.join(", ") + '}';
}

QJsonArray encodeMoves(const Position& position, std::span<const Ply> plies) {
    QJsonArray moves;
    for (const Ply& ply : plies)
        moves << QString::fromStdString(position.notation(ply.move));
    return moves;
}

} // namespace

// Laid out by hand because QJsonDocument sorts keys and gives every move a line of its own.
QByteArray encodeMatch(const Match& match) {
    const GameRecord& record = match.record;
    QByteArrayList members{member("format", formatName), member("version", formatVersion),
                           member("game", idOf(match.setup.game)),
                           member("board", QString::fromStdString(notation(match.setup.board)))};
    QByteArrayList players;
    for (int place = 0; place < match.setup.seats(); ++place)
        players << encodePlayer(match, match.seatInOrder(place));
    members << "\"players\": [\n    " + players.join(",\n    ") + "\n  ]";

    QJsonArray dice;
    for (const Roll& roll : match.rolls)
        dice.append(QJsonArray{roll.pips.at(match.seatInOrder(0)), roll.pips.at(match.seatInOrder(1))});
    if (!dice.isEmpty())
        members << member("dice", dice);

    const std::span plies(record.plies());
    members << member("moves", encodeMoves(match.position(), plies.first(record.cursor())));
    if (record.cursor() < record.size())
        members << member("undone", encodeMoves(match.position(), plies.subspan(record.cursor())));
    return "{\n  " + members.join(",\n  ") + "\n}\n";
}

Match decodeMatch(const QByteArray& bytes) {
    const QJsonObject file = json::parse(bytes, Text::tr("No es una partida de Puntigato."));
    checkHeader(file);
    const Game game = readGame(json::text(file, "game"));
    const GameRules& rules = rulesOf(game);
    const bool boardIsImplied = rules.side.isFixed() && !json::has(file, "board");
    Setup setup{game, boardIsImplied ? rules.defaultBoard : readBoard(game, json::text(file, "board")), {}};

    const QJsonArray players = json::list(file, "players");
    setup.players = decodePlayers(game, players);
    const Seat first = decodeFirstSeat(game, players);
    std::ranges::rotate(setup.players, setup.players.end() - first);

    const bool hasDice = rules.starter == GameRules::Starter::Dice && json::has(file, "dice");
    Match match(setup, first, hasDice ? decodeDice(json::list(file, "dice"), first) : std::vector<Roll>());
    int index = 0;
    for (const QJsonValue move : json::list(file, "moves"))
        decodeMove(match.record, move, index++);
    if (json::has(file, "undone")) {
        const int cursor = index = match.record.cursor();
        for (const QJsonValue move : json::list(file, "undone"))
            decodeMove(match.record, move, index++);
        match.record.seek(cursor);
    }
    return match;
}

} // namespace puntigato
