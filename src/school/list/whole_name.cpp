#include "school/list/whole_name.h"

#include "play/players/name.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>
#include <QSet>

namespace puntigato {
namespace {

bool isParticle(const QString& word) {
    static const QStringList particles =
        QString("de del la las los y i da das do dos van von der").split(' ');
    return particles.contains(word, Qt::CaseInsensitive);
}

QString withoutLeadingParticles(const QString& text) {
    QStringList words = text.split(' ');
    while (words.size() > 1 && isParticle(words.first()))
        words.removeFirst();
    return words.join(' ');
}

QString capitalised(const QString& text) {
    static const QRegularExpression onlyWords(R"(^[\p{L}\p{M} '’.-]*$)");
    if (!text.contains(onlyWords) || (text != text.toUpper() && text != text.toLower()))
        return text;
    QStringList words = text.toLower().split(' ');
    for (QString& word : words) {
        if (isParticle(word) && &word != &words.last())
            continue;
        for (qsizetype index = 0; index < word.size(); ++index)
            if (index == 0 || !(word[index - 1].isLetter() || word[index - 1].isMark()))
                word[index] = word[index].toUpper();
    }
    return words.join(' ');
}

/// The possible short names, from the one that reads best to the one that tells most pupils apart.
QStringList shortFormsOf(const WholeName& name) {
    constexpr int maxCharactersOnButton = 18;
    const QStringList surnames = partsOfName(name.surnames);
    const QString first = partsOfName(name.given).value(0);
    QStringList initials;
    for (const QString& surname : surnames)
        initials << graphemes(withoutLeadingParticles(surname)).first() + '.';
    QStringList forms{name.text(),
                      name.given + ' ' + surnames.value(0),
                      name.given + ' ' + initials.value(0),
                      first + ' ' + surnames.value(0),
                      first + ' ' + initials.value(0),
                      first + ' ' + initials.join(' '),
                      name.given + ' ' + initials.join(' ')};
    for (QString& form : forms)
        form = form.trimmed();
    forms.removeIf([](const QString& form) { return graphemes(form).size() > maxCharactersOnButton; });
    forms << shortenedName(name.text());
    forms.removeDuplicates();
    return forms;
}

} // namespace

WholeName WholeName::fromGivenFirst(const QString& text, int surnames) {
    const QStringList parts = partsOfName(text);
    const qsizetype given = std::max<qsizetype>(1, parts.size() - surnames);
    return {parts.mid(0, given).join(' '), parts.mid(given).join(' ')};
}

WholeName WholeName::fromSurnamesFirst(const QString& text, int surnames) {
    const QStringList parts = partsOfName(text);
    const qsizetype taken = std::clamp<qsizetype>(parts.size() - 1, 0, surnames);
    return {parts.mid(taken).join(' '), parts.mid(0, taken).join(' ')};
}

std::optional<WholeName> WholeName::fromMarkedSurnames(const QString& text) {
    static const QRegularExpression marked(R"(^(\p{L}[^,*]*+)[,*] *+(\p{L}[^,*]*+)$)");
    static const QRegularExpression capitalsFirst(R"(^([\p{Lu} '-]{3,}) (\p{Lu}\p{Ll}.*)$)");
    static const QRegularExpression capitalsLast(R"(^(\p{Lu}\p{Ll}.*?) ([\p{Lu} '-]{4,}+)$)");
    for (const QRegularExpression& form : {marked, capitalsFirst})
        if (const auto match = form.match(text); match.hasMatch())
            return WholeName{match.captured(2).simplified(),
                             match.captured(1).replace('/', ' ').simplified()};
    const auto match = capitalsLast.match(text);
    return match.hasMatch() ? std::optional(WholeName{match.captured(1), match.captured(2)}) : std::nullopt;
}

QString WholeName::sortKey() const {
    return WholeName{given, withoutLeadingParticles(surnames)}.surnamesFirst();
}

WholeName WholeName::inOrdinaryCapitals() const {
    return {capitalised(given), capitalised(surnames)};
}

std::optional<QString> WholeName::fault() const {
    if (text().size() > maxLength)
        return Text::tr("El nombre es demasiado largo: caben %1 caracteres.").arg(maxLength);
    if (std::ranges::any_of(text(), reversesText))
        return Text::tr("El nombre lleva un carácter invisible que invierte el texto.");
    if (std::ranges::any_of(text(), isControlOrLineBreak) || !text().isValidUtf16())
        return Text::tr("El nombre no puede llevar saltos de línea ni caracteres de control.");
    return Name(shortenedName(given.section(' ', 0, 0))).fault();
}

bool reversesText(QChar c) {
    return c.direction() == QChar::DirRLO || c.direction() == QChar::DirLRO ||
           c.direction() == QChar::DirRLE || c.direction() == QChar::DirRLI;
}

QStringList partsOfName(const QString& text) {
    QStringList parts;
    bool followsParticle = false;
    for (const QString& word : text.split(' ', Qt::SkipEmptyParts)) {
        if (std::exchange(followsParticle, isParticle(word)))
            parts.last() += ' ' + word;
        else
            parts << word;
    }
    return parts;
}

QStringList shortNamesFor(const QList<WholeName>& newcomers, const QList<WholeName>& others,
                          const QStringList& shortNamesOfOthers) {
    QHash<QString, QSet<QString>> meanings; // The whole names that each short form could stand for.
    for (const WholeName& name : newcomers + others)
        for (const QString& form : shortFormsOf(name))
            meanings[looseMatchKey(form)] << looseMatchKey(name.text());
    QSet<QString> taken;
    for (const QString& name : shortNamesOfOthers)
        taken << looseMatchKey(name);

    QStringList names;
    for (const WholeName& name : newcomers) {
        const QStringList forms = shortFormsOf(name);
        const auto plain = std::ranges::find_if(forms, [&](const QString& form) {
            return form == name.text() || meanings[looseMatchKey(form)].size() == 1;
        });
        names << distinctName(plain == forms.end() ? forms.last() : *plain, {},
                              [&](const QString& tried) { return !taken.contains(looseMatchKey(tried)); });
        taken << looseMatchKey(names.last());
    }
    return names;
}

} // namespace puntigato
