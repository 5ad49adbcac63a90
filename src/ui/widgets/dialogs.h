#pragma once

#include "storage/settings/settings.h"

#include <QDialog>
#include <QMessageBox>

#include <functional>

namespace puntigato {

/// Sets the margins and spacing of every layout in the widget to `factor` times their original values.
/// Repeated calls do not accumulate.
void magnifyLayouts(QWidget& widget, double factor);
/// Enlarges a dialog's margins and spacing in proportion to its font, and returns the factor. The font can be
/// larger than normal because a dialog inherits the font of the window's pages, which grows with the window.
double scaleDialogToFont(QDialog& dialog);

/// Opens a dialog over its parent without blocking the caller, and deletes it when it closes.
template <typename Dialog, typename... Arguments>
Dialog* openDialog(Arguments&&... arguments) {
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    scaleDialogToFont(*dialog);
    dialog->open();
    return dialog;
}

/// Runs the action and returns whether it succeeded. If it throws a Problem, a warning shows the heading and
/// the Problem's message as plain text.
bool runOrWarn(QWidget* parent, const QString& heading, const std::function<void()>& action);

/// Makes a plain-text warning box that deletes itself when it closes. The caller must open it.
QMessageBox* makeWarning(QWidget* parent, const QString& text, QMessageBox::StandardButtons buttons);

/// Adds a button to the message box. A click on it runs `action` after the box has closed, so that the action
/// may open another dialog or close the window.
QPushButton* addActionButton(QMessageBox& box, const QString& text, QMessageBox::ButtonRole role,
                             const std::function<void()>& action);
/// Opens a message box with these sentences, unless the list is empty. The box shows the first few sentences,
/// and its details button shows them all.
void showMessages(QWidget* parent, const QStringList& sentences);

/// Asks a question, and runs the action if the user confirms. Cancel is the default button.
void confirm(QWidget* parent, const QString& question, const QString& confirmButtonText,
             const std::function<void()>& action);

/// Resizes the window to the wanted size, or to as much of it as fits on the screen.
void resizeWithinScreen(QWidget& window, QSize wanted);
/// Resizes the dialog to `sizeAtNormalFont`, enlarged in proportion to the dialog's font. The dialog never
/// becomes larger than the screen.
void resizeInProportionToFont(QDialog& dialog, QSize sizeAtNormalFont);

/// The valid range, in pixels, of a window's width or height that is read from the settings.
inline constexpr Range validWindowSideLengths{200, 20'000};

/// Gives a dialog the size that is saved under `settingsKey`, or `sizeAtNormalFont` if no size is saved.
/// Either size is enlarged in proportion to the dialog's font. If the user resizes the dialog, the new size
/// is saved when the dialog closes.
void rememberSize(QDialog& dialog, Settings& settings, const QString& settingsKey, QSize sizeAtNormalFont);

} // namespace puntigato
