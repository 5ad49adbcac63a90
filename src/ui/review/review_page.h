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

/// The "Repasar la partida" page. It shows the key moments of a game one at a time, each as a *card*: a note
/// that explains the mistake. For each card the player can see a better move, or try again. The coach's
/// review runs only while the page is shown.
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
    /// What the board shows for the current key moment: the move that was played, the better move, or the
    /// player's new attempt.
    enum class BoardContent { Played, Better, Retry };

    void showCard(int index);
    void showBetterMove();
    void retry();
    void refreshButtons();

    bool isReviewDone() const { return m_review.reviewer().state() == Reviewer::State::Done; }
    int cardCount() const { return static_cast<int>(m_review.keyMoments().size()); }
    /// The coach's comment on the move of the current key moment. Null while the review has no key moments.
    const coach::MoveComment* commentOnCard() const {
        return cardCount() > 0 ? &m_review.review().comments[plyOfCard()] : nullptr;
    }
    /// The ply and the move of the current key moment. Call them only when `cardCount()` is above zero.
    int plyOfCard() const { return m_review.keyMoments()[m_cardIndex]; }
    Move moveOfCard() const { return m_match.record.plies()[plyOfCard()].move; }
    /// The ply of the move that decided which player has control, and so which player must open the first
    /// long chain. The page shows this move when a finished review has no mistake to show. Empty otherwise,
    /// and also if the player has not yet learnt about control.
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
