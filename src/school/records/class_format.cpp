#include "school/records/class_format.h"

#include "crypto/hashing.h"
#include "storage/disk/files.h"
#include "storage/formats/json_document.h"
#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QFileInfo>
#include <QJsonDocument>
#include <QRegularExpression>

namespace puntigato {
namespace {

constexpr int signedVersion = 2;
/// The highest revision that a class can have. A JSON number holds every integer up to this value exactly.
constexpr qint64 maxRevision = qint64{1} << 52;

QString nameIn(const QJsonObject& fields) {
    const Name name(json::text(fields, "name"));
    if (const auto fault = name.fault())
        throw Problem(*fault);
    return name.text();
}

/// A file of release 2 has only a "name", which is split here into its parts. That release accepted invisible
/// characters that reverse the text, so they are removed.
WholeName wholeNameIn(const QJsonObject& fields) {
    if (!json::has(fields, "given"))
        return WholeName::fromGivenFirst(nameIn(fields).removeIf(reversesText));
    const WholeName name{json::text(fields, "given"), json::text(fields, "surnames")};
    if (std::ranges::any_of(name.text(), isControlOrLineBreak) || name.text().size() > maxTypedTextLength)
        throw Problem(name.fault().value_or(QString()));
    return name;
}

int placeIn(const QJsonObject& fields) {
    return json::integer(fields, "place", {0, SchoolClass::maxPlace});
}

/// Returns the id, or throws a Problem if it belongs to another class. This check keeps a class file from
/// renaming or removing anybody but its own pupils.
QString checkedIdInClass(const SchoolClass& group, const QString& id) {
    if (!json::isId(id) || !group.isIdInClass(id))
        throw Problem(Text::tr("El id «%1» no es de esta clase.").arg(excerpt(id)));
    return id;
}

QJsonObject encodeTask(const Task& task) {
    QJsonObject fields{{"id", task.id}, {"place", task.place}, {"today", task.isForToday}};
    if (const auto* named = std::get_if<Task::FromCourse>(&task.content)) {
        fields["unit"] = named->unit;
    } else if (task.duelToWin()) {
        fields["game"] = idOf(task.duelToWin()->game);
        fields["rival"] = keywordOf(task.duelToWin()->rival);
    } else {
        fields["exercise"] = encodeMatchAsObject(*task.unit()->exercises.front().source);
    }
    return fields;
}

Task::Content contentOf(const QJsonObject& fields) {
    if (json::has(fields, "rival")) {
        const Game game = readGame(json::text(fields, "game"));
        return Task::DuelToWin{game, readLevel(game, json::text(fields, "rival"))};
    }
    if (!json::has(fields, "exercise"))
        return Task::FromCourse{json::id(fields, "unit")};
    const Match match = decodeMatch(fields["exercise"].toObject());
    if (match.purpose != MatchPurpose::Exercise)
        throw Problem(Text::tr("El campo «exercise» debe ser un ejercicio."));
    return Task::makeCustomExercise(match, json::text(fields, "id"));
}

/// Decodes each object of the list with `decode`, and stops after `maxCount` + 1 objects. `place` is a
/// pattern such as "alumno %1", with which an error message says which object is wrong.
template <typename Decode>
auto decodeEach(const QJsonArray& list, int maxCount, const QString& place, Decode decode) {
    QList<decltype(decode(QJsonObject()))> pupilsOrTasks;
    for (const QJsonValue value : list) {
        try {
            if (pupilsOrTasks.size() <=
                maxCount) // One extra is enough for `checkLimits` to refuse the class.
                pupilsOrTasks << decode(value.toObject());
        } catch (const Problem& problem) {
            throw Problem::withLocation(place.arg(pupilsOrTasks.size() + 1), problem.message());
        }
    }
    return pupilsOrTasks;
}

/// Decodes the fields that versions 1 and 2 of the format have in common.
SchoolClass classIn(const QJsonObject& file) {
    SchoolClass group{json::text(file, "id"), {nameIn(file), decodeHelp(json::list(file, "barred"))}};
    static const QRegularExpression classId(R"(\A[0-9a-f]{16}\z)");
    if (!group.id.contains(classId))
        throw Problem(Text::tr("El campo «id» debe tener 16 cifras hexadecimales."));
    group.pupils =
        decodeEach(json::list(file, "pupils"), SchoolClass::maxPupils, Text::tr("alumno %1"),
                   [&](const QJsonObject& fields) {
                       return Pupil{checkedIdInClass(group, json::text(fields, "id")), placeIn(fields),
                                    nameIn(fields), wholeNameIn(fields), fields["step"].toString()};
                   });
    group.tasks =
        decodeEach(json::list(file, "tasks"), SchoolClass::maxTasks, Text::tr("tarea %1"),
                   [&](const QJsonObject& fields) {
                       return Task{checkedIdInClass(group, json::text(fields, "id")), placeIn(fields),
                                   contentOf(fields), fields["today"].toBool(true)};
                   });
    for (const QString& id : json::texts(file, "removed"))
        group.removed << checkedIdInClass(group, id);
    group.checkLimits();
    group.sortAndDropRemoved();
    return group;
}

/// Computes a revision for a class file in version 1 of the format, which has none. That format counts the
/// changes to each pupil, each task and the class itself, and the revision is the sum of those counts.
///
/// Removing a pupil or task drops its count, so each removal adds a large number to keep the sum growing. The
/// sum stays below the revisions of version 2, which are timestamps.
qint64 revisionOfVersion1(const QJsonObject& file) {
    constexpr qint64 weightOfRemoval = 10'000;
    constexpr qint64 maxCount = 1'000'000'000;
    qint64 sum = file["revision"].toInt() + weightOfRemoval * file["removed"].toArray().size();
    for (const char* list : {"pupils", "tasks"})
        for (const QJsonValue pupilOrTask : file[list].toArray())
            sum += pupilOrTask["revision"].toInt();
    return std::clamp<qint64>(sum, 0, maxCount);
}

/// Builds the bytes of a class file. `contents` is embedded as a string, so that the signature stays valid
/// however a program lays out the JSON around it.
QByteArray signedFile(const crypto::PublicKey& key, const QByteArray& signature, const QByteArray& contents) {
    return requireWithinSizeLimit(QJsonDocument({{"format", classFormat},
                                                 {"version", signedVersion},
                                                 {"key", key.text()},
                                                 {"signature", QString(signature.toBase64())},
                                                 {"signed", QString::fromUtf8(contents)}})
                                      .toJson());
}

QString explainNotAClassFile() {
    return Text::tr("No es un archivo de clase de Puntigato.");
}

} // namespace

ClassCopy signClass(SchoolClass group, const crypto::SecretKey& key) {
    group.roomPass = crypto::hmac(key.text().toUtf8(), "room pass").toHex();
    const QByteArray contents = encodeUnsignedClass(group);
    return {group, key.publicKey(),
            signedFile(key.publicKey(), key.sign(crypto::SignaturePurpose::ClassFile, contents), contents)};
}

ClassCopy decodeClass(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, classFormat, signedVersion, explainNotAClassFile());
    // A file is unsigned only if it also lacks the "signed" field. The version alone does not tell, because a
    // truncated file that the store has repaired always says version 1.
    if (file["version"] != signedVersion && !file.contains("signed")) {
        SchoolClass group = classIn(file);
        group.revision = revisionOfVersion1(file);
        group.predatesKeys = true;
        return {group, std::nullopt, bytes, file["pin"].toString()};
    }
    const crypto::PublicKey key = json::publicKey(file, "key");
    const QByteArray contents = json::text(file, "signed").toUtf8();
    const QByteArray signature = json::bytes(file, "signature");
    if (!key.verifySignature(crypto::SignaturePurpose::ClassFile, contents, signature))
        throw Problem(Text::tr(
            "El archivo de la clase se cambió después de guardarlo, y su firma ya no vale. Pide otro a tu docente."));
    return {decodeUnsignedClass(contents), key, signedFile(key, signature, contents)};
}

