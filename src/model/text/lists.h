#pragma once

#include <QStringList>

namespace puntigato {

/// "Ana, Beto y Carla".
QString listOfAll(const QStringList& items);
/// "rojo, rosa o roca".
QString listOfAny(const QStringList& items);

} // namespace puntigato
