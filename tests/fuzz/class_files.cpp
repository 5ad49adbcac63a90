#include "fuzz/target.h"
#include "school/access/teacher_format.h"
#include "school/records/class_format.h"
#include "school/records/results_format.h"
#include "school/report/report.h"
#include "school/teaching/backup_format.h"
#include "school/tournament/placings.h"
#include "school/tournament/tournament_format.h"

namespace puntigato {
namespace {

using namespace fuzz;

/// Decodes the input, and requires that the value stays the same when it is written and read again. Returns
/// the value, or nothing if the input was refused.
template <typename Encode, typename Decode>
auto surviving(const QByteArray& input, Encode encode, Decode decode) {
    auto value = unlessRefused([&] { return decode(input); });
    require(!value || encode(decode(encode(*value))) == encode(*value), "what is read survives writing");
    return value;
}

} // namespace

void fuzz::tryInput(const QByteArray& input) {
    unlessRefused([&] { return decodeClass(input); });
    unlessRefused([&] { return ResultsFile::decode(input).open({}); });
    surviving(input, encodeBackup, decodeBackup);
    surviving(input, encodeKeys, decodeKeys);
    surviving(input, encodeTeacher, decodeTeacher);
    surviving(input, encodeDeliveries, decodeDeliveries);
    if (const auto group = surviving(input, encodeUnsignedClass, decodeUnsignedClass))
        for (const Task& task : group->knownTasks())
            require(!task.label().isEmpty() && !TaskProgress::of(task, {}).isDone(), "a task can be set");
    surviving(input, encodeResults, [](const QByteArray& bytes) { return decodeResults(bytes); });
    surviving(input, encodeGames, decodeGames);
    surviving(input, encodeScores, decodeScores);
    if (auto tournament = surviving(input, encodeTournament, decodeTournament)) {
        tournament->setPresent(tournament->entrants.mid(1));
        tournament->endNow();
        unlessRefused([&] { return tournament->pairNextRound(), true; });
        require(placingsOf(decodeTournament(encodeTournament(*tournament))).size() ==
                    tournament->entrants.size(),
                "a tournament can go on");
    }
}

} // namespace puntigato
