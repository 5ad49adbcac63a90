#pragma once

#include "people/ladder/careers.h"
#include "people/lobby/lobby.h"
#include "people/practice/game_review.h"
#include "ui/coach/study_page.h"

namespace puntigato {

namespace Ui {
class ReviewPanel;
}
struct CoachNote;

/// The "Repasar la partida" page. It shows a card for each key moment of a game, where the player can see a
/// better move or try again. The review runs only while the page is shown.
class ReviewPage : public StudyPage {
    Q_OBJECT

public:
    /// The review must outlive the page.
    ReviewPage(GameReview& review, OpenGames& games, Lobby& lobby, const Careers& careers,
               const Preferences& preferences, const Actions& actions, QWidget* parent);
    ~ReviewPage() override;

    GuidePlace guidePlace() const override { return GuideSection::Learning; }

protected:
    PageContent refreshPanel() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    /// What the board shows for the current card: the move that was played, the better move, or a new
    /// attempt.
    enum class BoardContent { Played, Better, Retry };

    void showCard(int index);
    void showBetterMove();
    void retry();
    void showButtons();

    bool isReviewDone() const { return m_review.reviewer().state() == Reviewer::State::Done; }
    int cardCount() const { return static_cast<int>(m_review.keyMoments().size()); }
    /// The coach's comment on the current card's move. Null while there is no card.
    const coach::MoveComment* comment() const {
        return cardCount() > 0 ? &m_review.review().comments[ply()] : nullptr;
    }
    /// The ply and the move of the current card. Call them only when there is a card.
    int ply() const { return m_review.keyMoments()[m_cardIndex]; }
    Move move() const { return m_match.record.plies()[ply()].move; }
    /// The ply that settled who has control, which is the power to make the opponent open the long chains.
    /// Empty unless the review has no cards and the player has already learnt about control.
    std::optional<int> plyThatDecidedControl() const;
    std::optional<MoveComparison> comparison() const;
    CoachNote noteOfCard(const coach::MoveComment& played) const;
    CoachNote noteOfAttempt(const coach::MoveComment& played) const;

    std::unique_ptr<Ui::ReviewPanel> m_ui;
    GameReview& m_review;
    const Match& m_match;
    const Careers& m_careers;
    int m_cardIndex = 0;
    BoardContent m_boardContent = BoardContent::Played;
};

} // namespace puntigato
