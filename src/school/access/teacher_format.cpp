#include "school/access/teacher_format.h"

#include "storage/formats/json_document.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto teacherFormat = "puntigato-teacher";
constexpr int teacherVersion = 1;

} // namespace

QByteArray encodeTeacher(const TeacherData& data) {
    QJsonArray inherited;
    for (const auto& [classId, hash] : data.inheritedPins.asKeyValueRange())
        inherited << QJsonObject{{"class", classId}, {"hash", hash}};
    QJsonArray computers;
    for (const auto& [systemHash, macAddressHashes] : data.computers)
        computers << QJsonObject{{"mark", systemHash},
                                 {"cards", QJsonArray::fromStringList(macAddressHashes)}};
    return QJsonDocument({{"format", teacherFormat},
                          {"version", teacherVersion},
                          {"pin", data.pin},
                          {"inherited", inherited},
                          {"forgotten", json::encodeDate(data.pinForgottenAt)},
                          {"computers", computers},
                          {"backup", data.lastBackupDay.toString(Qt::ISODate)},
                          {"keys", json::encodeSet(data.keysBackedUp)}})
        .toJson();
}

TeacherData decodeTeacher(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, teacherFormat, teacherVersion,
                                               Text::tr("No es un archivo de docente de Puntigato."));
    TeacherData data{.pin = json::text(file, "pin"),
                     .pinForgottenAt = QDateTime::fromString(json::text(file, "forgotten"), Qt::ISODate),
                     .lastBackupDay = QDate::fromString(json::text(file, "backup"), Qt::ISODate),
                     .keysBackedUp = json::set(file, "keys")};
    for (const QJsonValue value : json::list(file, "inherited"))
        data.inheritedPins[json::id(value.toObject(), "class")] = json::text(value.toObject(), "hash");
    for (const QJsonValue value : json::list(file, "computers"))
        data.computers << ComputerIdentity{json::text(value.toObject(), "mark"),
                                           json::texts(value.toObject(), "cards")};
    return data;
}

} // namespace puntigato
