#include "ui/review/review_page.h"

#include "play/families/family.h"
#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/coach/comparison_dialog.h"
#include "ui_review_panel.h"

#include <QHideEvent>
#include <QShowEvent>

namespace puntigato {

using Phase = Practice::Phase;

namespace {

/// Whether a second attempt, though still a mistake, loses less than the move that was played in the game.
bool improvesOn(const coach::MoveComment& attempt, const coach::MoveComment& played) {
    if (played.wordingContext.stage >= coach::Stage::Control)
        return attempt.marginChange && played.marginChange &&
               attempt.marginChange->after.isAbove(played.marginChange->after);
    return attempt.slip && played.slip && attempt.slip->places.size() < played.slip->places.size();
}

} // namespace

ReviewPage::ReviewPage(GameReview& review, OpenGames& games, Lobby& lobby, const Careers& careers,
                       const Preferences& preferences, const Actions& actions, QWidget* parent)
    : StudyPage(review.practice(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::ReviewPanel>()),
      m_review(review),
      m_match(review.match()),
      m_careers(careers) {
    m_ui->setupUi(&sidePanel());
    setPanelTabOrder({m_ui->retry, m_ui->playOn, m_ui->better, m_ui->why, m_ui->advanced, m_ui->lesson,
                      m_ui->previous, m_ui->next});
    bindAction(actions.analyse, [this, &games] {
        navigateTo(
            AnalysisRoute{m_review.analysisAt(games, commentOnCard() ? plyOfCard() : m_match.record.ply())});
    });

    connect(&review.reviewer(), &Reviewer::changed, this, &ReviewPage::refresh);
    connect(&review, &GameReview::finished, this, [this] {
        showCard(0);
        announce(*this, joinSentences({summaryOf(m_match, m_review.review()),
                                       commentOnCard() ? m_ui->note->accessibleName() : QString()}));
    });
    connect(m_ui->retry, &QPushButton::clicked, this, &ReviewPage::retry);
    connect(m_ui->playOn, &QPushButton::clicked, this,
            [this, &lobby] { navigateTo(GameRoute{lobby.playFrom(m_match.setup, referee().record())}); });
    connect(m_ui->better, &QPushButton::clicked, this, [this] {
        if (m_boardContent == BoardContent::Better)
            showCard(m_cardIndex);
        else
            showBetterMove();
    });
    connect(m_ui->why, &WhyButton::detailRequested, this, &ReviewPage::refresh);
    connect(m_ui->why, &WhyButton::comparisonRequested, this, [this] {
        if (const auto pair = comparison())
            openComparison(m_match, plyOfCard(), *pair);
    });
    connect(m_ui->advanced, &QPushButton::clicked, this, [this] {
        m_review.raiseStageTo(coach::Stage::Counting);
        showCard(0);
    });
    connect(m_ui->lesson, &QPushButton::clicked, this,
            [this, &lobby] { navigateTo(ExerciseRoute::to(lobby.people(), *m_review.recommendedLesson())); });
    connect(m_ui->previous, &QPushButton::clicked, this, [this] { showCard(m_cardIndex - 1); });
    connect(m_ui->next, &QPushButton::clicked, this, [this] {
        if (m_cardIndex + 1 < cardCount())
            showCard(m_cardIndex + 1);
        else
            menuActions().back->trigger();
    });
    practice().open(m_match);
}

ReviewPage::~ReviewPage() = default;

StudyPage::PageContent ReviewPage::refreshPanel() {
    const coach::MoveComment* played = commentOnCard();
    const QString summary =
        isReviewDone() ? summaryOf(m_match, m_review.review()) : tr("Repasando desde el final…");
    PageContent content{tr("Repaso de la partida"),
                        played ? summary : scoresText(),
                        {},
                        plyThatDecidedControl() ? ChainMarking::Shown : ChainMarking::AsUserPrefers};
    CoachNote note{{}, summary};
    if (played) {
        note = m_boardContent == BoardContent::Retry ? noteOfAttempt(*played) : noteOfCard(*played);
        if (m_review.review().decisiveMistake() == plyOfCard() &&
            played->wordingContext.stage >= coach::Stage::Control)
            content.headline = tr("Aquí se decidió la partida");
        if (m_boardContent == BoardContent::Played)
            content.marks = BoardMarks::of(*played, moveOfCard());
        else if (m_boardContent == BoardContent::Retry)
            content.marks = marksOfWrongMove();
        else if (played->better)
            content.marks = practice().hasPlayedOn() ? BoardMarks{.suggested = {played->better->move}}
                                                     : BoardMarks::of(*played->better, true);
        if (m_boardContent != BoardContent::Played)
            content.notice = scoresText();
    }
    if (m_ui->note->setNote(m_ui->why->updateForNote(note, comparison().has_value())) &&
        !practice().hasPlayedOn())
        announce(*this, m_ui->note->accessibleName());
    refreshButtons();
    return content;
}

void ReviewPage::refreshButtons() {
    const coach::Review& review = m_review.reviewer().review();
    m_ui->progress->setVisible(!isReviewDone());
    m_ui->progress->setRange(0, std::max(1, m_match.record.ply()));
    m_ui->progress->setValue(static_cast<int>(review.comments.size()) - review.unsearchedPlyCount);

    const bool isSolved = practice().phase() == Phase::Solved;
    const bool isLast = m_cardIndex + 1 >= cardCount();
    m_ui->retry->setVisible(commentOnCard() &&
                            (m_boardContent != BoardContent::Retry || practice().phase() == Phase::Refuted));
    m_ui->playOn->setVisible(isSolved && !practice().position().isOver());
    m_ui->better->setVisible(commentOnCard() && !isSolved);
    m_ui->better->setText(m_boardContent == BoardContent::Better ? tr("Ver tu jugada") : tr("Muéstramelo"));
    // Someone who has taken no step of the path may be a strong player. A learner is offered the advanced
    // review only when their own has nothing to show.
    m_ui->advanced->setVisible(isLast && m_review.hasAdvancedKeyMoments() &&
                               (cardCount() == 0 || m_careers.knowledge().isEmpty()));
    m_ui->lesson->setVisible(isLast && m_review.recommendedLesson());
    if (const Unit* lesson = m_review.recommendedLesson())
        m_ui->lesson->setText(tr("Aprender: %1").arg(lesson->title()));
    m_ui->previous->setVisible(m_cardIndex > 0);
    m_ui->next->setVisible(isReviewDone());
    m_ui->next->setText(isLast ? tr("Terminar") : tr("Siguiente"));
    setStyleRole(*m_ui->next, isSolved || !commentOnCard() ? "primary" : "");
}

void ReviewPage::retranslate() {
    m_ui->retranslateUi(&sidePanel());
    StudyPage::retranslate();
}

void ReviewPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    const bool isNew = m_review.resetIfSourceChanged();
    m_review.raiseStageTo(m_careers.knowledge().stage());
    if (isNew)
        practice().open(m_match);
    showCard(m_cardIndex);
    if (!isReviewDone())
        m_review.reviewer().start();
}

void ReviewPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) // The window was only minimised.
        return;
    m_review.reviewer().close();
    showCard(m_cardIndex);
}

