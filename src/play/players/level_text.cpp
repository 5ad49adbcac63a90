#include "play/players/level_text.h"

#include "play/players/cats.h"
#include "play/players/game_profile.h"
#include "text/language.h"
#include "text/lists.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

namespace puntigato {
namespace {

/// The Spanish word that a user may type for the level, such as "fácil". Null if the level has no such word.
const char* spanishWordFor(Level level) {
    switch (level) {
    case Level::Random: return QT_TRANSLATE_NOOP("puntigato::Text", "al azar");
    case Level::Opportunist: return QT_TRANSLATE_NOOP("puntigato::Text", "oportunista");
    case Level::Careful: return QT_TRANSLATE_NOOP("puntigato::Text", "prudente");
    case Level::Perfect: return QT_TRANSLATE_NOOP("puntigato::Text", "perfecto");
    case Level::Beginner: return QT_TRANSLATE_NOOP("puntigato::Text", "principiante");
    case Level::Easy: return QT_TRANSLATE_NOOP("puntigato::Text", "fácil");
    case Level::Medium: return QT_TRANSLATE_NOOP("puntigato::Text", "medio");
    case Level::Expert: return QT_TRANSLATE_NOOP("puntigato::Text", "experto");
    case Level::Master: return QT_TRANSLATE_NOOP("puntigato::Text", "maestro");
    default: return nullptr;
    }
}

} // namespace

QString keywordOf(Level level) {
    return QString::fromUtf8(idOf(level));
}

QStringList levelKeywords(Game game) {
    QStringList keywords;
    for (const Level level : levelsOf(game))
        keywords << keywordOf(level);
    return keywords;
}

std::optional<Level> findLevel(Game game, const QString& text) {
    const QString key = looseMatchKey(text);
    if (const qsizetype index = levelKeywords(game).indexOf(key); index >= 0)
        return levelsOf(game)[index];
    for (const Level level : levelsOf(game))
        for (const Language language : allLanguages)
            if (const char* word = spanishWordFor(level);
                key == looseMatchKey(catName(level)) ||
                (word && key == looseMatchKey(translated(word, language))))
                return level;
    return std::nullopt;
}

Level readLevel(Game game, const QString& text) {
    if (const auto level = findLevel(game, text))
        return *level;
    throw Problem(Text::tr("«%1» no es un nivel de %2. Usa %3.")
                      .arg(excerpt(text), titleOf(game), joinWithOr(levelKeywords(game))));
}

} // namespace puntigato
