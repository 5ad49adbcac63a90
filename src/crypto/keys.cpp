#include "crypto/keys.h"

#include "crypto/hashing.h"
#include "crypto/library.h"

namespace puntigato::crypto {
namespace {

constexpr qsizetype seedBytes = 32;

/// Prefixes the message with its purpose, so that a signature cannot be reused for another purpose.
QByteArray withPurpose(SignaturePurpose purpose, const QByteArray& message) {
    return (purpose == SignaturePurpose::ClassFile ? "puntigato class file\n" : "puntigato room\n") + message;
}

/// Decodes Base64. Returns nothing unless the text is exactly the encoding of `count` bytes.
std::optional<QByteArray> decodeBase64(const QString& text, qsizetype count) {
    const QByteArray bytes = QByteArray::fromBase64(text.toLatin1());
    return bytes.size() == count && QString(bytes.toBase64()) == text ? std::optional(bytes) : std::nullopt;
}

} // namespace

std::optional<PublicKey> PublicKey::fromText(const QString& text) {
    const auto bytes = decodeBase64(text, crypto_sign_PUBLICKEYBYTES + crypto_box_PUBLICKEYBYTES);
    if (!bytes)
        return std::nullopt;
    PublicKey key(bytes->first(crypto_sign_PUBLICKEYBYTES), bytes->last(crypto_box_PUBLICKEYBYTES));
    return key.seal({}).isEmpty() ? std::nullopt : std::optional(key);
}

QString PublicKey::text() const {
    return QByteArray(m_signingKey + m_sealingKey).toBase64();
}

// The signature also covers the sealing key, so that nobody can combine this signing key with a sealing key
// of their own.
bool PublicKey::verifySignature(SignaturePurpose purpose, const QByteArray& message,
                                const QByteArray& signature) const {
    initSodium();
    const QByteArray whole = withPurpose(purpose, m_sealingKey + message);
    return signature.size() == crypto_sign_BYTES &&
           crypto_sign_verify_detached(inputPointer(signature), inputPointer(whole), whole.size(),
                                       inputPointer(m_signingKey)) == 0;
}

// The result is empty if the key is one of the few weak keys that libsodium refuses. `fromText` detects weak
// keys by this empty result.
QByteArray PublicKey::seal(const QByteArray& plain) const {
    initSodium();
    QByteArray sealed = zeroBytes(plain.size() + crypto_box_SEALBYTES);
    return crypto_box_seal(outputPointer(sealed), inputPointer(plain), plain.size(),
                           inputPointer(m_sealingKey)) == 0
               ? sealed
               : QByteArray();
}

SecretKey::SecretKey(QByteArray seed)
    : m_seed(std::move(seed)),
      m_signingKey(zeroBytes(crypto_sign_SECRETKEYBYTES)),
      m_sealingKey(zeroBytes(crypto_box_SECRETKEYBYTES)),
      m_public(zeroBytes(crypto_sign_PUBLICKEYBYTES), zeroBytes(crypto_box_PUBLICKEYBYTES)) {
    initSodium();
    crypto_sign_seed_keypair(outputPointer(m_public.m_signingKey), outputPointer(m_signingKey),
                             inputPointer(hmac(m_seed, "sign")));
    crypto_box_seed_keypair(outputPointer(m_public.m_sealingKey), outputPointer(m_sealingKey),
                            inputPointer(hmac(m_seed, "seal")));
}

SecretKey SecretKey::generate() {
    return SecretKey(randomBytes(seedBytes));
}

std::optional<SecretKey> SecretKey::fromText(const QString& text) {
    const auto seed = decodeBase64(text, seedBytes);
    return seed ? std::optional(SecretKey(*seed)) : std::nullopt;
}

QString SecretKey::text() const {
    return m_seed.toBase64();
}

QByteArray SecretKey::sign(SignaturePurpose purpose, const QByteArray& message) const {
    const QByteArray whole = withPurpose(purpose, m_public.m_sealingKey + message);
    QByteArray signature = zeroBytes(crypto_sign_BYTES);
    crypto_sign_detached(outputPointer(signature), nullptr, inputPointer(whole), whole.size(),
                         inputPointer(m_signingKey));
    return signature;
}

std::optional<QByteArray> SecretKey::unseal(const QByteArray& sealed) const {
    if (sealed.size() < crypto_box_SEALBYTES)
        return std::nullopt;
    QByteArray plain = zeroBytes(sealed.size() - crypto_box_SEALBYTES);
    if (crypto_box_seal_open(outputPointer(plain), inputPointer(sealed), sealed.size(),
                             inputPointer(m_public.m_sealingKey), inputPointer(m_sealingKey)) != 0)
        return std::nullopt;
    return plain;
}

} // namespace puntigato::crypto
