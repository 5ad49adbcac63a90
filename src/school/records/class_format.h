#pragma once

#include "crypto/keys.h"
#include "school/records/school_class.h"

/// The format of a class file, which docs/reference/classes.md describes.
namespace puntigato {

/// The size limit of each file that belongs to a class.
inline constexpr int maxClassMebibytes = 64;

/// One copy of a class: the bytes of its file, and what they decode to.
struct ClassCopy {
    SchoolClass group;
    /// The key that signed the file. Empty for a file of release 2, which has no signature.
    std::optional<crypto::PublicKey> key;
    QByteArray file; ///< The bytes of the whole file.
    /// The fast SHA-256 hash of the teacher's PIN that a class file of release 2 may hold. Otherwise empty.
    QString release2PinHash{};
};

/// Sets the class's `roomPass` from the key, and makes its signed file. Throws a Problem if the file would be
/// too large to read again.
ClassCopy signClass(SchoolClass group, const crypto::SecretKey& key);
/// Decodes a class file and checks its signature. Throws a Problem that says what is wrong and where.
ClassCopy decodeClass(const QByteArray& bytes);

/// Encodes the class without a signature; these are the bytes that a class file's signature covers. They
/// prove nothing about who wrote them, so use them only for files that stay on this computer, such as the
/// bin's.
QByteArray encodeUnsignedClass(const SchoolClass& group);
/// Decodes what `encodeUnsignedClass` wrote. Throws a Problem that says what is wrong and where.
SchoolClass decodeUnsignedClass(const QByteArray& bytes);

/// Reads the bytes of a class file, or of any other file that belongs to a class. Throws a Problem if the
/// file cannot be read, or is larger than `maxClassMebibytes`.
QByteArray readClassroomFile(const QString& path);
/// Returns the bytes unchanged. Throws a Problem if they exceed `maxClassMebibytes`, since such a file could
/// not be read back.
QByteArray requireWithinSizeLimit(QByteArray bytes);

/// The kinds of file that teachers and pupils carry between computers. `None` is any other file.
enum class ClassroomFileKind { None, Class, Results, Backup };
/// Tells which kind of file is at `path`. It looks only for the "format" field near the start of the file, so
/// the file may still fail to decode.
ClassroomFileKind kindOfFile(const QString& path);

} // namespace puntigato
