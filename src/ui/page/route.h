#pragma once

#include "people/practice/exercise_run.h"
#include "people/practice/game_review.h"
#include "school/classroom/tournament_organiser.h"

#include <variant>

/// A route names a page and holds what that page is about. Equal routes lead to the same page.
namespace puntigato {

/// The route of a page that is not about any particular object, such as the home page. It holds no data, so
/// all routes to that page are equal. `Tag` only gives each such page its own route type.
template <typename Tag>
struct PlainRoute {
    bool operator==(const PlainRoute&) const = default;
};

using HomeRoute = PlainRoute<struct HomeTag>;
using MyGamesRoute = PlainRoute<struct MyGamesTag>;
using PathRoute = PlainRoute<struct PathTag>;
using NewClassRoute = PlainRoute<struct NewClassTag>;
/// The page that lists a class's pupils, where a pupil picks their own name.
using NamesRoute = PlainRoute<struct NamesTag>;
/// The page that lists a class's pupils, where a pupil picks a partner to share the computer with.
using PartnerRoute = PlainRoute<struct PartnerTag>;
/// "Para hoy": the tasks of the pupils who sit at this computer.
using TodayRoute = PlainRoute<struct TodayTag>;
/// "Jugar en red": the page for joining or opening a room.
using NetworkRoute = PlainRoute<struct NetworkTag>;
/// The page of the network room for a game that this window has joined or opened. The router drops this route
/// when the window leaves the room.
using RoomRoute = PlainRoute<struct RoomTag>;

struct GameRoute {
    GamePtr game;

    bool operator==(const GameRoute&) const = default;
};

struct AnalysisRoute {
    AnalysisPtr analysis;

    bool operator==(const AnalysisRoute&) const = default;
};

struct EditorRoute {
    AnalysisPtr analysis;

    bool operator==(const EditorRoute&) const = default;
};

struct ReviewRoute {
    std::shared_ptr<GameReview> review;

    /// Two routes that review the same game are equal, so opening the review again returns to the existing
    /// page and keeps its work.
    bool operator==(const ReviewRoute& other) const {
        return review == other.review || review->hasSameSource(*other.review);
    }
};

struct ExerciseRoute {
    std::shared_ptr<ExerciseRun> run;

    static ExerciseRoute to(People& people, const Unit& unit,
                            ExerciseRun::Scope scope = ExerciseRun::Scope::Course) {
        return {std::make_shared<ExerciseRun>(people, unit, scope)};
    }
    bool operator==(const ExerciseRoute&) const = default;
};

struct TeacherRoute {
    QString classId;

    bool operator==(const TeacherRoute&) const = default;
};

struct TournamentRoute {
    std::shared_ptr<TournamentOrganiser> organiser;

    bool operator==(const TournamentRoute&) const = default;
};

/// The page of one poll, in which the pupils in a class's network room vote on a move.
struct PollRoute {
    explicit PollRoute(Match poll) {
        // The match is marked as an analysis, so that its referee does not ask any player to move.
        poll.purpose = MatchPurpose::Analysis;
        referee->resume(poll);
    }

    const QString& id() const { return referee->match().header.id; }
    bool operator==(const PollRoute& other) const { return id() == other.id(); }

    /// Holds the position that the pupils vote on.
    std::shared_ptr<Referee> referee = std::make_shared<Referee>(Random(0));
};

using Route = std::variant<HomeRoute, MyGamesRoute, PathRoute, GameRoute, AnalysisRoute, EditorRoute,
                           ReviewRoute, ExerciseRoute, NewClassRoute, NamesRoute, PartnerRoute, TodayRoute,
                           TeacherRoute, TournamentRoute, NetworkRoute, RoomRoute, PollRoute>;

/// Whether the route is of one of these types.
template <typename... Kinds>
bool isAnyOf(const Route& route) {
    return (std::holds_alternative<Kinds>(route) || ...);
}

} // namespace puntigato
