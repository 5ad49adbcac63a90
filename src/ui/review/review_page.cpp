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
bool improvesOn(const coach::Comment& attempt, const coach::Comment& played) {
    if (played.framing.stage >= coach::Stage::Control)
        return attempt.stakes && played.stakes && attempt.stakes->after.isAbove(played.stakes->after);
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
    m_ui->setupUi(&panel());
    setControls(
        {m_ui->retry, m_ui->playOn, m_ui->better, m_ui->why, m_ui->lesson, m_ui->previous, m_ui->next});
    serve(actions.analyse, [this, &games] {
        go(AnalysisRoute{m_review.analysisAt(games, comment() ? ply() : m_match.record.ply())});
    });

    connect(&review.reviewer(), &Reviewer::changed, this, &ReviewPage::refresh);
    connect(&review, &GameReview::finished, this, [this] {
        showCard(0);
        announce(*this, joinSentences({summaryOf(m_match, m_review.review()), m_ui->note->accessibleName()}));
    });
    connect(m_ui->retry, &QPushButton::clicked, this, &ReviewPage::retry);
    connect(m_ui->playOn, &QPushButton::clicked, this,
            [this, &lobby] { go(GameRoute{lobby.playFrom(m_match.setup, referee().record())}); });
    connect(m_ui->better, &QPushButton::clicked, this, [this] {
        if (m_view == View::Better)
            showCard(m_card);
        else
            showBetter();
    });
    connect(m_ui->why, &WhyButton::detailRequested, this, &ReviewPage::refresh);
    connect(m_ui->why, &WhyButton::comparisonRequested, this, [this] {
        if (const auto pair = comparison())
            compare(m_match, ply(), *pair);
    });
    connect(m_ui->lesson, &QPushButton::clicked, this,
            [this, &lobby] { go(ExerciseRoute::to(lobby.people(), *m_review.lesson())); });
    connect(m_ui->previous, &QPushButton::clicked, this, [this] { showCard(m_card - 1); });
    connect(m_ui->next, &QPushButton::clicked, this, [this] {
        if (m_card + 1 < cardCount())
            showCard(m_card + 1);
        else
            menuActions().back->trigger();
    });
    practice().open(m_match);
}

ReviewPage::~ReviewPage() = default;

StudyPage::PageContent ReviewPage::refreshPanel() {
    const coach::Comment* played = comment();
    const QString summary =
        isDone() ? summaryOf(m_match, m_review.review()) : tr("Repasando desde el final…");
    PageContent content{tr("Repaso de la partida"),
                        played ? summary : scores(),
                        {},
                        plyOfControl() ? Chains::Shown : Chains::IfAskedFor};
    Note note{{}, summary};
    if (played) {
        note = m_view == View::Retry ? noteOfAttempt(*played) : noteOfCard(*played);
        if (m_review.review().decisive() == ply() && played->framing.stage >= coach::Stage::Control)
            content.headline = tr("Aquí se decidió la partida");
        if (m_view == View::Played)
            content.marks = Marks::of(*played, move());
        else if (m_view == View::Retry)
            content.marks = marksOfWrongMove();
        else if (played->better)
            content.marks = practice().hasPlayedOn() ? Marks{.suggested = {played->better->move}}
                                                     : Marks::of(*played->better, true);
        if (m_view != View::Played)
            content.notice = scores();
    }
    if (m_ui->note->setNote(m_ui->why->follow(note, comparison().has_value())) && !practice().hasPlayedOn())
        announce(*this, m_ui->note->accessibleName());
    showButtons();
    return content;
}

void ReviewPage::showButtons() {
    const coach::Review& review = m_review.reviewer().review();
    m_ui->progress->setVisible(!isDone());
    m_ui->progress->setRange(0, std::max(1, m_match.record.ply()));
    m_ui->progress->setValue(static_cast<int>(review.comments.size()) - review.pending);

    const bool isSolved = practice().phase() == Phase::Solved;
    const bool isLast = m_card + 1 >= cardCount();
    m_ui->retry->setVisible(comment() && (m_view != View::Retry || practice().phase() == Phase::Refuted));
    m_ui->playOn->setVisible(isSolved && !practice().position().isOver());
    m_ui->better->setVisible(comment() && !isSolved);
    m_ui->better->setText(m_view == View::Better ? tr("Ver tu jugada") : tr("Muéstramelo"));
    m_ui->lesson->setVisible(isLast && m_review.lesson());
    if (const Unit* lesson = m_review.lesson())
        m_ui->lesson->setText(tr("Aprender: %1").arg(lesson->title()));
    m_ui->previous->setVisible(m_card > 0);
    m_ui->next->setVisible(isDone());
    m_ui->next->setText(isLast ? tr("Terminar") : tr("Siguiente"));
    setRole(*m_ui->next, isSolved || !comment() ? "primary" : "");
}

