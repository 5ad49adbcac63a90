#include "ui/course/exercise_page.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "study/coach/wording.h"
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
    m_ui->setupUi(&panel());
    setControls({m_ui->retry, m_ui->playOn, m_ui->compare, m_ui->hint, m_ui->previous, m_ui->next});
    serve(
        actions.askHint,
        [this] {
            m_run.noteHelp();
            tutor().askForHint();
        },
        [this] { return m_run.mayHint() && tutor().step() != Tutor::Step::Move; });
    serve(
        actions.analyse, [this, &games] { analyse(games); },
        [this] { return m_run.mayBeHelped() || practice().phase() == Phase::Solved; });
    bind(m_ui->hint, actions.askHint);
    connect(&run, &ExerciseRun::posed, this, [this] { focusIfShown(*this); });
    connect(&run, &ExerciseRun::solved, this, &ExercisePage::cheer);
    connect(m_ui->retry, &QPushButton::clicked, &practice(), &Practice::takeBack);
    connect(m_ui->playOn, &QPushButton::clicked, this, [this] { practice().playOut(); });
    connect(m_ui->previous, &QPushButton::clicked, &run, &ExerciseRun::previous);
    connect(m_ui->compare, &QPushButton::clicked, this, [this] {
        const int asked =
            practice().phase() == Phase::Solved ? exercise().record.ply() : referee().record().ply();
        if (const auto pair = comparison())
            compare(referee().match(),
                    practice().phase() == Phase::Refuted ? practice().pliesBeforeAttempt() : asked, *pair);
    });
    connect(m_ui->next, &QPushButton::clicked, this, &ExercisePage::goOn);
    connect(&run, &ExerciseRun::pointerChanged, this, [this] { refresh(); });
    run.start();
}

ExercisePage::~ExercisePage() = default;

StudyPage::Frame ExercisePage::showPanel() {
    const Phase phase = practice().phase();
    const bool solved = phase == Phase::Solved;
    const bool hasNewTask = m_ui->task->setNote(
        {heading(),
         solved && exercise().kind != Kind::Step && !exercise().source ? QString() : exercise().question()});
    if (m_ui->feedback->setNote(feedback()) || hasNewTask)
        announce(*this, (m_ui->feedback->isHidden() ? m_ui->task : m_ui->feedback)->text() +
                            (m_run.hasFinishedUnit() && m_run.step() ? ' ' + describeStars(m_run.stars())
                                                                     : QString()));

    m_ui->retry->setVisible(phase == Phase::Refuted);
    m_ui->playOn->setVisible(solved && !practice().position().isOver());
    m_ui->playOn->setEnabled(!practice().hasPlayedOn());
    m_ui->compare->setVisible(comparison() && (solved || m_run.mayBeHelped())); // It names the better move.
    m_ui->hint->setVisible(m_run.mayBeHelped() && !solved && phase != Phase::Refuted);
    m_ui->hint->setText(nextStepOf(tutor()));
    m_ui->previous->setVisible(m_run.hasPrevious());
    m_ui->meter->follow(m_run);
    m_ui->meter->setVisible(!exercise().source && !tutor().hint()); // A small window has no room for both.
    m_ui->next->setVisible(!exercise().source || solved);
    m_ui->next->setText(solved || m_run.progress().isSolved(exercise()) ? tr("Siguiente") : tr("Saltar"));
    if (m_run.isAtEnd() && solved)
        m_ui->next->setText(m_run.scope() == ExerciseRun::Scope::Course && m_run.step() ? tr("Seguir")
                                                                                        : tr("Terminar"));
    else if (exercise().source)
        m_ui->next->setText(tr("Otra vez"));
    setRole(*m_ui->next, solved ? "primary" : "");

    QStringList notice{titleOf(exercise().table().game), scores()};
    if (!rulesOf(exercise().table().game).marks.empty())
        notice << tr("Tú juegas con la %1").arg(exercise().setup().badges()[exercise().position()->turn()]);
    else if (exercise().source)
        notice << turnOf(exercise().setup().players[exercise().position()->turn()]);
    notice.removeAll(QString());
    Marks marks = tutor().hint() ? Marks::of(tutor()) : marksOfRefutation();
    if (const auto& source = exercise().source; source && phase == Phase::Asking)
        marks.highlighted = source->record.tree().annotation(MoveTree::root).highlighted;
    if (isPointing() && !tutor().hint())
        marks.places = m_run.pointer();
    const bool isRound = m_run.isInSet() && m_run.step();
    return {isRound ? m_run.step()->chapter->title() : m_run.unit().title(), notice.join(" · "), marks,
            exercise().showsChains, solved && exercise().kind != Kind::Step};
}

void ExercisePage::retranslate() {
    m_ui->retranslateUi(&panel());
    referee().setPlayers(m_run.setup().players);
    StudyPage::retranslate();
}

