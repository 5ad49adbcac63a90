#pragma once

#include "school/classroom/school_class.h"

/// The format of a class file, which docs/classes.md describes.
namespace puntigato {

/// The limit of each of a class's files.
inline constexpr int mostClassMebibytes = 64;

/// Throws a Problem if it would be too large to read again.
QByteArray encodeClass(const SchoolClass& group);
/// Throws a Problem that gives the cause and its place.
SchoolClass decodeClass(const QByteArray& bytes);

/// A file of a class, of any kind. Throws a Problem.
QByteArray readClassFile(const QString& path);
/// Returns the bytes, or throws a Problem if `readClassFile` would refuse so many.
QByteArray withinLimit(QByteArray bytes);

enum class ClassFile { None, Class, Results };
/// By a glance at its start, so it may yet be broken.
ClassFile kindOfFile(const QString& path);

} // namespace puntigato
