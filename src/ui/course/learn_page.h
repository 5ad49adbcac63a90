#pragma once

#include "model/course/progress.h"
#include "ui/page/page.h"

class QTreeWidget;

namespace puntigato {

namespace Ui {
class LearnPage;
}

/// "Aprender": the lessons and the sets of puzzles, and how far each has got.
class LearnPage : public Page {
    Q_OBJECT

public:
    LearnPage(Progress& progress, const Actions& actions, QWidget* parent);
    ~LearnPage() override;

signals:
    void unitRequested(const puntigato::Unit& unit);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void addRows(QTreeWidget& list, const std::vector<Unit>& units);
    void refresh();
    void askToStartOver();

    struct Row;

    std::unique_ptr<Ui::LearnPage> m_ui;
    Progress& m_progress;
    QList<Row*> m_rows; ///< Their lists own them.
};

} // namespace puntigato
