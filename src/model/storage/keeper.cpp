#include "model/storage/keeper.h"

#include "model/storage/match_format.h"
#include "model/text/problem.h"
#include "model/text/tr.h"

namespace puntigato {

Keeper::Keeper(Referee& referee, GameFolder folder, SaveQueue::Disk disk)
    : m_referee(referee), m_folder(std::move(folder)), m_queue(m_folder, std::move(disk)) {
    connect(&referee, &Referee::gameStarted, this, [this] {
        m_claim.reset();
        m_original.clear();
    });
    connect(&referee, &Referee::recordChanged, this, &Keeper::save);
    connect(&m_queue, &SaveQueue::failed, this, &Keeper::savingFailed);
    connect(&m_queue, &SaveQueue::recovered, this, &Keeper::savingResumed);
}

void Keeper::open(const QString& path) {
    const auto own = m_folder.own(path);
    if (!own)
        return resume(readMatch(path), nullptr, path);
    if (*own == this->path()) {
        m_referee.lookAtLast();
        m_referee.setPaused(false);
        return;
    }
    if (const auto job = m_queue.unwritten(*own))
        return resume(job->match, job->claim, {});
    m_queue.flush(); // Our own last write may still hold the claim.

    // The claim comes first: read before it, the file could miss its last holder's last moves.
    auto claim = std::make_shared<Claim>(m_folder, *own);
    if (!isReadOnly(*own) && claim->take() == Claim::Result::Held)
        resume(readMatch(*own), claim, {});
    else
        resume(readMatch(*own), nullptr, *own);
}

void Keeper::saveAs(const QString& path) {
    std::optional<Claim> claim;
    if (const auto own = m_folder.own(path); own && *own != this->path()) {
        m_queue.forget(*own);
        if (claim.emplace(m_folder, *own).take() == Claim::Result::HeldByAnother)
            throw Problem(tr("Esa partida está abierta en otra ventana de Puntigato."));
    }
    writeOrThrow(path, encodeMatch(m_referee.match()));
    m_savedElsewhere << this->path();
}

bool Keeper::wouldLoseMoves() const {
    return std::ranges::any_of(m_queue.unwrittenPaths(),
                               [this](const QString& path) { return !m_savedElsewhere.contains(path); });
}

void Keeper::release(const QString& path) {
    m_queue.flush();
    m_queue.forget(path);
    if (path == this->path()) {
        m_claim.reset();
        m_referee.close();
    }
}

void Keeper::save() {
    if (m_referee.record().size() == 0)
        return;
    if (!m_claim)
        m_claim = std::make_shared<Claim>(m_folder, m_folder.newPath(m_referee.setup().game));
    m_savedElsewhere.remove(path());
    m_queue.save({m_claim, m_referee.match()});
}

void Keeper::resume(const Match& match, std::shared_ptr<Claim> claim, const QString& original) {
    m_referee.resume(match);
    m_claim = std::move(claim);
    m_original = original;
}

QString savingNotice(WriteFault fault, const QString& path) {
    return Text::
        tr("La partida no se está guardando. %1 Puedes seguir jugando: se guardará en cuanto sea posible.")
            .arg(explain(fault, path));
}

} // namespace puntigato
