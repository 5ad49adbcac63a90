#include "ui/ladder/progress_page.h"

#include "ui/ladder/cat_tile.h"
#include "ui/widgets/tab_order.h"
#include "ui_progress_page.h"

namespace puntigato {

using Among = Career::Among;
using Result = Duel::Result;

ProgressPage::ProgressPage(Careers& careers, Lobby& lobby, const Actions& actions, QWidget* parent)
    : Page(actions, parent), m_ui(std::make_unique<Ui::ProgressPage>()), m_careers(careers) {
    m_ui->setupUi(this);
    setFocusPolicy(Qt::ClickFocus);
    m_ui->who->follow(lobby.people(), actions.choosePerson);
    m_ui->ladder->follow(careers);
    const auto challenge = [this, &lobby](Game game, Level rival) {
        go(GameRoute{lobby.challenge(game, rival)});
    };
    for (const Level cat : levelsOf(Game::Gato)) {
        const auto index = static_cast<int>(m_gridCats.size());
        m_gridCats << new CatTile(Game::Gato, cat, m_ui->grid);
        m_ui->gridCats->addWidget(m_gridCats.last(), index / 2, index % 2);
        m_ui->gridCats->setColumnStretch(index % 2, 1);
        connect(m_gridCats.last(), &CatTile::challenged, this, challenge);
    }
    chainTabs(QWidgetList{this} + m_ui->grid->findChildren<QWidget*>() +
              m_ui->ladder->findChildren<QWidget*>() + QWidgetList{m_ui->who, m_ui->back});
    serve(actions.choosePerson);
    bind(m_ui->back, actions.back);
    connect(m_ui->ladder, &LadderStrip::challenged, this, challenge);
    connect(&careers, &Careers::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

ProgressPage::~ProgressPage() = default;

void ProgressPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

void ProgressPage::showEvent(QShowEvent* /*event*/) {
    m_careers.refresh();
    refresh();
}

void ProgressPage::refresh() {
    const Career career = m_careers.ofCurrentPerson();
    const auto best = career.bestBeaten();
    const auto unaided = career.bestBeaten(Among::Unaided);
    m_ui->face->setCat(best.value_or(career.nextRival()), best ? Mood::Pleased : Mood::Calm);
    m_ui->best->setText(best ? tr("Le ganaste a %1").arg(catName(*best))
                             : tr("%1 te espera").arg(catName(career.nextRival())));
    if (best == unaided)
        m_ui->help->setText(best ? tr("¡Y sin ayuda!") : QString());
    else
        m_ui->help->setText(unaided ? tr("Sin ayuda, le ganaste a %1.").arg(catName(*unaided))
                                    : tr("Con ayuda."));
    m_ui->stars->setText(
        describeStars(career.stars(), Duel::mostStars * static_cast<int>(levelsOf(ladderGame).size())));

    const int wonUnaided = career.count(Result::Won, Among::Unaided);
    m_ui->wonUnaided->setText(tr("Ganadas sin ayuda: %1").arg(wonUnaided));
    m_ui->wonHelped->setText(tr("Ganadas con ayuda: %1").arg(career.count(Result::Won) - wonUnaided));
    const int played = career.count(Result::Won) + career.count(Result::Drawn) + career.count(Result::Lost);
    m_ui->played->setText(tr("Puntito con gatos: %n partida(s)", nullptr, played));

    for (CatTile* tile : std::as_const(m_gridCats))
        tile->follow(career);
    m_ui->graph->setCareer(career);
    m_ui->legend->setVisible(career.strength(Among::Unaided).size() < played);
    setAccessibleDescription(QStringList{m_ui->best->text(), m_ui->help->text(), m_ui->stars->text(),
                                         m_ui->graph->accessibleDescription()}
                                 .join(". "));
}

} // namespace puntigato
