#pragma once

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
    explicit ReviewPage(const Preferences& preferences, QWidget* parent = nullptr);
    ~ReviewPage() override;

    void open(const Match& match);

protected:
    Frame showPanel() override;
    void retranslate() override;
    void hideEvent(QHideEvent* event) override;

private:
    enum class Work { Running, Stopped, Done };
    /// What the board shows of the chosen move.
    enum class View { Played, Better, Retry };

    void start();
    void stop();
    void finish();
    void showPlayed();
    void showBetter();
    void retry();
    void showMoments();
    /// The move that led to the position that the graph points at.
    int ply() const;
    /// Null until that move has been looked at.
    const coach::Comment* comment() const;
    Note noteOfAttempt() const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    OutlookGraph* m_graph;
    QList<QPushButton*> m_moments;
    Match m_match{defaultSetup(Game::Gato), 0};
    coach::Review m_review;
    Work m_work = Work::Done;
    View m_view = View::Played;
    Worker m_worker;
};

} // namespace puntigato
