#include "play/notation/written_move.h"

#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {

void playWrittenMove(GameRecord& record, const QString& text, int index) {
    playWrittenMove(record, record.position()->parseMove(toParserInput(text)), text, index);
}

void playWrittenMove(GameRecord& record, const MoveOrRefusal& reading, const QString& text, int index) {
    const auto fail = [&](const QString& cause) {
        return Problem::withLocation(Text::tr("jugada %1").arg(index + 1), cause);
    };
    if (const auto* refusal = std::get_if<Refusal>(&reading))
        throw fail(Text::tr("«%1» no sirve. %2").arg(excerpt(text), explain(record.table(), *refusal)));
    const Move move = std::get<Move>(reading);
    if (index < record.compulsoryMoveCount()) {
        if (const Move opening = record.plies()[index].move; move != opening)
            throw fail(
                Text::tr("Este juego empieza siempre en la %1.").arg(describe(record.table(), opening)));
    } else if (const auto refusal = record.play(move)) {
        throw fail(explain(record.table(), *refusal));
    }
}

PositionPtr readPositionAllowingFlaws(const Table& table, const std::string& text) {
    const PositionOrTextError reading = rulesOf(table.game).readPosition(table, text);
    if (const auto* misprint = std::get_if<PositionTextError>(&reading))
        throw Problem(explain(*misprint));
    return std::get<PositionPtr>(reading);
}

PositionPtr readPosition(const Table& table, const std::string& text) {
    PositionPtr position = readPositionAllowingFlaws(table, text);
    if (position->whyUnreachable())
        throw Problem(explain(PositionTextError{PositionTextError::Cause::OutOfTurn}));
    return position;
}

} // namespace puntigato
