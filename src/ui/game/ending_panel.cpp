#include "ui/game/ending_panel.h"

#include "ui/theme/theme.h"
#include "ui_ending_panel.h"

namespace puntigato {

using Kind = Aftermath::Offer::Kind;

EndingPanel::EndingPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::EndingPanel>()) {
    m_ui->setupUi(this);
    connect(m_ui->nextLevel, &QPushButton::clicked, this, [this] {
        if (const auto offer = m_aftermath->offer())
            emit offerTaken(*offer);
    });
    connect(m_ui->lesson, &QPushButton::clicked, this, [this] {
        if (const Unit* lesson = m_aftermath->lesson())
            emit lessonRequested(*lesson);
    });
}

EndingPanel::~EndingPanel() = default;

void EndingPanel::follow(const Aftermath& aftermath, const Actions& actions) {
    m_aftermath = &aftermath;
    bind(m_ui->playAgain, actions.newGame);
    bind(m_ui->review, actions.reviewGame);
}

void EndingPanel::refresh() {
    const auto duel = m_aftermath->rewarded();
    if (duel)
        m_ui->reward->setDuel(*duel, m_aftermath->isFirstWin(*duel));
    m_ui->reward->setVisible(duel.has_value());

    const Unit* lesson = m_aftermath->lesson();
    if (lesson) {
        m_ui->lesson->setText(tr("Aprender: %1").arg(lesson->title()));
        m_ui->lesson->setAccessibleDescription(tr("La lección para un error de esta partida"));
    }
    m_ui->lesson->setVisible(lesson != nullptr);

    const auto offer = m_aftermath->offer();
    const bool climbs = offer && offer->kind == Kind::Next;
    if (offer) {
        const QString other =
            offer->kind == Kind::Easier ? tr("Un rival más fácil: %1") : tr("Un rival más difícil: %1");
        m_ui->nextLevel->setText((climbs ? tr("Siguiente rival: %1") : other).arg(catName(offer->rival)));
    }
    m_ui->nextLevel->setVisible(offer.has_value());
    setRole(*m_ui->nextLevel, climbs ? "primary" : "");
    setRole(*m_ui->playAgain, climbs ? "" : "primary");
}

void EndingPanel::offerRematch(bool offered) {
    m_ui->playAgain->setVisible(offered);
}

QString EndingPanel::spokenReward() const {
    return isHidden() || m_ui->reward->isHidden() ? QString() : m_ui->reward->accessibleName();
}

QWidgetList EndingPanel::controls() const {
    return {m_ui->playAgain, m_ui->nextLevel, m_ui->lesson, m_ui->review};
}

void EndingPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

} // namespace puntigato
