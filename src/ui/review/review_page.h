#pragma once

#include "model/coach/reviewer.h"
#include "model/players/game_profile.h"
#include "ui/coach/study_page.h"

class QPushButton;

namespace puntigato {

namespace Ui {
class ReviewPanel;
}
class OutlookGraph;
struct Note;

/// "Repasar la partida". It works on a copy of the match, and only while it is on show.
class ReviewPage : public StudyPage {
    Q_OBJECT

public:
    ReviewPage(Practice& practice, const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~ReviewPage() override;

    void open(const Match& match);

protected:
    Frame showPanel() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the board shows of the chosen move.
    enum class View { Played, Better, Retry };

    void finish();
    void showPlayed();
    void showBetter();
    void retry();
    void showMoments();
    /// The move that led to the position that the graph points at.
    int ply() const;
    const coach::Comment* comment() const { return m_reviewer.commentOn(ply()); }
    Note noteOfAttempt() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    OutlookGraph* m_graph;
    QList<QPushButton*> m_moments;
    Match m_match{defaultSetup(mainGame), 0};
    Reviewer m_reviewer;
    View m_view = View::Played;
};

} // namespace puntigato
