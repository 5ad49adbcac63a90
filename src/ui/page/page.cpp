#include "ui/page/page.h"

#include "play/notation/export.h"
#include "ui/board/board_view.h"

#include <QEvent>
#include <QMenu>

namespace puntigato {

void Page::setCurrent(bool current) {
    m_isCurrent = current;
    for (const BoundAction& bound : m_boundActions)
        bound.action->setEnabled(current && (!bound.isAllowed || bound.isAllowed()));
}

void Page::bindAction(QAction* action, std::function<void()> handler, std::function<bool()> isAllowed) {
    m_boundActions.push_back({action, std::move(isAllowed)});
    connect(action, &QAction::triggered, this, [this, handler = std::move(handler)] {
        if (m_isCurrent && handler)
            handler();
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

void Page::setMainControl(BoardView& board) {
    setFocusPolicy(Qt::ClickFocus); // This comes first, since Qt would also apply it to the proxy.
    setFocusProxy(&board);
}

void Page::bindAnalyseAction(OpenGames& games, std::function<bool()> isAllowed) {
    bindAction(m_actions.analyse, [this, &games] { openExhibitInAnalysis(games); }, std::move(isAllowed));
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
