#include "ui/path/chapter_row.h"

#include "people/ladder/ladder.h"
#include "play/players/cats.h"
#include "ui/theme/theme.h"

#include <QBoxLayout>
#include <QLabel>

namespace puntigato {

StepTile::StepTile(const Step& step, QWidget* parent) : Tile(parent), m_status{&step} {
    setObjectName(step.id);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void StepTile::updateFrom(const Knowledge& knowledge) {
    m_status = StepStatus::of(step(), knowledge);
    const Chapter& chapter = *step().chapter;
    QStringList about{describeStars(m_status.starsEarned), chapter.title()};
    if (step().kind == Step::Kind::Duel)
        about << catDescription(chapter.cat);
    if (m_status.isNextStep)
        about.prepend(tr("Tu siguiente paso"));
    setText(step().title());
    setToolTip(step().kind == Step::Kind::Duel ? catDescription(chapter.cat) : QString());
    setAccessibleDescription(about.join(". "));
    update();
}

void StepTile::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintBackground(painter, Qt::transparent, Qt::transparent, false);
    drawStep(painter, rect(), m_status, fontInfo().pixelSize());
}

ChapterRow::ChapterRow(const Chapter& chapter, QWidget* parent)
    : QFrame(parent), m_chapter(chapter), m_title(new QLabel(this)) {
    m_title->setTextFormat(Qt::PlainText);
    setStyleRole(*m_title, "strong");
    auto* steps = new QHBoxLayout;
    steps->setSpacing(0);
    for (const Step& step : chapter.steps)
        steps->addWidget(m_tiles.emplace_back(new StepTile(step, this)), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(12, 8, 12, 4);
    column->setSpacing(0);
    column->addWidget(m_title);
    column->addLayout(steps);
}

void ChapterRow::updateFrom(const Knowledge& knowledge) {
    m_title->setText(QString("%1 · %2").arg(QString::number(m_chapter.number), m_chapter.title()));
    setStyleRole(*this, &knowledge.chapterOfNextStep(m_chapter.path) == &m_chapter ? "sunlit" : "card");
    for (StepTile* tile : std::as_const(m_tiles))
        tile->updateFrom(knowledge);
}

void ChapterRow::paintEvent(QPaintEvent* event) {
    QFrame::paintEvent(event);
    QPainter painter(this);
    for (qsizetype index = 1; index < m_tiles.size(); ++index)
        drawLineBetweenSteps(painter, m_tiles[index - 1]->geometry(), m_tiles[index]->geometry(),
                             fontInfo().pixelSize());
}

} // namespace puntigato
