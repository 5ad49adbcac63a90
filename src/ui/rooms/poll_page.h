#pragma once

#include "net/roles/pupil_role.h"
#include "net/roles/teacher_role.h"
#include "ui/page/board_page.h"

#include <memory>

namespace puntigato {

namespace Ui {
class PollPage;
}

/// The page of a vote on a position that the teacher has sent to the class. Pupils vote for a move, and the
/// teacher can reveal the votes.
class PollPage : public BoardPage {
    Q_OBJECT

public:
    /// `role` must be a `TeacherRole` or a `PupilRole`. `referee` holds the position that is put to the vote.
    /// Both must outlive the page.
    PollPage(net::RoomRole& role, Referee& referee, OpenGames& games, const Preferences& preferences,
             const Actions& actions, QWidget* parent);
    ~PollPage() override;

protected:
    bool wantsCoordinates() const override { return true; }
    bool submitMove(const MoveOrRefusal& reading) override;
    BoardState boardState() const override;
    bool acceptsTypedMoves() const override { return m_pupilRole != nullptr; }
    void refreshControls() override;
    void retranslate() override;
    void showEvent(QShowEvent* event) override;

private:
    void showVotes(const net::ClassHost& room);

    std::unique_ptr<Ui::PollPage> m_ui;
    // Exactly one of these two roles is null, depending on whose computer this is.
    net::TeacherRole* m_teacherRole;
    net::PupilRole* m_pupilRole;
    bool m_areVotesRevealed = false;
};

} // namespace puntigato
