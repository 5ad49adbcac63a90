#pragma once

#include "play/players/setup.h"

#include <QDateTime>

namespace puntigato {

/// Someone who plays on this computer.
struct Person {
    QString id;
    QString name;
    Colour colour;
    // No game is rewritten when people are merged or renamed: these keep their games theirs.
    QStringList formerIds{};
    QStringList formerNames{};
    QDateTime inherits{}; ///< What nobody on the list played alone before then is theirs too.
    QDateTime deleted{};

    QStringList ids() const { return QStringList{id} + formerIds; }
    Player player() const { return {Name(name), colour, std::nullopt, id}; }
    bool operator==(const Person&) const = default;
};

/// The people of this computer at one moment, and whose each seat of a game is. Lookups return null for
/// nobody.
struct Roster {
    static constexpr int most = 500;

    QList<Person> people;  ///< By name.
    QList<Person> deleted; ///< The oldest first. No lookup finds them.

    /// Also by an id that was merged into theirs.
    const Person* withId(const QString& id) const;
    /// Case, accents and spaces do not matter.
    const Person* named(const QString& name) const;
    /// Empty if nobody has that name.
    QString idOfName(const QString& name) const { return named(name) ? named(name)->id : QString(); }
    const Person* heir() const;
    /// By the player's id, or else by the name, or else the heir.
    const Person* ownerOf(const Setup& setup, Seat seat, const QDateTime& began) const;
    /// Whether the person has a seat in the game, or nobody has who is on the list or can be brought back to
    /// it. The id is empty for the nameless.
    bool concerns(const QString& person, const Setup& setup, const QDateTime& began) const;

    /// A sentence that says why the person with this id, or a new one, cannot have the name.
    std::optional<QString> nameFault(const QString& name, const QString& id = {}) const;
    /// The first of the swatches that the fewest have.
    Colour rarestColour() const;

    /// Among the people or the deleted, in place of any with one of their ids. An id has one owner, so a
    /// deleted person into whom it was merged gives it up.
    void put(const Person& person);
    void remove(const QString& id);

    bool operator==(const Roster&) const = default;
};

} // namespace puntigato
