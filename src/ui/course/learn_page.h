#pragma once

#include "people/roster/people.h"
#include "ui/page/page.h"

#include <memory>

class QLabel;

namespace puntigato {

namespace Ui {
class LearnPage;
}
class UnitTile;

/// "Aprender": the lessons and the sets of puzzles as a path, with the current person's stars.
class LearnPage : public Page {
    Q_OBJECT
public:
    LearnPage(People& people, const Actions& actions, QWidget* parent);
    ~LearnPage() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void addSections(const std::vector<Unit>& units);
    void refresh();
    void showNext();
    void showPuzzles();
    void askToStartOver();

    std::unique_ptr<Ui::LearnPage> m_ui;
    People& m_people;
    QList<UnitTile*> m_tiles;
    QMap<const Unit*, QLabel*> m_headings; ///< By the first unit under each.
    bool m_wasShown = false;
};

} // namespace puntigato
