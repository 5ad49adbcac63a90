#include "ui/page/page.h"

#include "play/notation/export.h"
#include "ui/board/board_view.h"

#include <QEvent>
#include <QMenu>

namespace puntigato {

void Page::setCurrent(bool current) {
    m_isCurrent = current;
    for (const ServedAction& served : m_servedActions)
        served.action->setEnabled(current && (!served.allowed || served.allowed()));
}

void Page::serve(QAction* action, std::function<void()> run, std::function<bool()> allowed) {
    m_servedActions.push_back({action, std::move(allowed)});
    connect(action, &QAction::triggered, this, [this, run = std::move(run)] {
        if (m_isCurrent && run)
            run();
    });
}

void Page::serveBoard(const std::function<BoardView&()>& board, const std::function<Game()>& game,
                      const std::function<bool()>& isPositionValid) {
    serve(m_actions.zoomIn, [=] { board().zoomBy(1); });
    serve(m_actions.zoomOut, [=] { board().zoomBy(-1); });
    serve(m_actions.zoomFit, [=] { board().setZoom(1); });
    for (QAction* action : {m_actions.share, m_actions.exportImage, m_actions.exportPdf})
        serve(action);
    for (QAction* action :
         {m_actions.copyPosition, m_actions.copyMoves, m_actions.copyAnnotated, m_actions.copyDiagram})
        serve(action, {}, isPositionValid);
    serve(m_actions.copyDotToDot, {}, [=] { return canWrite(game(), Notation::DotToDot); });
}

void Page::serveAnalysis(OpenGames& games, std::function<bool()> allowed) {
    serve(m_actions.analyse, [this, &games] { analyseExhibit(games); }, std::move(allowed));
}

void Page::analyseExhibit(OpenGames& games) {
    if (const auto shown = exhibit())
        go(AnalysisRoute{games.analyseCopy(shown->match, shown->match.record.ply())});
}

void Page::offerSharing(QAbstractButton& button) {
    connect(&button, &QAbstractButton::clicked, this, [this, &button] {
        m_actions.share->menu()->popup(button.mapToGlobal(button.rect().bottomLeft()));
    });
}

void Page::enableActions() {
    if (m_isCurrent)
        setCurrent(true);
}

void Page::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange)
        retranslate();
    QWidget::changeEvent(event);
}

} // namespace puntigato
