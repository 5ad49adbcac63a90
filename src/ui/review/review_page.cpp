#include "ui/review/review_page.h"

#include "model/coach/wording.h"
#include "model/play/phrases.h"
#include "ui/access/announce.h"
#include "ui/review/outlook_graph.h"
#include "ui/theme/drawing.h"
#include "ui_review_panel.h"

#include <QHideEvent>
#include <QPixmapCache>

namespace puntigato {
namespace {

using Phase = Practice::Phase;
using State = Reviewer::State;

// Cached, because Qt keeps a scaled copy of every new picture that a button shows.
QIcon badgeOf(const Setup& setup, Seat seat) {
    constexpr int side = 96;
    const Pen pen = currentTheme().pen(setup.players[seat].colour.rgb);
    const QString badge = setup.badges()[seat];
    const QString key = "badge" + pen.fill.name() + pen.outline.value_or(pen.fill).name() + badge;
    QPixmap picture;
    if (QPixmapCache::find(key, &picture))
        return picture;
    picture = QPixmap(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    painter.setRenderHint(QPainter::Antialiasing);
    drawDisc(painter, QRectF(picture.rect()).center(), side / 2.0, pen, badge);
    painter.end();
    QPixmapCache::insert(key, picture);
    return picture;
}

} // namespace

ReviewPage::ReviewPage(Practice& practice, const Preferences& preferences, const Actions& actions,
                       QWidget* parent)
    : StudyPage(practice, preferences, actions, parent),
      m_ui(std::make_unique<Ui::ReviewPanel>()),
      m_graph(new OutlookGraph(this)) {
    m_ui->setupUi(&panel());
    m_graph->setObjectName("graph");
    addUnderBoard(*m_graph);
    QWidgetList controls{m_graph, m_ui->stop};
    for (std::size_t index = 0; index < coach::Review::mostMoments; ++index) {
        auto* button = new QPushButton(&panel());
        button->setObjectName("moment");
        button->setFocusPolicy(Qt::TabFocus);
        button->setCheckable(true);
        m_ui->moments->addWidget(button);
        m_moments << button;
        controls << button;
        connect(button, &QPushButton::clicked, this, [this, index] {
            m_graph->setValue(m_reviewer.review().moments().at(index) + 1);
            showPlayed();
        });
    }
    setControls(controls << m_ui->better << m_ui->retry);
    connect(m_graph, &QAbstractSlider::valueChanged, this, &ReviewPage::showPlayed);
    connect(&m_reviewer, &Reviewer::changed, this, &ReviewPage::refresh);
    connect(&m_reviewer, &Reviewer::finished, this, &ReviewPage::finish);
    connect(m_ui->stop, &QPushButton::clicked, this,
            [this] { m_reviewer.state() == State::Running ? m_reviewer.stop() : m_reviewer.start(); });
    connect(m_ui->better, &QPushButton::clicked, this,
            [this] { m_view == View::Better ? showPlayed() : showBetter(); });
    connect(m_ui->retry, &QPushButton::clicked, this, &ReviewPage::retry);
}

ReviewPage::~ReviewPage() = default;

void ReviewPage::open(const Match& match) {
    const QSignalBlocker quiet(m_graph);
    m_match = match;
    m_view = View::Played;
    m_reviewer.open(match.record);
    m_graph->follow(m_match, m_reviewer.review());
    m_graph->setValue(m_graph->maximum());
    practice().open(match);
    showPlayed();
    m_reviewer.start();
}

StudyPage::Frame ReviewPage::showPanel() {
    const Table& table = m_match.record.table();
    const coach::Comment* played = comment();
    Note note{tr("Elige una jugada"), tr("Toca la gráfica o un momento clave.")};
    Marks marks;
    if (m_view == View::Retry) {
        note = noteOfAttempt();
        marks = marksOfRefutation();
    } else if (m_view == View::Better && played && played->better) {
        note = {tr("En lugar de la %1").arg(describe(table, m_match.record.plies()[ply()].move)),
                betterOf(table, *played), Note::Tone::Good};
        if (played->stakes && !m_match.record.positionAfter(ply())->after(played->better->move)->isOver())
            note.body += ' ' + prospectOf(table, played->stakes->before);
        marks = practice().hasPlayedOn() ? Marks{.suggested = {played->better->move}}
                                         : Marks::of(*played->better, true);
    } else if (played) {
        note = {headingOf(m_match, ply()), titleOf(*played) + ". " + explain(table, *played),
                played->slip ? Note::Tone::Bad : Note::Tone::Plain};
        marks = played->slip ? Marks::of(*played->slip, m_match.record.plies()[ply()].move) : Marks();
    }
    if (m_view != View::Played)
        note.body = QString(note.body + '\n' + scores()).trimmed();
    if (m_ui->note->setNote(note) && !practice().hasPlayedOn())
        announce(*this, m_ui->note->text());

    const bool hasBetter = played && played->better;
    m_ui->retry->setVisible(hasBetter);
    m_ui->better->setVisible(hasBetter);
    m_ui->better->setText(m_view == View::Better ? tr("Ver lo que se jugó") : tr("Ver una jugada mejor"));
    m_ui->progressRow->setVisible(m_reviewer.state() != State::Done);
    m_ui->progress->setRange(0, std::max(1, m_graph->maximum()));
    m_ui->progress->setValue(static_cast<int>(m_reviewer.review().comments.size()) -
                             m_reviewer.review().pending);
    m_ui->stop->setText(m_reviewer.state() == State::Running ? tr("Detener") : tr("Seguir"));
    m_graph->setAccessibleName(tr("Gráfica de la partida"));
    m_graph->setAccessibleDescription(m_graph->caption());
    m_graph->update();
    showMoments();

    QString notice = m_reviewer.state() == State::Running ? tr("Repasando desde el final…")
                                                          : tr("El repaso está a medias.");
    if (m_reviewer.state() == State::Done)
        notice = summaryOf(m_match, m_reviewer.review());
    return {tr("Repaso de la partida"), notice, tr("Volver a la partida"), marks};
}

void ReviewPage::retranslate() {
    m_ui->retranslateUi(&panel());
    StudyPage::retranslate();
}

void ReviewPage::hideEvent(QHideEvent* event) {
    if (event->spontaneous()) // Only minimised.
        return;
    m_reviewer.close();
    showPlayed();
}

void ReviewPage::finish() {
    const std::vector<int> moments = m_reviewer.review().moments();
    if (!moments.empty() && m_graph->value() == m_graph->maximum() && m_view == View::Played)
        m_graph->setValue(m_reviewer.review().decisive().value_or(moments.front()) + 1);
    refresh();
    announce(*this, summaryOf(m_match, m_reviewer.review()) + ' ' + m_ui->note->text());
}

void ReviewPage::showPlayed() {
    m_view = View::Played;
    practice().show(m_match.record, m_graph->value());
}

void ReviewPage::showBetter() {
    const coach::Comment* played = comment();
    if (!played || !played->better)
        return;
    m_view = View::Better;
    practice().show(m_match.record, ply());
    practice().playOut(played->better->move);
}

void ReviewPage::retry() {
    m_view = View::Retry;
    const bool isProved = comment() && comment()->stakes;
    practice().show(m_match.record, ply());
    practice().pose(Practice::Goal::Turn, isProved ? Practice::usualPatience : coach::Coach::hintTime);
    setFocus();
}

void ReviewPage::showMoments() {
    const std::vector<int> moments = m_reviewer.review().moments();
    m_ui->momentsTitle->setVisible(!moments.empty());
    for (int index = 0; index < m_moments.size(); ++index) {
        QPushButton& button = *m_moments[index];
        button.setVisible(index < std::ssize(moments));
        if (index >= std::ssize(moments))
            continue;
        const int moment = moments[index];
        const QString title = titleOf(m_reviewer.review().comments[moment]);
        button.setText(' ' + tr("Jugada %1: %2").arg(QString::number(moment + 1), title.toLower()));
        button.setAccessibleName(headingOf(m_match, moment) + ". " + title);
        button.setIcon(badgeOf(m_match.setup, m_match.record.plies()[moment].seat));
        button.setChecked(moment == ply());
    }
}

int ReviewPage::ply() const {
    return m_graph->value() - 1;
}

Note ReviewPage::noteOfAttempt() const {
    const auto& attempt = practice().comment();
    const Name& mover = m_match.setup.players[m_match.record.plies()[ply()].seat].name;
    if (practice().phase() == Phase::Waiting)
        return {tr("Inténtalo de nuevo"), tr("Comprobando…")};
    if (!attempt)
        return {
            tr("Inténtalo de nuevo"),
            mover.isYou()
                ? tr("Busca una jugada mejor que la de la partida.")
                : tr("Juegas por %1. Busca una jugada mejor que la de la partida.").arg(mover.inSentence())};
    if (attempt->slip)
        return {tr("Todavía no"), explain(m_match.record.table(), *attempt), Note::Tone::Bad};
    if (practice().phase() == Phase::Asking)
        return {tr("¡Bien!"), tr("Te toca otra vez."), Note::Tone::Good};
    if (!attempt->stakes)
        return {tr("¡Bien!"), tr("No le veo ningún fallo, aunque no puedo comprobar que sea la mejor."),
                Note::Tone::Good};
    Note note{tr("¡Muy bien!"), tr("No hay una jugada mejor."), Note::Tone::Good};
    if (!practice().position().isOver())
        note.body += ' ' + prospectOf(m_match.record.table(), attempt->stakes->after);
    return note;
}

} // namespace puntigato
