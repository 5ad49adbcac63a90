#pragma once

#include "play/referee/cursor.h"
#include "ui/game/dice_show.h"

/// The texts that the game page shows about the position on show. They are computed each time, so no text is
/// left over from an earlier game or language.
namespace puntigato {

/// The two lines of text above the board.
struct Banner {
    QString headline;
    std::optional<Seat> highlightedSeat; ///< Its colour is shown beside the headline.
    QString notice;
    bool isNoticeEmphasised = false;
};

Banner bannerFor(const Cursor& cursor, const DiceShow& dice);

/// The text under the scores, which counts the boxes that are left and the drawn games of the series. An
/// example is "Quedan 54 cuadrados · 2 empates".
QString gameProgressText(const Cursor& cursor);

/// Describes one move of the match, such as "Jugada de Ana: 3,4 vertical."
QString describe(const Match& match, const Ply& ply);

/// Returns a text for screen readers that gives the scores, the boxes that can be taken, and whose turn it
/// is.
QString spokenSummary(const Cursor& cursor);

} // namespace puntigato
