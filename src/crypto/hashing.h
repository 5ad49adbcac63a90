#pragma once

#include <QString>

namespace puntigato::crypto {

/// Returns secure random bytes, taken from `unpredictableBits`.
QByteArray randomBytes(qsizetype count);

/// HMAC-SHA-512, cut to 32 bytes. The key may have any length.
QByteArray hmac(const QByteArray& key, const QByteArray& message);
/// Compares two secrets without the time taken revealing where they differ.
bool equalInConstantTime(const QByteArray& first, const QByteArray& second);

/// Hashes the password with Argon2id and a new salt, and returns the hash as text. This takes about a tenth
/// of a second and 64 MiB of memory. Throws a Problem if the memory cannot be allocated.
QString hashPassword(const QString& password);
/// Checks a password against a result of `hashPassword`. It is as slow as `hashPassword`.
bool matchesPassword(const QString& hash, const QString& password);

} // namespace puntigato::crypto
