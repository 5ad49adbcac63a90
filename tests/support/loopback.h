#pragma once

#include "net/wire/endpoint.h"

#include <QCoreApplication>

namespace puntigato::test {

/// For `--listen`: a loopback address of this process alone, so that tests side by side never meet, and any
/// port.
inline net::Endpoint ownLoopback() {
    net::avoidProxies(); // For the sockets of the tests too.
    constexpr quint32 loopback = 127U << 24;
    const auto process = static_cast<quint32>(QCoreApplication::applicationPid());
    return {QHostAddress(loopback | 1U << 23 | process % (1U << 22)), 0};
}

} // namespace puntigato::test
