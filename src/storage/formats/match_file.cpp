#include "storage/formats/match_file.h"

#include "storage/disk/files.h"
#include "storage/formats/match_format.h"
#include "text/problem.h"
#include "text/tr.h"
#include "text/typed_text.h"

#include <QFileInfo>

namespace puntigato {

QByteArray readGameFile(const QString& path, const std::atomic<bool>* cancelFlag) {
    return readSmallFile(
        path, Text::tr("El archivo es demasiado grande para ser una partida: pasa de 1 MiB."), cancelFlag);
}

Match decodeGameFile(const QString& path, const QByteArray& bytes) {
    Match match = decodeMatch(bytes);
    match.header = fillMissingDates(path, match.header);
    return match;
}

Match readMatch(const QString& path, const std::atomic<bool>* cancelFlag) {
    return decodeGameFile(path, readGameFile(path, cancelFlag));
}

std::variant<Match, QString> readMatchOrText(const QString& path, const std::atomic<bool>* cancelFlag) {
    const QByteArray bytes = readGameFile(path, cancelFlag);
    if (const QString text = decodeText(bytes); !isMeantAsSavedGame(text))
        return text;
    return decodeGameFile(path, bytes);
}

MatchHeader fillMissingDates(const QString& path, MatchHeader header) {
    const QFileInfo file(path);
    if (!header.date.isValid())
        header.date =
            QDateTime::fromString(file.fileName().left(fileNameDateFormat.size()), fileNameDateFormat);
    if (!header.date.isValid())
        header.date = file.lastModified();
    if (!header.played.isValid())
        header.played = header.date;
    return header;
}

QDateTime whenPlayed(const QString& path) {
    try {
        return fillMissingDates(path, decodeHeader(readGameFile(path))).played;
    } catch (const Problem&) {
        return fillMissingDates(path, {}).played;
    }
}

} // namespace puntigato
