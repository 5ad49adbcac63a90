#pragma once

#include <QAbstractButton>
#include <QAction>

namespace puntigato {

/// The menus' commands that a page may serve, or offer as a button.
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
    QAction* lookBack;
    QAction* lookOn;
    QAction* lookAtLast;
    QAction* readScore;
    QAction* zoomIn;
    QAction* zoomOut;
    QAction* zoomFit;
    QAction* sound;
    QAction* askHint;
    QAction* showChains;
    QAction* reviewGame;
    QAction* path;
    QAction* printPuzzles;
    QAction* analyse;
    QAction* editPosition;
    QAction* editTopic;
    QAction* showValues;
    QAction* earlierVariation;
    QAction* laterVariation;
    QAction* promote;
    QAction* removeLine;
    QAction* pause;
    QAction* paste;
    QAction* share; ///< It has the menu of the next five, and of `exportImage`.
    QAction* copyPosition;
    QAction* copyMoves;
    QAction* copyDotToDot;
    QAction* copyAnnotated;
    QAction* copyDiagram;
    QAction* exportPdf;
    QAction* network;
};

/// The button does what the action does, and is enabled when that is. It keeps its own text.
inline void bind(QAbstractButton* button, QAction* action) {
    button->setEnabled(action->isEnabled());
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
    QObject::connect(button, &QAbstractButton::clicked, action, &QAction::trigger);
}

} // namespace puntigato
