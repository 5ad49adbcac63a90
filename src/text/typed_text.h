#pragma once

#include <QStringList>

#include <string>

namespace puntigato {

/// Takes UTF-8, UTF-16 and UTF-32, drops a byte order mark, and reads the rest as Windows-1252.
QString decodeText(const QByteArray& bytes);

/// No name, colour or move is longer, however it is spelled.
inline constexpr int longestTyped = 1000;

/// The only way to normalise text. One longer than `longestTyped` stays as it is, since putting a pile of
/// accents in order takes the square of its length.
QString normalised(const QString& text, QString::NormalizationForm form);

/// What is left to compare when case, accents, spaces and hyphens do not matter.
QString folded(const QString& text);

/// For the rules' readers: full-width digits, unusual spaces, and numbers and directions in any language
/// become their ASCII forms.
std::string plainUtf8(const QString& text);

/// The characters that a reader sees; an accented letter or an emoji is one.
QStringList graphemes(const QString& text);

/// A control character, or one of Unicode's own line ends.
bool breaksLayout(QChar c);

/// With a mark in place of whatever would break a line, or be taken for a command by a terminal.
QString printable(const QString& text);

/// With spaces instead, for text that is kept. Its ends stay as they are.
QString oneParagraph(const QString& text);

/// Typed text made fit to repeat in a message: short and printable.
QString excerpt(const QString& text);

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int editDistance(QStringView from, QStringView to);

/// The line "```" or "```text" that a chat or a forum puts around what is copied from it.
bool isFence(const QString& line);

} // namespace puntigato
