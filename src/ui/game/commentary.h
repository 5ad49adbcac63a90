#pragma once

#include "play/referee/cursor.h"
#include "ui/game/dice_show.h"

/// What the window says about the position on show. It is worked out afresh each time, so no text
/// outlives its game or its language.
namespace puntigato {

struct Banner {
    QString headline;
    std::optional<Seat> seat; ///< Whose colour goes beside the headline.
    QString notice;
    bool isNews = false; ///< The notice should catch the eye.
};

Banner bannerFor(const Cursor& cursor, const DiceShow& dice);

/// "Quedan 54 cuadrados · 2 empates".
QString progressLine(const Cursor& cursor);

/// "Jugada de Ana: 3,4 vertical."
QString describe(const Match& match, const Ply& ply);

/// For a screen reader: the scores, whose turn it is, and which boxes are on offer.
QString spokenSummary(const Cursor& cursor);

} // namespace puntigato
