#pragma once

#include "crypto/keys.h"
#include "rules/games.h"
#include "text/problem.h"

#include <QDateTime>
#include <QJsonArray>
#include <QJsonObject>
#include <QSet>

#include <span>

/// JSON as text editors leave it. What cannot be read is thrown as a Problem.
namespace puntigato::json {

/// A file that a later release wrote. Nothing is wrong with it, so it must never be replaced.
class NewerFormat : public Problem {
public:
    using Problem::Problem;
};

/// In any encoding that `decodeText` takes. `foreign` is the message for a file of another kind.
QJsonObject parse(const QByteArray& bytes, const QString& foreign);

/// For the field "version" of a format whose versions go from 1 to this one.
void checkVersion(const QJsonObject& file, int newest);

/// A document whose "format" is this name, in a version from 1 to `newest`.
QJsonObject parseFormat(const QByteArray& bytes, const char* format, int newest, const QString& foreign);

/// ISO 8601, with the offset; empty if it is not valid.
QString encodeDate(const QDateTime& date);

/// In order, so that equal sets give equal files.
QJsonArray encodeSet(const QSet<QString>& texts);

/// Absent and null are alike.
bool has(const QJsonObject& object, const QString& key);

// Qt would turn a missing field or a wrong type into an empty value; these say so instead.
QString text(const QJsonObject& object, const QString& key);
double number(const QJsonObject& object, const QString& key);
QJsonArray list(const QJsonObject& object, const QString& key);
QStringList texts(const QJsonObject& object, const QString& key);
/// Empty if the field is missing.
QStringList textsIfAny(const QJsonObject& object, const QString& key);
QSet<QString> set(const QJsonObject& object, const QString& key);
int integer(const QJsonObject& object, const QString& key, Range allowed);
QDateTime date(const QJsonObject& object, const QString& key);
/// From Base64.
QByteArray bytes(const QJsonObject& object, const QString& key);
crypto::PublicKey publicKey(const QJsonObject& object, const QString& key);
QString explainNotAKey(const QString& key);
/// The index of the word that it holds.
int choice(const QJsonObject& object, const QString& key, std::span<const char* const> words);
/// Up to 64 small letters, digits and hyphens, and so fit for a file's name.
QString id(const QJsonObject& object, const QString& key);
bool isId(const QString& text);

} // namespace puntigato::json
