#pragma once

#include "cli/console/console.h"
#include "engine/coach/core/advice.h"
#include "play/referee/match.h"

#include <QJsonObject>

/// The commands `hint` and `review`.
namespace puntigato {

enum class Form { Words, Json };

QJsonValue orNull(std::optional<int> number);
/// On one line.
void sayJson(Console& console, const QJsonObject& object);

void printHint(Console& console, const Match& match, coach::Stage stage, Form form);
void printReview(Console& console, const Match& match, coach::Stage stage, Form form);

} // namespace puntigato
