#pragma once

#include "play/players/game_profile.h"
#include "session/analysis_session.h"

#include <QWidget>

class QPushButton;

namespace puntigato {

class OutlookGraph;

/// The strip under the analysis board for the coach's review of the main line. At first it shows only a
/// button that starts the review. Once the review has results, it shows their graph.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReviewStrip(QWidget* parent = nullptr);

    /// The session must outlive the strip.
    void connectTo(AnalysisSession& analysis);
    /// Updates the strip, and hides it if `showsValues` is false or the main line has no moves.
    void refresh(bool showsValues);
    /// The ratings (!, ? and ??) that the review gives to moves of the main line. Empty while the graph is
    /// hidden.
    const std::map<MoveTree::Node, MoveRating>& reviewRatings() const { return m_reviewRatings; }
    QWidgetList controls() const;

private:
    /// Starts the review, or stops it if it is running. If the review has finished, this runs it again with a
    /// longer search.
    void startOrStopReview();

    AnalysisSession* m_analysis = nullptr;
    OutlookGraph* m_graph;
    QPushButton* m_startStopButton;
    Match m_mainLine{defaultSetup(mainGame), 0}; ///< A copy of the main line, at its last move.
    std::map<MoveTree::Node, MoveRating> m_reviewRatings;
};

} // namespace puntigato
