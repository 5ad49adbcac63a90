#pragma once

#include "play/referee/match.h"

/// Positions and games as people write them; docs/reference/notations.md describes the forms.
namespace puntigato {

/// What a text may leave unsaid.
struct Gaps {
    std::optional<BoardSize> board{}; ///< Of a list of moves; by default the smallest that fits.
    Seat mover = 0;                   ///< Of a diagram.
};

/// What was understood of a text.
struct Import {
    enum class Form { Position, Moves, Diagram };

    Form form;
    GameRecord record;
    bool saysBoard = true;
    bool saysMover = true;
    QString title{};
    QStringList names{};             ///< Of the seats, from our own terminal's legend.
    std::optional<int> unreadFrom{}; ///< The line where a diagram ended, if more like it follows.

    /// An analysis.
    Match match() const;
    /// "Una lista de 7 jugadas de Puntito."
    QString summary() const;
    /// Empty unless part of the text was left unread.
    QString warning() const;
};

/// Throws a Problem unless something in it is in one of the notations. It may still have faults.
void checkNotation(const QString& text);
/// Throws a Problem that gives the cause, its line and its move.
Import readNotation(const QString& text, const Gaps& gaps = {});

} // namespace puntigato
