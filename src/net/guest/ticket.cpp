#include "net/guest/ticket.h"

#include "storage/disk/files.h"
#include "storage/store/shared_file.h"
#include "text/problem.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSysInfo>

namespace puntigato::net {
namespace {

QString ticketPath(const GameFolder& home) {
    return home.roomsPath() + "/ticket.json";
}

/// Made on first use. On a disk that cannot be written it lasts only as long as this run.
QByteArray secretOf(const GameFolder& home) {
    const QString path = home.roomsPath() + "/secret";
    const SharedFile lock(path);
    if (QFile file(path); file.open(QIODevice::ReadOnly) && file.size() > 0)
        return file.read(100).trimmed();
    const QByteArray secret = Header::newId().toUtf8();
    lock.write(secret);
    return secret;
}

} // namespace

// The computers of a lab often share one account, so the computer's name counts too.
Hello greeting(const GameFolder& home, const QString& code) {
    const QByteArray all = secretOf(home) + ' ' + QSysInfo::machineHostName().toUtf8() + ' ' + code.toUtf8();
    return {.code = code,
            .key = QCryptographicHash::hash(all, QCryptographicHash::Sha256).toHex().first(32),
            .visit = Header::newId()};
}

std::optional<Ticket> Ticket::kept(const GameFolder& home) {
    const QFileInfo file(ticketPath(home));
    if (!file.exists() ||
        file.lastModified().secsTo(QDateTime::currentDateTimeUtc()) > longestAbsence.count())
        return std::nullopt;
    try {
        const QByteArray bytes = readSmallFile(file.filePath(), {});
        const QJsonObject fields = QJsonDocument::fromJson(bytes).object();
        const auto request = decodeRequest(bytes);
        const auto* hello = request ? std::get_if<Hello>(&*request) : nullptr;
        if (!hello || hello->key != greeting(home, hello->code).key)
            return std::nullopt;
        return Ticket{readEndpoint(fields["address"].toString()), *hello, fields["live"].toBool()};
    } catch (const Problem&) {
        return std::nullopt; // The code can be typed again.
    }
}

void Ticket::discard(const GameFolder& home) {
    QFile::remove(ticketPath(home));
}

void Ticket::keep(const GameFolder& home) const {
    QJsonObject fields = QJsonDocument::fromJson(encodeRequest(hello)).object();
    fields["address"] = where.text();
    fields["live"] = isLive;
    writeAtomically(ticketPath(home), QJsonDocument(fields).toJson());
}

} // namespace puntigato::net
