#pragma once

#include "net/rooms.h"
#include "people/lobby/lobby.h"
#include "school/tournament/proposal.h"
#include "ui/page/page.h"
#include "ui/preferences.h"

#include <memory>

namespace puntigato {

namespace Ui {
class NetworkPage;
}

/// "Jugar en red": enters a room or opens one. It looks for rooms only while it is on show.
class NetworkPage : public Page {
    Q_OBJECT

public:
    NetworkPage(net::Rooms& rooms, const Lobby& lobby, const Preferences& preferences, const Actions& actions,
                QWidget* parent);
    ~NetworkPage() override;

    /// Why a room did not let this computer in.
    void showFailure(net::Failure failure);

protected:
    void retranslate() override;
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void offerFields();
    void offerSeats();
    void showRooms();
    void showJoining();
    /// Throws a Problem if the name will not do.
    Player ownPlayer() const;
    void join();
    void open();
    void reopen();

    std::unique_ptr<Ui::NetworkPage> m_ui;
    net::Rooms& m_rooms;
    const People& m_people;
    const Lobby& m_lobby;
    const Preferences& m_preferences;
    std::optional<net::Finder> m_finder;
    QList<net::Sighting> m_nearby;
    QList<Field> m_fields;
    QString m_keptTitle;
    QString m_person; ///< Whose name was last put in the field.
};

} // namespace puntigato