void ExercisePage::analyse(OpenGames& games) {
    m_run.noteHelp();
    if (!m_run.document())
        return analyseExhibit(games);
    m_run.document()->board().goToPosition(0, 0);
    go(AnalysisRoute{m_run.document()});
}

void ExercisePage::goOn() {
    if (m_run.next())
        return;
    const Step* done = m_run.scope() == ExerciseRun::Scope::Course ? m_run.step() : nullptr;
    if (const Step* following = done ? m_careers.knowledge().after(*done) : nullptr;
        following && following != done)
        go(routeTo(*following, m_lobby));
    else
        commands().back->trigger();
}

// The rival's last line would draw the eye away from there.
BoardState ExercisePage::boardState() const {
    BoardState state = StudyPage::boardState();
    if (exercise().kind == Kind::Step && m_run.index() == 0 &&
        referee().record().ply() == exercise().record.ply())
        state.lastTurn.clear();
    return state;
}

// The coach names moves when it corrects one, or says why a hard puzzle's is best.
bool ExercisePage::wantsCoordinates() const {
    const Phase phase = practice().phase();
    return BoardPage::wantsCoordinates() || exercise().source || phase == Phase::Refuted ||
           (phase == Phase::Solved && exercise().kind != Kind::Step &&
            exercise().goal != Practice::Goal::Move);
}

bool ExercisePage::isPointing() const {
    return practice().phase() == Phase::Asking && referee().record().ply() == exercise().record.ply();
}

void ExercisePage::cheer() {
    constexpr int stars = 14;
    if (m_run.hasFinishedUnit())
        return celebrate();
    emit sounded(Sound::Box);
    sparkle(stars);
}

QString ExercisePage::heading() const {
    if (exercise().source)
        return tr("Pregunta");
    if (m_run.isInSet()) {
        const auto done = m_run.marks().size() - (practice().phase() == Phase::Solved ? 1 : 0);
        return tr("Problema %1 de %2")
            .arg(std::clamp<qsizetype>(done + 1, 1, m_run.goal()))
            .arg(m_run.goal());
    }
    const QString pattern = exercise().kind == Kind::Mistake ? tr("Error %1 de %2") : tr("Paso %1 de %2");
    return pattern.arg(m_run.index() + 1).arg(m_run.unit().exercises.size());
}

std::optional<Comparison> ExercisePage::comparison() const {
    if (const auto& comment = practice().comment(); comment && practice().phase() == Phase::Refuted)
        return Comparison::of(practice().attempt(), *comment);
    const auto& right = m_run.firstRightMove();
    return right && practice().phase() == Phase::Solved ? Comparison::of(right->move, right->comment)
                                                        : Comparison::of(tutor());
}

// The idea is named only now, and is that of the learner's own move.
QString ExercisePage::moral() const {
    const auto& right = m_run.firstRightMove();
    if (exercise().kind == Kind::Step || !right)
        return exercise().moral();
    const coach::Comment& comment = right->comment;
    if (const auto& source = exercise().source) {
        const auto node = source->record.tree().find(MoveTree::root, right->move);
        const QString authors =
            node ? QString::fromStdString(source->record.tree().annotation(*node).comment) : QString();
        if (!authors.isEmpty() || !comment.stakes)
            return authors;
    }
    QStringList sentences{explain(exercise().table(), comment)};
    if (comment.stakes && exercise().goal != Practice::Goal::Move)
        sentences << prospectOf(exercise().table(), comment.stakes->after);
    sentences << whyOf(exercise().table(), comment.reason); // Last, as it ends on another move.
    return sentences.join(' ');
}

Note ExercisePage::feedback() const {
    const auto& comment = practice().comment();
    if (tutor().step() != Tutor::Step::Nothing)
        return Note::of(tutor(), exercise().countsChains() ? Note::Aim::Told : Note::Aim::LeftOut);
    if (!comment)
        return {};
    switch (practice().phase()) {
    case Phase::Refuted:
        if (!comment->slip)
            return {tr("Todavía no"), tr("No es la jugada que pide el ejercicio."), Note::Tone::Bad};
        return {tr("Mira lo que pasa"),
                exercise().goal == Practice::Goal::Move && !exercise().source
                    ? explain(*comment->slip)
                    : explain(exercise().table(), *comment),
                Note::Tone::Bad};
    case Phase::Solved: {
        const QString finished =
            exercise().kind == Kind::Step ? tr("¡Lección terminada!") : tr("¡Terminaste!");
        return {m_run.hasFinishedUnit() ? finished : tr("¡Muy bien!"), moral(), Note::Tone::Good};
    }
    case Phase::Waiting: return {tr("¡Bien!"), tr("Ahora juega tu rival."), Note::Tone::Good};
    default:
        return {tr("¡Bien!"),
                practice().hasPlayedOn() ? tr("Te toca. Sigue jugando hasta el final.")
                                         : tr("Te toca otra vez."),
                Note::Tone::Good};
    }
}

} // namespace puntigato
