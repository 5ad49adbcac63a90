#pragma once

#include <QString>

#include <optional>

namespace puntigato::crypto {

/// The purpose of a signature. A signature made for one purpose does not verify for another.
enum class SignaturePurpose { ClassFile, Room };

/// The public half of a key pair. It verifies signatures, and seals (encrypts) bytes so that only the
/// matching `SecretKey` can read them.
class PublicKey {
public:
    /// The inverse of `text`. Returns nothing if the text is not a valid public key.
    static std::optional<PublicKey> fromText(const QString& text);
    QString text() const;

    bool verifySignature(SignaturePurpose purpose, const QByteArray& message,
                         const QByteArray& signature) const;
    /// Encrypts the bytes for the owner of the secret key. Not even the caller can decrypt the result.
    QByteArray seal(const QByteArray& plain) const;

    bool operator==(const PublicKey&) const = default;

private:
    friend class SecretKey;
    PublicKey(QByteArray signing, QByteArray sealing)
        : m_signingKey(std::move(signing)), m_sealingKey(std::move(sealing)) {}

    QByteArray m_signingKey; ///< The Ed25519 key that verifies signatures.
    QByteArray m_sealingKey; ///< The X25519 key that encrypts.
};

/// The secret half of a key pair. It signs messages, and decrypts what its `PublicKey` sealed.
class SecretKey {
public:
    static SecretKey generate();
    /// The inverse of `text`. Returns nothing if the text is not a valid secret key.
    static std::optional<SecretKey> fromText(const QString& text);
    QString text() const;

    const PublicKey& publicKey() const { return m_public; }
    QByteArray sign(SignaturePurpose purpose, const QByteArray& message) const;
    /// Decrypts a result of `PublicKey::seal`. Returns nothing if the bytes were sealed for another key, or
    /// have been changed since.
    std::optional<QByteArray> unseal(const QByteArray& sealed) const;

    bool operator==(const SecretKey& other) const { return m_public == other.m_public; }

private:
    explicit SecretKey(QByteArray seed);

    QByteArray m_seed; ///< The signing keys and the sealing keys are both derived from this seed.
    QByteArray m_signingKey;
    QByteArray m_sealingKey;
    PublicKey m_public;
};

} // namespace puntigato::crypto
