#pragma once

#include "crypto/cpace.h"
#include "crypto/stream.h"
#include "net/wire/link.h"

#include <QJsonObject>

namespace puntigato::net {

inline constexpr int protocolVersion = 2;

/// Which secret a guest proves that it knows: the room's six-digit code, or the pass in the class's file.
enum class SecretKind { Code, ClassPass };

/// An encrypted link that runs over a plain one. The two ends first prove to each other that they know the
/// room's code, with the CPace key exchange. docs/reference/rooms.md describes the handshake, in which the
/// guest gives its proof first.
class SecureLink : public Link {
    Q_OBJECT
public:
    /// Lines that are sent during the handshake are queued until it ends.
    void send(const QByteArray& line) final;
    void close() final;
    QByteArray fingerprint() const final;

protected:
    /// Takes ownership of the plain link.
    SecureLink(Link* plain, const QString& code, crypto::Cpace::Side side, QObject* parent);

    /// Handles one message of the handshake. Returns false if the message is not valid at this point.
    virtual bool handleHandshakeMessage(const QJsonObject& message) = 0;

    /// Replaces the shared secret that the constructor got as `code`. Call it before `beginExchange`.
    void setSecret(const QString& secret) { m_code = secret.toUtf8(); }
    void sendPlain(const QJsonObject& message);
    /// Starts the key exchange, and returns this end's share: the public value to send to the other end.
    QByteArray beginExchange(const QByteArray& session);
    /// Finishes the key exchange. Returns whether the other end's share is valid.
    bool endExchange(const QByteArray& otherShare);
    bool hasExchanged() const { return m_agreement.has_value(); }
    // Makes the message that proves that this end knows the code, and sets up encryption for sending. This
    // function and the three after it need the key exchange to have finished.
    QJsonObject ownProof();
    bool isRightProof(const QJsonObject& proof) const;
    /// Starts decrypting, and sends the queued lines. `proof` is the other end's, and must have been checked.
    void open(const QJsonObject& proof);
    /// A hash with which a guest proves that it has that member's key. The host, which knows the key too,
    /// checks the proof by computing the same hash.
    QByteArray membershipProofFor(const QString& memberKey) const;

    /// Closes the link, and emits `lost`.
    void reportLoss(LossReason reason);

private:
    void handleLine(const QByteArray& line);
    QByteArray keyFor(const char* use) const;

    Link* m_plainLink; ///< The unencrypted link that this one runs over. Null once the link is closed.
    QByteArray m_code;
    crypto::Cpace::Side m_side;
    std::optional<crypto::Cpace> m_exchange;
    std::optional<crypto::Cpace::Agreement> m_agreement;
    QByteArray m_shares; ///< The guest's share of the key exchange, followed by the host's.
    std::optional<crypto::Encrypter> m_encrypter;
    /// Decrypts the lines that arrive. Empty until the link is open.
    std::optional<crypto::Decrypter> m_decrypter;
    QByteArrayList m_queuedLines;
};

/// The guest's end of a secure link. It begins the handshake at once.
class GuestLink final : public SecureLink {
    Q_OBJECT
public:
    GuestLink(Link* plain, const QString& code, QString memberKey, QObject* parent,
              SecretKind kind = SecretKind::Code);

    /// Whether the host says that its room is a class's, in which case the host sends the first message.
    /// Valid after `opened`.
    bool isClassRoom() const { return m_isClassRoom; }

signals:
    /// Emitted when the guest has sent its proof of the code. A fake host could test one guess at the code
    /// against that proof, so the receiver limits how often this happens.
    void proofSent();
    /// Emitted when the handshake has succeeded, before any message is received.
    void opened();

private:
    bool handleHandshakeMessage(const QJsonObject& message) override;

    QString m_memberKey;
    bool m_isClassRoom = false;
};

/// The host's end of a secure link. The connecting guest, called the caller, does not learn whether its code
/// is right until `admitIfCodeIsRight` is called. So the host controls how fast codes can be guessed.
class HostLink final : public SecureLink {
    Q_OBJECT
public:
    /// `classPass` is empty except in a class's room.
    HostLink(Link* plain, const QString& code, QObject* parent, QString classPass = {});

    /// Tells the caller that it is outside the room's network, and hangs up.
    void refuseAsNotNearby();

    // Whether the caller has proved that it has that member's key. Call it only after `proofArrived`.
    bool isMember(const QString& key) const;
    /// Opens the link if the caller's code was right, and otherwise tells the caller and hangs up. Returns
    /// whether the code was right. Call it only after `proofArrived`.
    bool admitIfCodeIsRight();

signals:
    /// Emitted when the caller's proof of the code has arrived, before it is checked.
    void proofArrived();

private:
    bool handleHandshakeMessage(const QJsonObject& message) override;
    void sayFarewell(const char* cause);

    QString m_classPass;
    std::optional<QJsonObject> m_proof;
};

} // namespace puntigato::net
