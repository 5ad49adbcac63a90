// The C library's Internet sockets, replaced by local ones that only this process can name. Their addresses
// and ports are the same in every run, what is sent has arrived when the call returns, and an address that
// the monkey has mistyped reaches nobody.
#include "monkey/world/fake_clock.h"
#include "monkey/world/main_thread.h"

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <cstring>
#include <optional>
#include <span>
#include <tuple>
#include <utility>

#include <netinet/in.h>
#include <poll.h>
#include <sys/random.h>
#include <sys/socket.h>

namespace puntigato::test {
namespace {

template <typename... Arguments>
int askKernel(long call, Arguments... arguments) {
    return static_cast<int>(::syscall(call, arguments...));
}

/// Keeps apart the sockets of monkeys that run side by side.
std::uint64_t idOfRun() {
    static const std::uint64_t id = [] {
        std::uint64_t bits = 0;
        std::ignore = ::getrandom(&bits, sizeof bits, 0);
        return bits;
    }();
    return id;
}

/// A `sockaddr_un` in the abstract namespace, which stands for an Internet address.
struct LocalName {
    sa_family_t family = AF_UNIX;
    std::array<char, 8> zeros{}; ///< A leading zero byte makes the name abstract.
    in_port_t port = 0;
    in_addr_t host = 0;
    std::uint64_t run = idOfRun();
};
static_assert(std::has_unique_object_representations_v<LocalName>, "Padding would be part of the name.");

/// The local name that stands for an IPv4 address. Empty for any other kind of address.
std::optional<LocalName> localNameOf(const void* address) {
    const auto* internet = static_cast<const sockaddr_in*>(address);
    if (!internet || internet->sin_family != AF_INET)
        return std::nullopt;
    return LocalName{.port = internet->sin_port, .host = internet->sin_addr.s_addr};
}

/// An address as the kernel reports it.
struct Reported {
    sockaddr_storage bytes{};
    socklen_t size = sizeof bytes;

    /// Empty for a socket that is not one of ours.
    std::optional<LocalName> name() const {
        LocalName name;
        std::memcpy(static_cast<void*>(&name), &bytes, sizeof name);
        return size == sizeof name && name.run == idOfRun() ? std::optional(name) : std::nullopt;
    }

    /// Writes the address for the caller, as an Internet address if the socket is one of ours.
    void tell(void* address, socklen_t* room) const {
        if (!address)
            return;
        const auto ours = name();
        const sockaddr_in internet{AF_INET, ours ? ours->port : in_port_t(), {ours ? ours->host : 0}, {}};
        const socklen_t whole = ours ? sizeof internet : size;
        std::memcpy(address, ours ? static_cast<const void*>(&internet) : &bytes, std::min(*room, whole));
        *room = whole;
    }
};

/// Makes a system call that reports a socket's address, and turns a local name back into an Internet address.
int askForAddress(long call, int socket, sockaddr* address, socklen_t* size, int flags = 0) {
    Reported reported;
    const int result = askKernel(call, socket, &reported.bytes, &reported.size, flags);
    if (result >= 0)
        reported.tell(address, size);
    return result;
}

/// The ports at both ends of one of our sockets. Unlike its descriptor, they are the same in every run. Empty
/// for a descriptor that is not one of our sockets.
std::optional<std::pair<in_port_t, in_port_t>> portsOf(int descriptor) {
    Reported own;
    Reported peer;
    if (askKernel(SYS_getsockname, descriptor, &own.bytes, &own.size) != 0 || !own.name())
        return std::nullopt;
    askKernel(SYS_getpeername, descriptor, &peer.bytes, &peer.size);
    return std::pair(own.name()->port, peer.name().value_or(LocalName()).port);
}

/// Of our sockets that are ready, leaves only the one with the lowest ports marked as ready. Qt would serve
/// them in the order of their descriptors, which differs between runs. Returns how many were unmarked.
int putOffAllButOne(std::span<pollfd> watched) {
    pollfd* first = nullptr;
    int putOff = 0;
    for (pollfd& each : watched) {
        if (each.revents == 0 || !portsOf(each.fd))
            continue;
        if (!first) {
            first = &each;
            continue;
        }
        (portsOf(each.fd) < portsOf(first->fd) ? *std::exchange(first, &each) : each).revents = 0;
        ++putOff;
    }
    return putOff;
}

} // namespace

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): the library's are reserved.
/// A test's loopback address is made from the process id, so the id must be the same in every run.
extern "C" pid_t getpid() noexcept {
    return 1;
}

