#pragma once

#include <QString>

#include <optional>

namespace puntigato::crypto {

/// What a signature is for. One that was made for one of these is no good for another.
enum class Signed { ClassFile, Room };

/// The half of a key that anybody may have. It checks signatures, and seals bytes for the other half alone.
class PublicKey {
public:
    /// Empty unless it is what `text` returns.
    static std::optional<PublicKey> fromText(const QString& text);
    QString text() const;

    bool verifies(Signed subject, const QByteArray& message, const QByteArray& signature) const;
    /// Not even the caller can read the result again.
    QByteArray seal(const QByteArray& plain) const;

    bool operator==(const PublicKey&) const = default;

private:
    friend class SecretKey;
    PublicKey(QByteArray signing, QByteArray sealing)
        : m_signing(std::move(signing)), m_sealing(std::move(sealing)) {}

    QByteArray m_signing; ///< Ed25519.
    QByteArray m_sealing; ///< X25519.
};

/// The half of a key that only its owner has.
class SecretKey {
public:
    static SecretKey generate();
    /// Empty unless it is what `text` returns.
    static std::optional<SecretKey> fromText(const QString& text);
    QString text() const;

    const PublicKey& publicKey() const { return m_public; }
    QByteArray sign(Signed subject, const QByteArray& message) const;
    /// Empty unless the bytes were sealed for this key, and have not been changed since.
    std::optional<QByteArray> unseal(const QByteArray& sealed) const;

    bool operator==(const SecretKey& other) const { return m_public == other.m_public; }

private:
    explicit SecretKey(QByteArray seed);

    QByteArray m_seed; ///< Both pairs of keys follow from it.
    QByteArray m_signing;
    QByteArray m_sealing;
    PublicKey m_public;
};

} // namespace puntigato::crypto
