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

    /// Empties the editor; call it before first use. `inClass` has the names that the class has already,
    /// whose rows start unticked.
    void reset(Settings& settings, const QList<WholeName>& inClass = {});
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
    QString m_parseError; ///< Why the text could not be read.
    PupilList m_list;
};

} // namespace puntigato
