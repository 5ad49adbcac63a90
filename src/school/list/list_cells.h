#pragma once

#include <QString>

#include <optional>

/// Tests and guesses about the text of a single cell of a class list.
namespace puntigato {

/// What a column of a class list holds. The last four roles are for a column of whole names.
enum class ColumnRole {
    Ignored,
    Given, ///< First names only.
    Surnames,
    GivenFirst,    ///< First names, then two surnames.
    SurnamesFirst, ///< Two surnames, then first names.
    GivenThenOneSurname,
    OneSurnameThenGiven
};

constexpr bool isWholeName(ColumnRole role) {
    return role >= ColumnRole::GivenFirst;
}

/// Removes "1.", "1)", "1 -" or a bullet from the start of the cell.
QString withoutLeadingNumber(QString cell);
/// The cell without the number or bullet before it, and without any code, date, address or remark around it.
/// Empty for a cell that is only a number or an address.
QString nameInCell(const QString& cell);
/// Whether the cell has a name with a number or a bullet in front.
bool isNumberedName(const QString& cell);
/// Whether the cell has a name with a code, a date or an email address beside it.
bool isNameWithCode(const QString& cell);
/// Whether the cell could be a name or part of one. The text that `nameInCell` returns must have letters and
/// no digit, and must not be "yes", "no" or a word for a sex.
bool couldBeName(const QString& cell);
/// Whether the cell is a number, a code such as a pupil's id, a date or an email address.
bool isNumberOrCode(const QString& cell);

/// What a column with this heading holds. "Nombre" gives `Given`, though a list with no column of surnames
/// may have whole names under it. Empty for any text that is not a heading of pupils' names.
std::optional<ColumnRole> roleOfHeading(const QString& heading);
/// Whether the heading is for a second surname or first name, as "Apellido materno", "Segundo nombre" and
/// "Apellido 2" are.
bool isHeadingOfSecondPart(const QString& heading);
/// Whether the heading is for parents or guardians, as "Nombre de la madre" and "Apoderado" are.
bool isHeadingOfAdults(const QString& heading);
/// Whether the first word is typical of a title or a footer, as in "Colegio San José" or "Total". A surname
/// can be such a word too, so use this test only on rows above or below the pupils.
bool beginsLikeTitle(const QString& text);
/// Whether the text has the punctuation, numbers or words of a title, as "Lista de 4.º B", "Turno: mañana"
/// and "Página 1 de 2" do.
bool looksLikeTitle(const QString& text);

} // namespace puntigato
