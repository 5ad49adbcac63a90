#include "ui/rooms/poll_page.h"

#include "model/play/phrases.h"
#include "ui/access/announce.h"
#include "ui/widgets/tab_order.h"
#include "ui_poll_page.h"

namespace puntigato {

PollPage::PollPage(net::Rooms& rooms, Referee& referee, const Preferences& preferences,
                   const Actions& actions, QWidget* parent)
    : BoardPage(referee, preferences, actions, parent),
      m_ui(std::make_unique<Ui::PollPage>()),
      m_rooms(rooms) {
    m_ui->setupUi(this);
    playOn(*m_ui->board, *m_ui->typedMove);
    makeScene();
    serve(actions.analyse, {}, [this] { return m_rooms.classHost() != nullptr; });
    bind(m_ui->analyse, actions.analyse);
    connect(&rooms, &net::Rooms::changed, this, [this] {
        if (isVisible())
            refresh();
    });
    connect(this, &BoardPage::refusalChanged, this, &PollPage::refresh);
    connect(m_ui->finish, &QPushButton::clicked, this, &PollPage::finished);
    connect(m_ui->reveal, &QPushButton::clicked, this, [this] {
        m_isRevealed = !m_isRevealed;
        refresh();
        announce(*this, m_ui->notice->text());
    });
    chainTabs({m_ui->board, m_ui->typedMove, m_ui->reveal, m_ui->analyse, m_ui->finish});
}

PollPage::~PollPage() = default;

// As an analysis, in which nobody is asked to move.
void PollPage::open(const Match& poll) {
    if (!referee().hasGame() || referee().match().header.id != poll.header.id) {
        Match shown = poll;
        shown.purpose = Purpose::Analysis;
        m_isRevealed = false;
        referee().resume(shown);
    }
    showBoard();
    refresh();
    announce(*this, m_ui->headline->text() + ' ' + m_ui->question->text());
}

bool PollPage::submit(const Reading& reading) {
    const auto* move = std::get_if<Move>(&reading);
    if (!m_rooms.classGuest())
        return false;
    if (const auto refusal = move ? place().position()->refusal(*move) : std::get<Refusal>(reading)) {
        setRefusal(refusal);
    } else {
        m_rooms.classGuest()->vote(*move);
        dropRefusal();
        refresh();
    }
    announce(*this, m_ui->notice->text());
    return refusalText().isEmpty();
}

BoardState PollPage::boardState() const {
    BoardState state = BoardPage::boardState();
    state.inviting = takesKeys();
    return state;
}

void PollPage::showControls() {
    const Match& match = referee().match();
    const net::ClassHost* room = m_rooms.classHost();
    m_ui->headline->setText(tr("¿Qué jugarías?"));
    m_ui->headline->setDot(match.mover().colour.rgb);
    m_ui->question->setText(match.topic.question);
    m_ui->question->setVisible(!match.topic.question.isEmpty());
    for (QWidget* part : {m_ui->reveal, m_ui->analyse, m_ui->finish})
        part->setVisible(room != nullptr);
    setRole(*m_ui->notice, refusalText().isEmpty() ? "notice" : "alert");
    if (room)
        return showVotes(*room);
    const auto vote = m_rooms.classGuest() ? m_rooms.classGuest()->vote() : std::nullopt;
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

// They stay hidden until they are asked for, so that nobody votes with the projector.
void PollPage::showVotes(const net::ClassHost& room) {
    std::map<Move, int> counts;
    for (const Move move : room.votes())
        ++counts[move];
    const auto& members = room.host().room().members;
    const auto voters = std::ranges::count_if(members, [&](const net::Member& member) {
        return room.host().isConnected(member.number) || room.votes().contains(member.number);
    });
    QString text = tr("Computadoras que ya votaron: %1 de %2.").arg(room.votes().size()).arg(voters);
    Marks marks;
    if (m_isRevealed && !counts.empty()) {
        const int most = std::ranges::max_element(counts, {}, &std::pair<const Move, int>::second)->second;
        QStringList leaders;
        for (const auto& [move, count] : counts) {
            marks.values.push_back(
                {move, count == most ? MoveValue::Standing::LeastBad : MoveValue::Standing::Proved,
                 QString::number(count), tr("%n voto(s)", nullptr, count)});
            if (count == most)
                leaders << describe(referee().record().table(), move);
        }
        if (leaders.size() == 1)
            text += ' ' + tr("La más votada: %1.").arg(leaders.first());
    }
    m_ui->notice->setText(text);
    m_ui->reveal->setText(m_isRevealed ? tr("Ocultar los votos") : tr("Ver los votos"));
    board().board()->setMarks(marks);
}

} // namespace puntigato
