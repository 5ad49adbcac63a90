#pragma once

#include "people/history/history.h"
#include "school/records/school_class.h"

#include <QDialog>

#include <memory>

namespace puntigato {

namespace Ui {
class TaskDialog;
}
class CheckList;

/// Offers what can be set, less what the class has already.
class TaskDialog : public QDialog {
    Q_OBJECT
public:
    TaskDialog(const SchoolClass& group, SavedGames& saved, QWidget* parent);
    ~TaskDialog() override;

    QList<Task::Content> chosen() const;

private:
    void offer(CheckList& list, const Task::Content& content, const QIcon& icon = {});
    void offerOwn();
    void showCount();

    std::unique_ptr<Ui::TaskDialog> m_ui;
    QList<Task> m_set;
    QHash<const CheckList*, QList<Task::Content>> m_offers;
    History m_history;
};

} // namespace puntigato
