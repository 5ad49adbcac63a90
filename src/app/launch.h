#pragma once

#include "net/wire/endpoint.h"
#include "session/options/options.h"

namespace puntigato {

/// What the window's command line asks for.
struct Launch {
    Random random;
    net::ListenOption listen{};
    std::optional<QString> file{};
    std::optional<Setup> play{};
    /// The set-ups to propose, one for each game that the options suit, when --board or --player is given
    /// without --play.
    QList<Setup> proposals{};

    /// The options that the window's program accepts besides those that `Options` always reads.
    static QList<QCommandLineOption> ownOptions();
    /// Throws a Problem if the command line is not valid.
    static Launch from(const Options& options);
    static QString help();
};

} // namespace puntigato