// The board normally shows the position after the move of the key moment. It shows the position before that
// move in two cases: the coach's text is about boxes that the move took, or it is about the better move.
void ReviewPage::showCard(int index) {
    m_cardIndex = std::clamp(index, 0, std::max(0, cardCount() - 1));
    m_boardContent = BoardContent::Played;
    int plies = plyThatDecidedControl().value_or(m_match.record.ply() - 1) + 1;
    if (const coach::MoveComment* played = commentOnCard()) {
        const bool isBefore = played->wordingContext.effect.kind == coach::LineEffect::Kind::Takes ||
                              played->wordingContext.isAboutBetterMove;
        plies = isBefore ? plyOfCard() : plyOfCard() + 1;
    }
    practice().show(m_match.record, plies);
    refresh();
}

// Shows the better move, and then plays the best moves that follow it. For a beginner, or if the better move
// is not proved, it only marks that move. A beginner would be puzzled by the rest.
void ReviewPage::showBetterMove() {
    const coach::MoveComment* played = commentOnCard();
    if (!played || !played->better)
        return;
    m_boardContent = BoardContent::Better;
    practice().show(m_match.record, plyOfCard());
    if (played->better->certainty == coach::Certainty::Proof &&
        played->wordingContext.stage >= coach::Stage::Control)
        practice().playOut(played->better->move);
    refresh();
}

