#pragma once

#include "play/colours/colour.h"

#include <QHash>
#include <QMap>

namespace puntigato {

/// All known colour names. They are read on first use from resources/colours, which has the colour list of
/// the Tk toolkit and a list for each language that has its own names.
class ColourCatalogue {
public:
    struct Entry {
        Colour colour;
        QString key; ///< The `looseMatchKey` of the colour's name.
        /// Whether suggestions may list this name. Feminine forms ("roja") are understood but not suggested,
        /// since they would crowd the list.
        bool isSuggested;
    };

    static const ColourCatalogue& instance();

    /// All the colour names. Those from the languages' lists come first, and those from Tk's list last.
    const QList<Entry>& entries() const { return m_entries; }
    std::optional<Colour> find(const QString& name) const;
    /// Translates an English colour name. Returns it unchanged if the language has no word for it.
    QString translate(const QString& english, Language language) const;

private:
    struct Row;

    ColourCatalogue();
    void addLanguage(Language language);
    void add(const Colour& colour, bool isSuggested);
    /// Adds every name in one row of a language's colour list. Returns the RGB value given to those names.
    Rgb addRow(const Row& row, Language language);
    /// Adds a lighter or darker variant of `base`, such as "rojo claro".
    void addShade(const Row& base, const Row& shade, Language language);

    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_indexByKey;
    QHash<QString, Rgb> m_tkValues;
    /// For each language, the translated names, keyed by the `looseMatchKey` of the English name.
    QMap<Language, QHash<QString, QString>> m_translations;
};

} // namespace puntigato
