#pragma once

#include "play/players/game_profile.h"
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

/// "Repasar la partida". It thinks only while it is on show.
class ReviewPage : public StudyPage {
    Q_OBJECT

public:
    /// The review must outlive the page.
    ReviewPage(GameReview& review, OpenGames& games, People& people, const Preferences& preferences,
               const Actions& actions, QWidget* parent);
    ~ReviewPage() override;

protected:
    bool wantsCoordinates() const override { return true; }
    Frame showPanel() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    /// What the board shows of the chosen move.
    enum class View { Played, Better, Retry };

    void serveSteps();
    void showMatch();
    void analyse(OpenGames& games);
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
    GameReview& m_review;
    const Match& m_match;
    Reviewer& m_reviewer;
    Cursor& m_chosen;
    bool m_resumesOnShow = true; ///< It has not begun, or was under way when the page was left.
    View m_view = View::Played;
};

} // namespace puntigato
