#pragma once

#include "school/classroom/pupil_list.h"

#include <QWidget>

#include <memory>

namespace puntigato {

namespace Ui {
class PupilListEditor;
}

/// A list to paste or type, beside the names that it will give.
class PupilListEditor : public QWidget {
    Q_OBJECT
public:
    explicit PupilListEditor(QWidget* parent);
    ~PupilListEditor() override;

    /// Empties it. These names are in the class already.
    void reset(const QStringList& taken = {});
    /// If there are none, it says why.
    QStringList takeNames();

protected:
    void changeEvent(QEvent* event) override;

private:
    void refresh();
    void showPreview();

    std::unique_ptr<Ui::PupilListEditor> m_ui;
    QStringList m_taken;
    std::optional<PupilList::Order> m_chosenOrder;
    PupilList m_list;
};

} // namespace puntigato
