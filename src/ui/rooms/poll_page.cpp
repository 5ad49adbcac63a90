#include "ui/rooms/poll_page.h"

#include "play/referee/phrases.h"
#include "ui/access/announce.h"
#include "ui/widgets/tab_order.h"
#include "ui_poll_page.h"

namespace puntigato {

PollPage::PollPage(net::RoomRole& role, Referee& referee, OpenGames& games, const Preferences& preferences,
                   const Actions& actions, QWidget* parent)
    : BoardPage(referee, preferences, actions, parent),
      m_ui(std::make_unique<Ui::PollPage>()),
      m_teacherRole(qobject_cast<net::TeacherRole*>(&role)),
      m_pupilRole(qobject_cast<net::PupilRole*>(&role)) {
    m_ui->setupUi(this);
    attachBoard(*m_ui->board, *m_ui->typedMove);
    makeScene();
    showBoard();
    bindAnalyseAction(games, [this] { return m_teacherRole != nullptr; });
    bindButton(m_ui->back, actions.back);
    bindButton(m_ui->analyse, actions.analyse);
    connect(&role, &net::RoomRole::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(this, &BoardPage::refusalChanged, this, &PollPage::refresh);
    connect(m_ui->finish, &QPushButton::clicked, this, [this] { m_teacherRole->room().poll().close(); });
    connect(m_ui->reveal, &QPushButton::clicked, this, [this] {
        m_areVotesRevealed = !m_areVotesRevealed;
        refresh();
        announce(*this, m_ui->notice->text());
    });
    setTabOrderOf({m_ui->board, m_ui->typedMove, m_ui->reveal, m_ui->analyse, m_ui->finish, m_ui->back});
}

PollPage::~PollPage() = default;

void PollPage::showEvent(QShowEvent* /*event*/) {
    refresh();
    announce(*this, m_ui->headline->text() + ' ' + m_ui->question->text());
}

bool PollPage::submitMove(const MoveOrRefusal& reading) {
    const auto* move = std::get_if<Move>(&reading);
    if (!m_pupilRole)
        return false;
    if (const auto refusal = move ? viewCursor().position()->refusal(*move) : std::get<Refusal>(reading)) {
        setRefusal(refusal);
    } else {
        m_pupilRole->room().vote(*move);
        clearRefusal();
        refresh();
    }
    announce(*this, m_ui->notice->text());
    return refusalText().isEmpty();
}

BoardState PollPage::boardState() const {
    BoardState state = BoardPage::boardState();
    state.acceptsMove = acceptsTypedMoves();
    return state;
}

void PollPage::refreshControls() {
    const Match& match = referee().match();
    m_ui->headline->setText(tr("¿Qué jugarías?"));
    m_ui->headline->setDotColour(match.mover().colour.rgb);
    m_ui->question->setText(match.topic.question);
    m_ui->question->setVisible(!match.topic.question.isEmpty());
    for (QWidget* part : {m_ui->reveal, m_ui->analyse, m_ui->finish})
        part->setVisible(m_teacherRole != nullptr);
    setStyleRole(*m_ui->notice, refusalText().isEmpty() ? "notice" : "alert");
    if (m_teacherRole) {
        showVotes(m_teacherRole->room());
        return;
    }
    const auto vote = m_pupilRole->room().vote();
    const QString state =
        vote ? tr("Tu voto: %1. Todavía puedes cambiarlo.").arg(describe(match.record.table(), *vote))
             : tr("Pulsa en el tablero la jugada que harías.");
    m_ui->notice->setText(refusalText().isEmpty() ? state : refusalText());
    board().board()->setMarks({.suggested = vote ? std::vector{*vote} : std::vector<Move>()});
}

void PollPage::retranslate() {
    m_ui->retranslateUi(this);
    refresh();
}

// The votes for each move stay hidden until the teacher reveals them, so that pupils cannot copy them from
// the projector.
void PollPage::showVotes(const net::ClassHost& room) {
    const std::map<Move, int> counts = room.poll().votesByMove();
    QString text = tr("Computadoras que ya votaron: %1 de %2.")
                       .arg(room.poll().votes().size())
                       .arg(room.poll().voterCount());
    BoardMarks marks;
    if (m_areVotesRevealed && !counts.empty()) {
        const int highestCount =
            std::ranges::max_element(counts, {}, &std::pair<const Move, int>::second)->second;
        QStringList leaders;
        for (const auto& [move, count] : counts) {
            marks.values.push_back(
                {move,
                 count == highestCount ? MoveValue::Category::BestButLosing : MoveValue::Category::Proved,
                 QString::number(count), tr("%n voto(s)", nullptr, count)});
            if (count == highestCount)
                leaders << describe(referee().record().table(), move);
        }
        if (leaders.size() == 1)
            text += ' ' + tr("La más votada: %1.").arg(leaders.first());
    }
    m_ui->notice->setText(text);
    m_ui->reveal->setText(m_areVotesRevealed ? tr("Ocultar los votos") : tr("Ver los votos"));
    board().board()->setMarks(marks);
}

} // namespace puntigato
