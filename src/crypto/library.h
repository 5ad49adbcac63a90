#pragma once

#include <QByteArray>

#include <sodium.h>

/// What the files of this folder need to call libsodium. No other folder includes it.
namespace puntigato::crypto {

/// Must precede any other call to libsodium. It costs nothing after the first time.
inline void startLibrary() {
    static const bool isStarted = sodium_init() >= 0;
    if (!isStarted)
        qFatal("libsodium could not start");
}

inline const unsigned char* input(const QByteArray& bytes) {
    return reinterpret_cast<const unsigned char*>(bytes.constData());
}

inline unsigned char* output(QByteArray& bytes) {
    return reinterpret_cast<unsigned char*>(bytes.data());
}

inline QByteArray zeros(qsizetype count) {
    return {count, '\0'};
}

} // namespace puntigato::crypto
