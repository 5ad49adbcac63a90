#include "school/classroom/local_class_state.h"

#include "school/records/results_format.h"
#include "storage/formats/json_document.h"
#include "storage/settings/settings.h"
#include "text/tr.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto localStateFormat = "puntigato-class-here";
constexpr int localStateVersion = 1;

} // namespace

QByteArray encodeLocalClassState(const LocalClassState& localState) {
    QJsonObject items;
    for (const auto& [pupil, inventory] : localState.handedIn.items.asKeyValueRange())
        items[pupil] = encodeInventory(inventory);
    return QJsonDocument({{"format", localStateFormat},
                          {"version", localStateVersion},
                          {"taught", localState.wasCreatedHereByRelease2},
                          {"folder", localState.resultsFolder},
                          {"last", localState.handedIn.name},
                          {"lastKey", localState.handedIn.key},
                          {"lastItems", items},
                          {"salt", localState.salt},
                          {"classFile", localState.classFile},
                          {"news", localState.hasUnsentResults},
                          {"room", localState.roomAddress},
                          {"dismissed", localState.dismissedOn.toString(Qt::ISODate)}})
        .toJson();
}

LocalClassState decodeLocalClassState(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, localStateFormat, localStateVersion,
                                               Text::tr("No es un archivo de clase de Puntigato."));
    LocalClassState localState{file["taught"].toBool(),
                               json::text(file, "folder"),
                               {json::text(file, "last"), file["lastKey"].toString()},
                               file["salt"].toString(),
                               QDate::fromString(file["dismissed"].toString(), Qt::ISODate),
                               file["classFile"].toString(),
                               file["news"].toBool(true),
                               file["room"].toString()};
    for (const QJsonObject items = file["lastItems"].toObject(); const QString& pupil : items.keys())
        localState.handedIn.items[pupil] = decodeInventory(items[pupil].toObject());
    return localState;
}

LocalClassState readLocalClassStateOfRelease2(const QString& path) {
    readFileUpTo(path,
                 1); // This throws if the file is unreadable. QSettings would silently treat it as empty.
    const Settings old = Settings::readOnly(path);
    return {old.get(boolSetting("taught", false)), old.text("results/folder"), {old.text("results/last")}};
}

} // namespace puntigato
