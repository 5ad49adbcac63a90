#include "fuzz/target.h"
#include "play/referee/phrases.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

void type(GameRecord& record, const std::string& text) {
    const PositionPtr before = record.position();
    const MoveOrRefusal reading = before->parseMove(text);
    const auto* move = std::get_if<Move>(&reading);
    if (move) {
        fuzz::require(before->parseMove(before->notation(*move)) == reading,
                      "a move is read as it is written");
        fuzz::requireReadable(describe(record.table(), *move));
    }
    const auto refusal = move ? record.play(*move) : std::get<Refusal>(reading);
    const bool legal = move && std::ranges::binary_search(before->legalMoves(), *move);
    fuzz::require(legal == !refusal, "every legal move is played, and no other");
    if (refusal) {
        fuzz::require(record.position() == before, "a refused move changes nothing");
        fuzz::requireReadable(explain(record.table(), *refusal));
    }
}

} // namespace

/// The input's first line is a board size, and each further line is a move. They are typed into each of the
/// games.
void fuzz::tryInput(const QByteArray& input) {
    const QByteArrayList lines = input.split('\n');
    const auto size = readBoardSize(lines.first().toStdString());
    require(!size || readBoardSize(notation(*size)) == size, "a size is read as it is written");
    for (const Game game : allGames) {
        const GameRules& rules = rulesOf(game);
        const auto board = unlessRefused([&] { return readBoard(game, decodeText(lines.first())); });
        require(!board || rules.allows(*board), "only a size that the game allows is taken");
        GameRecord record({game, board.value_or(rules.defaultBoard), rules.seats.min, 0});
        for (const QByteArray& line : lines.sliced(1))
            type(record, toParserInput(decodeText(line)));
    }
}

} // namespace puntigato
