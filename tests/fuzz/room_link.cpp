// Each line is one step between the two ends of an encrypted link. Its first byte says what happens:
//   g, h   the next line that the guest, or the host, has sent arrives
//   G, H   the same, after the rest of this line has been XORed into it
//   1, 2   the rest of this line arrives at the host, or at the guest, as if the other had sent it
//   a, b   the guest, or the host, sends the rest of this line, which the other end then decodes
#include "fuzz/target.h"
#include "net/protocol/messages.h"
#include "net/wire/secure_link.h"

namespace puntigato {
namespace {

/// An unencrypted link that only queues the lines that it is given. `carry` delivers them.
struct HeldWire : net::Link {
    void send(const QByteArray& line) override { waiting << line; }
    void close() override {}

    QByteArrayList waiting;
};

struct LinkEnd {
    /// Requires that the link delivers only what the other end sent, unchanged and in order.
    template <typename Decode>
    void listen(net::Link& secure, const LinkEnd& other, Decode decode) {
        link = &secure;
        QObject::connect(link, &net::Link::received, [this, &other, decode](const QByteArray& line) {
            fuzz::require(received < other.sent.size() && other.sent[received] == line, "nothing is forged");
            ++received;
            fuzz::unlessRefused([&] { return decode(line); });
        });
    }

    HeldWire* wire = new HeldWire; ///< The encrypted link takes ownership of this.
    net::Link* link = nullptr;
    QByteArrayList sent;
    qsizetype received = 0;
};

void carry(LinkEnd& from, LinkEnd& to, const QByteArray& damage) {
    if (from.wire->waiting.isEmpty())
        return;
    QByteArray line = from.wire->waiting.takeFirst();
    for (qsizetype index = 0; index < std::min(line.size(), damage.size()); ++index)
        line[index] = static_cast<char>(line[index] ^ damage[index]);
    emit to.wire->received(line);
}

} // namespace

void fuzz::tryInput(const QByteArray& input) {
    LinkEnd guest;
    LinkEnd host;
    const bool sharesCode = !input.startsWith('!');
    net::GuestLink guestLink(guest.wire, "482913", "key", nullptr);
    net::HostLink hostLink(host.wire, sharesCode ? "482913" : "482914", nullptr);
    QObject::connect(&hostLink, &net::HostLink::proofArrived, [&] {
        require(!hostLink.isMember("another key"), "a pass is for one key");
        require(!hostLink.admitIfCodeIsRight() || sharesCode, "a wrong code opens nothing");
    });
    guest.listen(guestLink, host, net::decodeNotice);
    host.listen(hostLink, guest, net::decodeRequest);
    for (const QByteArray& step : input.split('\n')) {
        const QByteArray rest = step.mid(1);
        switch (step.isEmpty() ? ' ' : step.front()) {
        case 'g': carry(guest, host, {}); break;
        case 'h': carry(host, guest, {}); break;
        case 'G': carry(guest, host, rest); break;
        case 'H': carry(host, guest, rest); break;
        case '1': emit host.wire->received(rest); break;
        case '2': emit guest.wire->received(rest); break;
        case 'a': guestLink.send(guest.sent.emplace_back(rest)); break;
        case 'b': hostLink.send(host.sent.emplace_back(rest)); break;
        default: break;
        }
    }
}

} // namespace puntigato
