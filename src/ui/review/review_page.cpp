#include "ui/review/review_page.h"

#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "ui/access/announce.h"
#include "ui/coach/comparison_dialog.h"
#include "ui/review/moment_button.h"
#include "ui/review/outlook_graph.h"
#include "ui_lesson_strip.h"
#include "ui_review_panel.h"

#include <QHideEvent>

namespace puntigato {

using Phase = Practice::Phase;
using State = Reviewer::State;

ReviewPage::ReviewPage(GameReview& review, OpenGames& games, People& people, const Preferences& preferences,
                       const Actions& actions, QWidget* parent)
    : StudyPage(review.practice(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::ReviewPanel>()),
      m_strip(std::make_unique<Ui::LessonStrip>()),
      m_stripFrame(new QFrame(this)),
      m_graph(new OutlookGraph(this)),
      m_review(review),
      m_match(review.match()),
      m_reviewer(review.reviewer()),
      m_chosen(review.chosen()) {
    m_ui->setupUi(&panel());
    m_strip->setupUi(m_stripFrame);
    m_graph->setObjectName("graph");
    addUnderBoard(*m_graph);
    addUnderBoard(*m_stripFrame);
    m_ui->moveList->follow(m_chosen, actions);
    for (int index = 0; std::cmp_less_equal(index, coach::Review::mostMoments); ++index) {
        auto* button = new MomentButton(&panel());
        m_ui->moments->addWidget(button, index / 2, index % 2);
        m_ui->moments->setColumnStretch(index % 2, 1);
        m_moments << button;
        connect(button, &QPushButton::clicked, this, [this, button] { choose(button->ply()); });
    }
    setControls(QWidgetList{m_graph, m_ui->think} + QWidgetList(m_moments.begin(), m_moments.end()) +
                m_ui->moveList->findChildren<QWidget*>(Qt::FindDirectChildrenOnly) +
                QWidgetList{m_ui->better, m_ui->compare, m_ui->retry, m_strip->lesson});
    serveSteps();
    serve(actions.analyse, [this, &games] { analyse(games); });
    connect(m_graph, &QAbstractSlider::valueChanged, &m_chosen, &Cursor::lookAt);
    connect(&m_chosen, &Cursor::looked, this, &ReviewPage::showPlayed);
    connect(&m_reviewer, &Reviewer::changed, this, &ReviewPage::refresh);
    connect(&review, &GameReview::finished, this, &ReviewPage::finish);
    connect(m_ui->think, &QPushButton::clicked, this, &ReviewPage::think);
    connect(m_ui->better, &QPushButton::clicked, this,
            [this] { m_view == View::Better ? showPlayed() : showBetter(); });
    connect(m_ui->compare, &QPushButton::clicked, this, [this] {
        if (const auto pair = comparison())
            compare(m_match, ply(), *pair);
    });
    connect(m_ui->retry, &QPushButton::clicked, this, &ReviewPage::retry);
    connect(m_strip->lesson, &QPushButton::clicked, this,
            [this, &people] { go(ExerciseRoute::to(people, *m_review.lesson())); });
    showMatch();
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::showMatch() {
    const QSignalBlocker quiet(m_graph);
    m_view = View::Played;
    m_resumesOnShow = true;
    m_graph->follow(m_match, m_reviewer.review());
    m_chosen.referee().setPace(preferences().pace());
    practice().open(m_match);
    showPlayed();
}

void ReviewPage::analyse(OpenGames& games) {
    go(AnalysisRoute{m_review.analysisAt(games, m_view == View::Played ? m_chosen.ply() : ply())});
}

StudyPage::Frame ReviewPage::showPanel() {
    const Table& table = m_match.record.table();
    const coach::Comment* played = comment();
    Note note{tr("Elige una jugada"), tr("Toca la gráfica o un momento clave.")};
    Marks marks;
    if (m_view == View::Retry) {
        note = noteOfAttempt();
        marks = marksOfRefutation();
    } else if (m_view == View::Better && played && played->better) {
        note = {tr("En lugar de la %1").arg(describe(table, m_match.record.plies()[ply()].move)),
                betterOf(table, *played), Note::Tone::Good};
        if (played->stakes && !m_match.record.positionAfter(ply())->after(played->better->move)->isOver())
            note.body += ' ' + prospectOf(table, played->stakes->before);
        marks = practice().hasPlayedOn() ? Marks{.suggested = {played->better->move}}
                                         : Marks::of(*played->better, true);
    } else if (played) {
        note = {headingOf(m_match, ply()), titleOf(*played) + ". " + explain(m_match, ply(), *played),
                played->slip ? Note::Tone::Bad : Note::Tone::Plain};
        marks = played->slip ? Marks::of(*played->slip, m_match.record.plies()[ply()].move) : Marks();
    }
    if (m_view != View::Played)
        note.body = QString(note.body + '\n' + scores()).trimmed();
    if (m_ui->note->setNote(note) && !practice().hasPlayedOn())
        announce(*this, m_ui->note->text());

    const bool hasBetter = played && played->better;
    // A second try is judged with no look at its chances.
    m_ui->retry->setVisible(hasBetter && !(played->slip && played->slip->chanceMissed));
    m_ui->better->setVisible(hasBetter);
    m_ui->better->setText(m_view == View::Better ? tr("Ver la jugada") : tr("Ver una mejor"));
    m_ui->compare->setVisible(comparison().has_value());
    m_graph->setAccessibleName(tr("Gráfica de la partida"));
    m_graph->setAccessibleDescription(m_graph->caption());
    m_graph->update();
    showProgress();
    showMoments();
    showLesson();

    QString notice = m_reviewer.state() == State::Running ? tr("Repasando desde el final…")
                                                          : tr("El repaso está a medias.");
    if (m_reviewer.state() == State::Done || m_reviewer.state() == State::Deepening)
        notice = summaryOf(m_match, m_reviewer.review());
    return {tr("Repaso de la partida"), notice, marks};
}

void ReviewPage::retranslate() {
    m_ui->retranslateUi(&panel());
    m_strip->retranslateUi(m_stripFrame);
    StudyPage::retranslate();
}

void ReviewPage::showEvent(QShowEvent* event) {
    if (event->spontaneous())
        return;
    if (m_review.followSource())
        showMatch();
    if (std::exchange(m_resumesOnShow, false))
        m_reviewer.start();
}

void ReviewPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) // Only minimised.
        return;
    m_resumesOnShow |= m_reviewer.state() == State::Running;
    m_reviewer.close();
    showPlayed();
}

// In a low window the graph is the way through the game, and the list keeps only its buttons.
void ReviewPage::resizeEvent(QResizeEvent* /*event*/) {
    constexpr int linesForAll = 36;
    m_ui->moveList->setRowsShown(height() >= linesForAll * panel().fontMetrics().height());
}

void ReviewPage::serveSteps() {
    const auto canLookBack = [this] { return m_chosen.canLookBack(); };
    const auto canLookOn = [this] { return m_chosen.isLookingBack(); };
    serve(commands().lookAtFirst, [this] { m_chosen.lookAt(0); }, canLookBack);
    serve(commands().lookBack, [this] { m_chosen.lookAt(m_chosen.ply() - 1); }, canLookBack);
    serve(commands().lookOn, [this] { m_chosen.lookAt(m_chosen.ply() + 1); }, canLookOn);
    serve(commands().lookAtLast, [this] { m_chosen.lookAtLast(); }, canLookOn);
}

void ReviewPage::think() {
    switch (m_reviewer.state()) {
    case State::Stopped: return m_reviewer.start();
    case State::Done: return m_reviewer.deepen();
    default: return m_reviewer.stop();
    }
}

void ReviewPage::finish() {
    if (const std::vector<int> moments = m_review.moments();
        !moments.empty() && !m_chosen.isLookingBack() && m_view == View::Played)
        choose(moments.front());
    refresh();
    announce(*this, summaryOf(m_match, m_reviewer.review()) + ' ' + m_ui->note->text());
}

void ReviewPage::choose(int ply) {
    m_chosen.lookAt(ply + 1);
    showPlayed();
}

void ReviewPage::showPlayed() {
    const QSignalBlocker quiet(m_graph);
    m_graph->setValue(m_chosen.ply());
    m_view = View::Played;
    practice().show(m_match.record, m_chosen.ply());
}

void ReviewPage::showBetter() {
    const coach::Comment* played = comment();
    if (!played || !played->better)
        return;
    m_view = View::Better;
    practice().show(m_match.record, ply());
    practice().playOut(played->better->move);
}

void ReviewPage::retry() {
    m_view = View::Retry;
    const bool isProved = comment() && comment()->stakes;
    practice().show(m_match.record, ply());
    practice().pose(Practice::Goal::Turn, isProved ? Practice::usualPatience : coach::Coach::hintTime);
    setFocus();
}

void ReviewPage::showProgress() {
    const coach::Review& review = m_reviewer.review();
    const State state = m_reviewer.state();
    const auto plies = static_cast<int>(review.comments.size());
    m_ui->progressRow->setVisible(state != State::Done || m_reviewer.canDeepen());
    m_ui->progress->setVisible(state == State::Running);
    m_ui->progress->setRange(0, std::max(1, m_graph->maximum()));
    m_ui->progress->setValue(plies - review.pending);
    m_ui->proved->setVisible(state != State::Running);
    const QString proved = state == State::Deepening
                               ? tr("Mirando la jugada %1…").arg(review.unproved())
                               : tr("Comprobado desde la %1").arg(review.unproved() + 1);
    m_ui->proved->setText(state != State::Deepening && review.unproved() == plies ? tr("Nada comprobado")
                                                                                  : proved);
    const QString goOn = state == State::Done ? tr("Pensar más") : tr("Seguir");
    m_ui->think->setText(state == State::Running || state == State::Deepening ? tr("Detener") : goOn);
}

void ReviewPage::showMoments() {
    const coach::Review& review = m_reviewer.review();
    const std::vector<int> plies = m_review.moments();
    m_ui->momentsTitle->setVisible(!plies.empty());
    for (int index = 0; index < m_moments.size(); ++index) {
        MomentButton& button = *m_moments[index];
        button.setVisible(index < std::ssize(plies));
        if (index >= std::ssize(plies))
            continue;
        button.follow(m_match, plies[index], review.comments[plies[index]]);
        button.setChecked(plies[index] == ply());
    }
}

void ReviewPage::showLesson() {
    const Unit* lesson = m_review.lesson();
    m_stripFrame->setVisible(lesson != nullptr);
    if (!lesson)
        return;
    m_strip->rule->setText(tr("Para aprender: %1").arg(lesson->rule()));
    m_strip->lesson->setAccessibleDescription(lesson->title() + ". " + lesson->rule());
}

std::optional<Comparison> ReviewPage::comparison() const {
    if (m_view == View::Retry)
        return std::nullopt; // It would give the answer away.
    return comment() ? Comparison::of(m_match.record.plies()[ply()].move, *comment()) : std::nullopt;
}

Note ReviewPage::noteOfAttempt() const {
    const auto& attempt = practice().comment();
    const Name& mover = m_match.setup.players[m_match.record.plies()[ply()].seat].name;
    if (practice().phase() == Phase::Waiting)
        return {tr("Inténtalo de nuevo"), tr("Comprobando…")};
    if (!attempt)
        return {
            tr("Inténtalo de nuevo"),
            mover.isYou()
                ? tr("Busca una jugada mejor que la de la partida.")
                : tr("Juegas por %1. Busca una jugada mejor que la de la partida.").arg(mover.inSentence())};
    if (attempt->slip)
        return {tr("Todavía no"), explain(m_match.record.table(), *attempt), Note::Tone::Bad};
    if (practice().phase() == Phase::Asking)
        return {tr("¡Bien!"), tr("Te toca otra vez."), Note::Tone::Good};
    if (!attempt->stakes)
        return {tr("¡Bien!"), tr("No le veo ningún fallo, aunque no puedo comprobar que sea la mejor."),
                Note::Tone::Good};
    Note note{tr("¡Muy bien!"), tr("No hay una jugada mejor."), Note::Tone::Good};
    if (!practice().position().isOver())
        note.body += ' ' + prospectOf(m_match.record.table(), attempt->stakes->after);
    return note;
}

} // namespace puntigato
