#pragma once

#include <QStringList>

#include <string>

namespace puntigato {

/// Decodes UTF-8, UTF-16 or UTF-32, and drops any byte order mark. Bytes in none of those encodings are read
/// as Windows-1252.
QString decodeText(const QByteArray& bytes);

/// An upper limit, in UTF-16 units, on the length of any valid name, colour, move or comment.
inline constexpr int maxTypedTextLength = 1000;

/// Throws a Problem if this comment on a move is longer than `maxTypedTextLength`.
void checkCommentLength(const QString& comment);

/// Applies Unicode normalisation, but returns a text longer than `maxTypedTextLength` unchanged. Use this
/// instead of `QString::normalized`, which takes quadratic time on a long run of combining accents.
QString normalised(const QString& text, QString::NormalizationForm form);

/// Returns the text with its case folded, and without accents, spaces, hyphens or underscores. Compare two
/// such keys to match words however they were typed.
QString looseMatchKey(const QString& text);

/// Prepares typed text for the parsers in `rules`. Full-width digits and unusual spaces become ASCII. Words
/// for numbers and directions, in any language, become notation: "tres" gives "3", and "abajo" gives "v".
std::string toParserInput(const QString& text);

/// Splits the text into the characters that a reader sees. An accented letter or an emoji counts as one.
QStringList graphemes(const QString& text);

/// Whether `c` is a control character, or Unicode's line or paragraph separator.
bool isControlOrLineBreak(QChar c);

/// Makes the text safe to show in a message. Line breaks and control characters, which a terminal could take
/// as commands, become the replacement character U+FFFD.
QString printable(const QString& text);

/// Replaces each line break and control character with a space. Use it for text that will be stored. The
/// result is not trimmed.
QString withoutLineBreaks(const QString& text);

/// Shortens typed text and makes it `printable`, so that a message can quote it.
QString excerpt(const QString& text);

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int editDistance(QStringView from, QStringView to);

/// Whether the line is a Markdown code fence, "```" or "```text". Chats and forums put these around copied
/// text.
bool isCodeFence(const QString& line);

} // namespace puntigato
