#pragma once

#include "crypto/keys.h"

#include <QList>

namespace puntigato {

/// What a computer keeps of one class's keys. docs/reference/classes.md describes its file.
struct ClassKeys {
    /// The key that the class had here before the present one, and the class's last revision under that key.
    struct Former {
        crypto::PublicKey key;
        qint64 revision;
    };

    /// The class is taught here if one of these keys signed it. A new key never displaces an old one, since
    /// results may have been encrypted for the old one.
    QList<crypto::SecretKey> secrets{};
    std::optional<Former> former{};

    /// Returns the secret half of `key`, or null if it is not here.
    const crypto::SecretKey* secretFor(const std::optional<crypto::PublicKey>& key) const;
    /// Skips the keys that are here already.
    void add(const QList<crypto::SecretKey>& more);
};

QByteArray encodeKeys(const ClassKeys& keys);
/// Throws a Problem.
ClassKeys decodeKeys(const QByteArray& bytes);

} // namespace puntigato
