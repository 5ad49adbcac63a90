#pragma once

#include "play/colours/colour.h"

#include <QHash>
#include <QMap>

namespace puntigato {

/// Every colour name, read on first use from resources/colours: Tk's list, and one for each language
/// that has its own.
class Catalogue {
public:
    struct Entry {
        Colour colour;
        QString key;  ///< The name, folded.
        bool offered; ///< Feminine forms are understood, but would only crowd a list of suggestions.
    };

    static const Catalogue& instance();

    /// Tk's names last.
    const QList<Entry>& entries() const { return m_entries; }
    std::optional<Colour> find(const QString& name) const;
    /// An English name in that language, or as it is if the language has no word for it.
    QString translate(const QString& english, Language language) const;

private:
    struct Row;

    Catalogue();
    void addLanguage(Language language);
    void add(const Colour& colour, bool offered);
    Rgb addRow(const Row& row, Language language);
    void addShade(const Row& base, const Row& shade, Language language);

    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_indexByKey;
    QHash<QString, Rgb> m_tkValues;
    QMap<Language, QHash<QString, QString>> m_translations; ///< By the English name, folded.
};

} // namespace puntigato
