#include "study/course/mistake.h"

#include "play/notation/written_move.h"
#include "play/referee/phrases.h"
#include "rules/reshape.h"
#include "study/coach/learners.h"
#include "text/problem.h"

namespace puntigato {

Exercise Mistake::exercise() const {
    Table table{game, readBoard(game, position.section(' ', 0, 0)), 2, 0};
    const PositionPtr original = readPosition(table, position.toStdString());
    if (original->isOver())
        throw Problem(explain(table, Refusal{Refusal::Cause::GameOver}));
    table.start = readPosition(table, original->text(original->turn()));
    const Table upsideDown = turned(turned(table));
    table = std::array{mirrored(table), mirrored(upsideDown), upsideDown}.at(tries % 3);
    return {Exercise::Kind::Mistake, position, GameRecord(table)};
}

void Mistake::noteSolved(QDate today) {
    constexpr int week = 7;
    owed = std::max(0, owed - 1);
    due = today.addDays(week);
    ++tries;
}

void Mistake::noteMissed(QDate today) {
    owed = 2;
    due = today.addDays(1);
    ++tries;
}

std::vector<Mistake> mistakesOf(const GameRecord& record, const coach::Review& review, Seat seat,
                                QDate today) {
    std::vector<Mistake> mistakes;
    for (const int ply : review.moments(pliesOf(record, seat)))
        if (const coach::Comment& comment = review.comments[ply];
            comment.stakes && comment.slip && comment.slip->fault != coach::Fault::WorseEnding)
            mistakes.push_back(
                {record.table().game, QString::fromStdString(record.positionAfter(ply)->text(seat)), today});
    return mistakes;
}

} // namespace puntigato