extern "C" int socket(int family, int type, int protocol) noexcept {
    return family == AF_INET || family == AF_INET6 ? askKernel(SYS_socket, AF_UNIX, type, 0)
                                                   : askKernel(SYS_socket, family, type, protocol);
}

extern "C" int bind(int socket, const sockaddr* address, socklen_t size) noexcept {
    constexpr int firstPort = 10'000;
    constexpr int ports = 30'000;
    static int given = 0;
    auto name = localNameOf(address);
    if (!name)
        return askKernel(SYS_bind, socket, address, size);
    if (name->port != 0)
        return askKernel(SYS_bind, socket, &*name, sizeof *name);
    for (;;) {
        name->port = htons(firstPort + given++ % ports);
        if (const int result = askKernel(SYS_bind, socket, &*name, sizeof *name);
            result == 0 || errno != EADDRINUSE)
            return result;
    }
}

extern "C" int connect(int socket, const sockaddr* address, socklen_t size) {
    const auto name = localNameOf(address);
    if (!name)
        return askKernel(SYS_connect, socket, address, size);
    if (askKernel(SYS_connect, socket, &*name, sizeof *name) == 0)
        errno = EINPROGRESS; // As over TCP, the caller learns of its success later.
    return -1;
}

extern "C" int accept4(int socket, sockaddr* address, socklen_t* size, int flags) {
    return askForAddress(SYS_accept4, socket, address, size, flags);
}

extern "C" int getsockname(int socket, sockaddr* address, socklen_t* size) noexcept {
    return askForAddress(SYS_getsockname, socket, address, size);
}

extern "C" int getpeername(int socket, sockaddr* address, socklen_t* size) noexcept {
    return askForAddress(SYS_getpeername, socket, address, size);
}

extern "C" ssize_t sendmsg(int socket, const msghdr* message, int flags) {
    msghdr local = *message;
    auto name = localNameOf(message->msg_name);
    if (name) {
        local.msg_name = &*name;
        local.msg_namelen = sizeof *name;
    }
    return ::syscall(SYS_sendmsg, socket, &local, flags);
}

extern "C" ssize_t recvmsg(int socket, msghdr* message, int flags) {
    Reported sender;
    void* address = std::exchange(message->msg_name, &sender.bytes);
    socklen_t room = std::exchange(message->msg_namelen, sender.size);
    const ssize_t result = ::syscall(SYS_recvmsg, socket, message, flags);
    sender.size = message->msg_namelen;
    if (result >= 0)
        sender.tell(address, &room);
    message->msg_name = address;
    message->msg_namelen = room;
    return result;
}

/// Where Qt's event loop waits. Nothing can arrive meanwhile, so the main thread skips to the end of the
/// wait.
extern "C" int ppoll(pollfd* watched, nfds_t count, const timespec* patience, const sigset_t* signalMask) {
    timespec left = patience && !isMainThread() ? *patience : timespec();
    const int ready = askKernel(SYS_ppoll, watched, count, patience ? &left : nullptr, signalMask, NSIG / 8);
    if (!isMainThread())
        return ready;
    if (ready == 0 && patience)
        advanceClock(std::chrono::seconds(patience->tv_sec) + std::chrono::nanoseconds(patience->tv_nsec));
    return ready > 1 ? ready - putOffAllButOne({watched, count}) : ready;
}
// NOLINTEND(readability-inconsistent-declaration-parameter-name)

} // namespace puntigato::test
