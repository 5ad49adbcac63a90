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

QByteArray mac(const QByteArray& key, const QByteArray& message) {
    startLibrary();
    crypto_auth_hmacsha512256_state state;
    crypto_auth_hmacsha512256_init(&state, input(key), key.size());
    crypto_auth_hmacsha512256_update(&state, input(message), message.size());
    QByteArray tag = zeros(crypto_auth_hmacsha512256_BYTES);
    crypto_auth_hmacsha512256_final(&state, output(tag));
    return tag;
}

bool areEqual(const QByteArray& first, const QByteArray& second) {
    startLibrary();
    return first.size() == second.size() && sodium_memcmp(input(first), input(second), first.size()) == 0;
}

QString hashPassword(const QString& password) {
    startLibrary();
    const QByteArray plain = password.toUtf8();
    QByteArray hash = zeros(crypto_pwhash_STRBYTES);
    if (crypto_pwhash_str(hash.data(), plain.constData(), plain.size(), crypto_pwhash_OPSLIMIT_INTERACTIVE,
                          crypto_pwhash_MEMLIMIT_INTERACTIVE) != 0)
        throw Problem(Text::tr("No hay memoria suficiente. Cierra otros programas y vuelve a intentarlo."));
    return hash.constData();
}

bool matchesPassword(const QString& hash, const QString& password) {
    startLibrary();
    const QByteArray plain = password.toUtf8();
    return crypto_pwhash_str_verify(hash.toLatin1().constData(), plain.constData(), plain.size()) == 0;
}

} // namespace puntigato::crypto
