#pragma once

#include <QDialog>

#include <functional>

namespace puntigato {

/// Opens a dialog over its parent without blocking the caller, and deletes it when it closes.
template <typename Dialog, typename... Arguments>
Dialog* openDialog(Arguments&&... arguments) {
    auto* dialog = new Dialog(std::forward<Arguments>(arguments)...);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->open();
    return dialog;
}

/// Runs the action. If it throws a Problem, shows that as plain text under the heading.
bool attempt(QWidget* parent, const QString& heading, const std::function<void()>& action);

using PathChosen = std::function<void(const QString&)>;

/// The suffix of the suggested path is the kind of file, and is added to a name that lacks one.
void askWhereToSave(QWidget* parent, const QString& title, const QString& kind, const QString& suggestion,
                    const PathChosen& chosen);
/// `kinds` is a filter, as QFileDialog takes it.
void askWhatToOpen(QWidget* parent, const QString& title, const QString& kinds, const QString& folder,
                   const PathChosen& chosen);

/// A path in the user's documents folder.
QString inDocuments(const QString& name);

/// No larger than the screen has room for.
void resizeWithinScreen(QWidget& window, QSize wanted);

} // namespace puntigato
