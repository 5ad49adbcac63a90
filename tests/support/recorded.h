#pragma once

#include "support/program.h"

#include <QDirIterator>
#include <QRegularExpression>

/// Helpers for the fixtures that record what an earlier release printed and stored. Paths are relative to
/// that release's folder of fixtures, which must be the current directory.
namespace puntigato::test {

/// One recorded run of the terminal program. Its file has the arguments, one on each line, then the input,
/// and then the exit status and the output.
struct RecordedSession {
    explicit RecordedSession(const QString& path) {
        const QStringList parts =
            QString::fromUtf8(contentsOf(path)).split(QRegularExpression("=== (input\\n|status )"));
        arguments = parts[0].split('\n', Qt::SkipEmptyParts);
        input = parts[1];
        printed = parts[2];
    }

    /// What today's program prints, in the form of `printed`.
    QString replay() const {
        Run now = runCli(Sandbox(), arguments, input.toUtf8());
        return QString::number(now.status) + '\n' + now.out.remove(QRegularExpression(" time \\d+"));
    }

    QStringList arguments;
    QString input;
    QString printed; ///< The exit status on a line, and then the output.
};

/// Adds a row of test data for each recorded session, with the file in the column `path`.
inline void addRecordedSessions() {
    QTest::addColumn<QString>("path");
    for (const QFileInfo& file : QDir("sessions").entryInfoList(QDir::Files))
        QTest::newRow(qPrintable(file.baseName())) << file.filePath();
}

/// A sandbox that begins as a copy of a recorded home folder.
class RecordedHome : public Sandbox {
public:
    explicit RecordedHome(const QString& folder) : m_folder(folder) {
        for (QDirIterator file(folder, QDir::Files, QDirIterator::Subdirectories); file.hasNext();)
            m_names << m_folder.relativeFilePath(QFileInfo(file.next()).absoluteFilePath());
        m_names.sort();
        for (const QString& name : std::as_const(m_names))
            write(name, contentsOf(m_folder.filePath(name)));
    }

    QStringList changedFiles() const {
        QStringList names = m_names;
        names.removeIf([this](const QString& name) {
            return contentsOf(path(name)) == contentsOf(m_folder.filePath(name));
        });
        return names;
    }

private:
    QDir m_folder;
    QStringList m_names;
};

/// The facts in the output of `hint` or `review`, without the explanations, which a later release may reword.
/// A loss whose cause was unknown may now have a cause and two endings, so those are left out too. From a
/// review in words only the mistakes are taken, since a later release may leave out lesser slips.
inline QStringList factsIn(QString printed) {
    if (printed.contains("\n{"))
        return printed
            .remove(QRegularExpression(R"(,"text":".*?[.]"|"detail":(null|".*?[.]"),|"endings":.*?\},)"))
            .replace(
                QRegularExpression("opens-first|(loop|chain)-count|chain-length|(last-chain|short-chains)"),
                "worse-ending")
            .split("},{");
    QStringList facts{printed.section('\n', 0, 0)};
    const QRegularExpression fact(
        R"((Turno de|Juega en la|Traza la línea \d|Draw the line \d)[^.]*\.|Jugada \d+, (?!la máquina|Computador).*\(error\)|(?m)^ *\d+ [+|].*)");
    for (const QRegularExpressionMatch& match : fact.globalMatch(printed))
        facts << match.captured();
    facts.sort();
    return facts;
}

} // namespace puntigato::test
