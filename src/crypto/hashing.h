#pragma once

#include <QString>

namespace puntigato::crypto {

/// From `unpredictableBits`.
QByteArray randomBytes(qsizetype count);

/// HMAC-SHA-512, cut to 32 bytes. The key may have any length.
QByteArray mac(const QByteArray& key, const QByteArray& message);
/// Compares in constant time.
bool areEqual(const QByteArray& first, const QByteArray& second);

/// Argon2id with a new salt, as text. It takes about a tenth of a second and 64 MiB. Throws a Problem if that
/// memory is not to be had.
QString hashPassword(const QString& password);
/// As slow as `hashPassword`.
bool matchesPassword(const QString& hash, const QString& password);

} // namespace puntigato::crypto
