#pragma once

#include "play/colours/colour.h"

#include <QHash>
#include <QMap>

namespace puntigato {

/// All known colour names. They are read on first use from the files in resources/colours. One file is the
/// list of English names from Tk, the GUI toolkit. There is also one file for each language that has names of
/// its own.
class ColourCatalogue {
public:
    struct Entry {
        Colour colour;
        QString key; ///< The `looseMatchKey` of the colour's name.
        /// Whether suggestions may list this name. Feminine forms ("roja") are understood but not suggested,
        /// since they would crowd the list.
        bool mayBeSuggested;
    };

    static const ColourCatalogue& instance();

    /// All the colour names. The names from each language's own list come first, and the names from the Tk
    /// toolkit's list come last.
    const QList<Entry>& entries() const { return m_entries; }
    std::optional<Colour> find(const QString& name) const;
    /// Translates an English colour name. Returns it unchanged if the language has no word for it.
    QString translate(const QString& englishName, Language language) const;

private:
    struct Row;

    ColourCatalogue();
    void addLanguage(Language language);
    void add(const Colour& colour, bool mayBeSuggested);
    /// Adds every name in one row of a language's colour list. Returns the RGB value given to those names.
    Rgb addRow(const Row& row, Language language);
    /// Adds a lighter or darker variant of a colour. For example, the `base` "rojo" and the `shade` "%1
    /// claro" give "rojo claro".
    void addShade(const Row& base, const Row& shade, Language language);

    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_entryIndexByMatchKey;
    /// The colours in the Tk toolkit's list, keyed by the `looseMatchKey` of their names.
    QHash<QString, Rgb> m_tkRgbByMatchKey;
    /// For each language, the translated names, keyed by the `looseMatchKey` of the English name.
    QMap<Language, QHash<QString, QString>> m_translations;
};

} // namespace puntigato
