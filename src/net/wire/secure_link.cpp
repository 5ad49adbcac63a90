#include "net/wire/secure_link.h"

#include "crypto/hashing.h"

#include <QJsonDocument>
#include <QMap>

namespace puntigato::net {
namespace {

using Side = crypto::Cpace::Side;

constexpr qsizetype sessionBytes = 16;

QString asBase64(const QByteArray& bytes) {
    return bytes.toBase64();
}

QByteArray bytesAt(const QJsonObject& message, const char* key) {
    return QByteArray::fromBase64(message[key].toString().toLatin1());
}

} // namespace

SecureLink::SecureLink(Link* plain, const QString& code, Side side, QObject* parent)
    : Link(parent), m_plainLink(plain), m_code(code.toUtf8()), m_side(side) {
    plain->setParent(this);
    connect(plain, &Link::received, this, &SecureLink::handleLine);
    connect(plain, &Link::lost, this, &SecureLink::reportLoss);
}

void SecureLink::send(const QByteArray& line) {
    if (!m_encrypter || !m_decrypter)
        m_queuedLines << line;
    else if (m_plainLink)
        m_plainLink->send(m_encrypter->encrypt(line).toBase64());
}

void SecureLink::close() {
    if (Link* plain = std::exchange(m_plainLink, nullptr)) {
        plain->disconnect(this);
        plain->close();
        deleteLater();
    }
}

QByteArray SecureLink::fingerprint() const {
    return keyFor("fingerprint");
}

void SecureLink::sendPlain(const QJsonObject& message) {
    if (m_plainLink)
        m_plainLink->send(QJsonDocument(message).toJson(QJsonDocument::Compact));
}

QByteArray SecureLink::beginExchange(const QByteArray& session) {
    const QByteArray channel = "puntigato room " + QByteArray::number(protocolVersion);
    return m_exchange.emplace(m_side, crypto::Cpace::Inputs{m_code, channel, session, "guest", "host"})
        .publicShare();
}

bool SecureLink::endExchange(const QByteArray& otherShare) {
    if (!m_exchange)
        return false;
    m_agreement = m_exchange->deriveKey(otherShare);
    m_shares = m_side == Side::Initiator ? QByteArray(m_exchange->publicShare() + otherShare)
                                         : QByteArray(otherShare + m_exchange->publicShare());
    m_exchange.reset();
    return hasExchanged();
}

QJsonObject SecureLink::ownProof() {
    const QByteArray header =
        m_encrypter.emplace(keyFor(m_side == Side::Initiator ? "from guest" : "from host")).header();
    return {{"type", "proof"},
            {"proof", asBase64(m_agreement ? m_agreement->ownProof : QByteArray())},
            {"header", asBase64(header)}};
}

bool SecureLink::isRightProof(const QJsonObject& proof) const {
    return m_agreement && crypto::equalInConstantTime(bytesAt(proof, "proof"), m_agreement->expectedProof);
}

void SecureLink::open(const QJsonObject& proof) {
    m_decrypter.emplace(keyFor(m_side == Side::Initiator ? "from host" : "from guest"),
                        bytesAt(proof, "header"));
    for (const QByteArray& line : std::exchange(m_queuedLines, {}))
        send(line);
}

QByteArray SecureLink::membershipProofFor(const QString& memberKey) const {
    return crypto::hmac(memberKey.toUtf8(), m_shares);
}

void SecureLink::reportLoss(LossReason reason) {
    if (!m_plainLink)
        return;
    close();
    emit lost(reason);
}

void SecureLink::handleLine(const QByteArray& line) {
    if (!m_decrypter) {
        if (!handleHandshakeMessage(QJsonDocument::fromJson(line).object()))
            reportLoss(LossReason::Garbled);
    } else if (const auto message = m_decrypter->decrypt(QByteArray::fromBase64(line))) {
        emit received(*message);
    } else {
        reportLoss(LossReason::Garbled);
    }
}

QByteArray SecureLink::keyFor(const char* use) const {
    return m_agreement ? crypto::hmac(m_agreement->key, use) : QByteArray();
}

GuestLink::GuestLink(Link* plain, const QString& code, QString memberKey, QObject* parent, SecretKind kind)
    : SecureLink(plain, code, Side::Initiator, parent), m_memberKey(std::move(memberKey)) {
    const QByteArray session = crypto::randomBytes(sessionBytes);
    sendPlain({{"type", "hello"},
               {"version", protocolVersion},
               {"class", kind == SecretKind::ClassPass},
               {"session", asBase64(session)},
               {"share", asBase64(beginExchange(session))}});
}

bool GuestLink::handleHandshakeMessage(const QJsonObject& message) {
    const QString type = message["type"].toString();
    if (type == "farewell") {
        static const QMap<QString, LossReason> causes{{"code", LossReason::WrongCode},
                                                      {"version", LossReason::OtherVersion},
                                                      {"distant", LossReason::NotNearby}};
        reportLoss(causes.value(message["cause"].toString(), LossReason::Garbled));
        return true;
    }
    if (!hasExchanged()) {
        if (type != "share" || !endExchange(bytesAt(message, "share")))
            return false;
        QJsonObject proof = ownProof();
        proof["pass"] = asBase64(membershipProofFor(m_memberKey));
        sendPlain(proof);
        emit proofSent();
        return true;
    }
    if (type != "proof")
        return false;
    if (isRightProof(message)) {
        m_isClassRoom = message["class"].toBool();
        open(message);
        emit opened();
    } else {
        reportLoss(LossReason::WrongCode);
    }
    return true;
}

HostLink::HostLink(Link* plain, const QString& code, QObject* parent, QString classPass)
    : SecureLink(plain, code, Side::Responder, parent), m_classPass(std::move(classPass)) {}

void HostLink::refuseAsNotNearby() {
    sayFarewell("distant");
    close();
}

// An empty key never matches. The host's own computer is a member with an empty key, and nobody may pose as
// it.
bool HostLink::isMember(const QString& key) const {
    return m_proof && !key.isEmpty() &&
           crypto::equalInConstantTime(bytesAt(*m_proof, "pass"), membershipProofFor(key));
}

bool HostLink::admitIfCodeIsRight() {
    const QJsonObject proof = m_proof.value_or(QJsonObject());
    if (!isRightProof(proof)) {
        sayFarewell("code");
        close();
        return false;
    }
    QJsonObject own = ownProof();
    own["class"] = !m_classPass.isEmpty();
    sendPlain(own);
    open(proof);
    return true;
}

bool HostLink::handleHandshakeMessage(const QJsonObject& message) {
    if (hasExchanged()) {
        if (m_proof || message["type"] != "proof")
            return false;
        m_proof = message;
        emit proofArrived();
        return true;
    }
    if (message["type"] != "hello")
        return false;
    if (message["version"] != protocolVersion) {
        sayFarewell("version");
        reportLoss(LossReason::OtherVersion);
        return true;
    }
    if (message["class"].toBool() && !m_classPass.isEmpty())
        setSecret(m_classPass);
    const QByteArray share = beginExchange(bytesAt(message, "session"));
    if (!endExchange(bytesAt(message, "share")))
        return false;
    sendPlain({{"type", "share"}, {"share", asBase64(share)}});
    return true;
}

void HostLink::sayFarewell(const char* cause) {
    sendPlain({{"type", "farewell"}, {"cause", cause}});
}

} // namespace puntigato::net
