#include "ui/course/exercise_page.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "ui/access/announce.h"
#include "ui/coach/comparison_dialog.h"
#include "ui/widgets/focus.h"
#include "ui_exercise_panel.h"

namespace puntigato {

using Kind = Exercise::Kind;
using Phase = Practice::Phase;

ExercisePage::ExercisePage(ExerciseRun& run, OpenGames& games, const Preferences& preferences,
                           const Actions& actions, QWidget* parent)
    : StudyPage(run.practice(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::ExercisePanel>()),
      m_run(run) {
    m_ui->setupUi(&panel());
    setControls({m_ui->retry, m_ui->playOn, m_ui->compare, m_ui->hint, m_ui->previous, m_ui->next});
    serve(
        actions.askHint,
        [this] {
            m_run.noteHint();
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
    connect(m_ui->next, &QPushButton::clicked, this, [this] {
        if (!m_run.next())
            commands().back->trigger();
    });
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
        announce(*this, (m_ui->feedback->isHidden() ? m_ui->task : m_ui->feedback)->text());

    m_ui->retry->setVisible(phase == Phase::Refuted);
    m_ui->playOn->setVisible(solved && !practice().position().isOver());
    m_ui->playOn->setEnabled(!practice().hasPlayedOn());
    m_ui->compare->setVisible(comparison() && (solved || m_run.mayBeHelped())); // It names the better move.
    m_ui->hint->setVisible(m_run.mayBeHelped() && !solved && phase != Phase::Refuted);
    m_ui->hint->setText(nextStepOf(tutor()));
    m_ui->previous->setEnabled(m_run.hasPrevious());
    m_ui->previous->setVisible(!exercise().source);
    m_ui->next->setVisible(!exercise().source || solved);
    m_ui->next->setText(solved || m_run.progress().isSolved(exercise()) ? tr("Siguiente") : tr("Saltar"));
    if (m_run.endsTask() && solved)
        m_ui->next->setText(tr("Terminar"));
    else if (exercise().source)
        m_ui->next->setText(tr("Otra vez"));
    setRole(*m_ui->next, solved ? "primary" : "");

    QStringList notice{titleOf(exercise().table().game), m_run.isInSet() ? exercise().grade() : QString(),
                       scores()};
    if (!rulesOf(exercise().table().game).marks.empty())
        notice << tr("Tú juegas con la %1").arg(exercise().setup().badges()[exercise().position()->turn()]);
    else if (exercise().source)
        notice << turnOf(exercise().setup().players[exercise().position()->turn()]);
    notice.removeAll(QString());
    Marks marks = tutor().hint() ? Marks::of(tutor()) : marksOfRefutation();
    if (const auto& source = exercise().source; source && phase == Phase::Asking)
        marks.highlighted = source->record.tree().annotation(MoveTree::root).highlighted;
    return {m_run.unit().title(), notice.join(" · "), marks, exercise().showsChains,
            solved && exercise().kind != Kind::Step};
}

void ExercisePage::retranslate() {
    m_ui->retranslateUi(&panel());
    referee().setPlayers(exercise().setup().players);
    StudyPage::retranslate();
}

void ExercisePage::analyse(OpenGames& games) {
    if (!m_run.document())
        return analyseExhibit(games);
    m_run.document()->board().goToPosition(0, 0);
    go(AnalysisRoute{m_run.document()});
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
    const int place = m_run.placeInRun() + 1;
    if (m_run.isInSet() && m_run.scope() == ExerciseRun::Scope::Task) // A task asks for only some of them.
        return tr("Problema %1").arg(place);
    const QString pattern = exercise().kind == Kind::Mistake ? tr("Error %1 de %2") : tr("Paso %1 de %2");
    const QString text = m_run.isInSet() ? tr("Problema %1 · nivel %2").arg(place).arg(m_run.index() + 1)
                                         : pattern.arg(m_run.index() + 1).arg(m_run.unit().exercises.size());
    return m_run.progress().isSolved(exercise()) ? tr("%1 (resuelto)").arg(text) : text;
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
            m_run.isInSet() ? tr("¡Ya tienes las 3 estrellas!") : tr("¡Lección terminada: 3 estrellas!");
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
