#pragma once

#include "net/rooms.h"
#include "ui/page/board_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class PollPage;
}

/// A position that the teacher has sent to all. Pupils vote for a move, and the teacher shows how they voted.
class PollPage : public BoardPage {
    Q_OBJECT

public:
    /// The referee is its own, and must outlive it.
    PollPage(net::Rooms& rooms, Referee& referee, const Preferences& preferences, const Actions& actions,
             QWidget* parent);
    ~PollPage() override;

    void open(const Match& poll);

signals:
    void finished();

protected:
    bool submit(const Reading& reading) override;
    BoardState boardState() const override;
    bool takesKeys() const override { return m_rooms.classGuest() != nullptr; }
    void showControls() override;
    void retranslate() override;

private:
    void showVotes(const net::ClassHost& room);

    std::unique_ptr<Ui::PollPage> m_ui;
    net::Rooms& m_rooms;
    bool m_isRevealed = false;
};

} // namespace puntigato
