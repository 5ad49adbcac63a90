#pragma once

#include "play/players/game_profile.h"
#include "session/analysis_session.h"

#include <QWidget>

class QPushButton;

namespace puntigato {

class OutlookGraph;

/// The review of an analysis's main line, under its board: a button that asks for it, and then its graph.
class ReviewStrip : public QWidget {
    Q_OBJECT

public:
    explicit ReviewStrip(QWidget* parent = nullptr);

    /// The session must outlive the strip.
    void follow(AnalysisSession& analysis);
    /// It is hidden while the values are, and where there are no moves.
    void refresh(bool showsValues);
    /// Of the moves of the main line; none while it is hidden.
    const std::map<MoveTree::Node, Glyph>& verdicts() const { return m_verdicts; }
    QWidgetList controls() const;

private:
    void think();

    AnalysisSession* m_analysis = nullptr;
    OutlookGraph* m_graph;
    QPushButton* m_think;
    Match m_line{defaultSetup(mainGame), 0}; ///< It stands at the end of the main line.
    std::map<MoveTree::Node, Glyph> m_verdicts;
};

} // namespace puntigato
