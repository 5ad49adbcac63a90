#include "people/roster/roster.h"

#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {

namespace {

QString keyOf(const Person& person) {
    return looseMatchKey(person.name);
}

template <typename Test>
const Person* firstOf(const QList<Person>& people, const Test& test) {
    const auto found = std::ranges::find_if(people, test);
    return found == people.end() ? nullptr : &*found;
}

} // namespace

const Person* Roster::withId(const QString& id) const {
    return firstOf(people,
                   [&](const Person& person) { return person.id == id || person.formerIds.contains(id); });
}

const Person* Roster::named(const QString& name) const {
    const auto found = std::ranges::lower_bound(people, looseMatchKey(name), {}, keyOf);
    return found != people.end() && keyOf(*found) == looseMatchKey(name) ? &*found : nullptr;
}

const Person* Roster::heir() const {
    return firstOf(people, [](const Person& person) { return person.inheritsUntil.isValid(); });
}

const Person* Roster::ownerOf(const Setup& setup, Seat seat, const QDateTime& began) const {
    const Player& player = setup.players[seat];
    if (player.isMachine())
        return nullptr;
    if (!player.person.isEmpty())
        return withId(player.person);
    const Person* owner = player.name.isDefault() ? nullptr : named(player.name.text());
    if (!owner && !player.name.isDefault())
        owner = firstOf(people, [key = looseMatchKey(player.name.text())](const Person& person) {
            return std::ranges::count(person.formerNames, key, looseMatchKey) > 0;
        });
    const bool isInherited = heir() && setup.humanSeats().size() == 1 && began <= heir()->inheritsUntil;
    return !owner && isInherited ? heir() : owner;
}

bool Roster::isGameListedFor(const QString& person, const Setup& setup, const QDateTime& began) const {
    QStringList owners;
    for (const Seat seat : setup.humanSeats()) {
        const QString& id = setup.players[seat].person;
        if (const Person* owner = ownerOf(setup, seat, began))
            owners << owner->id;
        else if (std::ranges::any_of(deleted, [&](const Person& gone) { return gone.ids().contains(id); }))
            owners << id;
    }
    return owners.isEmpty() || owners.contains(person);
}

std::optional<QString> Roster::nameFault(const QString& name, const QString& id) const {
    if (auto fault = Name(name).fault())
        return fault;
    if (const Person* namesake = named(name); namesake && namesake->id != id)
        return Text::tr("Ya hay alguien que se llama «%1». Añade un apellido para distinguirlos.")
            .arg(namesake->name);
    return std::nullopt;
}

Colour Roster::rarestColour() const {
    return std::ranges::min(swatches(), {}, [this](const Colour& colour) {
        return std::ranges::count(people, colour.rgb, [](const Person& person) { return person.colour.rgb; });
    });
}

void Roster::put(const Person& person) {
    for (const QString& id : person.ids()) {
        remove(id);
        for (Person& gone : deleted)
            gone.formerIds.removeAll(id);
    }
    if (person.deleted.isValid())
        deleted << person;
    else
        people.insert(std::ranges::upper_bound(people, keyOf(person), {}, keyOf), person);
}

void Roster::remove(const QString& id) {
    for (QList<Person>* list : {&people, &deleted})
        list->removeIf([&](const Person& person) { return person.id == id; });
}

} // namespace puntigato
