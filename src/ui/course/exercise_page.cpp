#include "ui/course/exercise_page.h"

#include "model/coach/wording.h"
#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "ui/access/announce.h"
#include "ui_exercise_panel.h"

namespace puntigato {

using Phase = Practice::Phase;

ExercisePage::ExercisePage(People& people, Practice& practice, const Preferences& preferences,
                           const Actions& actions, QWidget* parent)
    : StudyPage(practice, preferences, actions, parent),
      m_ui(std::make_unique<Ui::ExercisePanel>()),
      m_people(people) {
    m_ui->setupUi(&panel());
    setControls({m_ui->retry, m_ui->playOn, m_ui->hint, m_ui->previous, m_ui->next});
    serve(
        actions.askHint,
        [&] {
            practice.takeBack();
            tutor().askForHint();
        },
        [&] { return tutor().step() != Tutor::Step::Move && practice.phase() != Phase::Solved; });
    bind(m_ui->hint, actions.askHint);
    connect(&practice, &Practice::solved, this, &ExercisePage::noteSolved);
    connect(m_ui->retry, &QPushButton::clicked, &practice, &Practice::takeBack);
    connect(m_ui->playOn, &QPushButton::clicked, this, [&practice] { practice.playOut(); });
    connect(m_ui->previous, &QPushButton::clicked, this, [this] { pose(m_index - 1); });
    connect(m_ui->next, &QPushButton::clicked, this, &ExercisePage::goOn);
}

ExercisePage::~ExercisePage() = default;

void ExercisePage::open(const Unit& unit) {
    m_unit = &unit;
    pose(m_people.progress().nextIn(unit));
}

StudyPage::Frame ExercisePage::showPanel() {
    const Phase phase = practice().phase();
    const bool isLesson = m_unit->kind == Unit::Kind::Lesson;
    const bool solved = phase == Phase::Solved;
    const QString place = (isLesson ? tr("Paso %1 de %2") : tr("Problema %1 de %2"))
                              .arg(m_index + 1)
                              .arg(m_unit->exercises.size());
    const bool hasNewTask = m_ui->task->setNote(
        {m_people.progress().isSolved(exercise()) ? tr("%1 (resuelto)").arg(place) : place,
         exercise().question()});
    if (m_ui->feedback->setNote(feedback()) || hasNewTask)
        announce(*this, (m_ui->feedback->isHidden() ? m_ui->task : m_ui->feedback)->text());

    m_ui->retry->setVisible(phase == Phase::Refuted);
    m_ui->playOn->setVisible(solved && !practice().position().isOver());
    m_ui->playOn->setEnabled(!practice().hasPlayedOn());
    m_ui->hint->setVisible(!solved && phase != Phase::Refuted);
    m_ui->hint->setText(nextStepOf(tutor()));
    m_ui->previous->setEnabled(m_index > 0);
    m_ui->next->setText(solved || m_people.progress().isSolved(exercise()) ? tr("Siguiente") : tr("Saltar"));
    setRole(*m_ui->next, solved ? "primary" : "");

    QStringList notice{titleOf(m_unit->game), isLesson ? QString() : exercise().grade(), scores()};
    if (!rulesOf(m_unit->game).marks.empty())
        notice << tr("Tú juegas con la %1").arg(exercise().setup().badges().first());
    notice.removeAll(QString());
    return {m_unit->title(), notice.join(" · "), tr("Volver a la lista"),
            tutor().hint() ? Marks::of(tutor()) : marksOfRefutation(), exercise().showsChains};
}

void ExercisePage::retranslate() {
    m_ui->retranslateUi(&panel());
    referee().setPlayers(exercise().setup().players);
    StudyPage::retranslate();
}

void ExercisePage::pose(int index) {
    m_index = index;
    m_finishedUnit = false;
    practice().open(exercise().match());
    practice().pose(exercise().goal);
    setFocus();
}

void ExercisePage::noteSolved() {
    constexpr int stars = 14;
    const bool wasFinished = isFinished();
    m_people.progress().markSolved(exercise());
    m_finishedUnit = isFinished() && (!wasFinished || isLast());
    if (m_finishedUnit)
        return celebrate();
    emit sounded(Sound::Box);
    sparkle(stars);
}

void ExercisePage::goOn() {
    if (!isLast())
        pose(m_index + 1);
    else if (const Unit* next = unitAfter(*m_unit))
        open(*next);
    else
        emit backRequested();
}

Note ExercisePage::feedback() const {
    const auto& comment = practice().comment();
    if (tutor().step() != Tutor::Step::Nothing)
        return Note::of(tutor());
    if (!comment)
        return {};
    switch (practice().phase()) {
    case Phase::Refuted:
        return {tr("Mira lo que pasa"), explain(exercise().table(), *comment), Note::Tone::Bad};
    case Phase::Solved: {
        const QString finished = m_unit->kind == Unit::Kind::Lesson ? tr("¡Lección terminada: 3 estrellas!")
                                                                    : tr("¡Todos resueltos: 3 estrellas!");
        return {m_finishedUnit ? finished : tr("¡Muy bien!"),
                QString(exercise().moral() + '\n' + m_people.progress().trouble()).trimmed(),
                Note::Tone::Good};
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
