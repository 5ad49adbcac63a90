#pragma once

#include "rules/game_record.h"

#include <QJsonArray>
#include <QJsonObject>

/// The moves, variations and annotations of a saved game.
namespace puntigato {

QJsonArray encodeMoves(const Position& position, const std::vector<Move>& moves);
QJsonArray encodeAnnotations(const Position& position, const std::map<int, Annotation>& annotations);
/// If the variations have more than `MoveTree::mostMoves` moves, those that leave the main line earliest are
/// left out.
QJsonArray encodeVariations(const GameRecord& record);

// The next two functions throw a Problem that gives the cause and its place.
/// Plays the move on the record. `index` is the move's place in its line, from 0.
void decodeMove(GameRecord& record, const QJsonValue& value, int index);
/// Adds the file's "notes" and "variations" to the record. The main line and the current ply stay as they
/// were.
void decodeTree(GameRecord& record, const QJsonObject& file);

} // namespace puntigato
