#pragma once

#include "cli/console/console.h"
#include "engine/coach/core/advice.h"
#include "play/referee/match.h"

#include <QJsonObject>

/// The commands `hint` and `review`.
namespace puntigato {

/// Whether a command prints sentences for a person, or JSON (the option --json).
enum class OutputFormat { Words, Json };

QJsonValue numberOrNull(std::optional<int> number);
/// Prints the object as JSON on a single line.
void printJson(Console& console, const QJsonObject& object);

/// Prints a suggested move and the reason for it. The explanation is adapted to `stage`, which says how much
/// of the game's theory the user knows.
void printHint(Console& console, const Match& match, coach::Stage stage, OutputFormat format);
void printReview(Console& console, const Match& match, coach::Stage stage, OutputFormat format);

} // namespace puntigato
