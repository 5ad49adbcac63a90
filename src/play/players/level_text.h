#pragma once

#include "engine/levels.h"

#include <QStringList>

/// Converts the machine's levels to text and back.
namespace puntigato {

/// The level's stable keyword, such as "easy". Files, settings and command lines use it.
QString keywordOf(Level level);
/// The keywords of a game's levels, weakest first.
QStringList levelKeywords(Game game);

/// Finds a level by its keyword, by its cat's name, or by its word in any language, such as "fácil".
std::optional<Level> findLevel(Game game, const QString& text);
/// Like `findLevel`, but for an unknown level it throws a Problem that lists the valid keywords.
Level readLevel(Game game, const QString& text);

} // namespace puntigato
