#include "crypto/stream.h"

#include "crypto/library.h"

namespace puntigato::crypto {
namespace {

using StreamState = crypto_secretstream_xchacha20poly1305_state;
constexpr qsizetype headerBytes = crypto_secretstream_xchacha20poly1305_HEADERBYTES;
constexpr qsizetype overheadBytesPerMessage = crypto_secretstream_xchacha20poly1305_ABYTES;

/// The state is stored in a QByteArray so that stream.h does not have to include libsodium.
StreamState* stateIn(QByteArray& bytes) {
    return reinterpret_cast<StreamState*>(bytes.data());
}

} // namespace

Encrypter::Encrypter(const QByteArray& key)
    : m_state(zeroBytes(sizeof(StreamState))), m_header(zeroBytes(headerBytes)) {
    initSodium();
    crypto_secretstream_xchacha20poly1305_init_push(stateIn(m_state), outputPointer(m_header),
                                                    inputPointer(key));
}

QByteArray Encrypter::encrypt(const QByteArray& message) {
    QByteArray encrypted = zeroBytes(message.size() + overheadBytesPerMessage);
    crypto_secretstream_xchacha20poly1305_push(stateIn(m_state), outputPointer(encrypted), nullptr,
                                               inputPointer(message), message.size(), nullptr, 0,
                                               crypto_secretstream_xchacha20poly1305_TAG_MESSAGE);
    return encrypted;
}

Decrypter::Decrypter(const QByteArray& key, const QByteArray& header)
    : m_state(zeroBytes(sizeof(StreamState))) {
    initSodium();
    crypto_secretstream_xchacha20poly1305_init_pull(
        stateIn(m_state), inputPointer(header.size() == headerBytes ? header : zeroBytes(headerBytes)),
        inputPointer(key));
}

std::optional<QByteArray> Decrypter::decrypt(const QByteArray& encrypted) {
    if (encrypted.size() < overheadBytesPerMessage)
        return std::nullopt;
    QByteArray message = zeroBytes(encrypted.size() - overheadBytesPerMessage);
    if (crypto_secretstream_xchacha20poly1305_pull(stateIn(m_state), outputPointer(message), nullptr, nullptr,
                                                   inputPointer(encrypted), encrypted.size(), nullptr,
                                                   0) != 0)
        return std::nullopt;
    return message;
}

} // namespace puntigato::crypto
