#include "ui/coach/study_page.h"

#include "play/referee/phrases.h"
#include "text/lists.h"
#include "ui/access/announce.h"
#include "ui/coach/comparison_dialog.h"
#include "ui/widgets/dialogs.h"
#include "ui/widgets/tab_order.h"
#include "ui_study_page.h"

namespace puntigato {

using Phase = Practice::Phase;

StudyPage::StudyPage(Practice& practice, const Preferences& preferences, const Actions& actions,
                     QWidget* parent)
    : BoardPage(practice.referee(), preferences, actions, parent),
      m_ui(std::make_unique<Ui::StudyPage>()),
      m_practice(practice) {
    m_ui->setupUi(this);
    attachBoard(*m_ui->board, *m_ui->typedMove);
    bindButton(m_ui->analyse, actions.analyse);
    m_ui->mute->connectTo(actions.sound);
    bindButton(m_ui->back, actions.back);
    bindAction(actions.readScore, [this] {
        announce(*this,
                 joinSentences({scoresText(), describeState(referee().setup(), m_practice.position())}));
    });
    connect(&viewCursor(), &Cursor::changed, this, &StudyPage::refresh);
    connect(&practice, &Practice::changed, this, [this] {
        showBoard();
        refresh();
    });
    connect(this, &BoardPage::refusalChanged, this, &StudyPage::refresh);
    connect(&tutor(), &Tutor::refused, this, [this] { announce(*this, m_ui->notice->text()); });
}

StudyPage::~StudyPage() = default;

QWidget& StudyPage::sidePanel() const {
    return *m_ui->panel;
}

void StudyPage::setPanelTabOrder(const QWidgetList& controls) {
    setTabOrderOf(QWidgetList{m_ui->board} + controls +
                  QWidgetList{m_ui->typedMove, m_ui->analyse, m_ui->mute, m_ui->back});
}

QString StudyPage::scoresText() const {
    return describeScores(referee().setup(), m_practice.position());
}

BoardMarks StudyPage::marksOfWrongMove() const {
    const auto& comment = m_practice.comment();
    if (!comment || m_practice.phase() != Phase::Refuted)
        return {};
    return m_practice.hasPlayedOn() ? BoardMarks{.mistakenMove = m_practice.attempt()}
                                    : BoardMarks::of(*comment, m_practice.attempt());
}

void StudyPage::openComparison(Match match, int ply, const MoveComparison& comparison) {
    match.record.seek(ply);
    openDialog<ComparisonDialog>(match, comparison, preferences().boardStyle(), this);
}

bool StudyPage::submitMove(const MoveOrRefusal& reading) {
    if (m_practice.phase() == Phase::Asking)
        return BoardPage::submitMove(reading);
    // After a wrong move, a click on the board takes that move back. Children try clicking the board before
    // they look for a button.
    m_practice.takeBack();
    return false;
}

// Typing is accepted even while the coach is replying. If it were not, a learner who starts to type early
// would lose the first characters of the move, and the rest would be read as if it were the whole move.
bool StudyPage::acceptsTypedMoves() const {
    return m_practice.phase() != Phase::Watching && m_practice.phase() != Phase::Solved;
}

void StudyPage::refreshControls() {
    PageContent content = refreshPanel();
    const QString refusal = refusalText();
    m_ui->headline->setText(content.headline);
    m_ui->notice->setText(refusal.isEmpty() ? content.notice : refusal);
    setStyleRole(*m_ui->notice, refusal.isEmpty() ? "notice" : "alert");
    m_ui->analyse->setVisible(content.offersAnalysis);
    if (const auto survey = familyOf(referee().setup().game).surveyChains;
        survey && (content.chains == ChainMarking::Shown ||
                   (content.chains == ChainMarking::AsUserPrefers && preferences().get(prefs::chains))))
        content.marks.chains = survey(m_practice.position());
    board().board()->setMarks(content.marks);
}

void StudyPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

} // namespace puntigato