QByteArray encodeUnsignedClass(const SchoolClass& group) {
    QJsonArray pupils;
    for (const Pupil& pupil : group.pupils)
        pupils << QJsonObject{{"id", pupil.id},
                              {"place", pupil.place},
                              {"name", pupil.name},
                              {"given", pupil.wholeName.given},
                              {"surnames", pupil.wholeName.surnames},
                              {"step", pupil.nextStep}};
    QJsonArray tasks;
    for (const Task& task : group.tasks)
        tasks << encodeTask(task);
    return QJsonDocument({{"id", group.id},
                          {"revision", group.revision},
                          {"name", group.settings.name},
                          {"barred", encodeHelp(group.settings.barred)},
                          {"session", group.settings.session},
                          {"ownPace", group.settings.isAtOwnPace},
                          {"archived", group.settings.archivedOn.toString(Qt::ISODate)},
                          {"roomPass", group.roomPass},
                          {"pupils", pupils},
                          {"tasks", tasks},
                          {"removed", json::encodeSet(group.removed)},
                          {"predatesKeys", group.predatesKeys},
                          {"takenOver", group.wasTakenOver}})
        .toJson(QJsonDocument::Compact);
}

SchoolClass decodeUnsignedClass(const QByteArray& bytes) {
    const QJsonObject fields = json::parse(bytes, explainNotAClassFile());
    SchoolClass group = classIn(fields);
    group.revision = std::clamp<qint64>(fields["revision"].toInteger(), 0, maxRevision);
    group.settings.session = fields["session"].toInt();
    group.settings.isAtOwnPace = fields["ownPace"].toBool();
    group.settings.archivedOn = QDate::fromString(fields["archived"].toString(), Qt::ISODate);
    group.roomPass = fields["roomPass"].toString();
    group.wasTakenOver = fields["takenOver"].toBool();
    group.predatesKeys = fields["predatesKeys"].toBool();
    return group;
}

QByteArray readClassroomFile(const QString& path) {
    return readFileUpTo(path, maxClassMebibytes);
}

QByteArray requireWithinSizeLimit(QByteArray bytes) {
    if (bytes.size() > maxClassMebibytes * mebibyte)
        throw Problem(explainTooLarge(maxClassMebibytes));
    return bytes;
}

ClassroomFileKind kindOfFile(const QString& path) {
    QFile file(path);
    // Only regular files are read, since reading from a pipe would use up its data.
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly))
        return ClassroomFileKind::None;
    static const QRegularExpression field(
        QString(R"("format"\s*+:\s*+"(%1|%2|%3)\")").arg(classFormat, resultsFormat, backupFormat));
    const QString format = field.match(decodeText(file.read(mebibyte))).captured(1);
    static const QMap<QString, ClassroomFileKind> kinds{{classFormat, ClassroomFileKind::Class},
                                                        {resultsFormat, ClassroomFileKind::Results},
                                                        {backupFormat, ClassroomFileKind::Backup}};
    return kinds.value(format, ClassroomFileKind::None);
}

} // namespace puntigato
