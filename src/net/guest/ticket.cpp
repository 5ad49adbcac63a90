#include "net/guest/ticket.h"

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
/// The ticket and the secret only spare the user from typing a code or asking for a seat again, so errors in
/// their files are not reported.
constexpr FileRules visitRules{.reporter = FileRules::Reporter::Caller};

QString titleOfVisit() {
    return Text::tr("tu entrada a las salas");
}

QByteArray encodeTicket(const Ticket& ticket) {
    QJsonObject fields = QJsonDocument::fromJson(encodeRequest(ticket.hello)).object();
    fields.remove("type");
    fields["version"] = ticketVersion;
    fields["code"] = ticket.hello.code;
    fields["address"] = ticket.room.where.text();
    fields["room"] = ticket.room.id;
    fields["live"] = ticket.isLive;
    return QJsonDocument(fields).toJson();
}

Ticket decodeTicket(const QByteArray& bytes) {
    const QJsonObject fields = json::parse(bytes, Text::tr("No es una sala de Puntigato."));
    json::checkVersion(fields, ticketVersion);
    Hello hello = decodeHello(fields);
    hello.code = readCode(json::text(fields, "code"));
    return {{readEndpoint(json::text(fields, "address")), fields["room"].toString()},
            hello,
            fields["live"].toBool()};
}

StoredFile<Ticket> ticketFile(Store& store) {
    return {store,
            store.folder().roomsPath() + "/ticket.json",
            {decodeTicket, encodeTicket, visitRules},
            titleOfVisit};
}

/// The account's secret, which is made on first use. If its file cannot be used, the secret lasts only for
/// this visit.
QByteArray secretOf(Store& store) {
    QByteArray secret = Header::newId().toUtf8();
    const auto check = [length = secret.size()](const QByteArray& stored) {
        if (stored.trimmed().size() != length || !json::isId(stored.trimmed()))
            throw Problem(Text::tr("No es una sala de Puntigato."));
    };
    try {
        StoredBytes(store, store.folder().roomsPath() + "/secret", visitRules, titleOfVisit)
            .change(check, [&](const std::optional<QByteArray>& stored) {
                return secret = stored.value_or(secret);
            });
    } catch (const Problem&) { // NOLINT(bugprone-empty-catch)
    }
    return secret.trimmed();
}

} // namespace

// The computers of a lab often share one account, so the key also depends on the computer's name.
Hello makeHello(Store& store, const QString& code) {
    const QByteArray account = secretOf(store) + ' ' + QSysInfo::machineHostName().toUtf8();
    return {
        .code = code,
        .key = QCryptographicHash::hash(QByteArray(account + ' ' + code.toUtf8()), QCryptographicHash::Sha256)
                   .toHex()
                   .first(32),
        .visit = Header::newId(),
        .account = account};
}

std::optional<Ticket> Ticket::kept(Store& store) {
    const QDateTime written = QFileInfo(ticketFile(store).path()).lastModified();
    if (written.secsTo(QDateTime::currentDateTimeUtc()) > longestAbsence.count())
        return std::nullopt;
    try {
        auto ticket = ticketFile(store).read();
        return ticket && ticket->hello.key == makeHello(store, ticket->hello.code).key ? ticket
                                                                                       : std::nullopt;
    } catch (const Problem&) {
        return std::nullopt; // The code can be typed again.
    }
}

void Ticket::discard(Store& store) {
    try {
        eraseWithCopies(ticketFile(store).path());
    } catch (const Problem&) {
        return; // A ticket that stays does no harm, since its room will refuse it.
    }
}

// The file's modification time tells when the window was last in its room, so it is updated even if the
// ticket has not changed.
void Ticket::keep(Store& store) const {
    try {
        ticketFile(store).write(*this);
        if (QFile file(ticketFile(store).path()); file.open(QIODevice::Append))
            file.setFileTime(QDateTime::currentDateTimeUtc(), QFile::FileModificationTime);
    } catch (const Problem&) {
        return; // The code can be typed again.
    }
}

} // namespace puntigato::net
