#include "ui/coach/ending_view.h"

#include "play/referee/phrases.h"
#include "study/coach/wording.h"
#include "ui/access/announce.h"
#include "ui/board/game_presentation.h"
#include "ui/game/commentary.h"
#include "ui_ending_view.h"

namespace puntigato {

EndingView::EndingView(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::EndingView>()) {
    using enum GlyphButton::Glyph;
    m_ui->setupUi(this);
    m_ui->first->setGlyph(First);
    m_ui->previous->setGlyph(Previous);
    m_ui->next->setGlyph(Next);
    m_ui->last->setGlyph(Last);
    m_ui->account->setAlignment(Qt::AlignTop);
    const auto stepBy = [this](int plies) { return [=, this] { stepByPliesAndAnnounce(plies); }; };
    constexpr int pliesBeyondAnyEnd = 1000;
    connect(m_ui->first, &QToolButton::clicked, this, stepBy(-pliesBeyondAnyEnd));
    connect(m_ui->previous, &QToolButton::clicked, this, stepBy(-1));
    connect(m_ui->next, &QToolButton::clicked, this, stepBy(1));
    connect(m_ui->last, &QToolButton::clicked, this, stepBy(pliesBeyondAnyEnd));
}

EndingView::~EndingView() = default;

void EndingView::setUp(const Match& match, const BoardStyle& boardStyle, const QString& title) {
    Table table = match.record.table();
    table.start = match.record.position();
    m_match = match;
    m_match.record = GameRecord(table);
    m_ui->title->setText(title);
    m_ui->board->setAccessibleName(title);
    m_ui->board->setBoard(presentationOf(table.game).makeScene(match.setup, boardStyle));
    m_ui->account->setText(tr("Pensando…"));
    // Both halves of the dialog reserve the same height for this text, so that their boards are the same
    // size.
    m_ui->account->setMinimumHeight(5 * m_ui->account->fontMetrics().lineSpacing());
    showPly(0);
}

void EndingView::showEnding(const coach::Contrast& contrast, const coach::Ending& ending,
                            bool explainsDifference) {
    GameRecord& record = m_match.record;
    const Seat mover = record.position()->turn();
    for (const Move move : ending.line)
        record.play(move);
    const bool showsShort = explainsDifference && contrast.cause == coach::Fault::ShortChains;
    for (const coach::OpenedChain& piece : showsShort ? ending.openedChains : ending.longChainsAndLoops())
        for (const coach::ChainOrLoop& run : piece.runs)
            m_runsByOpeningPly.emplace(piece.ply, run);
    const Position& end = *record.position();
    QStringList sentences;
    if (const QString account = explainsDifference ? describeEnding(contrast, ending) : QString();
        !account.isEmpty()) {
        sentences << account;
        m_marks.places = contrast.boxesShowingCauseIn(ending);
    }
    sentences << (end.isOver() ? describeExpectedResult(record.table(), end.lead(mover))
                               : tr("No pude calcular el resto."));
    m_ui->account->setText(sentences.join(' '));
    m_ui->board->setAccessibleDescription(m_ui->account->text());
    if (&ending == &contrast.worse)
        m_marks.mistakenMove = ending.line.front();
    else
        m_marks.suggested = {ending.line.front()};
    showPly(1);
}

void EndingView::showPly(int ply) {
    GameRecord& record = m_match.record;
    record.seek(ply);
    m_marks.chains.emplace();
    for (const auto& [opened, run] : m_runsByOpeningPly)
        if (record.ply() > 0 && record.ply() <= opened + 1)
            m_marks.chains->runs.push_back(run);
    m_ui->board->board()->setState({record.position(), record.movesOfTurnEndingAt(record.ply())});
    m_ui->board->board()->setMarks(m_marks);
    QStringList parts{tr("%1 de %2").arg(record.ply()).arg(record.size()),
                      describeScores(m_match.setup, *record.position())};
    parts.removeAll(QString());
    m_ui->step->setText(parts.join(" · "));
}

void EndingView::stepByPliesAndAnnounce(int plies) {
    const GameRecord& record = m_match.record;
    showPly(record.ply() + plies);
    announce(*this,
             (record.ply() > 0 ? describe(m_match, record.plies()[record.ply() - 1]) + ' ' : QString()) +
                 m_ui->step->text());
}

} // namespace puntigato
