#pragma once

#include "crypto/keys.h"
#include "rules/games.h"
#include "text/problem.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <span>

/// Reads JSON files, including those edited by hand. The functions throw a Problem for invalid input.
namespace puntigato::json {

/// Thrown for a file that a later release wrote. The file is not damaged, so it must never be replaced.
class NewerFormat : public Problem {
public:
    using Problem::Problem;
};

/// Parses a JSON object in any encoding that `decodeText` accepts. If the bytes are some other kind of file,
/// throws a Problem with `wrongKindMessage`.
QJsonObject parse(const QByteArray& bytes, const QString& wrongKindMessage);

/// Checks that the field "version" is a whole number from 1 to `newestKnownVersion`. Throws NewerFormat if it
/// is higher.
void checkVersion(const QJsonObject& file, int newestKnownVersion);

/// Like `parse`, but also checks that the field "format" equals `format`, and calls `checkVersion`.
QJsonObject parseFormat(const QByteArray& bytes, const char* format, int newestKnownVersion,
                        const QString& wrongKindMessage);

/// Formats the date in ISO 8601, with its UTC offset. Returns an empty string for an invalid date.
QString encodeDate(const QDateTime& date);

/// Encodes the set as a sorted list, so that equal sets give equal files.
QJsonArray encodeSet(const QSet<QString>& texts);

/// Whether the field is present and not null.
bool has(const QJsonObject& object, const QString& key);

// Each of the following functions reads the field `key` of `object`. It throws a Problem if the field is
// missing or has the wrong type, whereas Qt's own functions would return an empty value.
QString text(const QJsonObject& object, const QString& key);
double number(const QJsonObject& object, const QString& key);
QJsonArray list(const QJsonObject& object, const QString& key);
QStringList texts(const QJsonObject& object, const QString& key);
/// Like `texts`, but returns an empty list if the field is missing.
QStringList textsIfAny(const QJsonObject& object, const QString& key);
QSet<QString> set(const QJsonObject& object, const QString& key);
int integer(const QJsonObject& object, const QString& key, Range allowed);
QDateTime date(const QJsonObject& object, const QString& key);
/// Decodes a field that holds Base64.
QByteArray bytes(const QJsonObject& object, const QString& key);
crypto::PublicKey publicKey(const QJsonObject& object, const QString& key);
/// The error message for a field, named `key`, that should hold a cryptographic key but does not.
QString explainNotAKey(const QString& key);
/// Reads a field that must hold one of `words`, and returns the index of that word.
int choice(const QJsonObject& object, const QString& key, std::span<const char* const> words);
/// Reads a field that holds an id. An id has up to 64 lower-case letters, digits and hyphens, and so is safe
/// to use in a file's name.
QString id(const QJsonObject& object, const QString& key);
bool isId(const QString& text);

} // namespace puntigato::json
