#pragma once

#include <QByteArray>

#include <optional>

/// Encrypts a one-way stream of messages with libsodium's secretstream. Decryption fails for a message that
/// was changed, repeated or reordered, or that follows a missing message. A key has 32 bytes.
namespace puntigato::crypto {

class Encrypter {
public:
    explicit Encrypter(const QByteArray& key);

    /// The bytes to send first, from which the other side constructs its `Decrypter`. They are not secret.
    const QByteArray& header() const { return m_header; }
    QByteArray encrypt(const QByteArray& message);

private:
    QByteArray m_state;
    QByteArray m_header;
};

class Decrypter {
public:
    /// `header` comes from `Encrypter::header`. If it is wrong, no message can be decrypted.
    Decrypter(const QByteArray& key, const QByteArray& header);

    /// Decrypts the next message of the stream. Returns nothing if `encrypted` was altered or is out of
    /// order.
    std::optional<QByteArray> decrypt(const QByteArray& encrypted);

private:
    QByteArray m_state;
};

} // namespace puntigato::crypto
