#pragma once

#include <QByteArray>

#include <sodium.h>

/// Helpers for calling libsodium. Only the files of this folder include this header.
namespace puntigato::crypto {

/// Must be called before any other call to libsodium. Later calls cost nothing.
inline void initSodium() {
    static const bool isStarted = sodium_init() >= 0;
    if (!isStarted)
        qFatal("libsodium could not start");
}

inline const unsigned char* inputPointer(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

inline unsigned char* outputPointer(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

inline QByteArray zeroBytes(qsizetype count) {
    return {count, '\0'};
}

} // namespace puntigato::crypto
