#pragma once

#include "rules/game_record.h"

#include <QJsonArray>
#include <QJsonObject>

/// Converts the moves, variations and annotations of a saved game to JSON and back.
namespace puntigato {

QJsonArray encodeMoves(const Position& position, const std::vector<Move>& moves);
QJsonArray encodeAnnotations(const Position& position, const std::map<int, Annotation>& annotations);
/// Encodes at most `MoveTree::mostMoves` moves. If there are more, drops the variations that branch off
/// earliest in the game.
QJsonArray encodeVariations(const GameRecord& record);

// The next two functions throw a Problem that says what is wrong and where in the file.
/// Plays the move on the record. `index` is the number of moves before this one.
void decodeMove(GameRecord& record, const QJsonValue& value, int index);
/// Adds the file's "notes" and "variations" to the record. The main line and the current ply stay as they
/// were.
void decodeTree(GameRecord& record, const QJsonObject& file);

} // namespace puntigato
