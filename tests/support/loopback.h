#pragma once

#include "net/wire/endpoint.h"

#include <QCoreApplication>

namespace puntigato::test {

/// An endpoint for `--listen`, with any port. Its loopback address is made from the process id, so tests that
/// run at the same time never connect to each other.
inline net::Endpoint ownLoopback() {
    net::avoidProxies(); // The tests' own sockets must avoid proxies too.
    constexpr quint32 loopback = 127U << 24;
    const auto process = static_cast<quint32>(QCoreApplication::applicationPid());
    return {QHostAddress(loopback | 1U << 23 | process % (1U << 22)), 0};
}

} // namespace puntigato::test
