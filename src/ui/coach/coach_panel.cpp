#include "ui/coach/coach_panel.h"

#include "people/ladder/ladder.h"
#include "play/players/game_profile.h"
#include "study/coach/wording.h"
#include "ui/access/announce.h"
#include "ui/board/board_view.h"
#include "ui/coach/comparison_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui_coach_panel.h"

namespace puntigato {

CoachPanel::CoachPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::CoachPanel>()) {
    m_ui->setupUi(this);
}

CoachPanel::~CoachPanel() = default;

void CoachPanel::connectTo(Tutor& tutor, const Careers& careers, const Preferences& preferences,
                           const Actions& actions, BoardView& board) {
    m_tutor = &tutor;
    tutor.setListener([&careers] { return careers.knowledge().stage(); });
    m_preferences = &preferences;
    m_board = &board;
    connect(&m_controlFinder, &ControlFinder::searchFinished, this, &CoachPanel::refresh);
    bindButton(m_ui->hint, actions.askHint);
    bindButton(m_ui->chains, actions.showChains);
    connect(m_ui->why, &WhyButton::detailRequested, this, &CoachPanel::refresh);
    connect(m_ui->why, &WhyButton::comparisonRequested, this, [this] {
        if (const auto pair = MoveComparison::of(*m_tutor))
            openDialog<ComparisonDialog>(m_tutor->cursor().referee().match(), *pair,
                                         m_preferences->boardStyle(), this);
    });
    connect(m_ui->drawAnyway, &QPushButton::clicked, this, [this] {
        if (const auto warning = m_tutor->warning())
            m_tutor->submit(warning->move);
    });
}

void CoachPanel::refresh() {
    const Cursor& cursor = m_tutor->cursor();
    const Setup& setup = cursor.referee().setup();
    const Position& position = *cursor.position();
    const auto survey = m_tutor->isAllowed() ? familyOf(setup.game).surveyChains : nullptr;
    CoachNote note =
        m_ui->why->updateForNote(CoachNote::of(*m_tutor), MoveComparison::of(*m_tutor).has_value());
    BoardMarks marks = BoardMarks::of(*m_tutor);
    // A hint or a warning is always announced to screen readers. The note that counts the chains is announced
    // only when it first appears, and not each time that a move changes it.
    const bool shouldAnnounce = !note.body.isEmpty() || m_ui->note->isHidden();
    if (survey && !position.isOver() && m_preferences->get(prefs::chains)) {
        marks.chains = survey(position);
        if (cursor.referee().match().personHasMoved())
            cursor.referee().recordHelpUsed(Help::Chains);
        if (note.body.isEmpty())
            note = {{}, describe(setup, m_controlFinder.withController(*marks.chains, cursor.position()))};
    } else {
        m_controlFinder.close();
    }
    m_board->board()->setMarks(marks);
    if (m_tutor->step() == Tutor::Step::Move && !marks.suggested.empty())
        m_board->panToMove(marks.suggested.front());
    if (m_ui->note->setNote(note) && shouldAnnounce && hasNote())
        announce(*this, m_ui->note->accessibleName());

    m_ui->drawAnyway->setVisible(m_tutor->warning().has_value());
    m_ui->hint->setText(hintButtonText(*m_tutor));
    m_ui->hint->setVisible(!cursor.isLookingBack() && m_ui->why->isHidden());
    m_ui->chains->setChecked(m_preferences->get(prefs::chains));
    m_ui->chains->setVisible(survey && !m_tutor->warning() && m_ui->chains->isChecked());
    setVisible(m_tutor->isAllowed() && !position.isOver() && (survey || !cursor.isLookingBack()));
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

} // namespace puntigato
