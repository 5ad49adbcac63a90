#include "net/guest/rejoin_ticket.h"

#include "net/protocol/failures.h"
#include "storage/formats/json_document.h"
#include "storage/store/spare_copy.h"
#include "storage/store/stored_file.h"
#include "text/problem.h"
#include "text/tr.h"

#include <QCryptographicHash>
#include <QJsonDocument>
#include <QSysInfo>

namespace puntigato::net {
namespace {

constexpr int ticketVersion = 1;
/// How the files of the rejoin ticket and of the account's secret are read. Errors are not reported: without
/// these files, the user only has to type the room's code or ask for a seat again.
constexpr FileRules ticketFileRules{.reporter = FileRules::ReadErrorReporter::Caller};

QString titleOfTicketFile() {
    return Text::tr("tu entrada a las salas");
}

QByteArray encodeTicket(const RejoinTicket& ticket) {
    QJsonObject fields = QJsonDocument::fromJson(encodeRequest(ticket.hello)).object();
    fields.remove("type");
    fields["version"] = ticketVersion;
    fields["code"] = ticket.hello.code;
    fields["address"] = ticket.room.where.text();
    fields["room"] = ticket.room.id;
    fields["live"] = ticket.isLive;
    return QJsonDocument(fields).toJson();
}

RejoinTicket decodeTicket(const QByteArray& bytes) {
    const QJsonObject fields = json::parse(bytes, Text::tr("No es una sala de Puntigato."));
    json::checkVersion(fields, ticketVersion);
    Hello hello = decodeHello(fields);
    hello.code = readCode(json::text(fields, "code"));
    return {{readEndpoint(json::text(fields, "address")), fields["room"].toString()},
            hello,
            fields["live"].toBool()};
}

StoredFile<RejoinTicket> ticketFile(Store& store) {
    return {store,
            store.folder().roomsPath() + "/ticket.json",
            {decodeTicket, encodeTicket, ticketFileRules},
            titleOfTicketFile};
}

/// Returns the account's random secret, from which its member keys are derived. It is created on first use.
/// If its file cannot be read or written, a temporary secret is returned.
QByteArray secretOf(Store& store) {
    QByteArray secret = MatchHeader::newId().toUtf8();
    const auto check = [length = secret.size()](const QByteArray& stored) {
        if (stored.trimmed().size() != length || !json::isId(stored.trimmed()))
            throw Problem(Text::tr("No es una sala de Puntigato."));
    };
    try {
        StoredBytes(store, store.folder().roomsPath() + "/secret", ticketFileRules, titleOfTicketFile)
            .change(check, [&](const std::optional<QByteArray>& stored) {
                return secret = stored.value_or(secret);
            });
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch)
    }
    return secret.trimmed();
}

} // namespace

// The computers of a lab often share one user account, so the member key also depends on the computer's name.
Hello makeHello(Store& store, const QString& code) {
    const QByteArray account = secretOf(store) + ' ' + QSysInfo::machineHostName().toUtf8();
    return {
        .code = code,
        .key = QCryptographicHash::hash(QByteArray(account + ' ' + code.toUtf8()), QCryptographicHash::Sha256)
                   .toHex()
                   .first(32),
        .instanceId = MatchHeader::newId(),
        .account = account};
}

std::optional<RejoinTicket> RejoinTicket::load(Store& store) {
    const QDateTime written = QFileInfo(ticketFile(store).path()).lastModified();
    if (written.secsTo(QDateTime::currentDateTimeUtc()) > timeToResumeRoom.count())
        return std::nullopt;
    try {
        auto ticket = ticketFile(store).read();
        return ticket && ticket->hello.key == makeHello(store, ticket->hello.code).key ? ticket
                                                                                       : std::nullopt;
    } catch (const Problem&) {
        // Treat an unreadable ticket as none: the user can rejoin by typing the room's code.
        return std::nullopt;
    }
}

void RejoinTicket::discard(Store& store) {
    try {
        eraseWithCopies(ticketFile(store).path());
    } catch (const Problem&) {
        return; // Ignore the error: a leftover ticket does no harm, since its room will refuse it.
    }
}

// The file's modification time tells when the window was last in its room, so it is updated even if the
// ticket has not changed.
void RejoinTicket::save(Store& store) const {
    try {
        ticketFile(store).write(*this);
        if (QFile file(ticketFile(store).path()); file.open(QIODevice::Append))
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    } catch (const Problem&) {
        return; // Go on without a saved ticket: the user can rejoin by typing the room's code.
    }
}

} // namespace puntigato::net
