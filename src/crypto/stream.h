#pragma once

#include <QByteArray>

#include <optional>

/// Messages in one direction, over libsodium's secretstream. One that is changed, left out, repeated or out
/// of order is not read. A key has 32 bytes.
namespace puntigato::crypto {

class Encrypter {
public:
    explicit Encrypter(const QByteArray& key);

    /// The reader needs it, and it is no secret.
    const QByteArray& header() const { return m_header; }
    QByteArray encrypt(const QByteArray& message);

private:
    QByteArray m_state;
    QByteArray m_header;
};

class Decrypter {
public:
    /// With a wrong header, no message can be read.
    Decrypter(const QByteArray& key, const QByteArray& header);

    /// Empty unless it is the next message, unchanged.
    std::optional<QByteArray> decrypt(const QByteArray& encrypted);

private:
    QByteArray m_state;
};

} // namespace puntigato::crypto
