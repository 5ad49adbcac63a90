#include "crypto/hashing.h"

#include "crypto/library.h"
#include "play/entropy.h"
#include "text/problem.h"
#include "text/tr.h"

namespace puntigato::crypto {

QByteArray randomBytes(qsizetype count) {
    QByteArray bytes;
    while (bytes.size() < count) {
        const quint64 bits = unpredictableBits();
        bytes.append(reinterpret_cast<const char*>(&bits), sizeof bits);
    }
    return bytes.first(count);
}

QByteArray hmac(const QByteArray& key, const QByteArray& message) {
    initSodium();
    crypto_auth_hmacsha512256_state state;
    crypto_auth_hmacsha512256_init(&state, inputPointer(key), key.size());
    crypto_auth_hmacsha512256_update(&state, inputPointer(message), message.size());
    QByteArray tag = zeroBytes(crypto_auth_hmacsha512256_BYTES);
    crypto_auth_hmacsha512256_final(&state, outputPointer(tag));
    return tag;
}

bool equalInConstantTime(const QByteArray& first, const QByteArray& second) {
    initSodium();
    return first.size() == second.size() &&
           sodium_memcmp(inputPointer(first), inputPointer(second), first.size()) == 0;
}

QString hashPassword(const QString& password) {
    initSodium();
    const QByteArray plain = password.toUtf8();
    QByteArray hash = zeroBytes(crypto_pwhash_STRBYTES);
    if (crypto_pwhash_str(hash.data(), plain.constData(), plain.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        throw Problem(Text::tr("No hay memoria suficiente. Cierra otros programas y vuelve a intentarlo."));
    return hash.constData();
}

bool matchesPassword(const QString& hash, const QString& password) {
    initSodium();
    const QByteArray plain = password.toUtf8();
    return crypto_pwhash_str_verify(hash.toLatin1().constData(), plain.constData(), plain.size()) == 0;
}

} // namespace puntigato::crypto
