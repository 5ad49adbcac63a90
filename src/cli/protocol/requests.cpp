#include "cli/protocol/requests.h"

#include "engine/core/search_limits.h"
#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/typed_text.h"

#include <QHash>

namespace puntigato::ugi {
namespace {

using std::chrono::milliseconds;

constexpr qint64 millisecondsPerYear = qint64{365} * 24 * 3600 * 1000;

/// The time to spend on this move. `clock` is the time left and `increment` the time added after each move,
/// in milliseconds. The engine plays the opening quickly whatever its budget, so most of the clock goes to
/// the middle game.
milliseconds timeForMove(qint64 clock, qint64 increment, const Position& position) {
    constexpr qint64 reserve = 30;
    const qint64 movesToPlan = std::clamp<qint64>(std::ssize(position.legalMoves()) / 5, 4, 40);
    return milliseconds(
        std::max<qint64>(0, std::min(clock / movesToPlan + increment * 3 / 4, (clock - reserve) / 2)));
}

Table tableOfText(const QStringList& words) {
    const GameRules& rules = rulesOf(Game::Puntito);
    const auto board = readBoardSize(words.value(0).toStdString());
    if (!board || !rules.allows(*board))
        throw Problem(QString("'%1' is not a board of %2 to %3 dots a side, such as 6x6")
                          .arg(excerpt(words.value(0)), QString::number(rules.sideLengths.min),
                               QString::number(rules.sideLengths.max)));
    Table table{Game::Puntito, *board, 2, 0};
    const PositionOrTextError reading = rules.readPosition(table, words.join(' ').toStdString());
    if (const auto* error = std::get_if<PositionTextError>(&reading))
        throw Problem(explain(*error, Language::English));
    table.start = std::get<PositionPtr>(reading);
    return table;
}

} // namespace

qint64 readNumber(const QString& word, qint64 minimum, qint64 maximum) {
    bool isNumber = false;
    const qint64 number = word.toLongLong(&isNumber);
    if (!isNumber || number < minimum || number > maximum)
        throw Problem(QString("'%1' is not a whole number from %2 to %3")
                          .arg(excerpt(word), QString::number(minimum), QString::number(maximum)));
    return number;
}

bool readBool(const QString& word) {
    if (word.toLower() != "true" && word.toLower() != "false")
        throw Problem(QString("'%1' is not true or false").arg(excerpt(word)));
    return word.toLower() == "true";
}

PositionPtr readPosition(BoardSize board, const QStringList& words) {
    const qsizetype movesAt = words.contains("moves") ? words.indexOf("moves") : words.size();
    const QStringList start = words.first(movesAt);
    if (start != QStringList{"startpos"} && start.value(0) != "fen")
        throw Problem("expected: position startpos [moves ...] or position fen TEXT [moves ...]");
    GameRecord record(start[0] == "fen" ? tableOfText(start.mid(1)) : Table{Game::Puntito, board, 2, 0});
    for (const QString& word : words.mid(movesAt + 1)) {
        const MoveOrRefusal reading = record.position()->parseMove(word.toStdString());
        if (!std::holds_alternative<Move>(reading) || record.play(std::get<Move>(reading)))
            throw Problem(QString("move %1, '%2', is not a free line")
                              .arg(QString::number(record.size() + 1), excerpt(word)));
    }
    return record.position();
}

GoRequest readGo(QStringList words, const Position& position) {
    GoRequest go{{.capturesAtOnce = false}};
    QHash<QString, qint64> limits;
    while (!words.isEmpty()) {
        const QString name = words.takeFirst();
        if (name == "infinite")
            go.infinite = true;
        else if (!QStringList{"movetime", "nodes", "depth", "p1time", "p2time", "p1inc", "p2inc", "movestogo"}
                      .contains(name))
            throw Problem(QString("unknown limit '%1'").arg(excerpt(name)));
        else if (words.isEmpty())
            throw Problem(name + " needs a number");
        else // A clock that has run out may be reported below zero.
            limits.insert(name,
                          readNumber(words.takeFirst(),
                                     name == "p1time" || name == "p2time" ? -millisecondsPerYear : 0,
                                     name == "nodes" ? SearchLimits::unlimitedNodes : millisecondsPerYear));
    }

    Budget& budget = go.budget;
    if (limits.contains("nodes"))
        budget.nodes = limits["nodes"];
    // The search cannot be limited by depth, so "depth N" is turned into a limit of 64 × 2^N nodes.
    if (limits.contains("depth"))
        budget.nodes = std::min<qint64>(budget.nodes.value_or(SearchLimits::unlimitedNodes),
                                        qint64{64} << std::min<qint64>(limits["depth"], 20));
    if (limits.contains("movetime"))
        budget.time = milliseconds(limits["movetime"]);
    if (const QString side = position.turn() == 0 ? "p1" : "p2"; limits.contains(side + "time"))
        budget.time = std::min(budget.time.value_or(milliseconds::max()),
                               timeForMove(limits[side + "time"], limits.value(side + "inc"), position));
    if (go.infinite)
        budget = {.nodes = SearchLimits::unlimitedNodes, .capturesAtOnce = false};
    return go;
}

} // namespace puntigato::ugi
