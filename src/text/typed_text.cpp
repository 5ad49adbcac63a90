#include "text/typed_text.h"

#include "text/language.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QHash>
#include <QRegularExpression>
#include <QStringDecoder>
#include <QTextBoundaryFinder>

#include <algorithm>
#include <numeric>
#include <vector>

namespace puntigato {
namespace {

QString fromWindows1252(const QByteArray& bytes) {
    // Windows-1252 equals Latin-1, except for the bytes 0x80 to 0x9f.
    constexpr QStringView upper = u"€\u0081‚ƒ„…†‡ˆ‰Š‹Œ\u008dŽ\u008f\u0090‘’“”•–—˜™š›œ\u009džŸ";
    QString text = QString::fromLatin1(bytes);
    for (QChar& c : text)
        if (c.unicode() >= 0x80 && c.unicode() <= 0x9f)
            c = upper[c.unicode() - 0x80];
    return text;
}

QStringConverter::Encoding encodingOf(const QByteArray& bytes) {
    // The text may have no byte order mark. So try the ASCII characters with which a JSON file can begin: the
    // zero bytes around such a character show whether the text is UTF-16 or UTF-32.
    for (const char16_t first : {u'{', u' ', u'\r', u'\n', u'\t'})
        if (const auto encoding = QStringConverter::encodingForData(bytes, first))
            return *encoding;
    return QStringConverter::Utf8;
}

/// Returns the notation for a number or direction word: "3" for "tres", and "v" for "abajo". Returns an empty
/// string for any other word.
QString notationOfWord(const QString& word) {
    static const QHash<QString, QString> words = [] {
        //: The numbers from 0 to 20, separated by spaces.
        const char* numbers = QT_TRANSLATE_NOOP(
            "puntigato::Text",
            "cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte");
        QHash<QString, QString> all;
        for (const Language language : allLanguages) {
            for (int number = 0; const QString& name : translated(numbers, language).split(' '))
                all.insert(looseMatchKey(name), QString::number(number++));
            all.insert(looseMatchKey(translated(QT_TRANSLATE_NOOP("puntigato::Text", "derecha"), language)),
                       "h");
            all.insert(looseMatchKey(translated(QT_TRANSLATE_NOOP("puntigato::Text", "abajo"), language)),
                       "v");
        }
        return all;
    }();
    return words.value(looseMatchKey(word));
}

} // namespace

QString decodeText(const QByteArray& bytes) {
    const auto encoding = encodingOf(bytes);
    QStringDecoder decoder(encoding, QStringConverter::Flag::Stateless);
    QString text = decoder(bytes);
    if (decoder.hasError() && encoding == QStringConverter::Utf8)
        return fromWindows1252(bytes.startsWith("\xef\xbb\xbf") ? bytes.sliced(3) : bytes);
    return text;
}

void checkCommentLength(const QString& comment) {
    if (comment.size() > maxTypedTextLength)
        throw Problem(Text::tr("Un comentario no puede pasar de %1 letras.").arg(maxTypedTextLength));
}

QString normalised(const QString& text, QString::NormalizationForm form) {
    return text.size() > maxTypedTextLength ? text : text.normalized(form);
}

QString looseMatchKey(const QString& text) {
    QString key = normalised(text, QString::NormalizationForm_KD).toCaseFolded();
    key.removeIf([](QChar c) {
        return c.isSpace() || c.isMark() || c == '_' || c.category() == QChar::Punctuation_Dash;
    });
    return key;
}

std::string toParserInput(const QString& text) {
    const QString typed = normalised(text, QString::NormalizationForm_KC);
    QString plain;
    for (QStringView rest = typed; !rest.isEmpty();) {
        const bool isWord = rest.front().isLetter();
        const QString piece =
            rest.first(std::ranges::find_if(rest, [&](QChar c) { return c.isLetter() != isWord; }) -
                       rest.begin())
                .toString();
        const QString sign = isWord && piece.size() > 1 ? notationOfWord(piece) : QString();
        plain += sign.isEmpty() ? piece : ' ' + sign + ' ';
        rest = rest.sliced(piece.size());
    }
    return plain.toStdString();
}

QStringList graphemes(const QString& text) {
    QStringList pieces;
    QTextBoundaryFinder finder(QTextBoundaryFinder::Grapheme, text);
    for (qsizetype from = 0; from < text.size(); from = finder.position())
        pieces << text.sliced(from, finder.toNextBoundary() - from);
    return pieces;
}

bool isControlOrLineBreak(QChar c) {
    return c.category() == QChar::Other_Control || c == QChar::LineSeparator ||
           c == QChar::ParagraphSeparator;
}

QString printable(const QString& text) {
    QString shown = QString::fromUtf8(text.toUtf8()); // Replaces any unpaired surrogate.
    std::ranges::replace_if(shown, isControlOrLineBreak, QChar(QChar::ReplacementCharacter));
    return shown;
}

QString withoutLineBreaks(const QString& text) {
    QString kept = text;
    std::ranges::replace_if(kept, isControlOrLineBreak, QChar(' '));
    return printable(kept);
}

QString excerpt(const QString& text) {
    constexpr qsizetype maxExcerptLength = 40;
    QString shown = text.left(maxExcerptLength);
    if (!shown.isEmpty() && shown.back().isHighSurrogate())
        shown.chop(1);
    return printable(text.size() > maxExcerptLength ? shown + u'…' : shown);
}

int editDistance(QStringView from, QStringView to) {
    std::vector<int> older(to.size() + 1);
    std::vector<int> above(to.size() + 1);
    std::vector<int> row(to.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (int i = 1; i <= from.size(); ++i) {
        older.swap(above);
        above.swap(row);
        row[0] = i;
        for (int j = 1; j <= to.size(); ++j) {
            row[j] =
                std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

bool isCodeFence(const QString& line) {
    static const QRegularExpression fence(R"(^\s*+`{3,}+[a-z]*+\s*+$)");
    return line.contains(fence);
}

} // namespace puntigato
