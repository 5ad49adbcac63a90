#include "ui/home/game_card.h"

#include "model/play/phrases.h"
#include "model/players/game_profile.h"
#include "ui/board/game_faces.h"
#include "ui_game_card.h"

#include <QMouseEvent>

namespace puntigato {

GameCard::GameCard(Game game, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::GameCard>()), m_game(game) {
    m_ui->setupUi(this);
    setObjectName(idOf(game));

    m_ui->picture->setGame(game, false);
    connect(m_ui->play, &QPushButton::clicked, this, [this] { emit playRequested(m_game); });
    connect(m_ui->options, &QPushButton::clicked, this, [this] { emit optionsRequested(m_game); });
    showTexts();
}

GameCard::~GameCard() = default;

void GameCard::setSetup(const std::optional<Setup>& setup) {
    m_setup = setup;
    showTexts();
}

void GameCard::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        showTexts();
    }
    QFrame::changeEvent(event);
}

// A small child clicks the picture.
void GameCard::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && rect().contains(event->pos()))
        emit playRequested(m_game);
}

void GameCard::showTexts() {
    const GameFace face = faceOf(m_game);
    const QString title = titleOf(m_game);
    m_ui->title->setText(title);
    m_ui->otherNames->setText(face.otherNames);
    if (!m_setup)
        m_ui->summary->setText(face.tagline);
    else if (rulesOf(m_game).side.isFixed())
        m_ui->summary->setText(describePlayers(*m_setup));
    else
        m_ui->summary->setText(
            (m_setup->seats() > 2 ? tr("%1 jugadores").arg(m_setup->seats()) : describePlayers(*m_setup)) +
            " · " + describe(m_setup->board));
    setAccessibleName(title);
    m_ui->play->setAccessibleName(tr("Jugar a %1").arg(title));
    m_ui->options->setAccessibleName(tr("Opciones de %1").arg(title));
}

} // namespace puntigato
