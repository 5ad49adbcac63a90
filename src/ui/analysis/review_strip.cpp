#include "ui/analysis/review_strip.h"

#include "study/analysis/review_ratings.h"
#include "ui/analysis/outlook_graph.h"
#include "ui/theme/theme.h"

#include <QHBoxLayout>
#include <QPushButton>

namespace puntigato {

using State = Reviewer::State;

ReviewStrip::ReviewStrip(QWidget* parent)
    : QWidget(parent), m_graph(new OutlookGraph(this)), m_startStopButton(new QPushButton(this)) {
    m_graph->setObjectName("graph");
    m_startStopButton->setObjectName("evaluate");
    setStyleRole(*m_startStopButton, "suggestion");
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins({});
    row->addWidget(m_graph, 1);
    row->addWidget(m_startStopButton, 0, Qt::AlignRight | Qt::AlignBottom);
    connect(m_startStopButton, &QPushButton::clicked, this, &ReviewStrip::startOrStopReview);
}

void ReviewStrip::connectTo(AnalysisSession& analysis) {
    m_analysis = &analysis;
    AnalysisBoard& board = analysis.board();
    const auto copyMainLine = [this, &board] {
        const GameRecord& record = board.match().record;
        m_mainLine = Match(board.match().setup, record.truncatedTo(record.size()));
        if (!m_analysis->reviewer().isReviewOf(m_mainLine.record))
            m_analysis->reviewer().stop();
    };
    copyMainLine();
    connect(&board, &AnalysisBoard::treeChanged, this, copyMainLine);
    connect(m_graph, &QAbstractSlider::valueChanged, this,
            [&board](int ply) { board.goTo(board.match().record.nodeAt(ply)); });
}

void ReviewStrip::refresh(bool showsValues) {
    const AnalysisBoard& board = m_analysis->board();
    const Reviewer& reviewer = m_analysis->reviewer();
    const GameRecord& record = board.match().record;
    const bool isWanted = showsValues && record.size() > record.compulsoryMoveCount();
    const bool hasReview = isWanted && reviewer.isReviewOf(m_mainLine.record) &&
                           !reviewer.review().comments.empty() && record.size() == m_mainLine.record.size();
    m_reviewRatings.clear();
    if (hasReview) {
        const QSignalBlocker quiet(m_graph);
        for (const auto& [ply, rating] : reviewRatingsOf(m_mainLine.record, reviewer.review()))
            m_reviewRatings[record.nodeAt(ply + 1)] = rating;
        const std::vector<Move> line = board.tree().movesTo(board.node());
        m_graph->setReview(m_mainLine, reviewer.review());
        m_graph->setValue(static_cast<int>(
            std::ranges::mismatch(line, record.plies(), {}, {}, &Ply::move).in1 - line.begin()));
        m_graph->setAccessibleName(tr("Gráfica de la partida"));
        m_graph->setAccessibleDescription(m_graph->caption());
        m_graph->update();
    }
    m_graph->setVisible(hasReview);
    const bool isDone = hasReview && reviewer.state() == State::Done;
    const bool isThinking = reviewer.state() == State::Running || reviewer.state() == State::Deepening;
    const QString start = isDone ? tr("Pensar más") : tr("Evaluar la partida");
    m_startStopButton->setText(isThinking ? tr("Detener") : start);
    m_startStopButton->setAccessibleDescription(tr("Gráfica de la partida"));
    m_startStopButton->setVisible(!isDone || reviewer.canDeepen());
    setVisible(isWanted);
}

QWidgetList ReviewStrip::controls() const {
    return {m_graph, m_startStopButton};
}

void ReviewStrip::startOrStopReview() {
    Reviewer& reviewer = m_analysis->reviewer();
    if (!reviewer.isReviewOf(m_mainLine.record))
        reviewer.open(m_mainLine.record);
    switch (reviewer.state()) {
    case State::Stopped: reviewer.start(); break;
    case State::Done: reviewer.deepenReview(); break;
    default: reviewer.stop(); break;
    }
}

} // namespace puntigato
