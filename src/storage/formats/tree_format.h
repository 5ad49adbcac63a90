#pragma once

#include "rules/game_record.h"

#include <QJsonArray>
#include <QJsonObject>

/// The moves, variations and annotations of a saved game.
namespace puntigato {

QJsonArray encodeMoves(const Position& position, const std::vector<Move>& moves);
QJsonArray encodeAnnotations(const Position& position, const std::map<int, Annotation>& annotations);
/// Beyond the limit, those that leave the main line earliest are left out.
QJsonArray encodeVariations(const GameRecord& record);

// These throw a Problem that gives the cause and its place.
/// `index` counts from 0 along the line.
void decodeMove(GameRecord& record, const QJsonValue& value, int index);
/// Adds the file's "notes" and "variations", and leaves the main line and the cursor as they were.
void decodeTree(GameRecord& record, const QJsonObject& file);

} // namespace puntigato
