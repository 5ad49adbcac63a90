#pragma once

#include "crypto/keys.h"
#include "school/records/school_class.h"

/// The format of a class file, which docs/reference/classes.md describes.
namespace puntigato {

/// The limit of each of a class's files.
inline constexpr int mostClassMebibytes = 64;

/// A class as its file holds it.
struct ClassCopy {
    SchoolClass group;
    /// The key whose signature the file has. Empty for a file of release 2, which has none.
    std::optional<crypto::PublicKey> key;
    QByteArray file;
    QString quickHashOfPin{}; ///< Only a file of release 2 may have one.
};

/// Throws a Problem if it would be too large to read again.
ClassCopy signClass(SchoolClass group, const crypto::SecretKey& key);
/// It checks the signature. Throws a Problem that gives the cause and its place.
ClassCopy decodeClass(const QByteArray& bytes);

// What a class file signs. By itself it proves nothing, and is only for a computer's own use.
QByteArray encodeContents(const SchoolClass& group);
/// Throws a Problem that gives the cause and its place.
SchoolClass decodeContents(const QByteArray& bytes);

/// A file of a class, of any kind. Throws a Problem.
QByteArray readClassFile(const QString& path);
/// Returns the bytes, or throws a Problem if `readClassFile` would refuse so many.
QByteArray withinLimit(QByteArray bytes);

enum class ClassFile { None, Class, Results, Backup };
/// By a glance at its start, so it may yet be broken.
ClassFile kindOfFile(const QString& path);

} // namespace puntigato
