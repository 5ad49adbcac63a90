#include "text/lists.h"

#include "text/language.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QRegularExpression>

namespace puntigato {
namespace {

/// Whether the current language is Spanish and the word matches the regular expression `pattern`. This
/// decides the conjunction before the word: Spanish turns "y" into "e" before an "i" sound, and "o" into "u"
/// before an "o" sound.
bool startsWithSpanishSound(const QString& word, const QString& pattern) {
    return currentLanguage() == Language::Spanish &&
           looseMatchKey(word).contains(QRegularExpression(pattern));
}

/// Joins the items with commas, but joins the last two with `lastTwoPattern`. With "%1 y %2" the result is
/// "Ana, Beto y Carla".
QString joinItems(QStringList items, const QString& lastTwoPattern) {
    if (items.size() < 2)
        return items.value(0);
    const QString last = items.takeLast();
    return lastTwoPattern.arg(items.join(", "), last);
}

} // namespace

QString joinWithAnd(const QStringList& items) {
    const bool clash = !items.isEmpty() && startsWithSpanishSound(items.last(), "^h?i(?![aeo])");
    return joinItems(items, clash ? QString("%1 e %2") : Text::tr("%1 y %2"));
}

QString joinWithOr(const QStringList& items) {
    const bool clash = !items.isEmpty() && startsWithSpanishSound(items.last(), "^h?o");
    return joinItems(items, clash ? QString("%1 u %2") : Text::tr("%1 o %2"));
}

QString joinSentences(QStringList sentences) {
    sentences.removeAll(QString());
    return sentences.join(' ');
}

} // namespace puntigato