void ReviewPage::retranslate() {
    m_ui->retranslateUi(&panel());
    StudyPage::retranslate();
}

void ReviewPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    const bool isNew = m_review.followSource();
    m_review.setStage(m_careers.knowledge().stage());
    if (isNew)
        practice().open(m_match);
    showCard(m_card);
    if (!isDone())
        m_review.reviewer().start();
}

void ReviewPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) // The window was only minimised.
        return;
    m_review.reviewer().close();
    showCard(m_card);
}

// The board shows the position after the card's move. It shows the position before the move if the text is
// about boxes that the move took, or about the better move.
void ReviewPage::showCard(int index) {
    m_card = std::clamp(index, 0, std::max(0, cardCount() - 1));
    m_view = View::Played;
    int plies = plyOfControl().value_or(m_match.record.ply() - 1) + 1;
    if (const coach::Comment* played = comment()) {
        const bool isBefore =
            played->framing.effect.kind == coach::Effect::Kind::Takes || played->framing.isOfBetterMove;
        plies = isBefore ? ply() : ply() + 1;
    }
    practice().show(m_match.record, plies);
    refresh();
}

// Plays out best play after the better move. A beginner is shown only the move, since the rest would puzzle
// them.
void ReviewPage::showBetter() {
    const coach::Comment* played = comment();
    if (!played || !played->better)
        return;
    m_view = View::Better;
    practice().show(m_match.record, ply());
    if (played->better->certainty == coach::Certainty::Proof &&
        played->framing.stage >= coach::Stage::Control)
        practice().playOut(played->better->move);
    refresh();
}

void ReviewPage::retry() {
    m_view = View::Retry;
    practice().show(m_match.record, ply());
    practice().pose(Practice::Goal::Turn,
                    comment()->stakes ? Practice::defaultTimeLimit : coach::Coach::hintTime);
    setFocus();
}

std::optional<int> ReviewPage::plyOfControl() const {
    const coach::Review& review = m_review.review();
    if (!isDone() || cardCount() > 0 || review.decisive() || review.comments.empty() ||
        review.comments.back().framing.stage < coach::Stage::Control)
        return std::nullopt;
    const auto settled = review.controlSettled(m_match.record);
    return settled ? std::optional(settled->ply) : std::nullopt;
}

std::optional<Comparison> ReviewPage::comparison() const {
    // During a second attempt, a comparison would give the answer away.
    return comment() && m_view != View::Retry ? Comparison::of(move(), *comment()) : std::nullopt;
}

Note ReviewPage::noteOfCard(const coach::Comment& played) const {
    const Table& table = m_match.record.table();
    if (m_view == View::Better && played.better)
        return {played.better->certainty == coach::Certainty::Proof ? tr("Mejor así") : tr("Prueba así"),
                describeBetterMove(played),
                Note::Tone::Good,
                {},
                familyOf(table.game).instruction(table, played.better->move)};
    QStringList title{tr("%1 de %2").arg(m_card + 1).arg(cardCount()), tr("jugada %1").arg(ply() + 1)};
    if (!played.isProved() && played.framing.stage == coach::Stage::Counting)
        title << tr("sin comprobar");
    if (m_match.setup.people().size() != 1)
        title << m_match.setup.players[m_match.record.plies()[ply()].seat].name.text();
    return Note::of(title.join(" · "), table, played, move());
}

Note ReviewPage::noteOfAttempt(const coach::Comment& played) const {
    const auto& attempt = practice().comment();
    const Name& mover = m_match.setup.players[m_match.record.plies()[ply()].seat].name;
    if (practice().phase() == Phase::Waiting)
        return {tr("Inténtalo de nuevo"), tr("Comprobando…")};
    if (!attempt)
        return {
            tr("Inténtalo de nuevo"),
            m_match.setup.people().size() == 1
                ? tr("Busca una jugada mejor que la de la partida.")
                : tr("Juegas por %1. Busca una jugada mejor que la de la partida.").arg(mover.inSentence())};
    if (practice().phase() == Phase::Refuted)
        return Note::of(improvesOn(*attempt, played) ? tr("¡Mejor que antes! Pero hay otra aún mejor")
                                                     : tr("Todavía no"),
                        m_match.record.table(), *attempt, practice().attempt());
    if (practice().phase() == Phase::Asking)
        return {tr("¡Bien!"), tr("Te toca otra vez."), Note::Tone::Good};
    if (played.slip && played.slip->fault == coach::Fault::LeftBoxes && practice().gain() > 0)
        return {tr("¡Muy bien!"), tr("Te llevaste %1.").arg(boxCount(practice().gain())), Note::Tone::Good};
    return {tr("¡Muy bien!"),
            practice().winsByLess() ? tr("Así también ganas, aunque por menos de lo que se podía.")
                                    : explain(m_match.record.table(), *attempt).text,
            Note::Tone::Good};
}

} // namespace puntigato
