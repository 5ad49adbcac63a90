#include "monkey/trail.h"

#include <QRegularExpression>

namespace puntigato::test {
namespace {

/// Replaces the name of any sandbox with "HOME", because that name differs in each run.
QString withoutSandboxes(QString text) {
    static const QRegularExpression name("puntigato año [A-Za-z0-9]{6}");
    return text.replace(name, "HOME");
}

} // namespace

void Trail::note(const QString& deed) {
    constexpr std::size_t kept = 60;
    const QString line = QString::number(m_steps + 1) + ' ' + withoutSandboxes(deed);
    m_hash.addData(line.toUtf8() + '\n');
    if (m_echo)
        *m_echo << line.toStdString() << '\n';
    m_lastLines.push_back(line);
    if (m_lastLines.size() > kept)
        m_lastLines.pop_front();
}

void Trail::see(const QString& sight, const QString& details) {
    const QByteArray hash =
        QCryptographicHash::hash(withoutSandboxes(details).toUtf8(), QCryptographicHash::Sha1);
    note("  sees " + sight + " #" + hash.toHex().first(8));
    ++m_steps;
}

} // namespace puntigato::test
