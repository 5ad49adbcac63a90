#pragma once

#include <QCoreApplication>

namespace puntigato {

/// Provides `Text::tr()`, with which code outside a QObject translates its texts.
class Text {
    Q_DECLARE_TR_FUNCTIONS(puntigato::Text)
};

} // namespace puntigato
