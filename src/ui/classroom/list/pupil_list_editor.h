#pragma once

#include "school/list/pupil_list.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class PupilListEditor;
}

class Settings;

/// Lets the teacher paste, type or open a list of pupils. It shows the list as a table, beside a preview of
/// the names that will be added.
class PupilListEditor : public QWidget {
    Q_OBJECT
public:
    explicit PupilListEditor(QWidget* parent);
    ~PupilListEditor() override;

    /// Empties the editor. Call it before the first use too. If the list later has a row with one of
    /// `namesAlreadyInClass`, that row starts unticked.
    void reset(Settings& settings, const QList<WholeName>& namesAlreadyInClass = {});
    /// Returns the names of the ticked rows. If there are no names, it also shows the user why.
    QList<WholeName> validatedNames();

protected:
    void changeEvent(QEvent* event) override;

private:
    void parseText();
    void openFile();
    void refresh();
    /// The note that tells the user how many rows are left out, and why.
    QString skippedRowsNote() const;

    std::unique_ptr<Ui::PupilListEditor> m_ui;
    Settings* m_settings = nullptr;
    /// The message that says why the typed or pasted list could not be parsed. Empty if it was parsed.
    QString m_parseError;
    PupilList m_list;
};

} // namespace puntigato
