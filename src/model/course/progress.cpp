#include "model/course/progress.h"

#include "model/storage/json_document.h"
#include "model/text/problem.h"
#include "model/text/tr.h"

#include <QDir>
#include <QJsonDocument>

namespace puntigato {
namespace {

constexpr auto formatName = "puntigato-progress";
constexpr int formatVersion = 1;

} // namespace

Progress::Progress(QString path) : m_path(std::move(path)) {
    reload();
}

Progress::~Progress() {
    if (!m_unwritten.isEmpty())
        write();
}

int Progress::solvedIn(const Unit& unit) const {
    return static_cast<int>(
        std::ranges::count_if(unit.exercises, [this](const Exercise& each) { return isSolved(each); }));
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

void Progress::markSolved(const Exercise& exercise) {
    m_solved << exercise.id;
    m_unwritten << exercise.id;
    write();
}

void Progress::write() {
    if (!reload()) {
        m_unwritten = m_solved;
        if (!moveAside())
            return;
    }
    QStringList ids = m_solved.values();
    ids.sort();
    const QJsonObject file{
        {"format", formatName}, {"version", formatVersion}, {"solved", QJsonArray::fromStringList(ids)}};
    m_writeFault = writeAtomically(m_path, QJsonDocument(file).toJson());
    if (!m_writeFault)
        m_unwritten.clear();
}

void Progress::clear() {
    if (QFile::exists(m_path) && !moveAside())
        return;
    m_solved.clear();
    m_unwritten.clear();
}

QString Progress::trouble() const {
    if (m_writeFault)
        return Text::tr("No se pudo guardar tu progreso.") + ' ' + explain(*m_writeFault, m_path);
    try {
        read();
        return {};
    } catch (const Problem& problem) {
        return Text::
            tr("No se pudo leer tu progreso en %1. %2 Guardaré una copia de ese archivo antes de escribir otro.")
                .arg(QDir::toNativeSeparators(m_path), problem.message());
    }
}

QSet<QString> Progress::read() const {
    if (!QFile::exists(m_path))
        return {};
    const QString foreign = Text::tr("No es un archivo de progreso de Puntigato.");
    const QJsonObject file = json::parse(readSmallFile(m_path, foreign), foreign);
    if (file["format"] != formatName)
        throw Problem(foreign);
    json::checkVersion(file, formatVersion);
    QSet<QString> solved;
    for (const QJsonValue id : json::list(file, "solved")) {
        if (!id.isString())
            throw Problem(Text::tr("La lista «solved» solo puede llevar textos entre comillas."));
        solved << id.toString();
    }
    return solved;
}

bool Progress::reload() {
    try {
        m_solved = read() + m_unwritten;
        return true;
    } catch (const Problem&) {
        return false;
    }
}

bool Progress::moveAside() {
    QString copy;
    for (int number = 1; copy.isEmpty() || QFile::exists(copy); ++number)
        copy = QString("%1.%2.bak").arg(m_path, QString::number(number));
    m_writeFault = moveFile(m_path, copy);
    return !m_writeFault;
}

} // namespace puntigato
