#pragma once

#include "play/referee/match.h"

/// Positions and games as people write them; docs/reference/notations.md describes the forms.
namespace puntigato {

/// The values that `readNotation` uses if the text does not state them.
struct ImportDefaults {
    /// The board for a list of moves. If empty, the smallest board that fits the moves is used.
    std::optional<BoardSize> board{};
    Seat mover = 0; ///< The seat to move in a diagram.
};

/// The result of reading a text in one of the notations.
struct ImportResult {
    enum class Form { Position, Moves, Diagram };

    Form form;
    GameRecord record;
    bool specifiesBoard = true; ///< False if the board's size was assumed.
    bool specifiesMover = true; ///< False if the seat to move was assumed.
    QString title{};
    /// The players' names by seat. Empty unless the text has the line of names and scores that
    /// `puntigato-cli` prints above a board.
    QStringList names{};
    /// If the text holds more than one diagram, only the first is read, and this is the number of the line
    /// after it. Otherwise empty.
    std::optional<int> firstUnreadLine{};

    /// The record as a match whose purpose is `Analysis`.
    Match match() const;
    /// Says what was read: "Una lista de 7 jugadas de Puntito."
    QString summary() const;
    /// A sentence that says that part of the text was left unread. Empty if all of it was read.
    QString unreadTextWarning() const;
};

/// Throws a Problem if no part of the text looks like one of the notations. A text that passes may still have
/// errors that `readNotation` finds.
void checkNotation(const QString& text);
/// Reads a position, a diagram or a list of moves. If the text has an error, throws a Problem that gives the
/// cause and the numbers of the line and the move.
ImportResult readNotation(const QString& text, const ImportDefaults& defaults = {});

} // namespace puntigato
