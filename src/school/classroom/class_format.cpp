#include "school/classroom/class_format.h"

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

constexpr int formatVersion = 1;

QJsonObject withRevision(QJsonObject fields, const Revision& revision) {
    fields["revision"] = revision.count;
    fields["tag"] = revision.tag;
    return fields;
}

Revision revisionIn(const QJsonObject& fields) {
    return {json::integer(fields, "revision", {1, Revision::most}), json::id(fields, "tag")};
}

QString nameIn(const QJsonObject& fields) {
    const Name name(json::text(fields, "name"));
    if (const auto fault = name.fault())
        throw Problem(*fault);
    return name.text();
}

int placeIn(const QJsonObject& fields) {
    return json::integer(fields, "place", {0, Revision::most});
}

// A file can then name nobody but its own pupils, to rename or to remove them.
QString memberOf(const SchoolClass& group, const QString& id) {
    if (!json::isId(id) || !group.owns(id))
        throw Problem(Text::tr("El id «%1» no es de esta clase.").arg(excerpt(id)));
    return id;
}

QJsonObject encodeTask(const Task& task) {
    QJsonObject fields{{"id", task.id}, {"place", task.place}, {"today", task.isForToday}};
    if (const auto* named = std::get_if<Task::FromCourse>(&task.content)) {
        fields["unit"] = named->unit;
    } else if (task.challenge()) {
        fields["game"] = idOf(task.challenge()->game);
        fields["rival"] = keywordOf(task.challenge()->rival);
    } else {
        fields["exercise"] = embedMatch(*task.unit()->exercises.front().source);
    }
    return withRevision(fields, task.revision);
}

Task::Content contentOf(const QJsonObject& fields) {
    if (json::has(fields, "rival")) {
        const Game game = readGame(json::text(fields, "game"));
        return Task::Challenge{game, readLevel(game, json::text(fields, "rival"))};
    }
    if (!json::has(fields, "exercise"))
        return Task::FromCourse{json::id(fields, "unit")};
    const Match match = decodeMatch(fields["exercise"].toObject());
    if (match.purpose != Purpose::Exercise)
        throw Problem(Text::tr("El campo «exercise» debe ser un ejercicio."));
    return Task::own(match, json::text(fields, "id"));
}

/// `place` has a %1 for the number of the one that is wrong.
template <typename Decode>
auto decodeEach(const QJsonArray& list, int most, const QString& place, Decode decode) {
    QList<decltype(decode(QJsonObject()))> members;
    for (const QJsonValue value : list) {
        try {
            if (members.size() <= most) // One too many is enough to be refused.
                members << decode(value.toObject());
        } catch (const Problem& problem) {
            throw Problem::at(place.arg(members.size() + 1), problem.message());
        }
    }
    return members;
}

} // namespace

QByteArray encodeClass(const SchoolClass& group) {
    QJsonArray pupils;
    for (const Pupil& pupil : group.pupils)
        pupils << withRevision({{"id", pupil.id}, {"place", pupil.place}, {"name", pupil.name}},
                               pupil.revision);
    QJsonArray tasks;
    for (const Task& task : group.tasks)
        tasks << encodeTask(task);
    QJsonObject file{{"format", classFormat}, {"version", formatVersion},
                     {"id", group.id},        {"name", group.terms.name},
                     {"pupils", pupils},      {"barred", encodeHelp(group.terms.barred)},
                     {"tasks", tasks},        {"removed", json::encodeSet(group.removed)}};
    if (!group.terms.pin.isEmpty())
        file["pin"] = group.terms.pin;
    QJsonObject restored;
    for (const auto& [member, times] : group.restored.asKeyValueRange())
        restored[member] = times;
    if (!restored.isEmpty())
        file["restored"] = restored;
    return withinLimit(QJsonDocument(withRevision(file, group.terms.revision)).toJson());
}

SchoolClass decodeClass(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, classFormat, formatVersion,
                                               Text::tr("No es un archivo de clase de Puntigato."));
    SchoolClass group{json::text(file, "id"),
                      {revisionIn(file), nameIn(file), decodeHelp(json::list(file, "barred")),
                       json::has(file, "pin") ? json::text(file, "pin") : QString()}};
    static const QRegularExpression classId(R"(\A[0-9a-f]{16}\z)");
    if (!group.id.contains(classId))
        throw Problem(Text::tr("El campo «id» debe tener 16 cifras hexadecimales."));
    SchoolClass listed = group;
    listed.pupils = decodeEach(json::list(file, "pupils"), SchoolClass::mostPupils, Text::tr("alumno %1"),
                               [&](const QJsonObject& fields) {
                                   return Pupil{memberOf(group, json::text(fields, "id")), placeIn(fields),
                                                revisionIn(fields), nameIn(fields)};
                               });
    listed.tasks =
        decodeEach(json::list(file, "tasks"), SchoolClass::mostTasks, Text::tr("tarea %1"),
                   [&](const QJsonObject& fields) {
                       return Task{memberOf(group, json::text(fields, "id")), placeIn(fields),
                                   revisionIn(fields), contentOf(fields), fields["today"].toBool(true)};
                   });
    for (const QString& id : json::texts(file, "removed"))
        listed.removed << memberOf(group, id);
    for (const QJsonObject restored = file["restored"].toObject(); const QString& id : restored.keys())
        listed.restored[memberOf(group, id)] = json::integer(restored, id, {1, Revision::most});
    listed.checkLimits();
    return group += listed;
}

QByteArray readClassFile(const QString& path) {
    return readUpTo(path, mostClassMebibytes);
}

QByteArray withinLimit(QByteArray bytes) {
    if (bytes.size() > mostClassMebibytes * mebibyte)
        throw Problem(explainTooLarge(mostClassMebibytes));
    return bytes;
}

ClassFile kindOfFile(const QString& path) {
    QFile file(path);
    if (!QFileInfo(path).isFile() || !file.open(QIODevice::ReadOnly)) // A pipe can be read only once.
        return ClassFile::None;
    static const QRegularExpression field(
        QString(R"("format"\s*+:\s*+"(%1|%2)\")").arg(classFormat, resultsFormat));
    const QString format = field.match(decodeText(file.read(mebibyte))).captured(1);
    if (format.isEmpty())
        return ClassFile::None;
    return format == classFormat ? ClassFile::Class : ClassFile::Results;
}

} // namespace puntigato
