#include "ui/page/page.h"

#include "play/notation/export.h"
#include "ui/board/board_view.h"

#include <QEvent>
#include <QMenu>

namespace puntigato {

void Page::setCurrent(bool current) {
    m_isCurrent = current;
    for (const BoundAction& served : m_boundActions)
        served.action->setEnabled(current && (!served.allowed || served.allowed()));
}

void Page::bindAction(QAction* action, std::function<void()> run, std::function<bool()> allowed) {
    m_boundActions.push_back({action, std::move(allowed)});
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        if (m_isCurrent && run)
            run();
    });
}

void Page::bindBoardActions(const std::function<BoardView&()>& board, const std::function<Game()>& game,
                            const std::function<bool()>& isPositionValid) {
    bindAction(m_actions.zoomIn, [=] { board().zoomBy(1); });
    bindAction(m_actions.zoomOut, [=] { board().zoomBy(-1); });
    bindAction(m_actions.zoomFit, [=] { board().setZoom(1); });
    for (QAction* action : {m_actions.share, m_actions.exportImage, m_actions.exportPdf})
        bindAction(action);
    for (QAction* action :
         {m_actions.copyPosition, m_actions.copyMoves, m_actions.copyAnnotated, m_actions.copyDiagram})
        bindAction(action, {}, isPositionValid);
    bindAction(m_actions.copyDotToDot, {}, [=] { return canWriteNotation(game(), Notation::DotToDot); });
}

void Page::bindAnalyseAction(OpenGames& games, std::function<bool()> allowed) {
    bindAction(m_actions.analyse, [this, &games] { openExhibitInAnalysis(games); }, std::move(allowed));
}

void Page::openExhibitInAnalysis(OpenGames& games) {
    if (const auto shown = exhibit())
        navigateTo(AnalysisRoute{games.analyseCopy(shown->match, shown->match.record.ply())});
}

void Page::bindShareButton(QAbstractButton& button) {
    connect(&button, &QAbstractButton::clicked, this, [this, &button] {
        m_actions.share->menu()->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
}

void Page::updateEnabledActions() {
    if (m_isCurrent)
        setCurrent(true);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace puntigato
