#pragma once

#include <QStringList>

#include <string>

namespace puntigato {

/// Takes UTF-8, UTF-16 and UTF-32, drops a byte order mark, and reads the rest as Windows-1252.
QString decodeText(const QByteArray& bytes);

/// What is left to compare when case, accents, spaces and hyphens do not matter.
QString folded(const QString& text);

/// For the rules' readers: full-width digits and unusual spaces become their ASCII forms.
std::string plainUtf8(const QString& text);

/// The characters that a reader sees; an accented letter or an emoji is one.
QStringList graphemes(const QString& text);

/// A control character, or one of Unicode's own line ends.
bool breaksLayout(QChar c);

/// Typed text made fit to repeat in a message: short, and with nothing that breaks its layout.
QString excerpt(const QString& text);

/// How many letters must be added, dropped, changed or swapped to turn one word into the other.
int editDistance(QStringView from, QStringView to);

} // namespace puntigato
