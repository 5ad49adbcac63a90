#pragma once

#include "monkey/subject.h"

/// What must hold whatever anyone has done. Each throws a runtime_error that says what does not.
namespace puntigato::test {

/// The board, the cards, the list, the banner and the buttons against a replay of the record.
void auditScreen(const Subject& app);

/// Keys would reach a widget that has the focus even on a page that is hidden.
void auditFocus();

/// A game at a moment when it cannot be seen.
struct HiddenGame {
    /// Empty while the game is on show, or if there is none.
    static std::optional<HiddenGame> of(const Subject& app);

    int serial;
    Match match;
    QString behind;
    /// The seats whose moves are made at this computer: all of them, unless the game is a room's.
    QList<Seat> seatsHere;
    enum class Place { Here, Room, RoomWithMoveSent } place;
};

/// A game waits while it cannot be seen. A room's goes on, but not by this computer's doing.
void auditWaiting(const HiddenGame& before, const HiddenGame& after);

/// `path` is empty if the game has no file.
void auditFile(const QString& path, const Match& match);

/// The board as its partial repaints have left it, against the same board painted afresh.
void auditPixels(BoardView& board);

} // namespace puntigato::test
