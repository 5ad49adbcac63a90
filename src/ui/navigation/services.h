#pragma once

#include "net/rooms.h"
#include "net/wire/local_networks.h"
#include "people/ladder/careers.h"
#include "people/ladder/quick_review.h"
#include "people/lobby/lobby.h"
#include "school/classroom/folder_sync.h"
#include "school/classroom/tournament_games.h"

namespace puntigato {

/// The objects of the lower layers that the window has just one of. `PageFactory` gives each page only the
/// services that the page uses.
struct Services {
    /// The settings and the store must outlive the services.
    Services(Settings& ownSettings, Store& store, Random random, net::ListenOption listen)
        : settings(ownSettings),
          saved(store),
          games(saved, std::move(random)),
          people(store, settings),
          rooms(games, people, classes, recorder, std::move(listen)) {}

    Settings& settings;
    SavedGames saved;
    OpenGames games;
    People people;
    Careers careers{games, people};
    QuickReview quickReview{games, people};
    Lobby lobby{games, people, settings};
    Classes classes{people, games, settings, net::hardwareAddresses};
    PupilResultsRecorder recorder{classes, people, games};
    FolderSync folderSync{classes, recorder};
    TournamentGames tournamentGames{classes, games};
    net::Rooms rooms;
};

} // namespace puntigato
