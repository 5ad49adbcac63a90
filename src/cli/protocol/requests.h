#pragma once

#include "engine/core/analysis.h"
#include "rules/game_record.h"

#include <QStringList>

/// The arguments of the protocol's commands. A fault is thrown as a Problem, in English like the rest
/// of the protocol.
namespace puntigato::ugi {

qint64 readNumber(const QString& word, qint64 least, qint64 most);
/// "true" or "false".
bool readSwitch(const QString& word);

/// The words after "position".
PositionPtr readPosition(BoardSize board, const QStringList& words);

struct Go {
    Budget budget;
    bool infinite = false;
};

/// The words after "go".
Go readGo(QStringList words, const Position& position);

} // namespace puntigato::ugi
