#pragma once

#include <QStringList>

namespace puntigato {

/// "Ana, Beto y Carla".
QString listOfAll(const QStringList& items);
/// "rojo, rosa o roca".
QString listOfAny(const QStringList& items);
/// Those of the sentences that are not empty, as one text.
QString inARow(QStringList sentences);

} // namespace puntigato
