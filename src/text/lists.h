#pragma once

#include <QStringList>

namespace puntigato {

/// Joins the items with "and" in the current language: "Ana, Beto y Carla".
QString joinWithAnd(const QStringList& items);
/// Joins the items with "or" in the current language: "rojo, rosa o roca".
QString joinWithOr(const QStringList& items);
/// Joins the sentences with spaces, skipping empty ones.
QString joinSentences(QStringList sentences);

} // namespace puntigato
