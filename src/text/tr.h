#pragma once

#include <QCoreApplication>

namespace puntigato {

/// Gives `tr()` to code that is not a QObject.
class Text {
    Q_DECLARE_TR_FUNCTIONS(puntigato::Text)
};

} // namespace puntigato
