#include "school/teaching/backup_format.h"

#include "school/records/results_format.h"
#include "school/tournament/tournament_format.h"
#include "storage/disk/files.h"
#include "storage/formats/json_document.h"
#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QJsonArray>
#include <QJsonDocument>

// A backup embeds the files that a computer keeps. Each file becomes a JSON object, here called a part.
namespace puntigato {
namespace {

constexpr int backupVersion = 1;

QString explainNotABackup() {
    return Text::tr("No es una copia de seguridad de Puntigato.");
}

QJsonObject asPart(const QByteArray& file) {
    return json::parse(file, explainNotABackup());
}

QByteArray asFile(const QJsonValue& part) {
    return QJsonDocument(part.toObject()).toJson(QJsonDocument::Compact);
}

ClassBackup decodeOneClass(const QJsonObject& fields) {
    ClassBackup backup{decodeClass(asFile(fields["class"])), decodeKeys(asFile(fields["keys"]))};
    if (!backup.keys.secretFor(backup.copy.key))
        throw Problem(Text::tr("Le falta la clave de la clase."));
    for (const QJsonValue pupil : json::list(fields, "pupils")) {
        const QString id = json::id(pupil.toObject(), "id");
        if (!backup.copy.group.pupil(id))
            throw Problem(Text::tr("El id «%1» no es de esta clase.").arg(id));
        backup.pupils[id] = {decodeScores(asFile(pupil["scores"])), decodeGames(asFile(pupil["games"])),
                             decodeDeliveries(asFile(pupil["deliveries"]))};
    }
    for (const QJsonValue tournament : json::list(fields, "tournaments"))
        backup.tournaments << decodeTournament(asFile(tournament));
    return backup;
}

} // namespace

// The classes go under the key "saved" because Qt writes keys in alphabetical order, and "format" must stay
// near the start of the file, where `kindOfFile` looks for it.
QByteArray encodeBackup(const Backup& backup) {
    QJsonArray classes;
    for (const ClassBackup& each : backup) {
        QJsonArray pupils;
        for (const auto& [id, pupil] : each.pupils.asKeyValueRange())
            pupils << QJsonObject{{"id", id},
                                  {"scores", asPart(encodeScores(pupil.scores))},
                                  {"games", asPart(encodeGames(pupil.games))},
                                  {"deliveries", asPart(encodeDeliveries(pupil.deliveries))}};
        QJsonArray tournaments;
        for (const Tournament& tournament : each.tournaments)
            tournaments << asPart(encodeTournament(tournament));
        classes << QJsonObject{{"class", asPart(each.copy.file)},
                               {"keys", asPart(encodeKeys(each.keys))},
                               {"pupils", pupils},
                               {"tournaments", tournaments}};
    }
    QByteArray bytes =
        QJsonDocument({{"format", backupFormat}, {"version", backupVersion}, {"saved", classes}})
            .toJson(QJsonDocument::Compact);
    if (bytes.size() > maxBackupMebibytes * mebibyte)
        throw Problem(explainTooLarge(maxBackupMebibytes));
    return bytes;
}

Backup decodeBackup(const QByteArray& bytes) {
    Backup backup;
    for (const QJsonValue value :
         json::list(json::parseFormat(bytes, backupFormat, backupVersion, explainNotABackup()), "saved")) {
        try {
            backup << decodeOneClass(value.toObject());
        } catch (const Problem& problem) {
            throw Problem::withLocation(Text::tr("clase %1").arg(backup.size() + 1), problem.message());
        }
    }
    if (backup.isEmpty())
        throw Problem(Text::tr("La copia de seguridad no tiene ninguna clase."));
    return backup;
}

} // namespace puntigato
