#include "model/course/progress.h"

#include "model/storage/json_document.h"
#include "model/text/problem.h"
#include "model/text/tr.h"

#include "model/storage/shared_file.h"
#include <QDir>
#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato-progress";
constexpr int formatVersion = 1;

/// Throws a Problem.
QSet<QString> readSolved(const QString& path) {
    if (!QFile::exists(path))
        return {};
    const QStringList solved =
        json::texts(json::readFile(path, formatName, formatVersion,
                                   Text::tr("No es un archivo de progreso de Puntigato.")),
                    "solved");
    return {solved.begin(), solved.end()};
}

} // namespace

Progress::Progress(QString path, QStringList merged) : m_path(std::move(path)), m_merged(std::move(merged)) {
    reload();
    for (const QString& other : std::as_const(m_merged))
        m_solvedByMerged += Progress(other).m_solved;
}

Progress::~Progress() {
    if (!m_unwritten.isEmpty())
        add({});
}

int Progress::solvedIn(const Unit& unit) const {
    return static_cast<int>(
        std::ranges::count_if(unit.exercises, [this](const Exercise& each) { return isSolved(each); }));
}

int Progress::starsIn(const Unit& unit) const {
    const int solved = solvedIn(unit);
    const auto all = static_cast<int>(unit.exercises.size());
    if (solved == all)
        return mostStars;
    return std::min(solved, 2 * solved >= all ? 2 : 1);
}

int Progress::nextIn(const Unit& unit) const {
    const auto next =
        std::ranges::find_if(unit.exercises, [this](const Exercise& each) { return !isSolved(each); });
    return next == unit.exercises.end() ? 0 : static_cast<int>(next - unit.exercises.begin());
}

const Unit* Progress::nextUnit() const {
    const Unit* unit = &lessons().front();
    while (unit && solvedIn(*unit) == std::ssize(unit->exercises))
        unit = unitAfter(*unit);
    return unit;
}

void Progress::add(const QSet<QString>& ids) {
    m_solved += ids;
    m_unwritten += ids;
    const SharedFile shared(m_path);
    if (!reload()) {
        m_unwritten = m_solved;
        m_writeFault = shared.moveAside();
        if (m_writeFault)
            return;
    }
    QStringList all = m_solved.values();
    all.sort();
    const QJsonObject file{
        {"format", formatName}, {"version", formatVersion}, {"solved", QJsonArray::fromStringList(all)}};
    m_writeFault = shared.write(QJsonDocument(file).toJson());
    if (!m_writeFault)
        m_unwritten.clear();
}

void Progress::clear() {
    for (const QString& path : m_merged + QStringList{m_path}) {
        m_writeFault = SharedFile(path).moveAside();
        if (m_writeFault)
            return;
    }
    m_solvedByMerged.clear();
    m_solved.clear();
    m_unwritten.clear();
}

QString Progress::trouble() const {
    if (m_writeFault)
        return Text::tr("No se pudo guardar tu progreso.") + ' ' + explain(*m_writeFault, m_path);
    try {
        readSolved(m_path);
        return {};
    } catch (const Problem& problem) {
        return Text::
            tr("No se pudo leer tu progreso en %1. %2 Guardaré una copia de ese archivo antes de escribir otro.")
                .arg(QDir::toNativeSeparators(m_path), problem.message());
    }
}

bool Progress::reload() {
    try {
        m_solved = readSolved(m_path) + m_unwritten;
        return true;
    } catch (const Problem&) {
        return false;
    }
}

} // namespace puntigato
