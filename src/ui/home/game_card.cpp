#include "ui/home/game_card.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "ui/board/game_presentation.h"
#include "ui_game_card.h"

#include <QMouseEvent>

namespace puntigato {

GameCard::GameCard(Game game, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::GameCard>()), m_game(game) {
    m_ui->setupUi(this);
    setObjectName(idOf(game));
    m_ui->picture->setSampleGame(game);
    connect(m_ui->play, &QPushButton::clicked, this, &GameCard::playRequested);
    connect(m_ui->friends, &QPushButton::clicked, this, &GameCard::choosePlayersRequested);
    showTexts();
}

GameCard::~GameCard() = default;

QWidgetList GameCard::controls() const {
    return {m_ui->play, m_ui->friends};
}

void GameCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showTexts();
    }
    QFrame::changeEvent(event);
}

// A click anywhere on the card starts the game, since small children click the picture.
void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit playRequested();
}

void GameCard::showTexts() {
    const GamePresentation presentation = presentationOf(m_game);
    const QString title = titleOf(m_game);
    m_ui->title->setText(title);
    m_ui->picture->setToolTip(presentation.tagline + '\n' + presentation.otherNames);
    setAccessibleName(title);
    for (QWidget* button : controls())
        button->setAccessibleDescription(title);
}

} // namespace puntigato
