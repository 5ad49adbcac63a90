#include "play/colours/colour.h"

#include "play/colours/catalogue.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <algorithm>

namespace puntigato {
namespace {

struct CandidateColour {
    Colour colour;
    int cost; ///< How badly the name matches the typed text. Lower is better.
};

bool isNamedInLanguage(Language language, const Colour& colour) {
    return colour.language == language || (language == Language::English && colour.id == colour.englishName);
}

/// Sorts the colours so that the names that best match the typed text come first. Among names that match
/// equally well, names in the current language come first.
void sortByMatchCost(QList<CandidateColour>& candidates) {
    std::ranges::stable_sort(candidates, {}, [](const CandidateColour& candidate) {
        return std::pair(candidate.cost, !isNamedInLanguage(currentLanguage(), candidate.colour));
    });
}

} // namespace

QString Colour::name(Language wanted) const {
    return isNamedInLanguage(wanted, *this) ? id : ColourCatalogue::instance().translate(englishName, wanted);
}

std::optional<Colour> findColour(const QString& name) {
    return ColourCatalogue::instance().find(name);
}

Colour colourNamed(const QString& name) {
    if (const auto colour = findColour(name))
        return *colour;
    qFatal("No colour is named %s", qPrintable(name));
}

QStringList suggestColours(const QString& unknown, const QList<Rgb>& taken) {
    constexpr qsizetype maxSuggestions = 3;
    constexpr qsizetype longerThanAnyName = 30;
    const QString key = looseMatchKey(unknown.left(longerThanAnyName));
    const qsizetype maxEditDistance = key.size() / 2;
    QList<CandidateColour> candidates;
    for (const ColourCatalogue::Entry& entry : ColourCatalogue::instance().entries()) {
        if (!entry.mayBeSuggested || taken.contains(entry.colour.rgb))
            continue;
        const bool unfinished = key.size() > 2 && entry.key.startsWith(key);
        if (!unfinished && std::abs(key.size() - entry.key.size()) > maxEditDistance)
            continue;
        if (const int cost = unfinished ? 1 : editDistance(key, entry.key); cost <= maxEditDistance)
            candidates << CandidateColour{entry.colour, cost};
    }
    sortByMatchCost(candidates);

    // If the text resembles no colour name, suggest the first free colours of the default palette.
    QStringList names;
    if (candidates.isEmpty()) {
        for (const Colour& colour : swatches())
            if (names.size() < maxSuggestions && !taken.contains(colour.rgb))
                names << colour.name();
        return names;
    }
    for (const CandidateColour& candidate : candidates.mid(0, maxSuggestions))
        if (candidate.cost == candidates.first().cost)
            names << candidate.colour.id;
    return names;
}

QStringList colourNameCompletions(const QString& text) {
    const QString key = looseMatchKey(text);
    QList<CandidateColour> candidates;
    for (const ColourCatalogue::Entry& entry : ColourCatalogue::instance().entries())
        if (entry.mayBeSuggested && entry.key.contains(key))
            candidates << CandidateColour{entry.colour, entry.key.startsWith(key) ? 0 : 1};
    sortByMatchCost(candidates);
    QStringList names;
    for (const CandidateColour& candidate : candidates)
        names << candidate.colour.id;
    return names;
}

const QList<Colour>& swatches() {
    static const QList<Colour> colours = [] {
        QList<Colour> named;
        for (const char* name :
             {"rojo", "azul", "naranja", "morado", "turquesa", "negro", "verde", "amarillo", "rosa"})
            named << colourNamed(name);
        return named;
    }();
    return colours;
}

bool areHardToTellApart(const Colour& one, const Colour& other) {
    return colourDistance(one.rgb, other.rgb) < 0.1;
}

QString explainUnknownColour(const QString& name) {
    if (name.trimmed().isEmpty())
        return Text::tr("Falta el color.");
    return Text::tr("No conozco el color «%1».").arg(excerpt(name.trimmed()));
}

} // namespace puntigato
