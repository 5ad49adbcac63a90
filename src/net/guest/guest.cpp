#include "net/guest/guest.h"

#include "net/wire/secure_link.h"
#include "text/problem.h"

namespace puntigato::net {
namespace {

constexpr std::chrono::milliseconds pauseBetweenAttempts{500};
/// How long one attempt to reconnect may take. It can be short, because the host lets a returning member in
/// at once, ahead of computers that are guessing the code.
constexpr std::chrono::seconds reconnectTimeout{10};

Failure failureForLoss(Link::LossReason reason) {
    switch (reason) {
    case Link::LossReason::Refused:
    case Link::LossReason::Closed: return Failure::NoRoom;
    case Link::LossReason::Unreachable: return Failure::Unreachable;
    case Link::LossReason::Silent: return Failure::NoAnswer;
    case Link::LossReason::WrongCode: return Failure::WrongCode;
    case Link::LossReason::OtherVersion: return Failure::OtherVersion;
    case Link::LossReason::NotNearby: return Failure::NotNearby;
    case Link::LossReason::ExceededLimit:
    case Link::LossReason::Garbled: break;
    }
    return Failure::Garbled;
}

} // namespace

Guest::Guest(Hello hello, const RoomAddress& room, const ListenOption& listen)
    : m_hello(std::move(hello)), m_teacherKey(m_hello.teacher) {
    if (m_teacherKey)
        m_hello.key = m_hello.keyInClassOf(*m_teacherKey);
    connect(&m_dialler.emplace(room, listen), &Dialler::roomMoved, this, [this] {
        hangUp();
        m_retryTimer.start(0);
    });
    start();
}

Guest::Guest(Hello hello, MakePipe makePipe) : m_hello(std::move(hello)), m_makePipe(std::move(makePipe)) {
    start();
}

void Guest::send(const Request& request) {
    if (m_state == State::Connected)
        m_link->send(encodeRequest(request));
}

void Guest::leave() {
    send(Leave());
    if (m_state != State::Out)
        end(Failure::Closed);
}

void Guest::start() {
    m_retryTimer.setSingleShot(true);
    connect(&m_retryTimer, &QTimer::timeout, this, &Guest::connectToRoom);
    connectToRoom();
}

void Guest::connectToRoom() {
    if (m_dialler && m_dialler->hasGivenUp()) {
        end(Failure::Closed);
        return;
    }
    if (m_link) { // The previous attempt to connect has timed out.
        hangUp();
        handleLinkLoss(Link::LossReason::Silent);
        return;
    }
    m_link = m_dialler ? m_dialler->dial(m_hello, this) : m_makePipe(this);
    if (!m_link) {
        m_retryTimer.start(pauseBetweenAttempts);
        return;
    }
    m_keyProvedByHost.reset();
    connect(m_link, &Link::received, this, &Guest::handleLine);
    connect(m_link, &Link::lost, this, &Guest::handleLinkLoss);
    if (m_keepsRetrying)
        m_retryTimer.start(reconnectTimeout);
    // In a class's room, hold back the `Hello` until the host has proved to be the teacher. It contains this
    // guest's member key, which nobody else may learn.
    m_hasSentHello = false;
    if (auto* secure = qobject_cast<GuestLink*>(m_link))
        connect(secure, &GuestLink::opened, this, [this, secure] {
            if (!m_teacherKey && !secure->isClassRoom())
                sendHello();
        });
    else if (!m_teacherKey)
        sendHello();
}

void Guest::sendHello() {
    if (std::exchange(m_hasSentHello, true))
        return;
    if (m_keyProvedByHost && !m_teacherKey && m_dialler)
        m_hello.key = m_hello.keyInClassOf(*m_keyProvedByHost);
    m_link->send(encodeRequest(m_hello));
}

void Guest::hangUp() {
    if (m_link)
        std::exchange(m_link, nullptr)->close();
}

void Guest::handleLine(const QByteArray& line) {
    std::optional<Notice> notice;
    try {
        notice = decodeNotice(line);
    } catch (const Problem&) {
        if (awaitsTeacherProof())
            hangUpOnImpostor();
        else
            leaveUntrustedHost();
        return;
    }
    if (!notice)
        return;
    if (awaitsTeacherProof() && !std::holds_alternative<TeacherProof>(*notice)) {
        hangUpOnImpostor();
        return;
    }
    std::visit(Overloaded{[this](const Farewell& farewell) { end(farewell.cause); },
                          [this](const TeacherProof& proof) { handleTeacherProof(proof); },
                          [this](const RoomStatus& status) { handleStatus(status); },
                          [&](const auto&) {
                              if (m_state == State::Connected)
                                  emit noticeReceived(*notice);
                              else
                                  leaveUntrustedHost();
                          }},
               *notice);
}

void Guest::handleTeacherProof(const TeacherProof& proof) {
    if (m_state != State::Connected &&
        proof.key.verifySignature(crypto::SignaturePurpose::Room, m_link->fingerprint(), proof.signature))
        m_keyProvedByHost = proof.key;
    if (awaitsTeacherProof())
        hangUpOnImpostor();
    else if (m_keyProvedByHost)
        sendHello();
    else if (!m_hasSentHello)
        leaveUntrustedHost(Failure::NotTheTeacher);
}

void Guest::hangUpOnImpostor() {
    hangUp();
    handleLinkLoss(Link::LossReason::WrongCode);
}

// The host of a class's room must also have proved the teacher's key. The code alone is not enough, since
// every pupil knows it.
void Guest::handleStatus(const RoomStatus& status) {
    if (status.isClass && !m_keyProvedByHost) {
        leaveUntrustedHost(Failure::NotTheTeacher);
        return;
    }
    if (m_hasJoined && status.isClass != m_status.isClass) {
        leaveUntrustedHost();
        return;
    }
    m_teacherKey = m_keyProvedByHost;
    m_status = status;
    m_hasJoined = m_keepsRetrying = true;
    if (std::exchange(m_state, State::Connected) != State::Connected) {
        m_retryTimer.stop();
        if (m_dialler)
            m_dialler->noteAdmitted(status.room);
        emit connected();
    }
    emit changed();
}

// A guest that has been in the room reconnects instead of giving up, since anyone on the network can cut a
// link or make a handshake fail.
void Guest::handleLinkLoss(Link::LossReason reason) {
    using enum Link::LossReason;
    const bool wasConnected = m_state == State::Connected;
    m_link = nullptr;
    if (wasConnected && reason == ExceededLimit) {
        end(Failure::HostExceededLimit);
        return;
    }
    if (m_keepsRetrying) {
        if (m_dialler && !wasConnected &&
            (reason == WrongCode || reason == OtherVersion || reason == Garbled))
            m_dialler->noteImpostor();
        if (m_dialler)
            m_dialler->noteLost();
        m_retryTimer.start(pauseBetweenAttempts);
        if (std::exchange(m_state, State::Reconnecting) != State::Reconnecting)
            emit changed();
        return;
    }
    // Try a few times, since a room drops some connections when hundreds arrive at once.
    constexpr int maxAttempts = 5;
    if (reason == Closed && ++m_droppedAttemptCount < maxAttempts) {
        m_retryTimer.start(pauseBetweenAttempts);
        return;
    }
    end(failureForLoss(reason));
}

void Guest::end(Failure failure) {
    hangUp();
    m_retryTimer.stop();
    if (m_dialler)
        m_dialler->stopSearching();
    m_state = State::Out;
    m_failure = failure;
    emit changed();
}

} // namespace puntigato::net
