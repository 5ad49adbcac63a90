#include "net/protocol/failures.h"
#include "net/protocol/limits.h"
#include "support/rooms.h"
#include "support/suite.h"
#include "text/typed_text.h"

#include <QJsonDocument>
#include <QTcpServer>

using namespace puntigato;
using namespace puntigato::test;
using namespace std::chrono_literals;

namespace {

/// A `SocketLink` with a plain socket at its other end.
struct Wire {
    explicit Wire(qsizetype maxLineBytes = net::maxResultsMessageBytes,
                  net::TokenBucket::Rate rate = net::guestRate) {
        const net::LinkLimits allowance{maxLineBytes, {std::make_shared<net::TokenBucket>(rate)}};
        server.listen(ownLoopback().address);
        peer.emplace(net::Endpoint{server.serverAddress(), server.serverPort()});
        EVENTUALLY(server.hasPendingConnections());
        link = new net::SocketLink(server.nextPendingConnection(), allowance, &server);
        QObject::connect(link, &net::Link::received, [this](const QByteArray& line) { lines << line; });
        QObject::connect(link, &net::Link::lost, [this](net::Link::LossReason how) { loss = how; });
    }

    QByteArrayList lines;
    std::optional<net::Link::LossReason> loss;
    QTcpServer server;
    std::optional<RawPeer> peer;
    net::SocketLink* link;
};

} // namespace

class WireTest : public QObject {
    Q_OBJECT

private slots:
    void addressesReadAsPeopleTypeThem() {
        for (const auto& [typed, meant] : {std::pair("192.168.1.20:40123", "192.168.1.20:40123"),
                                           {" 192.168.001.020 : 80 ", "192.168.1.20:80"},
                                           {"１０.０.０.７", "10.0.0.7:47474"},
                                           {"LocalHost:0", "127.0.0.1:0"},
                                           {"[::1]:5", "[::1]:5"}})
            QCOMPARE(net::readEndpoint(typed).text(), meant);
        for (const char* typed :
             {"", "10.1", "300.1.1.1", "10.0.0.1:65536", "aula.example:1", "10.0.0.1:", "[x]:1"})
            VERIFY_CONTAINS(problemOf([&] { net::readEndpoint(typed); }), "son cuatro números");
        QCOMPARE(net::readCode(" 482-913 "), "482913");
        QCOMPARE(net::readCode("４８２ ９１３"), "482913");
        VERIFY_CONTAINS(problemOf([] { net::readCode("48291"); }), "seis cifras");
    }

    void privateAddressesAreAlwaysNearby() {
        for (const char* address : {"10.9.8.7", "172.16.0.1", "172.31.255.254", "192.168.0.9", "169.254.3.3",
                                    "127.0.0.1", "::ffff:10.0.0.1", "fe80::1", "fd00::2", "::1"})
            QVERIFY2(net::LocalNetworks().isNearby(QHostAddress(address)), address);
        for (const char* address : {"192.0.2.1", "172.32.0.1", "172.15.0.1", "11.0.0.1", "::ffff:192.0.2.1",
                                    "2001:db8::1", "100.64.0.1"})
            QVERIFY2(!net::LocalNetworks().isNearby(QHostAddress(address)), address);
    }

    void anySubnetThatTheComputerIsOnIsNearby() {
        net::LocalNetworks networks;
        for (const char* address : {"100.64.3.7", "198.51.100.9"}) {
            networks.entries.emplace_back().setIp(QHostAddress(address));
            networks.entries.last().setPrefixLength(24);
        }
        for (const char* address : {"100.64.3.200", "198.51.100.1", "::ffff:198.51.100.1"})
            QVERIFY2(networks.isNearby(QHostAddress(address)), address);
        for (const char* address : {"100.64.4.1", "198.51.101.1"})
            QVERIFY2(!networks.isNearby(QHostAddress(address)), address);
        QCOMPARE(networks.broadcastAddresses(),
                 (QList{QHostAddress("100.64.3.255"), QHostAddress("198.51.100.255")}));
    }

