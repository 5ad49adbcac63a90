#include "cli/coaching.h"

#include "cli/games/terminal_game.h"
#include "engine/coach/stages.h"
#include "play/families/family.h"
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

QJsonValue textOrNull(const QString& text) {
    return text.isEmpty() ? QJsonValue() : QJsonValue(text);
}

/// Names the better move in words, since a terminal cannot highlight it on the board.
QString betterMoveOf(const Table& table, const MoveComment& comment) {
    if (!comment.better)
        return {};
    const QString pattern = comment.better->certainty == Certainty::Proof ? Text::tr("Mejor jugada: %1.")
                                                                          : Text::tr("Otra opción: %1.");
    return joinSentences({pattern.arg(describe(table, comment.better->move)), describeBetterMove(comment)});
}

QStringList notationsOf(const Position& position, const std::vector<Move>& moves) {
    QStringList texts;
    for (const Move move : moves)
        texts << QString::fromStdString(position.notation(move));
    return texts;
}

QJsonObject jsonOf(const Match& match, const Ply& ply, const MoveComment& comment) {
    const Position& position = match.position();
    const auto [text, detail] = explain(match.record.table(), comment);
    QJsonObject object{
        {"move", notationsOf(position, {ply.move}).first()},
        {"player", match.setup.players[ply.seat].name.text()},
        {"verdict", QString::fromUtf8(idOf(comment.verdict))},
        {"loss", numberOrNull(comment.loss())},
        {"better",
         comment.better ? QJsonValue(notationsOf(position, {comment.better->move}).first()) : QJsonValue()},
        {"reason", QString::fromUtf8(comment.slip ? idOf(comment.slip->fault) : idOf(comment.reason.idea))},
        {"text", text},
        {"detail", textOrNull(joinSentences({detail, betterMoveOf(match.record.table(), comment)}))}};
    if (const ContrastPtr contrast = comment.slip ? comment.slip->contrast : nullptr)
        object["endings"] = QJsonObject{{"move", encodeMoves(position, contrast->worse.line)},
                                        {"better", encodeMoves(position, contrast->better.line)}};
    return object;
}

/// Prints one notable move of a review, with its explanation.
void printMoment(Console& console, const Match& match, int ply, const MoveComment& comment,
                 const QString& title) {
    const auto [text, detail] = explain(match.record.table(), comment);
    console.printLine(QString("\n%1 (%2)").arg(headingOf(match, ply), title));
    for (const QString& line : {text, detail, betterMoveOf(match.record.table(), comment)})
        if (!line.isEmpty())
            console.printLine("  " + line);
    if (!comment.slip || !comment.slip->contrast || comment.slip->fault != Fault::WorseEnding)
        return;
    const Contrast& contrast = *comment.slip->contrast;
    console.printLine(
        "  " + Text::tr("Un final: %1").arg(notationsOf(match.position(), contrast.worse.line).join(' ')));
    console.printLine(
        "  " + Text::tr("El otro: %1").arg(notationsOf(match.position(), contrast.better.line).join(' ')));
}

} // namespace

QJsonValue numberOrNull(std::optional<int> number) {
    return number ? QJsonValue(*number) : QJsonValue();
}

void printJson(Console& console, const QJsonObject& object) {
    console.printLine(QString::fromUtf8(QJsonDocument(object).toJson(QJsonDocument::Compact)));
}

void printHint(Console& console, const Match& match, Stage stage, OutputFormat format) {
    const Position& position = match.position();
    const Table& table = match.record.table();
    if (position.isOver()) {
        const QString text = explain(table, Refusal{Refusal::Cause::GameOver});
        if (format == OutputFormat::Words)
            console.printLine(text);
        else
            printJson(console, {{"move", QJsonValue()},
                                {"value", QJsonValue()},
                                {"reason", "game-over"},
                                {"text", text},
                                {"detail", QJsonValue()}});
        return;
    }
    const Hint hint = fittedToStage(
        position, Coach().hint(position, {.time = Coach::hintTime, .stop = &console.interruption()}), stage);
    console.stopIfInterrupted();
    const auto [text, detail] = explain(table, position, hint);
    if (format == OutputFormat::Json) {
        printJson(console, {{"move", QString::fromStdString(position.notation(hint.move))},
                            {"value", numberOrNull(hint.value)},
                            {"reason", QString::fromUtf8(idOf(hint.reason.idea))},
                            {"text", text},
                            {"detail", textOrNull(detail)}});
        return;
    }
    terminalGame(table.game).draw(console, match);
    for (const QString& line :
         {describeWhoseTurn(match.mover()) + '.', text,
          joinSentences({familyOf(table.game).instructionToPlay(table, hint.move), detail})})
        console.printLine(line);
}

void printReview(Console& console, const Match& match, Stage stage, OutputFormat format) {
    const Review review = fittedToStage(
        match.record,
        Coach().review(match.record, {.time = Coach::reviewTime, .stop = &console.interruption()}), stage);
    console.stopIfInterrupted();
    if (format == OutputFormat::Json) {
        QJsonArray moves;
        for (int ply = 0; ply < match.record.ply(); ++ply)
            moves << jsonOf(match, match.record.plies()[ply], review.comments[ply]);
        printJson(console, {{"moves", moves}});
        return;
    }
    console.printLine(summaryOf(match, review));
    const Review::PlyFilter ofLearners = pliesOfLearners(match);
    std::vector<int> keyMoments = review.keyMoments(ofLearners);
    std::ranges::sort(keyMoments);
    for (const int ply : keyMoments)
        printMoment(console, match, ply, review.comments[ply], titleOf(review.comments[ply]).toLower());
    if (const auto ply = review.hardestBestMove(ofLearners))
        printMoment(console, match, *ply, review.comments[*ply], Text::tr("la mejor"));
    if (const Unit* lesson = lessonForReview(match.record, review, ofLearners))
        console.printLine('\n' +
                          Text::tr("Para aprender: %1 (Lección «%2».)").arg(lesson->rule(), lesson->title()));
}

} // namespace puntigato
