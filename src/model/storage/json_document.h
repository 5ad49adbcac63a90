#pragma once

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>

/// JSON as text editors leave it. What cannot be read is thrown as a Problem.
namespace puntigato::json {

/// In any encoding that `decodeText` takes. `foreign` is the message for a file of another kind.
QJsonObject parse(const QByteArray& bytes, const QString& foreign);

/// For the field "version" of a format whose versions go from 1 to this one.
void checkVersion(const QJsonObject& file, int newest);

/// A file whose "format" is this name, in a version from 1 to `newest`.
QJsonObject readFile(const QString& path, const char* format, int newest, const QString& foreign);

/// ISO 8601, with the offset; empty if it is not valid.
QString encodeDate(const QDateTime& date);

/// Absent and null are alike.
bool has(const QJsonObject& object, const QString& key);

// Qt would turn a missing field or a wrong type into an empty value; these say so instead.
QString text(const QJsonObject& object, const QString& key);
double number(const QJsonObject& object, const QString& key);
QJsonArray list(const QJsonObject& object, const QString& key);
QStringList texts(const QJsonObject& object, const QString& key);

} // namespace puntigato::json
