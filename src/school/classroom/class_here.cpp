#include "school/classroom/class_here.h"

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
    return QJsonDocument({{"format", hereFormat},
                          {"version", hereVersion},
                          {"taught", here.isTaught},
                          {"folder", here.resultsFolder},
                          {"last", here.lastResultsFile}})
        .toJson();
}

ClassHere decodeClassHere(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, hereFormat, hereVersion,
                                               Text::tr("No es un archivo de clase de Puntigato."));
    return {file["taught"].toBool(), json::text(file, "folder"), json::text(file, "last")};
}

ClassHere readClassHereOfRelease2(const QString& path) {
    readUpTo(path, 1); // QSettings would take a file that it cannot read for an empty one.
    const Settings old = Settings::readOnly(path);
    return {old.get(toggle("taught", false)), old.text("results/folder"), old.text("results/last")};
}

} // namespace puntigato
