#pragma once

#include "play/players/setup.h"

#include <QDateTime>

namespace puntigato {

/// Someone who plays on this computer.
struct Person {
    QString id;
    QString name;
    Colour colour;
    // The ids and names that the person had before a merge or a renaming. Saved games are not rewritten, so
    // these lists keep old games linked to the person.
    QStringList formerIds{};
    QStringList formerNames{};
    /// If valid, this person is the roster's heir, and has taken over the games that were played without a
    /// name up to this time. Those are the games whose only human player is not on the roster.
    QDateTime inheritsUntil{};
    QDateTime deleted{}; ///< When the person was deleted; invalid if they were not.

    QStringList ids() const { return QStringList{id} + formerIds; }
    Player player() const { return {Name(name), colour, std::nullopt, id}; }
    bool operator==(const Person&) const = default;
};

/// A snapshot of this computer's people. It also says which person each seat of a game belongs to. Lookups
/// return null if they find nobody.
struct Roster {
    static constexpr int maxPeople = 500;

    QList<Person> people; ///< Sorted by name.
    /// The deleted people who can still be restored, the oldest first. The lookups below skip them.
    QList<Person> deleted;

    /// The person with this id, or the person into whom that id was merged.
    const Person* withId(const QString& id) const;
    /// The person with this name, ignoring case, accents and spaces.
    const Person* named(const QString& name) const;
    /// The id of the person with this name. Empty if nobody has that name.
    QString idOfName(const QString& name) const { return named(name) ? named(name)->id : QString(); }
    /// The person who has inherited the games that were played without a name; see `Person::inheritsUntil`.
    const Person* heir() const;
    /// The person whom a seat of a game belongs to. If the seat's player has an id, only the id counts.
    /// Otherwise the owner is whoever has or had the player's name. Failing that, it is `heir`, if the game
    /// had one human player and began early enough.
    const Person* ownerOf(const Setup& setup, Seat seat, const QDateTime& began) const;
    /// Whether a game should be listed for the person with this id. It is listed for those who played in it.
    /// If none of its players is on the roster or in the bin, it is listed for everybody. An empty id stands
    /// for the nameless player.
    bool isGameListedFor(const QString& person, const Setup& setup, const QDateTime& began) const;

    /// Why the person with this id cannot have the name, as a sentence for the user. Empty if the name is
    /// allowed. Pass no id for a new person.
    std::optional<QString> nameFault(const QString& name, const QString& id = {}) const;
    /// The standard colour that the fewest people have. A tie goes to the first.
    Colour rarestColour() const;

    /// Stores the person in `people`, or in `deleted` if they are deleted. Any entry that has one of the
    /// person's ids is replaced. Those ids are also removed from the `formerIds` of deleted people, so that
    /// each id has one owner.
    void put(const Person& person);
    void remove(const QString& id);

    bool operator==(const Roster&) const = default;
};

} // namespace puntigato
