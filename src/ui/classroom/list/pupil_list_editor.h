#pragma once

#include "school/list/pupil_list.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class PupilListEditor;
}

class Settings;

/// A list to paste, type or open, as a table and beside the names that it will give.
class PupilListEditor : public QWidget {
    Q_OBJECT
public:
    explicit PupilListEditor(QWidget* parent);
    ~PupilListEditor() override;

    /// Empties it. These names are in the class already.
    void reset(Settings& settings, const QList<WholeName>& inClass = {});
    /// If there are none, it says why.
    QList<WholeName> takeNames();

protected:
    void changeEvent(QEvent* event) override;

private:
    void readText();
    void openFile();
    void refresh();
    /// Why rows are left out.
    QString noteOnRows() const;

    std::unique_ptr<Ui::PupilListEditor> m_ui;
    Settings* m_settings = nullptr;
    QString m_fault; ///< Why the text could not be read.
    PupilList m_list;
};

} // namespace puntigato
