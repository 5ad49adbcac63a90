#pragma once

#include "crypto/cpace.h"
#include "crypto/stream.h"
#include "net/wire/link.h"

#include <QJsonObject>

namespace puntigato::net {

inline constexpr int protocolVersion = 2;

/// What a guest shows that it knows: the room's six digits, or the pass in the file of the room's class.
enum class Secret { Code, ClassPass };

/// An encrypted link inside a plain one, between two ends that have shown each other that they know a room's
/// code. docs/reference/rooms.md describes the handshake, in which the guest gives its proof first.
class SecureLink : public Link {
    Q_OBJECT
public:
    /// What is sent during the handshake waits for its end.
    void send(const QByteArray& line) final;
    void close() final;
    QByteArray fingerprint() const final;

protected:
    /// It takes the plain link.
    SecureLink(Link* plain, const QString& code, crypto::Cpace::Side side, QObject* parent);

    /// One message of the handshake. Returns whether it was one that could be expected.
    virtual bool shakeHands(const QJsonObject& message) = 0;

    /// For before the exchange.
    void setSecret(const QString& secret) { m_code = secret.toUtf8(); }
    void sendPlain(const QJsonObject& message);
    /// Returns this end's share.
    QByteArray beginExchange(const QByteArray& session);
    /// Returns whether the other end's share is a valid one.
    bool endExchange(const QByteArray& otherShare);
    bool hasExchanged() const { return m_agreement.has_value(); }
    // These are for after the exchange.
    /// The message that shows that this end knows the code.
    QJsonObject ownProof();
    bool isRightProof(const QJsonObject& proof) const;
    /// With the other end's proof, which must be right.
    void open(const QJsonObject& proof);
    /// What shows, to a host that knows that member's key, that the guest has it too.
    QByteArray passFor(const QString& memberKey) const;

    void lose(Loss how);

private:
    void hear(const QByteArray& line);
    QByteArray keyFor(const char* use) const;

    Link* m_plain; ///< Null once it is closed.
    QByteArray m_code;
    crypto::Cpace::Side m_side;
    std::optional<crypto::Cpace> m_exchange;
    std::optional<crypto::Cpace::Agreement> m_agreement;
    QByteArray m_shares; ///< The guest's, and then the host's.
    std::optional<crypto::Encrypter> m_encrypter;
    std::optional<crypto::Decrypter> m_decrypter; ///< From when the link is open.
    QByteArrayList m_unsent;
};

/// A guest's end. It begins the handshake at once.
class GuestLink final : public SecureLink {
    Q_OBJECT
public:
    GuestLink(Link* plain, const QString& code, QString memberKey, QObject* parent,
              Secret kind = Secret::Code);

    /// Once it is open: whether the host says that its room is a class's, and so will speak first.
    bool leadsToClass() const { return m_leadsToClass; }

signals:
    /// With it, whoever answered has been able to try one code.
    void proofSent();
    /// Before any message is received.
    void opened();

private:
    bool shakeHands(const QJsonObject& message) override;

    QString m_memberKey;
    bool m_leadsToClass = false;
};

/// A host's end. The caller learns nothing about its code until `judge`, so the host decides how fast codes
/// can be tried.
class HostLink final : public SecureLink {
    Q_OBJECT
public:
    /// Only a class's room has a pass.
    HostLink(Link* plain, const QString& code, QObject* parent, QString classPass = {});

    /// Tells a caller from outside the network so, and hangs up.
    void refuseAsDistant();

    // These two are for after `proofArrived`.
    /// Whether the caller has shown that it has that key.
    bool isMember(const QString& key) const;
    /// Opens the link if the code was right, and otherwise says so and hangs up. Returns whether it was
    /// right.
    bool judge();

signals:
    void proofArrived();

private:
    bool shakeHands(const QJsonObject& message) override;
    void sayFarewell(const char* cause);

    QString m_classPass;
    std::optional<QJsonObject> m_proof;
};

} // namespace puntigato::net
