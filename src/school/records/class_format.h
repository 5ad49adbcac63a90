#pragma once

#include "crypto/keys.h"
#include "school/records/school_class.h"

/// The format of a class file, which docs/reference/classes.md describes.
namespace puntigato {

/// The size limit of each file that belongs to a class.
inline constexpr int mostClassMebibytes = 64;

/// One copy of a class: the bytes of its file, and what they decode to.
struct ClassCopy {
    SchoolClass group;
    /// The key that signed the file. Empty for a file of release 2, which has no signature.
    std::optional<crypto::PublicKey> key;
    QByteArray file;          ///< The bytes of the whole file.
    QString quickHashOfPin{}; ///< A plain hash of the teacher's PIN. Only a file of release 2 may have one.
};

/// Sets the class's `roomPass` from the key, and makes its signed file. Throws a Problem if the file would be
/// too large to read again.
ClassCopy signClass(SchoolClass group, const crypto::SecretKey& key);
/// Decodes a class file and checks its signature. Throws a Problem that says what is wrong and where.
ClassCopy decodeClass(const QByteArray& bytes);

/// Encodes the part of a class file that the signature covers. Without a signature these bytes prove nothing,
/// so they are only for a computer's own use, such as its bin.
QByteArray encodeContents(const SchoolClass& group);
/// Decodes what `encodeContents` wrote. Throws a Problem that says what is wrong and where.
SchoolClass decodeContents(const QByteArray& bytes);

/// Reads any file that belongs to a class, up to `mostClassMebibytes`. Throws a Problem.
QByteArray readClassFile(const QString& path);
/// Returns the bytes unchanged, or throws a Problem if they are too many for `readClassFile` to read back.
QByteArray withinSizeLimit(QByteArray bytes);

enum class ClassFile { None, Class, Results, Backup };
/// Looks only for the "format" field near the start of the file, so the file may still fail to decode.
ClassFile kindOfFile(const QString& path);

} // namespace puntigato
