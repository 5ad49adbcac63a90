#pragma once

#include "engine/core/analysis.h"
#include "rules/game_record.h"

#include <QStringList>

/// Parses the arguments of the engine protocol's commands. An error is thrown as a Problem, whose message is
/// in English like the rest of the protocol.
namespace puntigato::ugi {

qint64 readNumber(const QString& word, qint64 minimum, qint64 maximum);
/// Parses "true" or "false".
bool readBool(const QString& word);

/// Parses the words after "position". `board` is the size to use for "startpos".
PositionPtr readPosition(BoardSize board, const QStringList& words);

/// The arguments of the command "go".
struct GoRequest {
    Budget budget;
    bool infinite = false; ///< Whether to search until "stop" arrives.
};

/// Parses the words after "go".
GoRequest readGo(QStringList words, const Position& position);

} // namespace puntigato::ugi
