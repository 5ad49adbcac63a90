#include "play/players/name.h"

#include "play/players/cats.h"
#include "text/language.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QHash>
#include <QRegularExpression>

#include <algorithm>
#include <atomic>

namespace puntigato {
namespace {

std::atomic currentAddress = FormOfAddress::ByDefaultName;

QString you(Language language) {
    return translated(QT_TRANSLATE_NOOP("puntigato::Text", "Tú"), language);
}

QString spellDefaultName(Name::Default kind, int number, Language language) {
    if (kind == Name::Default::Cat)
        return catName(static_cast<Level>(number));
    // One row for each `Name::Default`, in order: the name on its own, and the form used before a number.
    static constexpr std::array<std::array<const char*, 2>, 4> sources{{
        {QT_TRANSLATE_NOOP("puntigato::Text", "Jugador"), "Jugador"},
        {QT_TRANSLATE_NOOP("puntigato::Text", "La máquina"), QT_TRANSLATE_NOOP("puntigato::Text", "Máquina")},
        {QT_TRANSLATE_NOOP("puntigato::Text", "Humano"), "Humano"},
        {QT_TRANSLATE_NOOP("puntigato::Text", "Computador"), "Computador"},
    }};
    const auto [alone, numbered] = sources.at(static_cast<std::size_t>(kind));
    return number == 0 ? translated(alone, language)
                       : translated(numbered, language) + ' ' + QString::number(number);
}

bool isInvisible(QChar c) {
    return c.isSpace() || c.category() == QChar::Other_Format;
}

} // namespace

void setFormOfAddress(FormOfAddress address) {
    currentAddress = address;
}

Name Name::fromStoredText(const QString& text) {
    static const QHash<QString, Name> defaults = [] {
        constexpr int highestNumber = 9;
        QHash<QString, Name> bySpelling;
        for (const Default kind : {Default::Person, Default::Machine, Default::Human, Default::Computer})
            for (int number = 0; number <= highestNumber; ++number)
                for (const Language language : allLanguages)
                    bySpelling.insert(spellDefaultName(kind, number, language), Name(kind, number));
        for (const Game game : allGames)
            for (const Level level : levelsOf(game))
                bySpelling.insert(catName(level), ofCat(level));
        return bySpelling;
    }();
    return defaults.value(text.trimmed(), Name(text));
}

bool Name::isYou() const {
    return currentAddress == FormOfAddress::AsYou &&
           (m_default == Default::Person || m_default == Default::Human) && m_number == 0;
}

QString Name::text() const {
    return isYou() && m_default == Default::Person ? you(currentLanguage()) : textForFiles();
}

QString Name::textForFiles() const {
    return m_default ? spellDefaultName(*m_default, m_number, currentLanguage()) : m_typed;
}

QString Name::inSentence() const {
    if (isYou())
        return Text::tr("tú");
    return isTheMachine() ? Text::tr("la máquina") : text();
}

QString Name::withoutArticle() const {
    static const QStringList articles = [] {
        //: The articles that a team's name may begin with, separated by spaces.
        const char* source = QT_TRANSLATE_NOOP("puntigato::Text", "el la los las");
        QStringList all;
        for (const Language language : allLanguages)
            all << translated(source, language).split(' ');
        return all;
    }();
    const QString whole = text();
    const QString rest = whole.section(' ', 1).trimmed();
    const bool hasArticle = articles.contains(whole.section(' ', 0, 0), Qt::CaseInsensitive);
    return hasArticle && std::ranges::any_of(rest, [](QChar c) { return c.isLetterOrNumber(); }) ? rest
                                                                                                 : whole;
}

bool Name::isPlural() const {
    //: A regular expression for the names that stand for several people, such as "Los Tigres".
    const char* source = QT_TRANSLATE_NOOP("puntigato::Text", "^l[oa]s | [ye&] ");
    return !isDefault() && std::ranges::any_of(allLanguages, [&](Language language) {
        return m_typed.contains(
            QRegularExpression(translated(source, language), QRegularExpression::CaseInsensitiveOption));
    });
}

std::optional<QString> Name::fault() const {
    // Limit the UTF-16 length too, because any number of accents can be stacked on one character. The limit
    // leaves room for a long emoji, such as the family, which takes 11 units.
    constexpr int mostUnitsPerCharacter = 20;
    if (isDefault())
        return std::nullopt;
    if (std::ranges::all_of(m_typed, isInvisible))
        return Text::tr("Falta el nombre.");
    if (m_typed.size() > qsizetype{maxLength} * mostUnitsPerCharacter ||
        graphemes(m_typed).size() > maxLength)
        return Text::tr("El nombre es demasiado largo: caben %1 caracteres.").arg(maxLength);
    if (std::ranges::any_of(m_typed, isControlOrLineBreak) || !m_typed.isValidUtf16())
        return Text::tr("El nombre no puede llevar saltos de línea ni caracteres de control.");
    return std::nullopt;
}

bool Name::clashesWith(const Name& other) const {
    const QStringList theirs = other.comparisonKeys();
    return std::ranges::any_of(comparisonKeys(),
                               [&](const QString& spelling) { return theirs.contains(spelling); });
}

// The key is in decomposed form so that "Ángel" sorts among the names that begin with A.
QString Name::comparisonKey(const QString& text) {
    return normalised(text.toUpper().toCaseFolded(), QString::NormalizationForm_D);
}

QStringList Name::comparisonKeys() const {
    if (!m_default)
        return {comparisonKey(m_typed)};
    QStringList all;
    for (const Language language : allLanguages)
        all << comparisonKey(spellDefaultName(*m_default, m_number, language));
    return all;
}

QString shortenedName(const QString& name, int longest) {
    const QStringList letters = graphemes(name.left(longestTypedText));
    if (letters.size() <= longest)
        return name;
    // Also drop particles such as the "de la" of a surname, so that the short name does not end in them.
    static const QRegularExpression lastWords(R"((\s+(?i:de|del|la|las|los|y))*\s+\S*$)");
    const QString whole = letters.first(longest + 1).join(QString()).remove(lastWords);
    return graphemes(whole).size() <= longest ? whole : letters.first(longest).join(QString());
}

QString distinctName(const QString& name, const QString& tag,
                     const std::function<bool(const QString&)>& isFree) {
    constexpr int longestTag = 8;
    QString tried = name;
    for (int number = tag.isEmpty() || tag.size() > longestTag ? 2 : 1; !isFree(tried); ++number) {
        const QString suffix = " (" + (number == 1 ? tag : QString::number(number)) + ')';
        tried = shortenedName(name, Name::maxLength - static_cast<int>(suffix.size())) + suffix;
    }
    return tried;
}

} // namespace puntigato
