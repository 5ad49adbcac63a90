#include "cli/coaching.h"

#include "cli/games/terminal_game.h"
#include "play/referee/phrases.h"
#include "storage/formats/tree_format.h"
#include "study/coach/learners.h"
#include "study/coach/wording.h"
#include "study/course/remedy.h"
#include "text/lists.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puntigato {
namespace {

using namespace coach;

QString textOf(const Table& table, const Comment& comment) {
    return explain(table, comment) + (comment.better ? ' ' + betterOf(table, comment) : QString());
}

QStringList written(const Position& position, const std::vector<Move>& moves) {
    QStringList texts;
    for (const Move move : moves)
        texts << QString::fromStdString(position.notation(move));
    return texts;
}

QJsonObject jsonOf(const Match& match, const Ply& ply, const Comment& comment) {
    const Position& position = match.position();
    QJsonObject object{
        {"move", written(position, {ply.move}).first()},
        {"player", match.setup.players[ply.seat].name.text()},
        {"verdict", QString::fromUtf8(idOf(comment.verdict))},
        {"loss", orNull(comment.loss())},
        {"better",
         comment.better ? QJsonValue(written(position, {comment.better->move}).first()) : QJsonValue()},
        {"reason", QString::fromUtf8(comment.slip ? idOf(comment.slip->fault) : idOf(comment.reason.idea))},
        {"text", textOf(match.record.table(), comment)}};
    if (const ContrastPtr contrast = comment.slip ? comment.slip->contrast : nullptr)
        object["endings"] = QJsonObject{{"move", encodeMoves(position, contrast->worse.line)},
                                        {"better", encodeMoves(position, contrast->better.line)}};
    return object;
}

void printMoment(Console& console, const Match& match, int ply, const Comment& comment) {
    console.say(QString("\n%1 (%2)\n  %3")
                    .arg(headingOf(match, ply), titleOf(comment).toLower(), explain(match, ply, comment)));
    if (comment.better)
        console.say("  " + betterOf(match.record.table(), comment));
    if (!comment.slip || !comment.slip->contrast || comment.slip->fault != Fault::WorseEnding)
        return;
    const Contrast& contrast = *comment.slip->contrast;
    console.say("  " +
                Text::tr("Un final: %1").arg(written(match.position(), contrast.worse.line).join(' ')));
    console.say("  " +
                Text::tr("El otro: %1").arg(written(match.position(), contrast.better.line).join(' ')));
}

} // namespace

QJsonValue orNull(std::optional<int> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

void sayJson(Console& console, const QJsonObject& object) {
    console.say(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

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
    const QString idea = inARow({ideaOf(hint), aimOf(table, position, hint)});
    const QString alternative = alternativeOf(table, hint.reason);
    if (form == Form::Json)
        return sayJson(console, {{"move", QString::fromStdString(position.notation(hint.move))},
                                 {"value", orNull(hint.value)},
                                 {"reason", QString::fromUtf8(idOf(hint.reason.idea))},
                                 {"text", inARow({idea, meritOf(table, hint.reason), alternative})}});
    terminalGame(table.game).draw(console, match);
    for (const QString& line :
         {turnOf(match.mover()) + '.', idea, inARow({moveOf(table, position, hint), alternative})})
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
    const Review::Whose ofLearners = pliesOfLearners(match);
    for (const int ply : review.moments(ofLearners))
        printMoment(console, match, ply, review.comments[ply]);
    if (const auto ply = review.finest(ofLearners))
        console.say(QString("\n%1 (%2)\n  %3")
                        .arg(headingOf(match, *ply), Text::tr("la mejor"),
                             explain(match, *ply, review.comments[*ply])));
    if (const Unit* lesson = lessonFor(match.record, review, ofLearners))
        console.say('\n' +
                    Text::tr("Para aprender: %1 (Lección «%2».)").arg(lesson->rule(), lesson->title()));
}

} // namespace puntigato
