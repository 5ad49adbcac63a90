#pragma once

#include "engine/levels.h"

#include <QStringList>

#include <functional>
#include <optional>

namespace puntigato {

/// How a player who has no name, and is the only person at the table, is spoken of.
enum class Address { ByDefaultName, AsYou };

/// For the whole process, like the language. The window says "tú"; the terminal's texts are fixed.
void setAddress(Address address);

/// What a player is called: text that someone typed, or a default that follows the language.
class Name {
public:
    enum class Default { Person, Machine, Human, Computer, Cat };

    static constexpr int longest = 30;

    /// Trims it; `fault()` says whether it will do.
    explicit Name(const QString& typed) : m_typed(typed.trimmed()) {}
    /// A number from 1 tells several of a kind apart: "Jugador 2".
    explicit Name(Default kind, int number = 0) : m_default(kind), m_number(number) {}

    static Name ofCat(Level level) { return Name(Default::Cat, static_cast<int>(level)); }
    /// The default name that is spelled so in some language, or else the text as typed.
    static Name recognise(const QString& text);

    bool isDefault() const { return m_default.has_value(); }
    /// Whether sentences speak to this player, and not of them.
    bool isYou() const;
    QString text() const;
    /// What a file holds: "Jugador" where `text()` has "Tú".
    QString stored() const;
    /// "la máquina" where `text()` has "La máquina", and "tú" for `isYou`, which follows no preposition.
    QString inSentence() const;
    /// What initials are taken from: "Tigres" of "Los Tigres".
    QString withoutArticle() const;
    /// Whether it plainly stands for several, as "Los Tigres" does, and so takes no singular verb.
    bool isPlural() const;

    /// A sentence that says why it cannot be a name.
    std::optional<QString> fault() const;
    /// Ignores case, and holds for every language, so that switching never makes two names one.
    bool clashesWith(const Name& other) const;

    /// The same for two spellings of one name.
    static QString comparable(const QString& text);

    bool operator==(const Name&) const = default;

private:
    QStringList spellings() const;
    bool isTheMachine() const { return m_default == Default::Machine && m_number == 0; }

    QString m_typed;
    std::optional<Default> m_default;
    int m_number = 0;
};

/// Without the last words, or else letters, that would make it longer than that.
QString shortenedName(const QString& name, int longest = Name::longest);

/// The first that `isFree` of "Ana", "Ana (TAG)" if there is a tag, "Ana (2)", "Ana (3)"…
QString distinctName(const QString& name, const QString& tag,
                     const std::function<bool(const QString&)>& isFree);

} // namespace puntigato
