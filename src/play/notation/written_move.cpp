#include "play/notation/written_move.h"

#include "play/referee/phrases.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {

void playWrittenMove(GameRecord& record, const QString& text, int movesBefore) {
    playWrittenMove(record, record.position()->parseMove(toParserInput(text)), text, movesBefore);
}

void playWrittenMove(GameRecord& record, const MoveOrRefusal& parsedMove, const QString& text,
                     int movesBefore) {
    const auto fail = [&](const QString& cause) {
        return Problem::withLocation(Text::tr("jugada %1").arg(movesBefore + 1), cause);
    };
    if (const auto* refusal = std::get_if<Refusal>(&parsedMove))
        throw fail(Text::tr("«%1» no sirve. %2").arg(excerpt(text), explain(record.table(), *refusal)));
    const Move move = std::get<Move>(parsedMove);
    if (movesBefore < record.compulsoryMoveCount()) {
        if (const Move opening = record.plies()[movesBefore].move; move != opening)
            throw fail(
                Text::tr("Este juego empieza siempre en la %1.").arg(describe(record.table(), opening)));
    } else if (const auto refusal = record.play(move)) {
        throw fail(explain(record.table(), *refusal));
    }
}

PositionPtr readPositionEvenIfUnreachable(const Table& table, const std::string& text) {
    const PositionOrTextError reading = rulesOf(table.game).readPosition(table, text);
    if (const auto* misprint = std::get_if<PositionTextError>(&reading))
        throw Problem(explain(*misprint));
    return std::get<PositionPtr>(reading);
}

PositionPtr readPosition(const Table& table, const std::string& text) {
    PositionPtr position = readPositionEvenIfUnreachable(table, text);
    if (position->whyUnreachable())
        throw Problem(explain(PositionTextError{PositionTextError::Cause::OutOfTurn}));
    return position;
}

} // namespace puntigato
