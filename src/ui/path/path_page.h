#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/page/page.h"

namespace puntigato {

namespace Ui {
class PathPage;
}
class ChapterRow;

/// The "Tu camino" page: every chapter of the learning path, with the current person's stars and what they
/// have learnt. No step is ever locked.
class PathPage : public Page {
    Q_OBJECT
public:
    PathPage(Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent);
    ~PathPage() override;

    GuidePlace guidePlace() const override { return GuideSection::Path; }

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void choosePath(Path path);
    void refresh();
    void showLearntIdeas(const Knowledge& knowledge);
    void scrollToCurrentChapter();
    void askForPuzzleSet();
    void askToEraseProgress();

    std::unique_ptr<Ui::PathPage> m_ui;
    Careers& m_careers;
    Lobby& m_lobby;
    Path m_shownPath = Path::Boxes;
    const Chapter* m_chapterLastScrolledTo = nullptr;
    QList<ChapterRow*> m_chapterRows;
};

} // namespace puntigato
