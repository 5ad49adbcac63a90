#include "crypto/keys.h"

#include "crypto/hashing.h"
#include "crypto/library.h"

namespace puntigato::crypto {
namespace {

constexpr qsizetype seedBytes = 32;

QByteArray labelled(Signed subject, const QByteArray& message) {
    return (subject == Signed::ClassFile ? "puntigato class file\n" : "puntigato room\n") + message;
}

/// Empty unless the text is the Base64 of just so many bytes.
std::optional<QByteArray> bytesIn(const QString& text, qsizetype count) {
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    return bytes.size() == count && QString(bytes.toBase64()) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::optional<PublicKey> PublicKey::fromText(const QString& text) {
    const auto bytes = bytesIn(text, crypto_sign_PUBLICKEYBYTES + crypto_box_PUBLICKEYBYTES);
    if (!bytes)
        return std::nullopt;
    PublicKey key(bytes->first(crypto_sign_PUBLICKEYBYTES), bytes->last(crypto_box_PUBLICKEYBYTES));
    return key.seal({}).isEmpty() ? std::nullopt : std::optional(key);
}

QString PublicKey::text() const {
    return QByteArray(m_signing + m_sealing).toBase64();
}

// The signature covers the key for sealing too, so that nobody can pair this signer with a key of their own.
bool PublicKey::verifies(Signed subject, const QByteArray& message, const QByteArray& signature) const {
    startLibrary();
    const QByteArray whole = labelled(subject, m_sealing + message);
    return signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(input(signature), input(whole), whole.size(), input(m_signing)) == 0;
}

// libsodium refuses a few weak keys, which `fromText` therefore never returns.
QByteArray PublicKey::seal(const QByteArray& plain) const {
    startLibrary();
    QByteArray sealed = zeros(plain.size() + crypto_box_SEALBYTES);
    return crypto_box_seal(output(sealed), input(plain), plain.size(), input(m_sealing)) == 0 ? sealed
                                                                                              : QByteArray();
}

SecretKey::SecretKey(QByteArray seed)
    : m_seed(std::move(seed)),
      m_signing(zeros(crypto_sign_SECRETKEYBYTES)),
      m_sealing(zeros(crypto_box_SECRETKEYBYTES)),
      m_public(zeros(crypto_sign_PUBLICKEYBYTES), zeros(crypto_box_PUBLICKEYBYTES)) {
    startLibrary();
    crypto_sign_seed_keypair(output(m_public.m_signing), output(m_signing), input(mac(m_seed, "sign")));
    crypto_box_seed_keypair(output(m_public.m_sealing), output(m_sealing), input(mac(m_seed, "seal")));
}

SecretKey SecretKey::generate() {
    return SecretKey(randomBytes(seedBytes));
}

std::optional<SecretKey> SecretKey::fromText(const QString& text) {
    const auto seed = bytesIn(text, seedBytes);
    return seed ? std::optional(SecretKey(*seed)) : std::nullopt;
}

QString SecretKey::text() const {
    return m_seed.toBase64();
}

QByteArray SecretKey::sign(Signed subject, const QByteArray& message) const {
    const QByteArray whole = labelled(subject, m_public.m_sealing + message);
    QByteArray signature = zeros(crypto_sign_BYTES);
    crypto_sign_detached(output(signature), nullptr, input(whole), whole.size(), input(m_signing));
    return signature;
}

std::optional<QByteArray> SecretKey::unseal(const QByteArray& sealed) const {
    if (sealed.size() < crypto_box_SEALBYTES)
        return std::nullopt;
    QByteArray plain = zeros(sealed.size() - crypto_box_SEALBYTES);
    if (crypto_box_seal_open(output(plain), input(sealed), sealed.size(), input(m_public.m_sealing),
                             input(m_sealing)) != 0)
        return std::nullopt;
    return plain;
}

} // namespace puntigato::crypto
