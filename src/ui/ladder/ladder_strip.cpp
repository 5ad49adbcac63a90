#include "ui/ladder/ladder_strip.h"

#include "ui/ladder/cat_tile.h"
#include "ui_ladder_strip.h"

namespace puntigato {

LadderStrip::LadderStrip(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::LadderStrip>()) {
    m_ui->setupUi(this);
    for (const Level cat : levelsOf(ladderGame)) {
        m_tiles << new CatTile(ladderGame, cat, this);
        m_ui->cats->addWidget(m_tiles.last(), 1);
        connect(m_tiles.last(), &CatTile::challenged, this, &LadderStrip::challenged);
    }
    connect(m_ui->challenge, &QPushButton::clicked, this,
            [this] { emit challenged(ladderGame, m_careers->ofCurrentPerson().nextRival()); });
}

LadderStrip::~LadderStrip() = default;

void LadderStrip::follow(const Careers& careers) {
    m_careers = &careers;
    connect(&careers, &Careers::changed, this, [this] {
        if (isVisible())
            refresh();
    });
}

void LadderStrip::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) {
        m_ui->retranslateUi(this);
        refresh();
    }
    QFrame::changeEvent(event);
}

void LadderStrip::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LadderStrip::refresh() {
    const Career career = m_careers->ofCurrentPerson();
    for (CatTile* tile : std::as_const(m_tiles))
        tile->follow(career);
    const Level next = career.nextRival();
    m_ui->next->setText(career.stars(next) > 0 ? tr("¡Llegaste a lo más alto!")
                                               : tr("Tu próximo rival: %1").arg(catName(next)));
    m_ui->challenge->setAccessibleDescription(catName(next));
}

} // namespace puntigato
