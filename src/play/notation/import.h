#pragma once

#include "play/referee/match.h"

/// Reads positions and games from text that people type or paste. docs/reference/notations.md describes the
/// notations.
namespace puntigato {

/// The values that `readNotation` uses if the text does not state them.
struct ImportDefaults {
    /// The board's size to assume for a list of moves. If empty, the smallest board that fits the moves is
    /// used.
    std::optional<BoardSize> board{};
    Seat mover = 0; ///< The seat to move in a diagram.
};

/// The result of reading a text in one of the notations.
struct ImportResult {
    enum class Form { Position, Moves, Diagram };

    Form form;
    GameRecord record;
    /// False if the text did not give the board's size, so one was assumed.
    bool specifiesBoard = true;
    /// False if the text did not say who is to move, so a seat was assumed.
    bool specifiesMover = true;
    QString title{};
    /// The players' names by seat. Empty unless the text has the line of names and scores that
    /// `puntigato-cli` prints above a board.
    QStringList names{};
    /// If the text holds more than one diagram, only the first diagram is read. This is then the number of
    /// the first line of text after that diagram. Otherwise it is empty.
    std::optional<int> firstUnreadLineNumber{};

    /// Builds a match from `record`, `title` and `names`. The match's purpose is `Analysis`.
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
