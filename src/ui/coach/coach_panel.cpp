#include "ui/coach/coach_panel.h"

#include "engine/coach/tactics.h"
#include "model/coach/wording.h"
#include "ui/access/announce.h"
#include "ui/board/board_view.h"
#include "ui_coach_panel.h"

namespace puntigato {

CoachPanel::CoachPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CoachPanel>()) {
    m_ui->setupUi(this);
}

CoachPanel::~CoachPanel() = default;

void CoachPanel::follow(Referee& referee, Preferences& preferences, BoardView& board) {
    m_referee = &referee;
    m_preferences = &preferences;
    m_board = &board;
    connect(&referee, &Referee::gameStarted, this, [this] { m_coach = std::make_shared<coach::Coach>(); });
    connect(&referee, &Referee::positionChanged, this, [this] {
        m_warning.reset();
        m_hinter.drop();
        refresh();
    });
    connect(&preferences, &Preferences::changed, this, &CoachPanel::refresh);
    connect(&m_hinter, &Hinter::changed, this, &CoachPanel::refresh);
    connect(m_ui->hint, &QPushButton::clicked, this, &CoachPanel::askForHint);
    connect(m_ui->chains, &QPushButton::clicked, this,
            [this](bool on) { m_preferences->set(prefs::chains, on); });
    connect(m_ui->drawAnyway, &QPushButton::clicked, this, [this] {
        if (m_warning)
            m_referee->submit(m_warning->line);
    });
}

void CoachPanel::askForHint() {
    if (!m_referee->awaitsPerson())
        return;
    m_warning.reset();
    m_hinter.ask(m_coach, m_referee->shown());
}

bool CoachPanel::holdsBack(Move move) {
    const auto* board = dynamic_cast<const DotsPosition*>(m_referee->shown().get());
    const auto& hint = m_hinter.hint();
    if (!board || !m_preferences->get(prefs::warnings) || !m_referee->awaitsPerson() ||
        board->refusal(move) || (m_warning && m_warning->line == move) || (hint && hint->move == move))
        return false;
    const auto slip = coach::needlessGift(*board, move);
    if (slip) {
        m_warning = {move, *slip};
        m_hinter.drop();
        refresh();
    }
    return slip.has_value();
}

bool CoachPanel::hasNote() const {
    return !m_ui->note->isHidden();
}

void CoachPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

void CoachPanel::refresh() {
    const Position& position = *m_referee->shown();
    const auto* dots = dynamic_cast<const DotsPosition*>(&position);
    Note note = Note::of(m_hinter, m_referee->record().table(), position);
    Marks marks;
    if (m_warning) {
        note = {tr("¡Cuidado!"), explain(m_warning->slip), Note::Tone::Bad};
        marks = Marks::of(m_warning->slip, m_warning->line);
    } else if (const auto& hint = m_hinter.hint()) {
        marks = Marks::of(*hint, m_hinter.step() == Hinter::Step::Move);
    }
    // The count is read aloud when it is turned on, and not after every move.
    const bool wasAskedFor = !note.body.isEmpty() || !m_ui->chains->isChecked();
    if (dots && !position.isOver() && m_preferences->get(prefs::chains)) {
        marks.chains = coach::surveyOf(*dots);
        if (note.body.isEmpty())
            note = {{}, describe(m_referee->setup(), *marks.chains)};
    }
    m_board->board()->setMarks(marks);
    if (m_hinter.step() == Hinter::Step::Move && !marks.suggested.empty())
        m_board->reveal(marks.suggested.front());
    if (m_ui->note->setNote(note) && wasAskedFor)
        announce(*this, m_ui->note->text());

    const bool hasMoreToTell = m_referee->awaitsPerson() && m_hinter.step() != Hinter::Step::Move;
    if ((m_ui->drawAnyway->hasFocus() && !m_warning) || (m_ui->hint->hasFocus() && !hasMoreToTell))
        m_board->setFocus();
    m_ui->drawAnyway->setVisible(m_warning.has_value());
    m_ui->hint->setText(nextStepOf(m_hinter));
    m_ui->hint->setEnabled(hasMoreToTell);
    m_ui->hint->setVisible(!m_referee->isLookingBack());
    m_ui->chains->setChecked(m_preferences->get(prefs::chains));
    m_ui->chains->setVisible(dots && !m_warning);
    setVisible(!position.isOver() && (dots || !m_referee->isLookingBack()));
    emit noteChanged();
}

} // namespace puntigato
