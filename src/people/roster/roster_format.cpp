#include "people/roster/roster_format.h"

#include "storage/formats/json_document.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QJsonDocument>
#include <QSet>

namespace puntigato {

namespace {

constexpr auto formatName = "puntigato-people";
constexpr int formatVersion = 1;

QDateTime dateIn(const QJsonObject& fields, const QString& key) {
    return json::has(fields, key) ? json::date(fields, key) : QDateTime();
}

Person decodePerson(const QJsonObject& fields, QSet<QString>& ids) {
    Person person{json::text(fields, "id"), json::text(fields, "name").trimmed(),
                  readColour(json::text(fields, "colour")), json::textsIfAny(fields, "formerIds"),
                  json::textsIfAny(fields, "formerNames")};
    if (const auto fault = Name(person.name).fault())
        throw Problem(*fault);
    for (const QString& id : person.ids()) {
        if (!json::isId(id) || ids.contains(id))
            throw Problem(Text::tr("Cada «id» debe ser único, y llevar solo minúsculas, cifras y guiones."));
        ids << id;
    }
    person.inheritsUntil = dateIn(fields, "inherits");
    person.deleted = dateIn(fields, "deleted");
    return person;
}

} // namespace

QByteArray encodeRoster(const Roster& roster) {
    QJsonArray people;
    for (const Person& person : roster.people + roster.deleted) {
        QJsonObject fields{{"id", person.id}, {"name", person.name}, {"colour", person.colour.id}};
        for (const auto& [key, texts] :
             {std::pair("formerIds", person.formerIds), {"formerNames", person.formerNames}})
            if (!texts.isEmpty())
                fields[key] = QJsonArray::fromStringList(texts);
        for (const auto& [key, date] :
             {std::pair("inherits", person.inheritsUntil), {"deleted", person.deleted}})
            if (date.isValid())
                fields[key] = json::encodeDate(date);
        people << fields;
    }
    return QJsonDocument({{"format", formatName}, {"version", formatVersion}, {"people", people}}).toJson();
}

Roster decodeRoster(const QByteArray& bytes) {
    const QJsonArray people =
        json::list(json::parseFormat(bytes, formatName, formatVersion,
                                     Text::tr("No es una lista de personas de Puntigato.")),
                   "people");
    if (people.size() > Roster::maxPeople)
        throw Problem(Text::tr("En la lista caben %1 personas.").arg(Roster::maxPeople));
    Roster roster;
    QSet<QString> ids;
    for (const QJsonValue value : people) {
        try {
            roster.put(decodePerson(value.toObject(), ids));
        } catch (const Problem& problem) {
            throw Problem(Text::tr("Persona %1: %2")
                              .arg(QString::number(roster.people.size() + roster.deleted.size() + 1),
                                   problem.message()));
        }
    }
    return roster;
}

} // namespace puntigato
