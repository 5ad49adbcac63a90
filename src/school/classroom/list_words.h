#pragma once

#include <QStringList>

/// The words by which the rows of a class list are told apart, in Spanish and English.
namespace puntigato {

enum class Column {
    Other,
    Name, ///< The first name, or all of it.
    Surname,
};

/// What a header with this text stands over.
Column columnUnder(const QString& header);
/// "Lista de 4.º B".
bool looksLikeTitle(const QString& line);
bool looksLikeTotal(const QString& line);
bool beginsWithFirstName(const QString& text);

} // namespace puntigato
