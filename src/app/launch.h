#pragma once

#include "net/wire/endpoint.h"
#include "session/options/options.h"

namespace puntigato {

/// What the window's command line asks for.
struct Launch {
    Random random;
    net::Listen listen{};
    std::optional<QString> file{};
    std::optional<Setup> play{};
    QList<Setup> proposals{}; ///< From --board and --player without --play, for each game they suit.

    static QList<QCommandLineOption> ownOptions();
    /// Throws a Problem for a wrong call.
    static Launch from(const Options& options);
    static QString help();
};

} // namespace puntigato
