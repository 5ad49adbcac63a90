#pragma once

#include "engine/levels.h"

#include <QStringList>

/// Levels to text and back.
namespace puntigato {

/// "easy": what files, settings and command lines hold.
QString keywordOf(Level level);
/// Those of a game's levels, weakest first.
QStringList levelKeywords(Game game);

/// By its keyword, its cat's name, or its word in any language, such as "fácil".
std::optional<Level> findLevel(Game game, const QString& text);
/// The same, but throws a Problem that says what is allowed.
Level readLevel(Game game, const QString& text);

} // namespace puntigato
