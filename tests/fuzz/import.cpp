#include "play/notation/import.h"

#include "fuzz/target.h"
#include "play/notation/export.h"
#include "storage/formats/match_format.h"
#include "text/typed_text.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    const QString text = decodeText(input);
    if (isMeantAsSavedGame(text))
        return;
    const auto import =
        unlessRefused([&] { return readNotation(text, {.mover = static_cast<Seat>(input.size() % 2)}); });
    if (!import)
        return;
    requireReadable(import->summary());
    const std::string position = import->record.position()->text(0);
    require(decodeMatch(encodeMatch(import->match())).position().text(0) == position,
            "what is read can be saved");
    for (const Notation notation :
         {Notation::Position, Notation::Moves, Notation::DotToDot, Notation::Diagram})
        if (canWriteNotation(import->record.table().game, notation))
            require(readNotation(writeNotation(import->record, notation)).record.position()->text(0) ==
                        position,
                    "what is copied reads back the same");
}

} // namespace puntigato
