#pragma once

#include "crypto/keys.h"

#include <QList>

namespace puntigato {

/// What a computer keeps of one class's keys. docs/reference/classes.md describes its file.
struct ClassKeys {
    /// The key that used to sign the class, before a takeover or an import replaced it on this computer.
    /// `revision` is the last revision that it signed.
    struct FormerKey {
        crypto::PublicKey key;
        qint64 revision;
    };

    /// The class's secret keys that this computer has. To act as the class's teacher, the computer needs the
    /// key that signed its class file. Old keys are kept too, since results may have been encrypted for an
    /// old key.
    QList<crypto::SecretKey> secrets{};
    std::optional<FormerKey> formerKey{};

    /// Returns the secret half of `key`, or null if it is not here.
    const crypto::SecretKey* secretFor(const std::optional<crypto::PublicKey>& key) const;
    /// Adds the keys to `secrets`, except those that are there already.
    void add(const QList<crypto::SecretKey>& more);
};

QByteArray encodeKeys(const ClassKeys& keys);
/// Parses the file that `encodeKeys` wrote. Throws a Problem if the file is not valid.
ClassKeys decodeKeys(const QByteArray& bytes);

} // namespace puntigato
