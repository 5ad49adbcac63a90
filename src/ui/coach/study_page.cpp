#include "ui/coach/study_page.h"

#include "model/play/phrases.h"
#include "model/text/typed_text.h"
#include "ui/access/accessible_board.h"
#include "ui/access/announce.h"
#include "ui/board/game_faces.h"
#include "ui/widgets/tab_order.h"
#include "ui_study_page.h"

#include <QKeyEvent>

namespace puntigato {

StudyPage::StudyPage(const Preferences& preferences, QWidget* parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StudyPage>()), m_preferences(preferences) {
    installBoardAccessibility();
    m_ui->setupUi(this);
    setFocusProxy(m_ui->board);
    m_ui->typedMove->serve(*m_ui->board, [this](const QString& text) {
        return submit(m_practice.position()->read(plainUtf8(text)));
    });
    connect(m_ui->back, &QPushButton::clicked, this, &StudyPage::backRequested);
    connect(&preferences, &Preferences::changed, this, &StudyPage::applyPreferences);
    connect(&m_practice, &Practice::changed, this, [this] {
        m_refusal.reset();
        refresh();
    });
    connect(&m_practice, &Practice::refused, this, [this](const Refusal& refusal) {
        m_refusal = refusal;
        refresh();
        announce(*this, m_ui->notice->text());
    });
    connect(&m_practice, &Practice::moved, this, [this](Move move) {
        if (m_preferences.get(prefs::animations))
            m_ui->board->board()->animate(move);
        m_ui->board->reveal(move);
    });
    m_practice.setPace(preferences.pace());
}

StudyPage::~StudyPage() = default;

QWidget& StudyPage::panel() const {
    return *m_ui->panel;
}

void StudyPage::addUnderBoard(QWidget& widget) {
    m_ui->boardColumn->addWidget(&widget);
}

void StudyPage::setControls(const QWidgetList& controls) {
    chainTabs(QWidgetList{m_ui->board} + controls + QWidgetList{m_ui->typedMove, m_ui->back});
}

void StudyPage::setTable(const Setup& setup, const Table& table) {
    m_setup = setup;
    m_table = table;
    Look look = m_preferences.look();
    look.dice = false;
    auto scene = faceOf(setup.game).makeScene(setup, look);
    connect(scene.get(), &BoardScene::moveRequested, this, &StudyPage::submit);
    connect(scene.get(), &BoardScene::gestureRefused, this, &StudyPage::submit);
    m_ui->board->setBoard(std::move(scene));
    m_ui->typedMove->leave();
}

void StudyPage::refresh() {
    if (!m_practice.position())
        return;
    const QWidget* const focus = focusWidget();
    Frame frame = showPanel();
    if (focus && (!focus->isEnabled() || !focus->isVisibleTo(this)))
        m_ui->board->setFocus();
    m_ui->headline->setText(frame.headline);
    m_ui->notice->setText(m_refusal ? explain(m_table, *m_refusal) : frame.notice);
    setRole(*m_ui->notice, m_refusal ? "alert" : "notice");
    m_ui->back->setText(frame.back);

    if (isPlayedForBoxes(m_table.game) && (frame.showsChains || m_preferences.get(prefs::chains)))
        frame.marks.chains = coach::surveyOf(m_practice.position()->as<DotsPosition>());
    BoardScene& scene = *m_ui->board->board();
    scene.setState(
        {m_practice.position(), m_practice.lastTurn(), {}, m_practice.phase() == Practice::Phase::Asking});
    scene.setMarks(frame.marks);
}

QString StudyPage::scores() const {
    QStringList parts;
    for (Seat seat = 0; isPlayedForBoxes(m_table.game) && seat < m_setup.seats(); ++seat)
        parts << m_setup.players[seat].name.text() + ": " +
                     QString::number(m_practice.position()->score(seat));
    return parts.join(" · ");
}

Marks StudyPage::marksOfRefutation() const {
    const auto& comment = m_practice.comment();
    if (!comment || !comment->slip)
        return {};
    return m_practice.hasPlayedOn() ? Marks{.faulty = m_practice.attempt()}
                                    : Marks::of(*comment->slip, m_practice.attempt());
}

void StudyPage::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        retranslate();
        applyPreferences();
    }
    QWidget::changeEvent(event);
}

void StudyPage::keyPressEvent(QKeyEvent* event) {
    // Also while the coach replies, or the end of a line would be taken for the whole.
    if (m_practice.phase() != Practice::Phase::Watching && m_practice.phase() != Practice::Phase::Solved)
        m_ui->typedMove->takeKey(*event, faceOf(m_table.game).typing);
    else
        event->ignore();
}

// A child who has gone wrong goes straight back to the board.
bool StudyPage::submit(const Reading& reading) {
    if (m_practice.phase() != Practice::Phase::Refuted)
        return m_practice.submit(reading);
    m_practice.takeBack();
    return false;
}

void StudyPage::applyPreferences() {
    m_practice.setPace(m_preferences.pace());
    if (BoardScene* scene = m_ui->board->board())
        scene->setLook(m_preferences.look());
    refresh();
}

} // namespace puntigato
