#include "cli/analysis.h"

#include "cli/games/terminal_game.h"
#include "play/referee/phrases.h"
#include "storage/formats/tree_format.h"
#include "study/analysis/analyst.h"
#include "study/analysis/value_wording.h"
#include "text/lists.h"
#include "text/tr.h"

#include <QThread>

namespace puntigato {
namespace {

using namespace coach;

QJsonObject jsonOf(const Position& position, const RankedMove& ranked) {
    const Outlook& outlook = ranked.outlook;
    const auto lead = outlook.lead();
    const auto chance = outlook.chance();
    QJsonObject object{{"move", QString::fromStdString(position.notation(ranked.move))},
                       {"value", numberOrNull(ranked.value(position))},
                       {"estimate", lead ? QJsonValue(*lead - position.moversLead()) : QJsonValue()},
                       {"chance", chance ? QJsonValue(qRound(*chance * 1000) / 1000.0) : QJsonValue()},
                       {"line", encodeMoves(position, ranked.line)}};
    if (outlook.hasControl)
        object["control"] = *outlook.hasControl;
    return object;
}

bool isEstimated(const RankedMove& ranked) {
    return ranked.outlook.estimate && !ranked.outlook.margin;
}

QString controlNoteOn(const RankedMove& ranked) {
    const QString control = controlLabel(ranked.outlook);
    return control.isEmpty() ? control : '(' + control + ')';
}

void printRanking(Console& console, const Match& match, const Ranking& ranking) {
    constexpr int column = 8;
    const Position& position = match.position();
    terminalGame(match.setup.game).draw(console, match);
    console.printLine(
        joinSentences({describeState(match.setup, position), outlookOf(match.setup, position, ranking)}));
    if (ranking.moves.empty())
        return;
    if (const QString reason = describeTopMoveReason(ranking); !reason.isEmpty())
        console.printLine(QString::fromStdString(position.notation(ranking.moves.front().move)) + ": " +
                          reason);
    console.printLine('\n' + describeProgress(position, ranking) + '.' +
                      (std::ranges::any_of(ranking.moves, isEstimated)
                           ? ' ' + Text::tr("Un porcentaje estima las posibilidades de ganar.")
                           : QString()));
    console.printLine(Text::tr("Jugada").leftJustified(column) + Text::tr("Valor").leftJustified(column) +
                      Text::tr("Cómo sigue"));
    for (const RankedMove& ranked : ranking.moves)
        console.printLine(
            QString(QString::fromStdString(position.notation(ranked.move)).leftJustified(column) +
                    valueLabel(match.setup.game, ranked.outlook).leftJustified(column) +
                    joinSentences(
                        {describeLine(position, std::span(ranked.line).subspan(1)), controlNoteOn(ranked)}))
                .trimmed());
}

} // namespace

void printAnalysis(Console& console, const Match& match, std::chrono::milliseconds time,
                   OutputFormat format) {
    const Position& position = match.position();
    SearchLimits limits(Budget{.time = time, .stop = &console.interruption()});
    const Ranking ranking =
        Coach().rank(position, {Analyst::defaultLineCount, QThread::idealThreadCount()}, limits);
    console.stopIfInterrupted();
    if (format == OutputFormat::Words) {
        printRanking(console, match, ranking);
        return;
    }
    QJsonArray moves;
    for (const RankedMove& ranked : ranking.moves)
        moves << jsonOf(position, ranked);
    printJson(console, {{"position", QString::fromStdString(position.text(match.record.table().first))},
                        {"moves", moves}});
}

} // namespace puntigato
