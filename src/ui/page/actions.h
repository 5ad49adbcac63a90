#pragma once

#include <QAbstractButton>
#include <QAction>

namespace puntigato {

/// The menu actions that pages share with the window. A page may handle an action while it is the current
/// page (see `Page::bindAction`), or bind a button to an action.
struct Actions {
    QAction* newGame;
    QAction* options;
    QAction* back;
    QAction* choosePerson;
    QAction* myGames;
    QAction* myClass;
    QAction* saveAs;
    QAction* exportImage;
    QAction* printSheets;
    QAction* undoMove;
    QAction* redoMove;
    QAction* resign;
    QAction* lookAtFirst;
    QAction* lookBack; ///< Shows the position one move earlier.
    QAction* lookOn;   ///< Shows the position one move later.
    QAction* lookAtLast;
    QAction* readScore; ///< Has a screen reader say the scores and the state of the game.
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* zoomFit;
    QAction* sound;
    QAction* askHint;
    QAction* showChains;
    QAction* reviewGame;
    QAction* path; ///< Opens the page of the learning path.
    QAction* printPuzzles;
    QAction* analyse;
    QAction* editPosition;
    QAction* editTopic;
    QAction* showValues;
    QAction* earlierVariation;
    QAction* laterVariation;
    QAction* promote;    ///< Makes the current variation the first choice where it branches off.
    QAction* removeLine; ///< Deletes the current move of an analysis, and all that follows it.
    QAction* pause;
    QAction* paste;
    QAction* share; ///< Its submenu holds the `copy...` actions, `exportPdf` and `exportImage`.
    QAction* copyPosition;
    QAction* copyMoves;
    QAction* copyDotToDot;
    QAction* copyAnnotated;
    QAction* copyDiagram;
    QAction* exportPdf;
    QAction* network;
};

/// Makes the button trigger the action, and keeps it enabled only while the action is enabled. The button
/// keeps its own text.
inline void bindButton(QAbstractButton* button, QAction* action) {
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

} // namespace puntigato
