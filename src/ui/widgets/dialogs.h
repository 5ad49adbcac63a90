#pragma once

#include "storage/settings/settings.h"

#include <QDialog>
#include <QMessageBox>

#include <functional>

namespace puntigato {

/// Makes the margins and spacing of every layout in the widget so many times what they were designed as.
void magnifyLayouts(QWidget& widget, double factor);
/// A dialog over the pages has their text, which grows with the window. This makes its spacing grow as much,
/// and returns by how many times.
double magnify(QDialog& dialog);

/// Opens a dialog over its parent without blocking the caller, and deletes it when it closes.
template <typename Dialog, typename... Arguments>
Dialog* openDialog(Arguments&&... arguments) {
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    magnify(*dialog);
    dialog->open();
    return dialog;
}

/// Runs the action. If it throws a Problem, shows that as plain text under the heading.
bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& action);

/// A warning in plain text, which deletes itself when it closes. It is yet to be opened.
QMessageBox* makeWarning(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);

/// Opens a message of these sentences, unless there are none. Only the first few are in sight, and the rest
/// are a click away.
void tell(QWidget* parent, const QStringList& sentences);

/// Asks first, with Cancel as the default. `verb` is the text of the button that does it.
void confirm(QWidget* parent, const QString& question, const QString& verb,
             const std::function<void()>& action);

/// No larger than the screen has room for.
void resizeWithinScreen(QWidget& window, QSize wanted);
/// The same for a size that was designed for the usual text, and grows with the dialog's.
void resizeWithText(QDialog& dialog, QSize usual);

/// What a remembered width or height may be.
inline constexpr Range windowSides{200, 20'000};

/// Gives a dialog the size that it was last dragged to, or else the usual one. Either grows with its text.
void rememberSize(QDialog& dialog, Settings& settings, const QString& key, QSize usual);

} // namespace puntigato
