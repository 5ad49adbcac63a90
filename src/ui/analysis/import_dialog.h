#pragma once

#include "play/notation/import.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class ImportDialog;
}

/// Imports a game or a position from text. It shows how the text was read, lets the user correct the text,
/// and asks for the board size or the player to move if the text leaves them out.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& text, QWidget* parent);
    ~ImportDialog() override;

    void accept() override;

signals:
    void chosen(const puntigato::Match& match);
    /// Emitted in place of `chosen` if the text describes a position that cannot arise in a game. That
    /// position is `table.start`, and must be corrected in the position editor.
    void impossiblePositionChosen(const puntigato::Table& table);

private:
    /// Parses the text again, and shows the result or the error.
    void refresh();
    /// Sets `m_match` from the text, and returns a description of the match. Throws a Problem on bad input.
    QString parseAndDescribe(const QString& text);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    /// The board size and the player to move that the user has chosen, for a text that omits them.
    ImportDefaults m_defaults;
    std::optional<Match> m_match;
    std::optional<Table> m_impossiblePosition; ///< Set if the text describes a position that cannot arise.
};

} // namespace puntigato
