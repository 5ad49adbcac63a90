#include "monkey/props.h"

#include "play/notation/export.h"
#include "school/records/results_format.h"
#include "school/teaching/backup_format.h"
#include "storage/formats/match_file.h"
#include "storage/formats/match_format.h"
#include "support/school.h"

namespace puntigato::test {
namespace {

using namespace std::chrono_literals;

constexpr std::array names{
    "Ana", "<b>Beto</b>", "A&B", "%1", "Ñandú 2", "李明", "Los tigres del tercer grado B"};

} // namespace

QString Props::anyName() {
    return m_random.pick(names);
}

Setup Props::anySetup() {
    const Table table = anyTable(m_random);
    const int side = rulesOf(table.game).sideLengths.max;
    Setup setup{table.game, oneIn(20) ? BoardSize{side, side} : table.board, {}};
    const int first = m_random.below(static_cast<int>(names.size()));
    for (Seat seat = 0; seat < table.seats; ++seat)
        setup.players << Player{Name(names.at((first + seat) % names.size())), swatches()[seat],
                                oneIn(3) ? std::optional(m_random.pick(levelsOf(table.game))) : std::nullopt};
    if (const Start start{static_cast<Start::Kind>(m_random.below(8)), m_random.below(3)};
        setup.game == Game::Puntito && oneIn(4) && fitsBoard(start, setup.board))
        setup.start = start;
    if (oneIn(3))
        setup.clock = m_random.pick(std::array<TimeControl, 3>{{{5s, 0s}, {20s, 1s}, {1h, 2s}}});
    return setup;
}

QString Props::anyNotation() {
    GameRecord record(anyTable(m_random));
    playAtRandom(record, m_random, m_random.below(30));
    const QString text = writeNotation(
        record, m_random.pick(std::array{Notation::Position, Notation::Moves, Notation::Diagram}));
    return oneIn(4) ? text.left(text.size() / 2) : text;
}

const SchoolClass& Props::anyClass() {
    if (m_class.id.isEmpty() || oneIn(10)) {
        m_class = withWork(classOf(oneIn(8) ? 0 : 1 + m_random.below(7)));
        m_class.addPupils(named({anyName()}));
        const Help help = m_random.pick(std::array{Help::Hint, Help::Undo});
        m_class.setBarred(help, oneIn(2));
    }
    return m_class;
}

QString Props::anyClassFile(const Sandbox& home) {
    const SchoolClass& group = anyClass();
    const Pupil pupil = m_random.pick(group.pupils);
    const Results results{group.id, {}, {{pupil.id, anyRecord(group, pupil, 1, m_random)}}};
    const crypto::SecretKey key = oneIn(8) ? crypto::SecretKey::generate() : keyOfClass(group.id);
    const QByteArray backup = encodeBackup({{signedBy(key, group), {{key}}}});
    const QByteArray bytes =
        m_random.pick(std::array{signedBy(key, group).file, signedBy(key, group).file, backup, backup,
                                 sealResults(results, key.publicKey()), encodeResults(results)});
    const QString name = QString("usb/%1%2").arg(m_random.below(4)).arg(gameSuffix);
    return home.write(name, oneIn(10) ? bytes.chopped(9) : bytes);
}

QString Props::anyFile(const Sandbox& home) {
    if (const QFileInfoList own = home.games(); !own.isEmpty() && oneIn(3))
        return m_random.pick(own).filePath();
    const QString name = QString::number(++m_filesNamed) + gameSuffix;
    if (oneIn(12))
        return home.path(name);
    Match match(anySetup(), 0);
    if (oneIn(2))
        match.record = GameRecord(withAnyStart(match.record.table(), m_random, m_random.below(40)));
    playAtRandom(match.record, m_random,
                 m_random.below(static_cast<int>(match.position().legalMoves().size()) + 2));
    const QByteArray bytes = encodeMatch(match);
    return home.write(name, oneIn(8) ? bytes.left(bytes.size() / 2) : bytes);
}

QString Props::anyPlaceToSave(const Sandbox& home) {
    return home.path(oneIn(2) ? "saved again" : "saved " + QString::number(++m_filesNamed));
}

} // namespace puntigato::test
