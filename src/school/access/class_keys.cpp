#include "school/access/class_keys.h"

#include "storage/formats/json_document.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto keysFormat = "puntigato-class-keys";
constexpr int keysVersion = 1;

} // namespace

const crypto::SecretKey* ClassKeys::secretFor(const std::optional<crypto::PublicKey>& key) const {
    const auto found = std::ranges::find_if(
        secrets, [&](const crypto::SecretKey& secret) { return secret.publicKey() == key; });
    return found == secrets.end() ? nullptr : &*found;
}

void ClassKeys::add(const QList<crypto::SecretKey>& more) {
    for (const crypto::SecretKey& secret : more)
        if (!secrets.contains(secret))
            secrets << secret;
}

QByteArray encodeKeys(const ClassKeys& keys) {
    QJsonArray secrets;
    for (const crypto::SecretKey& secret : keys.secrets)
        secrets << secret.text();
    QJsonObject file{{"format", keysFormat}, {"version", keysVersion}, {"secrets", secrets}};
    if (keys.formerKey)
        file["former"] =
            QJsonObject{{"key", keys.formerKey->key.text()}, {"revision", keys.formerKey->revision}};
    return QJsonDocument(file).toJson();
}

ClassKeys decodeKeys(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, keysFormat, keysVersion,
                                               Text::tr("No es la clave de una clase de Puntigato."));
    ClassKeys keys;
    for (const QString& text : json::texts(file, "secrets")) {
        const auto secret = crypto::SecretKey::fromText(text);
        if (!secret)
            throw Problem(json::explainNotAKey("secrets"));
        keys.secrets << *secret;
    }
    if (const QJsonObject formerKey = file["former"].toObject(); !formerKey.isEmpty())
        keys.formerKey = {json::publicKey(formerKey, "key"), formerKey["revision"].toInteger()};
    return keys;
}

} // namespace puntigato
