#pragma once

#include "play/notation/import.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class ImportDialog;
}

/// Shows what is understood of a text, which can be mended here, and asks for what it does not say.
class ImportDialog : public QDialog {
    Q_OBJECT

public:
    ImportDialog(const QString& text, QWidget* parent);
    ~ImportDialog() override;

    void accept() override;

signals:
    void chosen(const puntigato::Match& match);
    /// Instead, for a position that cannot be played until it is put right in the editor.
    void chosenToEdit(const puntigato::Table& table);

private:
    void read();
    /// Throws a Problem.
    QString understand(const QString& text);

    std::unique_ptr<Ui::ImportDialog> m_ui;
    Gaps m_gaps;
    std::optional<Match> m_match;
    std::optional<Table> m_impossible;
};

} // namespace puntigato
