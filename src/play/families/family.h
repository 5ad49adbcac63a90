#pragma once

#include "engine/coach/dots/chains.h"
#include "rules/game_record.h"
#include "rules/games.h"

#include <QString>

namespace puntigato {

/// What the games of one kind of board share: their words, in the current language, and what the coach
/// sees at a glance. Shared code takes what it needs from here, and never asks which family it has.
struct Family {
    /// "casilla 5", or "3,4 vertical".
    QString (*move)(const Table& table, Move move);
    /// "Juega en la casilla 5."
    QString (*instruction)(const Table& table, Move move);
    /// What a worksheet asks of whoever has this badge.
    QString (*task)(const QString& badge);

    /// "3 cuadrados". Null where games are only won or lost.
    QString (*points)(int score) = nullptr;
    /// What a winner made: "35 cuadrados", or "tres en raya".
    QString (*feat)(int score);
    /// "Cada uno tiene 2 cuadrados."
    QString (*tie)(int score);
    /// Something that the seat did well in the main line; empty if there is nothing to name.
    QString (*praise)(const GameRecord& record, Seat seat);
    /// A margin on the axis of a graph.
    QString (*tick)(int margin);

    // The rest are null in a family that has nothing of the kind. No game that they are given is over.
    /// "una victoria por 5 a 4". The margin is not 0.
    QString (*result)(const Table& table, int margin) = nullptr;
    /// "Si nadie se equivoca, la victoria es de Ana, por 4 cuadrados." Without a name it speaks to the
    /// leader.
    QString (*lead)(const std::optional<QString>& leader, int margin) = nullptr;
    /// A margin beside a move: "+3".
    QString (*value)(int margin) = nullptr;
    /// "Quedan 54 cuadrados".
    QString (*remaining)(const Position& position) = nullptr;
    /// What the mover can take, for those who cannot see it.
    QString (*onOffer)(const Position& position) = nullptr;
    coach::Survey (*survey)(const Position& position) = nullptr;
    /// Whether this legal move stops a win that the opponent had ready.
    bool (*blocks)(const Position& position, Move move) = nullptr;
    /// What a beginner should hear before making this legal move.
    std::optional<coach::Slip> (*warning)(const Position& position, Move move) = nullptr;
};

extern const Family gridFamily;
extern const Family dotsFamily;

/// "1 cuadrado".
QString boxCount(int boxes);

} // namespace puntigato
