#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "people/practice/game_review.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ReviewPanel;
}
struct Note;

/// "Repasar la partida": a card for each key moment, to look at and to try again. It thinks only while it is
/// on show.
class ReviewPage : public StudyPage {
    Q_OBJECT

public:
    /// The review must outlive the page.
    ReviewPage(GameReview& review, OpenGames& games, Lobby& lobby, const Careers& careers,
               const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~ReviewPage() override;

protected:
    Frame showPanel() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the board shows of the card's moment.
    enum class View { Played, Better, Retry };

    void showCard(int index);
    void showBetter();
    void retry();
    void showButtons();

    bool isDone() const { return m_review.reviewer().state() == Reviewer::State::Done; }
    int cardCount() const { return static_cast<int>(m_review.moments().size()); }
    /// Null while there is no card.
    const coach::Comment* comment() const {
        return cardCount() > 0 ? &m_review.review().comments[ply()] : nullptr;
    }
    /// These two are of the card, which there must be.
    int ply() const { return m_review.moments()[m_card]; }
    Move move() const { return m_match.record.plies()[ply()].move; }
    /// Where control was settled, if there is no card and the listener knows of control.
    std::optional<int> plyOfControl() const;
    std::optional<Comparison> comparison() const;
    Note noteOfCard(const coach::Comment& played) const;
    Note noteOfAttempt(const coach::Comment& played) const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    GameReview& m_review;
    const Match& m_match;
    const Careers& m_careers;
    int m_card = 0;
    View m_view = View::Played;
};

} // namespace puntigato
