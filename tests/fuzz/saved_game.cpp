#include "fuzz/target.h"
#include "people/history/history.h"
#include "storage/formats/match_format.h"

namespace puntigato {

void fuzz::tryInput(const QByteArray& input) {
    const auto match = unlessRefused([&] { return decodeMatch(input); });
    if (!match)
        return;
    const QByteArray written = encodeMatch(*match);
    const Match again = decodeMatch(written);
    require(again.setup == match->setup && again.rolls == match->rolls, "players and dice survive saving");
    require(again.record.table() == match->record.table() && again.record.plies() == match->record.plies() &&
                again.record.ply() == match->record.ply(),
            "moves survive saving");
    require(again.record.variations() == match->record.variations() &&
                again.position().outcome() == match->position().outcome(),
            "variations and the result survive saving");
    require(again.record.annotations() == match->record.annotations() && again.topic == match->topic &&
                again.purpose == match->purpose && again.answer == match->answer &&
                again.timeLeft == match->timeLeft,
            "notes, questions and clocks survive saving");
    require(encodeMatch(again) == written, "a game is always written the same way");

    const GameEntry entry{{}, {}, summarise(*match)};
    require(!headingOf(entry).isEmpty() && !resultOf(entry).isEmpty(), "a game can be listed");
}

} // namespace puntigato
