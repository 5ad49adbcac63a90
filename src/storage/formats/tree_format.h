#pragma once

#include "rules/game_record.h"

#include <QJsonArray>
#include <QJsonObject>

/// Converts the moves, variations and annotations of a saved game to JSON and back.
namespace puntigato {

QJsonArray encodeMoves(const Position& position, const std::vector<Move>& moves);
QJsonArray encodeAnnotations(const Position& position, const std::map<int, Annotation>& annotations);
/// Encodes at most `MoveTree::maxMoveCount` moves. If there are more, drops the variations that branch off
/// earliest in the game.
QJsonArray encodeVariations(const GameRecord& record);

// For bad input, the two functions below throw a Problem that says what is wrong and where in the file.
/// Reads one move from `value`, and plays it on the record.
void decodeAndPlayMove(GameRecord& record, const QJsonValue& value, int movesBefore);
/// Adds the file's "notes" and "variations" to the record. The main line and the current ply stay as they
/// were.
void decodeNotesAndVariations(GameRecord& record, const QJsonObject& file);

} // namespace puntigato
