#include "ui/home/game_card.h"

#include "play/players/game_profile.h"
#include "play/referee/phrases.h"
#include "ui/board/game_faces.h"
#include "ui_game_card.h"

#include <QMouseEvent>

namespace puntigato {

GameCard::GameCard(Setup setup, QWidget* parent)
    : QFrame(parent), m_ui(std::make_unique<Ui::GameCard>()), m_setup(std::move(setup)) {
    m_ui->setupUi(this);
    setObjectName(idOf(game()));

    m_ui->picture->setGame(game(), false);
    m_ui->options->setGlyph(GlyphButton::Glyph::More);
    connect(m_ui->pair, &QPushButton::clicked, this, &GameCard::pairRequested);
    connect(m_ui->play, &QPushButton::clicked, this, &GameCard::playRequested);
    connect(m_ui->options, &QPushButton::clicked, this, &GameCard::optionsRequested);
    showTexts();
}

GameCard::~GameCard() = default;

QWidgetList GameCard::controls() const {
    return {m_ui->play, m_ui->pair, m_ui->options};
}

void GameCard::setSetup(const Setup& setup) {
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
        emit playRequested();
}

void GameCard::showTexts() {
    const GameFace face = faceOf(game());
    const QString title = titleOf(game());
    m_ui->title->setText(title);
    const QString players =
        m_setup.seats() > 2 ? tr("%1 jugadores").arg(m_setup.seats()) : describePlayers(m_setup);
    m_ui->summary->setText(rulesOf(game()).side.isFixed() ? players
                                                          : players + " · " + describe(m_setup.board));
    QStringList twists;
    if (m_setup.start.kind != Start::Kind::Empty)
        twists << describe(m_setup.start.kind).section(':', 0, 0);
    if (m_setup.start.handicap > 0)
        twists << tr("con ventaja");
    if (m_setup.clock)
        twists << describe(*m_setup.clock);
    m_ui->otherNames->setText(twists.isEmpty() ? face.otherNames : twists.join(" · "));
    m_ui->picture->setToolTip(face.tagline);
    setAccessibleName(title);
    m_ui->play->setAccessibleDescription(title + ". " +
                                         QStringList(twists << m_ui->summary->text()).join(". "));
    m_ui->pair->setAccessibleDescription(title);
    m_ui->options->setAccessibleName(tr("Opciones de %1").arg(title));
}

} // namespace puntigato
