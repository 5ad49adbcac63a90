#include "play/colours/catalogue.h"

#include "text/typed_text.h"

#include <QFile>

namespace puntigato {
namespace {

/// Reads the cells of a tab-separated file, skipping the comment lines and the heading row.
QList<QStringList> readTsvRows(const QString& resource) {
    QFile file(resource);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s is missing from this build", qPrintable(resource));
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts))
        if (!line.startsWith('#'))
            rows << line.split('\t');
    return rows.sliced(1);
}

Rgb rgbFromHex(const QString& hex) {
    return hex.mid(1).toUInt(nullptr, 16);
}

} // namespace

/// One row of a language's colour list.
struct ColourCatalogue::Row {
    QString name;
    QString englishName;
    /// Other spellings of `name` that are understood too, such as the feminine "roja".
    QStringList otherForms;
    /// The colour's value. It is used only if `englishName` is a new name. If the Tk toolkit's colour list or
    /// an earlier row already has that name, the colour keeps the value from there.
    Rgb rgb;
};

const ColourCatalogue& ColourCatalogue::instance() {
    static const ColourCatalogue catalogue;
    return catalogue;
}

ColourCatalogue::ColourCatalogue() {
    const QList<QStringList> tk = readTsvRows(":/colours/tk.tsv");
    for (const QStringList& row : tk)
        m_tkRgbByMatchKey.insert(looseMatchKey(row[0]), rgbFromHex(row[1]));
    for (const Language language : allLanguages)
        addLanguage(language);
    for (const QStringList& row : tk)
        add({row[0], row[0], rgbFromHex(row[1]), Language::English}, true);
}

std::optional<Colour> ColourCatalogue::find(const QString& name) const {
    const auto index = m_entryIndexByMatchKey.find(looseMatchKey(name));
    return index == m_entryIndexByMatchKey.end() ? std::nullopt : std::optional(m_entries[*index].colour);
}

QString ColourCatalogue::translate(const QString& englishName, Language language) const {
    return m_translations.value(language).value(looseMatchKey(englishName), englishName);
}

void ColourCatalogue::addLanguage(Language language) {
    const QString list = ":/colours/" + codeOf(language) + ".tsv";
    if (!QFile::exists(list))
        return;
    QList<Row> shades;
    QList<Row> withShades;
    for (const QStringList& cells : readTsvRows(list)) {
        Row row{cells[0], cells[1], cells.value(2).split(',', Qt::SkipEmptyParts),
                rgbFromHex(cells.value(4))};
        if (row.name.contains("%1")) {
            shades << row;
            continue;
        }
        row.rgb = addRow(row, language);
        if (!cells.value(3).isEmpty())
            withShades << row;
    }
    for (const Row& base : withShades)
        for (const Row& shade : shades)
            addShade(base, shade, language);
}

// If the name is already in the catalogue, it keeps its first meaning.
void ColourCatalogue::add(const Colour& colour, bool mayBeSuggested) {
    const QString key = looseMatchKey(colour.id);
    if (m_entryIndexByMatchKey.contains(key))
        return;
    m_entryIndexByMatchKey.insert(key, m_entries.size());
    m_entries << Entry{colour, key, mayBeSuggested};
}

Rgb ColourCatalogue::addRow(const Row& row, Language language) {
    const QString key = looseMatchKey(row.englishName);
    const auto known = find(row.englishName);
    const Rgb rgb = known ? known->rgb : m_tkRgbByMatchKey.value(key, row.rgb);
    add({row.name, row.englishName, rgb, language}, true);
    for (const QString& form : row.otherForms)
        add({form, row.englishName, rgb, language}, false);
    add({row.englishName, row.englishName, rgb, Language::English}, true);
    if (!m_translations[language].contains(key))
        m_translations[language].insert(key, row.name);
    return rgb;
}

void ColourCatalogue::addShade(const Row& base, const Row& shade, Language language) {
    constexpr double shareOfShadeColour = 0.42;
    Row row{shade.name.arg(base.name),
            shade.englishName.arg(base.englishName),
            {},
            mixColours(base.rgb, shade.rgb, shareOfShadeColour)};
    if (const auto ownRow = find(row.name))
        row.englishName = ownRow->englishName;
    for (const QString& form : QStringList{base.name} + base.otherForms)
        for (const QString& pattern : QStringList{shade.name} + shade.otherForms)
            row.otherForms << pattern.arg(form);
    addRow(row, language);
}

} // namespace puntigato
