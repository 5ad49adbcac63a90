#include "storage/formats/json_document.h"

#include "text/lists.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QJsonDocument>
#include <QRegularExpression>

#include <cmath>

namespace puntigato::json {
namespace {

QString explainParseError(const QJsonParseError& error, const QByteArray& utf8,
                          const QString& wrongKindMessage) {
    const qsizetype line = utf8.left(error.offset).count('\n') + 1;
    if (!utf8.trimmed().startsWith('{') && !utf8.trimmed().startsWith('['))
        return wrongKindMessage;
    if (error.error == QJsonParseError::DeepNesting)
        return Text::tr("Hay demasiadas listas anidadas, unas dentro de otras, en la línea %1.").arg(line);
    const bool ranOut =
        error.offset >= utf8.trimmed().size() && error.error != QJsonParseError::MissingObject;
    if (line > utf8.trimmed().count('\n') && error.error != QJsonParseError::GarbageAtEnd &&
        (ranOut || !utf8.trimmed().endsWith('}')))
        return Text::tr("El archivo está cortado: termina a medias en la línea %1.").arg(line);
    return Text::tr(
               "El JSON está mal escrito en la línea %1: revisa las comas, las comillas y los corchetes.")
        .arg(line);
}

QJsonValue requiredField(const QJsonObject& object, const QString& key) {
    if (!has(object, key))
        throw Problem(Text::tr("Falta el campo «%1».").arg(key));
    return object[key];
}

} // namespace

QJsonObject parse(const QByteArray& bytes, const QString& wrongKindMessage) {
    const QByteArray utf8 = decodeText(bytes).toUtf8();
    if (utf8.trimmed().isEmpty())
        throw Problem(Text::tr("El archivo está vacío."));
    QJsonParseError error;
    const QJsonDocument document = QJsonDocument::fromJson(utf8, &error);
    if (error.error != QJsonParseError::NoError)
        throw Problem(explainParseError(error, utf8, wrongKindMessage));
    if (!document.isObject())
        throw Problem(wrongKindMessage);
    return document.object();
}

void checkVersion(const QJsonObject& file, int newestKnownVersion) {
    const double version = number(file, "version");
    if (version > newestKnownVersion)
        throw NewerFormat(
            Text::tr("Está en la versión %1 del formato, más nueva que este programa. Actualiza Puntigato.")
                .arg(version));
    if (version < 1 || version != std::floor(version))
        throw Problem(Text::tr("No existe la versión %1 del formato.").arg(version));
}

QJsonObject parseFormat(const QByteArray& bytes, const char* format, int newestKnownVersion,
                        const QString& wrongKindMessage) {
    QJsonObject file = parse(bytes, wrongKindMessage);
    if (file.value("format") != format)
        throw Problem(wrongKindMessage);
    checkVersion(file, newestKnownVersion);
    return file;
}

QString encodeDate(const QDateTime& date) {
    return date.isValid() ? date.toOffsetFromUtc(date.offsetFromUtc()).toString(Qt::ISODateWithMs)
                          : QString();
}

QJsonArray encodeSet(const QSet<QString>& texts) {
    QStringList sorted = texts.values();
    sorted.sort();
    return QJsonArray::fromStringList(sorted);
}

bool has(const QJsonObject& object, const QString& key) {
    return object.contains(key) && !object[key].isNull();
}

QString text(const QJsonObject& object, const QString& key) {
    const QJsonValue value = requiredField(object, key);
    if (!value.isString())
        throw Problem(Text::tr("El campo «%1» debe ser un texto entre comillas.").arg(key));
    return value.toString();
}

double number(const QJsonObject& object, const QString& key) {
    const QJsonValue value = requiredField(object, key);
    if (!value.isDouble())
        throw Problem(Text::tr("El campo «%1» debe ser un número, sin comillas.").arg(key));
    return value.toDouble();
}

QJsonArray list(const QJsonObject& object, const QString& key) {
    const QJsonValue value = requiredField(object, key);
    if (!value.isArray())
        throw Problem(Text::tr("El campo «%1» debe ser una lista entre corchetes.").arg(key));
    return value.toArray();
}

QStringList texts(const QJsonObject& object, const QString& key) {
    QStringList all;
    for (const QJsonValue value : list(object, key)) {
        if (!value.isString())
            throw Problem(Text::tr("La lista «%1» solo puede llevar textos entre comillas.").arg(key));
        all << value.toString();
    }
    return all;
}

QStringList textsIfAny(const QJsonObject& object, const QString& key) {
    return has(object, key) ? texts(object, key) : QStringList();
}

QSet<QString> set(const QJsonObject& object, const QString& key) {
    const QStringList all = texts(object, key);
    return {all.begin(), all.end()};
}

int integer(const QJsonObject& object, const QString& key, Range allowed) {
    const double value = number(object, key);
    if (value < allowed.min || value > allowed.max || value != std::floor(value))
        throw Problem(
            Text::tr("El campo «%1» debe ir de %2 a %3.").arg(key).arg(allowed.min).arg(allowed.max));
    return static_cast<int>(value);
}

QDateTime date(const QJsonObject& object, const QString& key) {
    QDateTime value = QDateTime::fromString(text(object, key), Qt::ISODate);
    if (!value.isValid())
        throw Problem(Text::tr("El campo «%1» debe ser una fecha, como 2026-03-02T09:30:00-05:00.").arg(key));
    return value;
}

QByteArray bytes(const QJsonObject& object, const QString& key) {
    return QByteArray::fromBase64(text(object, key).toLatin1());
}

QString explainNotAKey(const QString& key) {
    return Text::tr("El campo «%1» no es una clave.").arg(key);
}

crypto::PublicKey publicKey(const QJsonObject& object, const QString& key) {
    if (const auto found = crypto::PublicKey::fromText(text(object, key)))
        return *found;
    throw Problem(explainNotAKey(key));
}

int choice(const QJsonObject& object, const QString& key, std::span<const char* const> words) {
    const QStringList allowed(words.begin(), words.end());
    const auto index = allowed.indexOf(text(object, key));
    if (index < 0)
        throw Problem(Text::tr("El campo «%1» debe decir %2.").arg(key, joinWithOr(allowed)));
    return static_cast<int>(index);
}

QString id(const QJsonObject& object, const QString& key) {
    QString value = text(object, key);
    if (!isId(value))
        throw Problem(Text::tr("El campo «%1» solo puede llevar minúsculas, cifras y guiones.").arg(key));
    return value;
}

bool isId(const QString& text) {
    static const QRegularExpression form(R"(\A[a-z0-9-]{1,64}\z)");
    return text.contains(form);
}

} // namespace puntigato::json
