#pragma once

#include "model/colours/colour.h"

#include <QHash>

namespace puntigato {

/// Every colour name, read on first use from the lists in resources/colours.
class Catalogue {
public:
    struct Entry {
        Colour colour;
        QString key;  ///< The name, folded.
        bool offered; ///< Feminine forms are understood, but would only crowd a list of suggestions.
    };

    static const Catalogue& instance();

    /// Spanish names first.
    const QList<Entry>& entries() const { return m_entries; }
    std::optional<Colour> find(const QString& name) const;

private:
    struct SpanishName;

    Catalogue();
    void add(const Colour& colour, bool offered);
    Rgb addSpanish(const SpanishName& name);
    void addShades(const SpanishName& base);

    QList<Entry> m_entries;
    QHash<QString, qsizetype> m_indexByKey;
    QHash<QString, Rgb> m_tkValues;
};

} // namespace puntigato
