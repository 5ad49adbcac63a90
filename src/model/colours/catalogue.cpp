#include "model/colours/catalogue.h"

#include "model/text/typed_text.h"

#include <QFile>

#include <array>

namespace puntigato {
namespace {

/// Without comments and the heading.
QList<QStringList> rowsOf(const QString& resource) {
    QFile file(resource);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("%s is missing from this build", qPrintable(resource));
    QList<QStringList> rows;
    for (const QString& line : QString::fromUtf8(file.readAll()).split('\n', Qt::SkipEmptyParts))
        if (!line.startsWith('#'))
            rows << line.split('\t');
    return rows.sliced(1);
}

Rgb rgbOf(const QString& hex) {
    return hex.mid(1).toUInt(nullptr, 16);
}

struct Shade {
    const char* masculine;
    const char* feminine;
    const char* english;
    Rgb towards;
};

constexpr std::array shades{Shade{" claro", " clara", "light ", 0xffffff},
                            Shade{" oscuro", " oscura", "dark ", 0}};
constexpr double shadeStrength = 0.42;

} // namespace

struct Catalogue::SpanishName {
    QString spanish;
    QString english;
    QStringList otherForms;
    Rgb rgb; ///< Used only if the English name has no value yet.
};

const Catalogue& Catalogue::instance() {
    static const Catalogue catalogue;
    return catalogue;
}

Catalogue::Catalogue() {
    const QList<QStringList> tk = rowsOf(":/colours/tk.tsv");
    for (const QStringList& row : tk)
        m_tkValues.insert(folded(row[0]), rgbOf(row[1]));

    QList<SpanishName> withShades;
    for (const QStringList& row : rowsOf(":/colours/spanish.tsv")) {
        SpanishName name{row[0], row[1], row.value(2).split(',', Qt::SkipEmptyParts), rgbOf(row.value(4))};
        name.rgb = addSpanish(name);
        if (!row.value(3).isEmpty())
            withShades << name;
    }
    for (const SpanishName& name : withShades)
        addShades(name);
    for (const QStringList& row : tk)
        add({row[0], row[0], row[0], rgbOf(row[1])}, true);
}

std::optional<Colour> Catalogue::find(const QString& name) const {
    const auto index = m_indexByKey.find(folded(name));
    return index == m_indexByKey.end() ? std::nullopt : std::optional(m_entries[*index].colour);
}

/// The first meaning of a name stands.
void Catalogue::add(const Colour& colour, bool offered) {
    const QString key = folded(colour.id);
    if (m_indexByKey.contains(key))
        return;
    m_indexByKey.insert(key, m_entries.size());
    m_entries << Entry{colour, key, offered};
}

Rgb Catalogue::addSpanish(const SpanishName& name) {
    const auto known = find(name.english);
    const Rgb rgb = known ? known->rgb : m_tkValues.value(folded(name.english), name.rgb);
    add({name.spanish, name.spanish, name.english, rgb}, true);
    for (const QString& form : name.otherForms)
        add({form, form, name.english, rgb}, false);
    add({name.english, name.spanish, name.english, rgb}, true);
    return rgb;
}

void Catalogue::addShades(const SpanishName& base) {
    for (const Shade& shade : shades) {
        SpanishName name{base.spanish + shade.masculine,
                         shade.english + base.english,
                         {base.spanish + shade.feminine},
                         mix(base.rgb, shade.towards, shadeStrength)};
        if (const auto ownRow = find(name.spanish))
            name.english = ownRow->english;
        for (const QString& form : base.otherForms)
            name.otherForms << form + shade.masculine << form + shade.feminine;
        addSpanish(name);
    }
}

} // namespace puntigato
