#include "cli/coaching.h"

#include "cli/games/terminal_game.h"
#include "model/coach/wording.h"
#include "model/play/phrases.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puntigato {
namespace {

using namespace coach;

QJsonValue orNull(std::optional<int> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

void sayJson(Console& console, const QJsonObject& object) {
    console.say(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

QString textOf(const Table& table, const Comment& comment) {
    return explain(table, comment) + (comment.better ? ' ' + betterOf(table, comment) : QString());
}

QJsonObject jsonOf(const Match& match, const Ply& ply, const Comment& comment) {
    const auto written = [&](Move move) { return QString::fromStdString(match.position().notation(move)); };
    return {
        {"move", written(ply.move)},
        {"player", match.setup.players[ply.seat].name.text()},
        {"verdict", QString::fromUtf8(idOf(comment.verdict))},
        {"loss", orNull(comment.loss())},
        {"better", comment.better ? QJsonValue(written(comment.better->move)) : QJsonValue()},
        {"reason", QString::fromUtf8(comment.slip ? idOf(comment.slip->fault) : idOf(comment.reason.idea))},
        {"text", textOf(match.record.table(), comment)}};
}

} // namespace

void printHint(Console& console, const Match& match, Form form) {
    const Position& position = match.position();
    const Table& table = match.record.table();
    if (position.isOver()) {
        const QString text = explain(table, Refusal{Refusal::Cause::GameOver});
        return form == Form::Words ? console.say(text)
                                   : sayJson(console, {{"move", QJsonValue()},
                                                       {"value", QJsonValue()},
                                                       {"reason", "game-over"},
                                                       {"text", text}});
    }
    const Hint hint = Coach().hint(position, {.time = Coach::hintTime, .stop = &console.interruption()});
    console.stopIfInterrupted();
    if (form == Form::Json)
        return sayJson(console, {{"move", QString::fromStdString(position.notation(hint.move))},
                                 {"value", orNull(hint.value)},
                                 {"reason", QString::fromUtf8(idOf(hint.reason.idea))},
                                 {"text", ideaOf(hint)}});
    terminalGame(table.game).draw(console, match);
    for (const QString& line : {turnOf(match.mover()) + '.', ideaOf(hint), moveOf(table, position, hint)})
        console.say(line);
}

void printReview(Console& console, const Match& match, Form form) {
    const Review review =
        Coach().review(match.record, {.time = Coach::reviewTime, .stop = &console.interruption()});
    console.stopIfInterrupted();
    if (form == Form::Json) {
        QJsonArray moves;
        for (int ply = 0; ply < match.record.ply(); ++ply)
            moves << jsonOf(match, match.record.plies()[ply], review.comments[ply]);
        return sayJson(console, {{"moves", moves}});
    }
    console.say(summaryOf(match, review));
    for (const int ply : review.moments()) {
        const Comment& comment = review.comments[ply];
        console.say(QString("\n%1 (%2)\n  %3")
                        .arg(headingOf(match, ply), titleOf(comment).toLower(),
                             explain(match.record.table(), comment)));
        if (comment.better)
            console.say("  " + betterOf(match.record.table(), comment));
    }
}

} // namespace puntigato
