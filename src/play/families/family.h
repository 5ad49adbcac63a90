#pragma once

#include "engine/coach/dots/chains.h"
#include "rules/game_record.h"
#include "rules/games.h"

#include <QString>

namespace puntigato {

/// The functions that differ between the two kinds of board, the 3x3 grid and the dots. Most return wording
/// in the current language, and the rest are quick checks for the coach that need no search. Shared code
/// calls these functions instead of testing which game it has. A "margin" is the final lead of one player
/// over the other, and is negative for a loss.
struct Family {
    /// Names a move: "casilla 5", or "3,4 vertical".
    QString (*describeMove)(const Table& table, Move move);
    /// Tells the player to make this move: "Juega en la casilla 5."
    QString (*instructionToPlay)(const Table& table, Move move);
    /// The instruction printed on a worksheet: "Te toca, y juegas con la X. Marca la mejor casilla." `badge`
    /// is the mark or initial that the pupil plays as.
    QString (*worksheetInstruction)(const QString& badge);

    /// Puts a score into words: "3 cuadrados". Null for games that have no points and are only won or lost.
    QString (*describePoints)(int score) = nullptr;
    /// Names what the game was won with, for a sentence such as "Ganaste con…". It gives "35 cuadrados" in
    /// Puntito, and "tres en raya" on the 3x3 grid.
    QString (*describeWin)(int score);
    /// Explains a drawn game: "Cada uno tiene 2 cuadrados."
    QString (*explainDraw)(int score);
    /// A sentence about something that the seat did well in the record's main line. Empty if there is nothing
    /// to praise.
    QString (*praiseOfPlay)(const GameRecord& record, Seat seat);
    /// The label for a margin (the final lead) on the axis of a graph. In Puntito it is a number of boxes,
    /// such as "+5". On the 3x3 grid only a margin of 0 has a label, "empate".
    QString (*graphAxisLabel)(int margin);

    // The functions below apply to only one kind of board, and are null in the other `Family`. Do not call
    // them for a game that is over.
    /// Puts a final score into words: "una victoria por 5 a 4". The margin must not be 0.
    QString (*describeFinalScore)(const Table& table, int margin) = nullptr;
    /// Says who wins with perfect play: "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados."
    /// `leader` is the name of that player. If it is empty, the sentence addresses that player as "you".
    QString (*describeExpectedWin)(const std::optional<QString>& leader, int margin) = nullptr;
    /// The short form of a margin that is shown beside a move: "+3".
    QString (*marginLabel)(int margin) = nullptr;
    /// Says how much is left to play for: "Quedan 54 cuadrados".
    QString (*describeRemainingBoxes)(const Position& position) = nullptr;
    /// Lists the boxes that the player to move can take, for users who cannot see the board.
    QString (*describeTakeableBoxes)(const Position& position) = nullptr;
    /// Finds the position's chains, loops, safe lines and boxes that can be taken.
    coach::ChainSurvey (*surveyChains)(const Position& position) = nullptr;
    /// Whether this legal move marks a square where the opponent could have completed three in a row.
    bool (*blocksWin)(const Position& position, Move move) = nullptr;
    /// Checks a legal move before it is played. Returns the mistake that a beginner should be warned about,
    /// or nothing if no warning is needed.
    std::optional<coach::Slip> (*slipToWarnAbout)(const Position& position, Move move) = nullptr;
};

extern const Family gridFamily;
extern const Family dotsFamily;

/// Puts a number of boxes into words: "1 cuadrado".
QString boxCount(int boxes);

} // namespace puntigato
