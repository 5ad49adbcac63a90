#include "school/classroom/class_here.h"

#include "school/records/results_format.h"
#include "storage/formats/json_document.h"
#include "storage/settings/settings.h"
#include "text/tr.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto hereFormat = "puntigato-class-here";
constexpr int hereVersion = 1;

} // namespace

QByteArray encodeClassHere(const ClassHere& here) {
    QJsonObject items;
    for (const auto& [pupil, inventory] : here.handedIn.items.asKeyValueRange())
        items[pupil] = encodeInventory(inventory);
    return QJsonDocument({{"format", hereFormat},
                          {"version", hereVersion},
                          {"taught", here.wasMadeHere},
                          {"folder", here.resultsFolder},
                          {"last", here.handedIn.name},
                          {"lastKey", here.handedIn.key},
                          {"lastItems", items},
                          {"salt", here.salt},
                          {"classFile", here.classFile},
                          {"news", here.hasUnsentResults},
                          {"room", here.roomAddress},
                          {"dismissed", here.dismissed.toString(Qt::ISODate)}})
        .toJson();
}

ClassHere decodeClassHere(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, hereFormat, hereVersion,
                                               Text::tr("No es un archivo de clase de Puntigato."));
    ClassHere here{file["taught"].toBool(),
                   json::text(file, "folder"),
                   {json::text(file, "last"), file["lastKey"].toString()},
                   file["salt"].toString(),
                   QDate::fromString(file["dismissed"].toString(), Qt::ISODate),
                   file["classFile"].toString(),
                   file["news"].toBool(true),
                   file["room"].toString()};
    for (const QJsonObject items = file["lastItems"].toObject(); const QString& pupil : items.keys())
        here.handedIn.items[pupil] = decodeInventory(items[pupil].toObject());
    return here;
}

ClassHere readClassHereOfRelease2(const QString& path) {
    readUpTo(path, 1); // This throws if the file is unreadable. QSettings would silently treat it as empty.
    const Settings old = Settings::readOnly(path);
    return {old.get(toggle("taught", false)), old.text("results/folder"), {old.text("results/last")}};
}

} // namespace puntigato
