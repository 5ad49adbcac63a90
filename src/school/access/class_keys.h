#pragma once

#include "crypto/keys.h"

#include <QList>

namespace puntigato {

/// What a computer keeps of one class's keys. docs/reference/classes.md describes its file.
struct ClassKeys {
    /// The key that the class had here before the present one, and its last revision under that key.
    struct Former {
        crypto::PublicKey key;
        qint64 revision;
    };

    /// The class is taught here if one of them signed it. None is ever dropped for another, since results may
    /// have been sealed for it.
    QList<crypto::SecretKey> secrets{};
    std::optional<Former> former{};

    /// Null unless the secret half is here.
    const crypto::SecretKey* secretFor(const std::optional<crypto::PublicKey>& key) const;
    /// Those that it has already are skipped.
    void add(const QList<crypto::SecretKey>& more);
};

QByteArray encodeKeys(const ClassKeys& keys);
/// Throws a Problem.
ClassKeys decodeKeys(const QByteArray& bytes);

} // namespace puntigato
