#include "net/roles/teacher_role.h"

#include "net/guest/room_wording.h"

namespace puntigato::net {

TeacherRole::TeacherRole(std::unique_ptr<Host> host, std::unique_ptr<ClassHost> room)
    : m_host(std::move(host)), m_room(std::move(room)) {
    m_changedSignalTimer.setSingleShot(true);
    connect(&m_changedSignalTimer, &QTimer::timeout, this, &RoomRole::changed);
    connect(m_room.get(), &ClassHost::changed, this, [this] {
        if (!m_changedSignalTimer.isActive())
            m_changedSignalTimer.start(std::chrono::milliseconds(100));
    });
    connect(&m_room->poll(), &PollHost::openedOrClosed, this, &RoomRole::pollChanged);
    connect(m_room.get(), &ClassHost::resultsChanged, this, &RoomRole::resultsChanged);
}

int TeacherRole::connectedComputerCount() const {
    return static_cast<int>(std::ranges::count_if(
        m_room->expectedComputers(), [this](int member) { return m_host->isConnected(member); }));
}

QString TeacherRole::summary() const {
    const Room& room = m_host->room();
    const int connected = connectedComputerCount();
    const auto all = static_cast<int>(m_room->expectedComputers().size());
    return QStringList{room.title, tr("código %1").arg(spacedCode(room.code)),
                       connected == all ? tr("%n computadora(s)", nullptr, all)
                                        : tr("%1 de %n computadora(s)", nullptr, all).arg(connected)}
        .join(" · ");
}

QString TeacherRole::holdUpMessage() const {
    if (!m_room->errorMessage().isEmpty())
        return m_room->errorMessage();
    return m_host->isPaused() ? tr("Todas las computadoras están en pausa.") : QString();
}

QString TeacherRole::questionBeforeLeaving() const {
    return tr(
        "¿Cerrar la sala? La clase termina en todas las computadoras, y las mesas a medias quedan sin resultado.");
}

void TeacherRole::leave() {
    m_room->flush();
    m_room.reset();
    m_host->close(Host::Closing::ForGood);
}

void TeacherRole::suspend() {
    if (!m_host->hasUnfinishedGame())
        leave();
}

} // namespace puntigato::net
