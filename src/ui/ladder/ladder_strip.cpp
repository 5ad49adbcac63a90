#include "ui/ladder/ladder_strip.h"

#include "model/play/phrases.h"
#include "ui/cats/cat_drawing.h"
#include "ui/theme/drawing.h"
#include "ui/widgets/tile.h"
#include "ui_ladder_strip.h"

namespace puntigato {

class CatTile : public Tile {
public:
    CatTile(Level cat, QWidget* parent) : Tile(parent), m_cat(cat) {
        setObjectName(QString::fromUtf8(idOf(cat)));
        setText(catName(cat));
        setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    }

    void follow(const Career& career) {
        m_stars = career.stars(m_cat);
        m_isNext = career.nextRival() == m_cat;
        const QString about = describe(ladderGame, m_cat) + " · " + describe(boardOf(ladderGame, m_cat));
        setToolTip(about + '\n' + catLine(m_cat));
        setAccessibleName(LadderStrip::tr("Desafiar a %1").arg(catName(m_cat)));
        setAccessibleDescription(about + ". " + describeStars(m_stars) + ". " + catLine(m_cat));
        update();
    }

    QSize sizeHint() const override { return {0, qRound(fontInfo().pixelSize() * 6.8)}; }
    QSize minimumSizeHint() const override { return {0, fontInfo().pixelSize() * 5}; }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        const Theme& theme = currentTheme();
        const qreal em = fontInfo().pixelSize();
        QPainter painter(this);
        paintGround(painter, m_isNext ? theme.card : Qt::transparent, Qt::transparent, m_isNext);
        const QRectF inside = QRectF(rect()).adjusted(0.2 * em, 0.4 * em, -0.2 * em, -0.3 * em);
        const QRectF stars(inside.topLeft(), QSizeF(inside.width(), 0.95 * em));
        const QRectF name(inside.left(), inside.bottom() - 1.2 * em, inside.width(), 1.2 * em);
        drawStars(painter, stars, m_stars);
        drawCat(painter, QRectF(stars.bottomLeft(), name.topRight()), m_cat,
                m_stars > 0 || underMouse() ? Mood::Pleased : Mood::Calm);
        painter.setPen(theme.ink);
        painter.setFont(resized(font(), 0.86, m_isNext ? QFont::Bold : QFont::Normal));
        drawFittedText(painter, name, text(), Qt::AlignHCenter);
    }

private:
    Level m_cat;
    int m_stars = 0;
    bool m_isNext = false;
};

LadderStrip::LadderStrip(QWidget* parent) : QFrame(parent), m_ui(std::make_unique<Ui::LadderStrip>()) {
    m_ui->setupUi(this);
    for (const Level cat : levelsOf(ladderGame)) {
        m_tiles << new CatTile(cat, this);
        m_ui->cats->addWidget(m_tiles.last(), 1);
        connect(m_tiles.last(), &QAbstractButton::clicked, this, [this, cat] { emit challenged(cat); });
    }
    connect(m_ui->challenge, &QPushButton::clicked, this,
            [this] { emit challenged(m_careers->ofCurrentPerson().nextRival()); });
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
