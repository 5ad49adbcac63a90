#include "ui/players/start_choice.h"

#include "play/referee/phrases.h"
#include "ui_start_choice.h"

namespace puntigato {

StartChoice::StartChoice(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::StartChoice>()) {
    m_ui->setupUi(this);
    for (int kind = 0; kind <= static_cast<int>(Start::Kind::Stairs); ++kind)
        m_ui->kind->addItem(describe(static_cast<Start::Kind>(kind)));
    m_ui->handicap->setAllowedRange({0, Start::maxHandicap});
    connect(m_ui->kind, &QComboBox::currentIndexChanged, this, &StartChoice::changed);
    connect(m_ui->favoured, &QComboBox::activated, this, &StartChoice::changed);
    connect(m_ui->handicap, &QSpinBox::valueChanged, this, &StartChoice::changed);
}

StartChoice::~StartChoice() = default;

Start StartChoice::start() const {
    const int boxes = m_ui->handicap->value();
    return {static_cast<Start::Kind>(m_ui->kind->currentIndex()), boxes,
            boxes > 0 ? m_ui->favoured->currentIndex() : 0};
}

void StartChoice::setStart(const Start& start) {
    m_ui->kind->setCurrentIndex(static_cast<int>(start.kind));
    m_ui->handicap->setValue(start.handicap);
    m_ui->favoured->setCurrentIndex(start.favouredSeat);
}

void StartChoice::setPlayers(const QList<Player>& players) {
    const int chosen = std::clamp(m_ui->favoured->currentIndex(), 0, static_cast<int>(players.size()) - 1);
    m_ui->favoured->clear();
    for (const Player& player : players)
        m_ui->favoured->addItem(player.name.isYou() ? tr("ti") : player.name.inSentence());
    m_ui->favoured->setCurrentIndex(chosen);
    m_ui->favoured->setEnabled(m_ui->handicap->value() > 0);
}

QString StartChoice::validationErrorOn(BoardSize board) const {
    if (!m_ui->handicap->isAllowed())
        return tr("La ventaja va de 0 a %1 cuadrados.").arg(Start::maxHandicap);
    if (!fitsBoard({start().kind}, board))
        return tr("Ese inicio necesita un tablero más grande.");
    return fitsBoard(start(), board) ? QString() : tr("Tanta ventaja no cabe en este tablero.");
}

} // namespace puntigato
