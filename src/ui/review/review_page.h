#pragma once

#include "model/coach/reviewer.h"
#include "model/people/people.h"
#include "model/players/game_profile.h"
#include "ui/coach/study_page.h"

class QFrame;

namespace puntigato {

namespace Ui {
class LessonStrip;
class ReviewPanel;
} // namespace Ui
class MomentButton;
class OutlookGraph;
struct Note;

/// "Repasar la partida". It works on a copy of the match, and only while it is on show.
class ReviewPage : public StudyPage {
    Q_OBJECT

public:
    /// `game` only holds the match for the list of moves. Both practices must outlive the page.
    ReviewPage(People& people, Practice& game, Practice& practice, const Preferences& preferences,
               const Actions& actions, QWidget* parent);
    ~ReviewPage() override;

    void open(const Match& match);
    std::optional<int> keptPly() const override { return m_view == View::Played ? m_chosen.ply() : ply(); }

signals:
    void lessonRequested(const puntigato::Unit& lesson);

protected:
    Frame showPanel() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What the board shows of the chosen move.
    enum class View { Played, Better, Retry };

    void serveSteps();
    void think();
    void finish();
    void choose(int ply);
    void showPlayed();
    void showBetter();
    void retry();
    void showProgress();
    void showMoments();
    void showLesson();
    /// The move that led to the position that the graph and the list point at.
    int ply() const { return m_chosen.ply() - 1; }
    const coach::Comment* comment() const { return m_reviewer.commentOn(ply()); }
    std::optional<Comparison> comparison() const;
    Note noteOfAttempt() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    std::unique_ptr<Ui::LessonStrip> m_strip;
    QFrame* m_stripFrame;
    OutlookGraph* m_graph;
    QList<MomentButton*> m_moments;
    People& m_people;
    Practice& m_game;
    Cursor& m_chosen;
    Match m_match{defaultSetup(mainGame), 0};
    Reviewer m_reviewer;
    const Unit* m_lesson = nullptr;
    View m_view = View::Played;
};

} // namespace puntigato
