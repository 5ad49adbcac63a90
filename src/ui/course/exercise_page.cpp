#include "ui/course/exercise_page.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/coach/comparison_dialog.h"
#include "ui/page/step_route.h"
#include "ui/widgets/focus.h"
#include "ui_exercise_panel.h"

namespace puntigato {

using Kind = Exercise::Kind;
using Phase = Practice::Phase;

ExercisePage::ExercisePage(ExerciseRun& run, OpenGames& games, Lobby& lobby, const Careers& careers,
                           const Preferences& preferences, const Actions& actions, QWidget* parent)
    : StudyPage(run.practice(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::ExercisePanel>()),
      m_run(run),
      m_lobby(lobby),
      m_careers(careers) {
    m_ui->setupUi(&sidePanel());
    setPanelTabOrder({m_ui->retry, m_ui->playOn, m_ui->why, m_ui->hint, m_ui->previous, m_ui->next});
    bindAction(
        actions.askHint,
        [this] {
            m_run.noteHelp();
            tutor().askForHint();
        },
        [this] { return m_run.mayHint() && tutor().step() != Tutor::Step::Move; });
    bindAction(
        actions.analyse, [this, &games] { openAnalysis(games); },
        [this] { return m_run.teacherAllowsHints() || practice().phase() == Phase::Solved; });
    bindButton(m_ui->hint, actions.askHint);
    connect(&lobby.people(), &People::barredChanged, this, &ExercisePage::refresh);
    connect(&run, &ExerciseRun::posed, this, [this] { focusIfShown(*this); });
    connect(&run, &ExerciseRun::solved, this, &ExercisePage::celebrateSolution);
    connect(m_ui->retry, &QPushButton::clicked, &practice(), &Practice::takeBack);
    connect(m_ui->playOn, &QPushButton::clicked, this, [this] { practice().playOut(); });
    connect(m_ui->previous, &QPushButton::clicked, &run, &ExerciseRun::previous);
    connect(m_ui->why, &WhyButton::detailRequested, this, [this] { refresh(); });
    connect(m_ui->why, &WhyButton::comparisonRequested, this, [this] {
        const int asked =
            practice().phase() == Phase::Solved ? exercise().record.ply() : referee().record().ply();
        if (const auto pair = comparison())
            openComparison(referee().match(),
                           practice().phase() == Phase::Refuted ? practice().pliesBeforeAttempt() : asked,
                           *pair);
    });
    connect(m_ui->next, &QPushButton::clicked, this, &ExercisePage::goToNextExercise);
    connect(&run, &ExerciseRun::introHintChanged, this, [this] { refresh(); });
    tutor().setListener([&run] { return run.stage(); }, Tutor::HintSource::Coach);
    run.start(careers.knowledge().stage());
}

ExercisePage::~ExercisePage() = default;

StudyPage::PageContent ExercisePage::refreshPanel() {
    const Phase phase = practice().phase();
    const bool solved = phase == Phase::Solved;
    // Comparing two moves reveals the better one. So the comparison is offered only after the exercise is
    // solved, or if the teacher allows hints.
    const CoachNote said =
        m_ui->why->updateForNote(feedbackNote(), comparison() && (solved || m_run.teacherAllowsHints()));
    const bool hidesQuestion = m_ui->why->isDetailShown() || (solved && !exercise().source);
    const bool hasNewTask =
        m_ui->task->setNote({heading(), hidesQuestion ? QString() : exercise().question()});
    if (m_ui->feedback->setNote(said) || hasNewTask)
        announce(*this, (m_ui->feedback->isHidden() ? m_ui->task : m_ui->feedback)->accessibleName() +
                            (m_run.hasFinishedUnit() && m_run.step() ? ' ' + describeStars(m_run.stars())
                                                                     : QString()));

    refreshButtons();

    QStringList notice{titleOf(exercise().table().game), scoresText()};
    if (!rulesOf(exercise().table().game).marks.empty())
        notice << tr("Tú juegas con la %1").arg(exercise().setup().badges()[exercise().position()->turn()]);
    else if (exercise().source)
        notice << describeWhoseTurn(exercise().setup().players[exercise().position()->turn()]);
    notice.removeAll(QString());
    BoardMarks marks = tutor().hint() ? BoardMarks::of(tutor()) : marksOfWrongMove();
    if (const auto& source = exercise().source; source && phase == Phase::Asking)
        marks.highlighted = source->record.tree().annotation(MoveTree::root).highlighted;
    if (const auto& introHint = m_run.introHint(); introHint && mayMarkWhereToLook() && !tutor().hint()) {
        marks.places = introHint->reason.places;
        // When the hint is to take a box, the line to draw is marked too. Otherwise a child would click the
        // box itself, and not its free side.
        if (introHint->reason.idea == coach::Idea::TakeBox)
            marks.suggested = {introHint->move};
    }
    const bool isRound = m_run.isPuzzleSet() && m_run.step();
    // Marking the chains and safe lines would give away the answer to a puzzle, and the learner would earn
    // stars without solving it.
    const ChainMarking unlessShown = solved || (exercise().kind == Kind::Step && m_run.teacherAllowsHints())
                                         ? ChainMarking::AsUserPrefers
                                         : ChainMarking::Hidden;
    return {isRound ? m_run.step()->chapter->title() : m_run.unit().title(), notice.join(" · "), marks,
            exercise().showsChains ? ChainMarking::Shown : unlessShown,
            solved && exercise().kind != Kind::Step};
}

void ExercisePage::refreshButtons() {
    const Phase phase = practice().phase();
    const bool solved = phase == Phase::Solved;
    m_ui->retry->setVisible(phase == Phase::Refuted);
    m_ui->playOn->setVisible(solved && !practice().position().isOver());
    m_ui->playOn->setEnabled(!practice().hasPlayedOn());
    m_ui->hint->setVisible(m_run.teacherAllowsHints() && !solved && phase != Phase::Refuted &&
                           m_ui->why->isHidden());
    m_ui->hint->setText(hintButtonText(tutor()));
    m_ui->previous->setVisible(m_run.hasPrevious());
    m_ui->meter->updateFrom(m_run);
    // A small window has no room for both the progress meter and a hint.
    m_ui->meter->setVisible(!exercise().source && !tutor().hint());
    m_ui->next->setVisible(!exercise().source || solved);
    m_ui->next->setText(solved || m_run.progress().isSolved(exercise()) ? tr("Siguiente") : tr("Saltar"));
    if (m_run.isAtEnd() && solved)
        m_ui->next->setText(m_run.scope() == ExerciseRun::Scope::Course && m_run.step() ? tr("Seguir")
                                                                                        : tr("Terminar"));
    else if (exercise().source)
        m_ui->next->setText(tr("Otra vez"));
    setStyleRole(*m_ui->next, solved ? "primary" : "");
}

void ExercisePage::retranslate() {
    m_ui->retranslateUi(&sidePanel());
    referee().setPlayers(m_run.setup().players);
    StudyPage::retranslate();
}

void ExercisePage::openAnalysis(OpenGames& games) {
    m_run.noteHelp();
    if (!m_run.document()) {
        openExhibitInAnalysis(games);
        return;
    }
    m_run.document()->board().goToPosition(0, 0);
    navigateTo(AnalysisRoute{m_run.document()});
}

void ExercisePage::goToNextExercise() {
    if (m_run.next())
        return;
    const Step* done = m_run.scope() == ExerciseRun::Scope::Course ? m_run.step() : nullptr;
    if (const Step* following = done ? m_careers.knowledge().after(*done) : nullptr;
        following && following != done)
        navigateTo(startStepAndGetRoute(*following, m_lobby));
    else
        menuActions().back->trigger();
}

// At the start of a lesson the rival's last line is not highlighted, since it would draw the eye away from
// the places that the lesson points at.
BoardState ExercisePage::boardState() const {
    BoardState state = StudyPage::boardState();
    if (exercise().kind == Kind::Step && m_run.index() == 0 &&
        referee().record().ply() == exercise().record.ply())
        state.lastTurn.clear();
    return state;
}

// An exercise that a user made on the analysis board (it has a `source`) always shows coordinates, since its
// text may use them to name lines.
bool ExercisePage::wantsCoordinates() const {
    return BoardPage::wantsCoordinates() || exercise().source;
}

bool ExercisePage::mayMarkWhereToLook() const {
    return practice().phase() == Phase::Asking && referee().record().ply() == exercise().record.ply();
}

void ExercisePage::celebrateSolution() {
    constexpr int flyingStarCount = 14;
    if (m_run.hasFinishedUnit()) {
        celebrate();
        return;
    }
    emit soundRequested(Sound::Box);
    throwStarsFromLastMove(flyingStarCount);
}

QString ExercisePage::heading() const {
    if (exercise().source)
        return tr("Pregunta");
    if (m_run.isPuzzleSet()) {
        const auto done = m_run.marks().size() - (practice().phase() == Phase::Solved ? 1 : 0);
        return tr("Problema %1 de %2")
            .arg(std::clamp<qsizetype>(done + 1, 1, m_run.goal()))
            .arg(m_run.goal());
    }
    const QString pattern = exercise().kind == Kind::Mistake ? tr("Error %1 de %2") : tr("Paso %1 de %2");
    return pattern.arg(m_run.index() + 1).arg(m_run.unit().exercises.size());
}

std::optional<MoveComparison> ExercisePage::comparison() const {
    if (const auto& comment = practice().comment(); comment && practice().phase() == Phase::Refuted)
        return MoveComparison::of(practice().attempt(), *comment);
    const auto& right = m_run.firstRightMove();
    return right && practice().phase() == Phase::Solved ? MoveComparison::of(right->move, right->comment)
                                                        : MoveComparison::of(tutor());
}

QString ExercisePage::authorsCommentOn(Move move) const {
    const auto& source = exercise().source;
    const auto node = source ? source->record.tree().find(MoveTree::root, move) : std::nullopt;
    return node ? QString::fromStdString(source->record.tree().annotation(*node).comment) : QString();
}

// The idea of the solution is not explained until the exercise is solved. There may be several right moves,
// so the note explains the one that the learner played.
CoachNote ExercisePage::praiseNote() const {
    const QString finished = exercise().kind == Kind::Step ? tr("¡Lección terminada!") : tr("¡Terminaste!");
    CoachNote note{m_run.hasFinishedUnit() ? finished : tr("¡Muy bien!"), exercise().translatedPraise(),
                   CoachNote::Tone::Good};
    const auto& right = m_run.firstRightMove();
    if (exercise().kind == Kind::Step || !right)
        return note;
    note.body = authorsCommentOn(right->move);
    if (practice().winsByLess())
        note.body = tr("Así también ganas, aunque por menos de lo que se podía.");
    else if (note.body.isEmpty() && right->comment.reason.idea == coach::Idea::TakeBox)
        note.body = tr("Te llevaste %1.").arg(boxCount(m_run.boxesTaken()));
    else if (note.body.isEmpty() && right->comment.isProved())
        note.body = explain(exercise().table(), right->comment).text;
    return note;
}

CoachNote ExercisePage::correctionNote(const coach::MoveComment& comment) const {
    CoachNote note =
        comment.slip
            ? CoachNote::of(tr("Mira lo que pasa"), exercise().table(), comment, practice().attempt())
            : CoachNote{tr("Todavía no"), tr("No es la jugada que pide el ejercicio."), CoachNote::Tone::Bad};
    if (const QString authors = authorsCommentOn(practice().attempt()); !authors.isEmpty()) {
        if (comment.slip)
            note.detail = joinSentences({note.body, note.detail});
        note.body = authors;
    }
    return note;
}

CoachNote ExercisePage::feedbackNote() const {
    const auto& comment = practice().comment();
    if (tutor().step() != Tutor::Step::Nothing)
        return CoachNote::of(tutor());
    if (!comment)
        return {};
    switch (practice().phase()) {
    case Phase::Refuted: return correctionNote(*comment);
    case Phase::Solved: {
        CoachNote note = praiseNote();
        if (m_run.hasFinishedUnit() && m_run.step() && m_run.stars() < maxStars)
            note.body = joinSentences(
                {note.body,
                 tr("Si repites este paso del camino sin fallos ni pistas, tendrás 3 estrellas.")});
        return note;
    }
    case Phase::Waiting: return {tr("¡Bien!"), tr("Ahora juega tu rival."), CoachNote::Tone::Good};
    default:
        return {tr("¡Bien!"),
                practice().hasPlayedOn() ? tr("Te toca. Sigue jugando hasta el final.")
                                         : tr("Te toca otra vez."),
                CoachNote::Tone::Good};
    }
}

} // namespace puntigato
