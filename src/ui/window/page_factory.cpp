#include "ui/window/page_factory.h"

#include "ui/analysis/analysis_page.h"
#include "ui/analysis/editor_page.h"
#include "ui/classroom/pupil/names_page.h"
#include "ui/classroom/pupil/today_page.h"
#include "ui/classroom/teacher/new_class_page.h"
#include "ui/classroom/teacher/teacher_page.h"
#include "ui/classroom/tournament_page.h"
#include "ui/course/exercise_page.h"
#include "ui/game/game_page.h"
#include "ui/history/my_games_page.h"
#include "ui/home/home_page.h"
#include "ui/path/path_page.h"
#include "ui/review/review_page.h"
#include "ui/rooms/network_page.h"
#include "ui/rooms/poll_page.h"
#include "ui/rooms/room_page.h"

namespace puntigato {
namespace {

/// Arranges for `page` to be deleted as soon as `role` is destroyed, and returns `page`. The router would
/// delete the page only later, and until then the page would hold a dangling reference to the role. Deleting
/// at once is safe, because a room's page never destroys its own role, so none of the page's code is running
/// at that moment.
Page* deleteWhenRoleEnds(const net::RoomRole& role, Page* page) {
    QObject::connect(&role, &QObject::destroyed, page, [page] { delete page; });
    return page;
}

} // namespace

Page* PageFactory::operator()(const Route& route) const {
    Services& model = services;
    const auto make = net::Overloaded{
        [&](const HomeRoute&) -> Page* {
            auto* page = new HomePage(model.games, model.careers, model.lobby, actions, parent);
            QObject::connect(page, &HomePage::fileChosen, &fileCommands, &FileCommands::open);
            return page;
        },
        [&](const MyGamesRoute&) -> Page* {
            auto* page = new MyGamesPage(model.saved, model.people, model.settings, actions, parent);
            QObject::connect(page, &MyGamesPage::fileChosen, &fileCommands, &FileCommands::open);
            QObject::connect(page, &MyGamesPage::replayChosen, &fileCommands, &FileCommands::replay);
            return page;
        },
        [&](const PathRoute&) -> Page* { return new PathPage(model.careers, model.lobby, actions, parent); },
        [&](const GameRoute& to) -> Page* {
            return new GamePage(to.game, model.games, model.lobby, model.careers, model.quickReview,
                                preferences, actions, parent);
        },
        [&](const AnalysisRoute& to) -> Page* {
            return new AnalysisPage(to.analysis, model.games, model.lobby, preferences, actions, parent);
        },
        [&](const EditorRoute& to) -> Page* {
            return new EditorPage(*to.analysis, model.lobby, preferences, actions, parent);
        },
        [&](const ReviewRoute& to) -> Page* {
            return new ReviewPage(*to.review, model.games, model.lobby, model.careers, preferences, actions,
                                  parent);
        },
        [&](const ExerciseRoute& to) -> Page* {
            return new ExercisePage(*to.run, model.games, model.lobby, model.careers, preferences, actions,
                                    parent);
        },
        [&](const NewClassRoute&) -> Page* {
            auto* page = new NewClassPage(model.classes, model.settings, actions, parent);
            QObject::connect(page, &NewClassPage::openClassFileRequested, &fileCommands,
                             &FileCommands::askToOpen);
            return page;
        },
        [&](const NamesRoute&) -> Page* {
            auto* page =
                new NamesPage(NamesPage::Mode::PickOwnName, model.classes, model.rooms, actions, parent);
            QObject::connect(page, &NamesPage::otherRoomRequested, &roomCommands,
                             &RoomCommands::askForOtherClassRoom);
            QObject::connect(page, &NamesPage::endClassRequested, &classCommands, &ClassCommands::endClass);
            QObject::connect(page, &NamesPage::teacherPageRequested, &classCommands.keyCommands(),
                             &KeyCommands::openAsTeacher);
            return page;
        },
        [&](const PartnerRoute&) -> Page* {
            return new NamesPage(NamesPage::Mode::PickPartner, model.classes, model.rooms, actions, parent);
        },
        [&](const TodayRoute&) -> Page* {
            auto* page =
                new TodayPage(model.classes, model.rooms, model.folderSync, model.lobby, actions, parent);
            QObject::connect(page, &TodayPage::handInRequested, &classCommands, &ClassCommands::handIn);
            QObject::connect(page, &TodayPage::endClassRequested, &classCommands, &ClassCommands::endClass);
            QObject::connect(page, &TodayPage::tournamentGameRequested, &classCommands,
                             &ClassCommands::askToStartTournamentGame);
            return page;
        },
        [&](const TeacherRoute&) -> Page* {
            auto* page = new TeacherPage(model.classes, model.rooms, model.folderSync, model.games,
                                         model.people, model.settings, preferences, actions, parent);
            QObject::connect(page, &TeacherPage::classRoomRequested, &roomCommands,
                             &RoomCommands::openClassRoom);
            QObject::connect(page, &TeacherPage::backupRequested, &classCommands.keyCommands(),
                             &KeyCommands::askToBackUp);
            QObject::connect(page, &TeacherPage::newPinRequested, &classCommands.keyCommands(),
                             &KeyCommands::changePin);
            return page;
        },
        [&](const TournamentRoute& to) -> Page* {
            return new TournamentPage(*to.organiser, model.tournamentGames, model.classes, model.rooms,
                                      model.settings, actions, parent);
        },
        [&](const NetworkRoute&) -> Page* {
            return new NetworkPage(model.rooms, model.lobby, preferences, actions, parent);
        },
        [&](const RoomRoute&) -> Page* {
            auto& role = *model.rooms.role<net::PlayingRole>();
            return deleteWhenRoleEnds(role, new RoomPage(role, actions, parent));
        },
        [&](const PollRoute& to) -> Page* {
            auto& role = *model.rooms.role();
            return deleteWhenRoleEnds(
                role, new PollPage(role, *to.referee, model.games, preferences, actions, parent));
        }};
    return std::visit(make, route);
}

} // namespace puntigato