    // Every socket of the program is bound to the address that `requiredBindAddress` returns.
    void aTestStaysOnLoopbackWhateverItAsksFor() {
        for (const net::ListenOption& listen :
             {net::ListenOption(), net::ListenOption(net::readEndpoint("0.0.0.0:0")),
              net::ListenOption(net::readEndpoint("192.0.2.1:0"))})
            QVERIFY(net::requiredBindAddress(listen).value().isLoopback());
        QCOMPARE(net::requiredBindAddress(ownLoopback()), ownLoopback().address);
    }

    void linesArriveWholeHoweverTheyAreCut() {
        Wire wire;
        for (const char* part : {"on", "e\r\n\ntw", "o\nthree\n"}) {
            wire.peer->write(part);
            QTest::qWait(5);
        }
        wire.peer->disconnectFromHost();
        EVENTUALLY(wire.loss);
        QCOMPARE(wire.lines.join('|'), "one|two|three");
        QVERIFY(wire.loss == net::Link::LossReason::Closed);
    }

    void aLongLineOrAFloodEndsTheLink() {
        for (const QByteArray& bytes :
             {QByteArray(2000, 'x'), QByteArray(2000, 'x') + '\n', QByteArray(500, '\n')}) {
            Wire wire(net::maxHandshakeBytes, net::unverifiedPeerRate);
            wire.peer->write(bytes);
            EVENTUALLY(wire.loss);
            QVERIFY(wire.loss == net::Link::LossReason::ExceededLimit && wire.lines.isEmpty());
        }
    }

    void aSilentPeerIsDropped() {
        Wire wire;
        wire.link->setHeartbeatInterval(5ms);
        EVENTUALLY(wire.peer->isDropped());
        QVERIFY(wire.loss == net::Link::LossReason::Silent && wire.peer->heard.startsWith('\n'));
    }

    void aPeerThatStopsReadingIsDropped() {
        Wire wire;
        wire.peer->disconnect();
        wire.peer->setReadBufferSize(1);
        for (int sent = 0; sent < 200 && !wire.loss; ++sent) {
            wire.link->send(QByteArray(1 << 20, 'x'));
            wire.peer->write("\n");
            QTest::qWait(1);
        }
        QVERIFY(wire.loss.has_value());
    }

    void aSightingIsAtItsSenderAndShowsNoneOfItsText() {
        const QHostAddress sender("10.0.0.2");
        const auto room = net::decodeDiscoveredRoom(
            R"({"type":"puntigato-room","title":"Ana","port":9,"id":"0011","game":"gato"})", sender);
        QVERIFY(room && room->where.text() == "10.0.0.2:9" && room->publicInfo.title() == "Gato 27");
        QVERIFY(!net::decodeDiscoveredRoom(R"({"type":"puntigato-room","id":"0","port":70000})", sender));
    }

    void eachMessageIsWrittenAsTheDocumentedOneIs() {
        QSet<std::pair<char, std::size_t>> kinds;
        for (const QByteArray& line : contentsOf(fixture("v3/protocol-2.txt")).trimmed().split('\n')) {
            const QByteArray message = line.mid(2);
            if (line.startsWith('>')) {
                const net::Request request = net::decodeRequest(message).value();
                kinds << std::pair('>', request.index());
                QCOMPARE(encodeRequest(request), message);
            } else {
                const net::Notice notice = net::decodeNotice(message).value();
                kinds << std::pair('<', notice.index());
                QCOMPARE(encodeNotice(notice), message);
            }
        }
        QCOMPARE(kinds.size(), std::variant_size_v<net::Request> + std::variant_size_v<net::Notice>);
        QVERIFY(!net::decodeRequest(R"({"type":"of a later version"})"));
    }
};

TEST_SUITE(WireTest)
#include "wire_test.moc"
