#include "ui/game/ending_panel.h"

#include "text/typed_text.h"
#include "ui/theme/theme.h"
#include "ui/widgets/dialogs.h"
#include "ui_ending_panel.h"

namespace puntigato {

using Kind = PostGame::Suggestion::Kind;

namespace {

QString suggestionButtonText(const PostGame::Suggestion& suggestion) {
    if (suggestion.harderSetup)
        return EndingPanel::tr("Un rival más difícil: %1")
            .arg(catName(std::ranges::max(suggestion.harderSetup->players, {}, &Player::level)
                             .level.value_or(Level{})));
    if (suggestion.kind == Kind::NextStep)
        return EndingPanel::tr("Seguir: %1").arg(suggestion.step->title());
    return (suggestion.kind == Kind::PlacementGame ? EndingPanel::tr("Ahora prueba con %1")
                                                   : EndingPanel::tr("Un rival más fácil: %1"))
        .arg(catName(suggestion.step->chapter->cat));
}

} // namespace

EndingPanel::EndingPanel(QWidget* parent) : QWidget(parent), m_ui(std::make_unique<Ui::EndingPanel>()) {
    m_ui->setupUi(this);
    m_ui->ownName->setMaxLength(maxTypedTextLength);
    connect(m_ui->keepName, &QPushButton::clicked, this, &EndingPanel::saveTypedName);
    connect(m_ui->ownName, &QLineEdit::returnPressed, this, &EndingPanel::saveTypedName);
    connect(m_ui->nextLevel, &QPushButton::clicked, this, [this] {
        const auto suggestion = m_postGame->suggestion();
        if (!suggestion || !saveTypedName())
            return;
        if (suggestion->harderSetup)
            emit harderRivalChosen(*suggestion->harderSetup);
        else
            emit stepChosen(*suggestion->step);
    });
    connect(m_ui->lesson, &QPushButton::clicked, this, [this] {
        if (const Step* stepToStudy = m_postGame->stepToStudy())
            emit stepChosen(*stepToStudy);
    });
}

EndingPanel::~EndingPanel() = default;

void EndingPanel::connectTo(const PostGame& postGame, People& people, const Actions& actions) {
    m_people = &people;
    m_postGame = &postGame;
    bindButton(m_ui->playAgain, actions.newGame);
    bindButton(m_ui->review, actions.reviewGame);
}

void EndingPanel::refresh() {
    const auto duel = m_postGame->duelWithStars();
    if (duel)
        m_ui->reward->setDuel(*duel, m_postGame->isFirstWin(*duel));
    m_ui->reward->setVisible(duel.has_value());

    m_ui->naming->setVisible(duel && !m_people->current() &&
                             duel->setup.players[duel->person].name.isDefault() &&
                             m_postGame->isFirstWin(*duel));

    const Step* stepToStudy = m_postGame->stepToStudy();
    if (stepToStudy)
        m_ui->lesson->setText(stepToStudy->kind == Step::Kind::Round
                                  ? tr("Practicar: %1").arg(stepToStudy->chapter->title())
                                  : tr("Aprender: %1").arg(stepToStudy->title()));
    m_ui->lesson->setVisible(stepToStudy != nullptr);

    const auto suggestion = m_postGame->suggestion();
    const bool leadsOn =
        suggestion && (suggestion->kind == Kind::NextStep || suggestion->kind == Kind::PlacementGame);
    if (suggestion)
        m_ui->nextLevel->setText(suggestionButtonText(*suggestion));
    m_ui->nextLevel->setVisible(suggestion.has_value());
    setStyleRole(*m_ui->nextLevel, leadsOn ? "primary" : "");
    setStyleRole(*m_ui->playAgain, leadsOn ? "" : "primary");
}

bool EndingPanel::saveTypedName() {
    const QString name = m_ui->ownName->text().trimmed();
    const auto duel = m_postGame->duelWithStars();
    if (name.isEmpty() || !duel || m_people->current())
        return true;
    return runOrWarn(this, tr("No se pudo guardar ese nombre."), [&] {
        m_people->choose(
            m_people->add(name, duel->setup.players[duel->person].colour, People::NamelessPlay::Inherited));
        m_ui->ownName->clear();
        emit nameSaved();
    });
}

void EndingPanel::setRematchOffered(bool offered) {
    m_ui->playAgain->setVisible(offered);
}

QString EndingPanel::spokenReward() const {
    return isHidden() || m_ui->reward->isHidden() ? QString() : m_ui->reward->accessibleName();
}

QWidgetList EndingPanel::controls() const {
    return {m_ui->nextLevel, m_ui->playAgain, m_ui->ownName, m_ui->keepName, m_ui->lesson, m_ui->review};
}

void EndingPanel::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QWidget::changeEvent(event);
}

} // namespace puntigato
