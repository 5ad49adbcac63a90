#include "storage/formats/json_repair.h"

#include "text/typed_text.h"

#include <QHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace puntigato::json {
namespace {

/// The value of the field that identifies an item of a list. Empty if the item has no such field.
QString identityOf(const QJsonValue& item) {
    for (const char* key : {"id", "key", "position"})
        if (item[key].isString())
            return item[key].toString();
    return {};
}

QHash<QString, QJsonObject> itemsByIdentity(const QJsonValue& list) {
    QHash<QString, QJsonObject> items;
    for (const QJsonValue item : list.toArray())
        if (const QString identity = identityOf(item); !identity.isEmpty())
            items.insert(identity, item.toObject());
    return items;
}

void addUnknownFields(QJsonObject& changed, const QJsonObject& stored, const QJsonObject& reencoded) {
    for (const QString& key : stored.keys())
        if (!reencoded.contains(key) && !changed.contains(key))
            changed[key] = stored[key];
}

QJsonObject parseObjectOrEmpty(const QByteArray& bytes) {
    return QJsonDocument::fromJson(decodeText(bytes).toUtf8()).object();
}

} // namespace

std::optional<QByteArray> salvageTruncated(const QByteArray& truncated) {
    // Find the last place where the text can be cut and its brackets closed. Cut only between the document's
    // fields (depth 1) or between the items of a field (depth 2), so that no half-written item survives.
    constexpr qsizetype maxCutDepth = 2;
    QByteArray closers;
    qsizetype keptLength = 0;
    QByteArray closersAtCut;
    bool isInString = false;
    for (qsizetype at = 0; at < truncated.size() && truncated[at] != '\0'; ++at) {
        const char byte = truncated[at];
        if (byte == '\\')
            ++at;
        else if (byte == '"')
            isInString = !isInString;
        if (isInString)
            continue;
        const bool closes = byte == '}' || byte == ']';
        if (byte == '{' || byte == '[')
            closers.append(byte == '{' ? '}' : ']');
        else if (closes)
            closers.chop(1);
        if (closes && closers.isEmpty())
            return std::nullopt;
        if ((closes || byte == ',') && closers.size() <= maxCutDepth) {
            keptLength = closes ? at + 1 : at;
            closersAtCut = closers;
        }
    }
    std::ranges::reverse(closersAtCut);
    QJsonObject whole = QJsonDocument::fromJson(truncated.first(keptLength) + closersAtCut).object();
    if (whole.isEmpty())
        return std::nullopt;
    if (!whole.contains("version"))
        whole["version"] = 1;
    return QJsonDocument(whole).toJson();
}

QByteArray withUnknownFields(const QByteArray& changed, const QByteArray& stored,
                             const QByteArray& reencoded) {
    if (stored == reencoded)
        return changed;
    const QJsonObject before = parseObjectOrEmpty(stored);
    const QJsonObject known = parseObjectOrEmpty(reencoded);
    const QJsonObject plain = parseObjectOrEmpty(changed);
    QJsonObject whole = plain;
    addUnknownFields(whole, before, known);
    for (const QString& key : plain.keys()) {
        const auto itemsBefore = itemsByIdentity(before[key]);
        if (itemsBefore.isEmpty())
            continue;
        const auto itemsKnown = itemsByIdentity(known[key]);
        QJsonArray items;
        for (const QJsonValue value : plain[key].toArray()) {
            QJsonObject item = value.toObject();
            if (const QString identity = identityOf(value); itemsKnown.contains(identity))
                addUnknownFields(item, itemsBefore[identity], itemsKnown[identity]);
            items << item;
        }
        whole[key] = items;
    }
    return whole == plain ? changed : QJsonDocument(whole).toJson();
}

} // namespace puntigato::json
