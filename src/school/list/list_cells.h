#pragma once

#include <QString>

#include <optional>

/// What a single cell of a class list looks like.
namespace puntigato {

/// What a column of a class list holds. The last four are whole names.
enum class ColumnRole {
    Ignored,
    Given,
    Surnames,
    GivenFirst,
    SurnamesFirst,
    GivenThenOneSurname,
    OneSurnameThenGiven
};

constexpr bool isWholeName(ColumnRole role) {
    return role >= ColumnRole::GivenFirst;
}

/// Without "1.", "1)", "1 -" or a bullet in front.
QString withoutNumber(QString cell);
/// The cell without the number or bullet before it, and without any code, date, address or remark around it.
/// Empty for a cell that is only a number or an address.
QString nameInCell(const QString& cell);
/// Whether a name in it has a number or a bullet in front.
bool isNumberedName(const QString& cell);
/// Whether it has a name with a code, a date or an address beside it.
bool isNameWithCode(const QString& cell);
/// Whether it could be a name or part of one: it has letters, no digit, and is no sex, yes or no.
bool isWords(const QString& cell);
/// Whether it is a number, a code, a date or an address.
bool isCode(const QString& cell);

/// What a column with this heading holds. "Nombre" gives `Given`, though alone it may head whole names.
/// Empty for any text that is not a heading of pupils' names.
std::optional<ColumnRole> roleUnder(const QString& heading);
/// "Apellido materno", "Segundo nombre" or "Apellido 2".
bool headsSecondPart(const QString& heading);
/// "Nombre de la madre", or "Apoderado".
bool headsAdults(const QString& heading);
/// "Colegio San José" or "Total". So may a surname, which makes it a sign only above or below a list.
bool beginsLikeTitle(const QString& text);
/// "Lista de 4.º B", "Turno: mañana" or "Página 1 de 2".
bool looksLikeTitle(const QString& text);

} // namespace puntigato