void ReviewPage::retry() {
    m_boardContent = BoardContent::Retry;
    practice().show(m_match.record, plyOfCard());
    practice().pose(Practice::Goal::Turn,
                    commentOnCard()->marginChange ? Practice::defaultTimeLimit : coach::Coach::hintTime);
    setFocus();
}

std::optional<int> ReviewPage::plyThatDecidedControl() const {
    const coach::Review& review = m_review.review();
    if (!isReviewDone() || cardCount() > 0 || review.decisiveMistake() || review.comments.empty() ||
        review.comments.back().wordingContext.stage < coach::Stage::Control)
        return std::nullopt;
    const auto settled = review.whenControlSettled(m_match.record);
    return settled ? std::optional(settled->ply) : std::nullopt;
}

std::optional<MoveComparison> ReviewPage::comparison() const {
    // During a second attempt, a comparison would give the answer away.
    return commentOnCard() && m_boardContent != BoardContent::Retry
               ? MoveComparison::of(moveOfCard(), *commentOnCard())
               : std::nullopt;
}

CoachNote ReviewPage::noteOfCard(const coach::MoveComment& played) const {
    const Table& table = m_match.record.table();
    if (m_boardContent == BoardContent::Better && played.better)
        return {played.better->certainty == coach::Certainty::Proof ? tr("Mejor así") : tr("Prueba así"),
                describeBetterMove(played),
                CoachNote::Tone::Good,
                {},
                familyOf(table.game).instructionToPlay(table, played.better->move)};
    QStringList title{tr("%1 de %2").arg(m_cardIndex + 1).arg(cardCount()),
                      tr("jugada %1").arg(plyOfCard() + 1)};
    if (!played.isProved() && played.wordingContext.stage == coach::Stage::Counting)
        title << tr("sin comprobar");
    if (m_match.setup.humanSeats().size() != 1)
        title << m_match.setup.players[m_match.record.plies()[plyOfCard()].seat].name.text();
    return CoachNote::of(title.join(" · "), table, played, moveOfCard());
}

CoachNote ReviewPage::noteOfAttempt(const coach::MoveComment& played) const {
    const auto& attempt = practice().comment();
    const Name& mover = m_match.setup.players[m_match.record.plies()[plyOfCard()].seat].name;
    if (practice().phase() == Phase::Waiting)
        return {tr("Inténtalo de nuevo"), tr("Comprobando…")};
    if (!attempt)
        return {
            tr("Inténtalo de nuevo"),
            m_match.setup.humanSeats().size() == 1
                ? tr("Busca una jugada mejor que la de la partida.")
                : tr("Juegas por %1. Busca una jugada mejor que la de la partida.").arg(mover.inSentence())};
    if (practice().phase() == Phase::Refuted)
        return CoachNote::of(improvesOn(*attempt, played) ? tr("¡Mejor que antes! Pero hay otra aún mejor")
                                                          : tr("Todavía no"),
                             m_match.record.table(), *attempt, practice().attempt());
    if (practice().phase() == Phase::Asking)
        return {tr("¡Bien!"), tr("Te toca otra vez."), CoachNote::Tone::Good};
    if (played.slip && played.slip->fault == coach::Fault::LeftBoxes && practice().boxesTaken() > 0)
        return {tr("¡Muy bien!"), tr("Te llevaste %1.").arg(boxCount(practice().boxesTaken())),
                CoachNote::Tone::Good};
    return {tr("¡Muy bien!"),
            practice().winsByLess() ? tr("Así también ganas, aunque por menos de lo que se podía.")
                                    : explain(m_match.record.table(), *attempt).text,
            CoachNote::Tone::Good};
}

} // namespace puntigato
