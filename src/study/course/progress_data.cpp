#include "study/course/progress_data.h"

#include "storage/formats/json_document.h"
#include "study/course/path.h"
#include "text/tr.h"

#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato-progress";
constexpr int formatVersion = 1;

// A date that cannot be read sorts before every valid date, so such a mistake is due at once.
Mistake readMistake(const QJsonObject& fields) {
    const auto count = [&](const QString& key) {
        return static_cast<int>(std::clamp(json::number(fields, key), 0.0, 1e6));
    };
    const Mistake mistake{readGame(json::text(fields, "game")),
                          json::text(fields, "position"),
                          QDate::fromString(json::text(fields, "due"), Qt::ISODate),
                          count("owed"),
                          count("tries"),
                          fields["lesson"].toString()};
    // Check the stored position: building the exercise throws if the position is not valid.
    mistake.exercise();
    return mistake;
}

} // namespace

ProgressData& ProgressData::operator+=(const ProgressData& other) {
    solved += other.solved;
    missed += other.missed;
    for (const auto& [step, earned] : other.stars.asKeyValueRange())
        stars[step] = std::max(stars.value(step), earned);
    for (const Mistake& mistake : other.mistakes)
        if (const auto known = mistakes.constFind(mistake.position);
            known == mistakes.cend() || known->tries < mistake.tries)
            mistakes.insert(mistake.position, mistake);
    QList<Mistake> byPriorityToKeep = mistakes.values();
    std::ranges::stable_sort(byPriorityToKeep, std::greater(), [](const Mistake& mistake) {
        return std::pair(mistake.solvesNeeded > 0, mistake.due.toJulianDay());
    });
    for (const Mistake& spare : byPriorityToKeep.mid(maxMistakeCount))
        mistakes.remove(spare.position);
    return *this;
}

ProgressData decodeProgress(const QByteArray& bytes) {
    const QJsonObject file = json::parseFormat(bytes, formatName, formatVersion,
                                               Text::tr("No es un archivo de progreso de Puntigato."));
    ProgressData data{json::set(file, "solved")};
    if (json::has(file, "missed"))
        data.missed = json::set(file, "missed");
    for (const QJsonValue fields :
         json::has(file, "mistakes") ? json::list(file, "mistakes") : QJsonArray()) {
        const Mistake mistake = readMistake(fields.toObject());
        data.mistakes.insert(mistake.position, mistake);
    }
    if (!json::has(file, "stars"))
        data.stars = starsOfRelease2(data.solved);
    for (const QJsonObject stars = file["stars"].toObject(); const QString& step : stars.keys())
        data.stars[step] = json::integer(stars, step, {1, maxStars});
    return data;
}

QByteArray encodeProgress(const ProgressData& data) {
    QJsonArray mistakes;
    for (const Mistake& mistake : data.mistakes)
        mistakes << QJsonObject{{"game", idOf(mistake.game)},
                                {"position", mistake.position},
                                {"due", mistake.due.toString(Qt::ISODate)},
                                {"owed", mistake.solvesNeeded},
                                {"tries", mistake.tries},
                                {"lesson", mistake.lesson}};
    QJsonObject stars;
    for (const auto& [step, earned] : data.stars.asKeyValueRange())
        stars[step] = earned;
    return QJsonDocument(QJsonObject{{"format", formatName},
                                     {"version", formatVersion},
                                     {"solved", json::encodeSet(data.solved)},
                                     {"missed", json::encodeSet(data.missed)},
                                     {"mistakes", mistakes},
                                     {"stars", stars}})
        .toJson();
}

} // namespace puntigato
