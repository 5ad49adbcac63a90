#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "ui/page/page.h"

namespace puntigato {

namespace Ui {
class PathPage;
}
class ChapterRow;

/// "Tu camino": every chapter with the current person's stars, and what they know. Nothing on it is locked.
class PathPage : public Page {
    Q_OBJECT
public:
    PathPage(Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent);
    ~PathPage() override;

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void choosePath(Path path);
    void refresh();
    void showWhatIsKnown(const Knowledge& knowledge);
    void scrollToPresent();
    void offerPuzzles();
    void askToStartOver();

    std::unique_ptr<Ui::PathPage> m_ui;
    Careers& m_careers;
    Lobby& m_lobby;
    Path m_path = Path::Boxes;
    const Chapter* m_present = nullptr; ///< The one that it has scrolled to.
    QList<ChapterRow*> m_rows;
};

} // namespace puntigato
