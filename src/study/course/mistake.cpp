#include "study/course/mistake.h"

#include "play/notation/written_move.h"
#include "play/referee/phrases.h"
#include "rules/reshape.h"
#include "study/coach/learners.h"
#include "study/course/remedy.h"
#include "text/problem.h"

#include <set>

namespace puntigato {

Exercise Mistake::exercise() const {
    Table table{game, readBoard(game, position.section(' ', 0, 0)), 2, 0};
    const PositionPtr original = readPosition(table, position.toStdString());
    if (original->isOver())
        throw Problem(explain(table, Refusal{Refusal::Cause::GameOver}));
    table.start = readPosition(table, original->text(original->turn()));
    const Table upsideDown = rotatedTable(rotatedTable(table));
    table = std::array{mirroredTable(table), mirroredTable(upsideDown), upsideDown}.at(tries % 3);
    const bool isAboutLongChainRule =
        lesson == "long-chain-rule" || lesson == "sacrifice" || lesson == "steering";
    return {.kind = Exercise::Kind::Mistake,
            .id = position,
            .record = GameRecord(table),
            .idea = isAboutLongChainRule ? coach::Idea::WinControl : coach::Idea()};
}

void Mistake::noteSolved(QDate today) {
    constexpr int daysUntilAskedAgain = 7;
    solvesNeeded = std::max(0, solvesNeeded - 1);
    due = today.addDays(daysUntilAskedAgain);
    ++tries;
}

void Mistake::noteMissed(QDate today) {
    solvesNeeded = 2;
    due = today.addDays(1);
    ++tries;
}

std::vector<Mistake> mistakesOf(const GameRecord& record, const coach::StagedReview& review, Seat seat,
                                QDate today) {
    std::vector<Mistake> mistakes;
    // Collect the key moments for all stages, not just the person's own. An advanced mistake does no harm,
    // since it is not asked until the person has reached its lesson.
    std::set<int> plies;
    for (const coach::Stage stage : coach::allStages)
        for (const int ply : review.atStage(stage).keyMoments(pliesOf(record, seat)))
            plies.insert(ply);
    for (const int ply : plies)
        if (const coach::MoveComment& comment = review.original().comments[ply];
            comment.marginChange && comment.isProved() && comment.marginChange->before.sign >= 0 &&
            lessonForSlip(comment))
            mistakes.push_back({record.table().game,
                                QString::fromStdString(record.positionAfter(ply)->text(seat)), today, 1, 0,
                                lessonForSlip(comment)->id});
    return mistakes;
}

} // namespace puntigato
