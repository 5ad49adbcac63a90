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

QString wordForYou(Language language) {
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
           (m_defaultKind == Default::Person || m_defaultKind == Default::Human) && m_numberOrCatLevel == 0;
}

QString Name::text() const {
    return isYou() && m_defaultKind == Default::Person ? wordForYou(currentLanguage()) : textForFiles();
}

QString Name::textForFiles() const {
    return m_defaultKind ? spellDefaultName(*m_defaultKind, m_numberOrCatLevel, currentLanguage())
                         : m_typedText;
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
        return m_typedText.contains(
            QRegularExpression(translated(source, language), QRegularExpression::CaseInsensitiveOption));
    });
}

std::optional<QString> Name::fault() const {
    // Limit the name's length in UTF-16 units as well as in visible characters, because any number of accents
    // can be stacked on one character. The limit leaves room for a long emoji: the emoji of a family of four
    // takes 11 units.
    constexpr int maxUtf16UnitsPerCharacter = 20;
    if (isDefault())
        return std::nullopt;
    if (std::ranges::all_of(m_typedText, isInvisible))
        return Text::tr("Falta el nombre.");
    if (m_typedText.size() > qsizetype{maxLength} * maxUtf16UnitsPerCharacter ||
        graphemes(m_typedText).size() > maxLength)
        return Text::tr("El nombre es demasiado largo: caben %1 caracteres.").arg(maxLength);
    if (std::ranges::any_of(m_typedText, isControlOrLineBreak) || !m_typedText.isValidUtf16())
        return Text::tr("El nombre no puede llevar saltos de línea ni caracteres de control.");
    return std::nullopt;
}

bool Name::clashesWith(const Name& other) const {
    const QStringList theirs = other.comparisonKeys();
    return std::ranges::any_of(comparisonKeys(),
                               [&](const QString& spelling) { return theirs.contains(spelling); });
}

// Unicode's decomposed form (D) splits "Á" into "A" and an accent, so that "Ángel" sorts among the names that
// begin with A.
QString Name::comparisonKey(const QString& text) {
    return normalised(text.toUpper().toCaseFolded(), QString::NormalizationForm_D);
}

QStringList Name::comparisonKeys() const {
    if (!m_defaultKind)
        return {comparisonKey(m_typedText)};
    QStringList all;
    for (const Language language : allLanguages)
        all << comparisonKey(spellDefaultName(*m_defaultKind, m_numberOrCatLevel, language));
    return all;
}

QString shortenedName(const QString& name, int maxCharacters) {
    const QStringList letters = graphemes(name.left(maxTypedTextLength));
    if (letters.size() <= maxCharacters)
        return name;
    // When the last word is cut off, also drop any small words before it, such as "de la". Otherwise "Ana de
    // la Cruz" could become "Ana de la".
    static const QRegularExpression lastWords(R"((\s+(?i:de|del|la|las|los|y))*\s+\S*$)");
    const QString whole = letters.first(maxCharacters + 1).join(QString()).remove(lastWords);
    return graphemes(whole).size() <= maxCharacters ? whole : letters.first(maxCharacters).join(QString());
}

QString distinctName(const QString& name, const QString& preferredSuffix,
                     const std::function<bool(const QString&)>& isFree) {
    constexpr int maxSuffixLength = 8;
    QString tried = name;
    for (int number = preferredSuffix.isEmpty() || preferredSuffix.size() > maxSuffixLength ? 2 : 1;
         !isFree(tried); ++number) {
        const QString suffix = " (" + (number == 1 ? preferredSuffix : QString::number(number)) + ')';
        tried = shortenedName(name, Name::maxLength - static_cast<int>(suffix.size())) + suffix;
    }
    return tried;
}

} // namespace puntigato
