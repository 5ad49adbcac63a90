#include "tools/puzzles/puzzle_maker.h"

#include <future>
#include <iostream>
#include <sstream>

using namespace puntigato;
using tools::PuzzleSetRecipe;

namespace {

/// The sets of puzzles to make, in the order of the course.
std::vector<PuzzleSetRecipe> recipes() {
    using enum coach::Idea;
    using enum PuzzleSetRecipe::Kind;
    using enum Game;
    const std::vector<BoardSize> smallBoards{{4, 4}, {5, 4}, {5, 4}, {5, 5}, {6, 4}};
    const std::vector weakerLevels{Level::Easy, Level::Medium, Level::Medium, Level::Medium};
    const std::vector strongerLevels{Level::Medium, Level::Crafty};
    // The number of legal moves in a small ending: few enough for a person to count, and for the tests to try
    // every move.
    constexpr Range fewMoves{5, 18};
    // clang-format off
    return {
        {"gato-start", "¿Ganar o bloquear?", "Si puedes ganar, gana. Si no, que no te ganen.",
         Gato, Plain, {{3, 3}}, {Level::Random}, {3, 6}, {{Win, 30}, {Block, 30}}},
        {"gato-threats", "Piensa dos jugadas", "",
         Gato, Trap, {{3, 3}}, {Level::Random}, {4, 8}, {{Fork, 25}, {StopFork, 25}, {PrepareFork, 9}}},
        {"start", "¿Hay un cuadrado?", "Si puedes cerrar un cuadrado, ciérralo. Si no, traza una línea que no le regale ninguno a tu rival.",
         Puntito, Plain, {{3, 3}, {4, 3}, {4, 4}}, {Level::Beginner, Level::Easy}, {4, 14}, {{TakeBox, 70}, {SafeLine, 70}}},
        {"gifts", "¿Qué regalo?", "",
         Puntito, Trap, smallBoards, weakerLevels, fewMoves,
         {{ShortestChain, 65}, {OpenPair, 50}, {OpenLoop, 45}}},
        {"take-or-leave", "¿Tomar o dejar?", "",
         Puntito, Trap, smallBoards, weakerLevels, fewMoves,
         {{LeaveTwo, 70}, {LeaveFour, 35}, {TakeAll, 95}}},
        {"give-or-not", "¿Regalar o no?", "",
         Puntito, Trap, smallBoards, weakerLevels, fewMoves, {{WinControl, 75}, {Sacrifice, 65}}},
        {"six", "Finales en 6\u00a0×\u00a06", "",
         Puntito, Trap, {{6, 6}}, strongerLevels, {22, 36},
         {{WinControl, 70}, {Sacrifice, 50}, {ShortestChain, 30}, {LeaveTwo, 25}, {TakeAll, 25}}},
        {"nine", "Finales en 9\u00a0×\u00a09", "",
         Puntito, Trap, {{9, 9}}, strongerLevels, {50, 80},
         {{WinControl, 40}, {Sacrifice, 30}, {ShortestChain, 20}, {LeaveTwo, 15}, {TakeAll, 15}}},
        {"middle-five", "Medio juego en 5\u00a0×\u00a05", "",
         Puntito, MiddleGame, {{5, 5}}, strongerLevels, {20, 30}, {{WinControl, 70}, {Sacrifice, 40}}},
        {"middle-six", "Medio juego en 6\u00a0×\u00a06", "",
         Puntito, MiddleGame, {{6, 6}}, strongerLevels, {30, 42}, {{WinControl, 70}, {Sacrifice, 40}}}};
    // clang-format on
}

/// The value of a text field in a line of JSON that `print` wrote, or an empty string if the line has no such
/// field.
std::string jsonStringField(const std::string& line, const std::string& name) {
    const std::string key = '"' + name + R"(": ")";
    const std::size_t at = line.find(key);
    const std::string rest = at == std::string::npos ? std::string() : line.substr(at + key.size());
    return rest.substr(0, rest.find('"'));
}

/// Reads the positions of the puzzles that the recipe's set already has. `lines` holds the lines of the
/// existing `puzzles.json`.
std::vector<GameRecord> existingPositionsOf(const PuzzleSetRecipe& recipe,
                                            const std::vector<std::string>& lines) {
    std::vector<GameRecord> positions;
    for (std::string set; const std::string& line : lines) {
        set = jsonStringField(line, "set").empty() ? set : jsonStringField(line, "set");
        const auto board = readBoardSize(jsonStringField(line, "board"));
        if (set != recipe.id || !board)
            continue;
        GameRecord& record = positions.emplace_back(Table{recipe.game, *board, 2, 0});
        std::istringstream moves(jsonStringField(line, "moves"));
        for (std::string move; moves >> move;)
            record.play(std::get<Move>(record.position()->parseMove(move)));
    }
    return positions;
}

std::string movesAsJsonString(const Position& position, const std::vector<Move>& moves) {
    std::ostringstream text;
    for (const char* space = ""; const Move move : moves)
        text << std::exchange(space, " ") << position.notation(move);
    return '"' + text.str() + '"';
}

void print(const tools::Puzzle& puzzle) {
    const Position& position = *puzzle.record.position();
    std::vector<Move> moves;
    for (const Ply& ply : puzzle.record.plies())
        moves.push_back(ply.move);
    std::cout << R"(    {"board": ")" << notation(puzzle.record.table().board) << R"(", "idea": ")"
              << idOf(puzzle.idea) << R"(", "depth": )" << puzzle.turnsToEnd << R"(, "margin": )"
              << puzzle.margin << R"(, "best": )" << movesAsJsonString(position, puzzle.best)
              << R"(, "solution": )" << movesAsJsonString(position, puzzle.solution) << R"(, "moves": )"
              << movesAsJsonString(position, moves) << '}';
}

// Prints one set of puzzles as JSON. Its title and its instructions get translated, so each must be the last
// thing on its line of the output.
void print(const PuzzleSetRecipe& recipe, const std::vector<tools::Puzzle>& puzzles) {
    std::cout << R"(  {"set": ")" << recipe.id << R"(", "game": ")" << rulesOf(recipe.game).id
              << R"(", "title": ")" << recipe.title << "\",\n";
    if (recipe.kind == PuzzleSetRecipe::Kind::Plain)
        std::cout << R"(   "play": "move", "text": ")" << recipe.task << "\",\n";
    std::cout << R"(   "exercises": [)";
    bool isAmongRetired = false;
    for (const char* lineBreak = "\n"; const tools::Puzzle& puzzle : puzzles) {
        if (puzzle.isRetired && !std::exchange(isAmongRetired, true))
            lineBreak = "],\n   \"retired\": [\n";
        std::cout << std::exchange(lineBreak, ",\n");
        print(puzzle);
    }
    std::cout << "]}" << std::flush;
}

} // namespace

/// Reads the existing `puzzles.json` from standard input, and prints a new version of it. Every existing
/// puzzle is kept, since people may have solved it. New puzzles are added until each set has as many as its
/// recipe asks for. The same input always gives the same output.
int main() {
    std::vector<std::string> lines;
    for (std::string line; std::getline(std::cin, line);)
        lines.push_back(line);
    const std::vector<PuzzleSetRecipe> all = recipes();
    std::vector<std::future<std::vector<tools::Puzzle>>> sets;
    sets.reserve(all.size());
    for (const PuzzleSetRecipe& recipe : all)
        sets.push_back(std::async(std::launch::async, [&, seed = sets.size() + 1] {
            Random random(seed);
            return tools::makePuzzles(recipe, existingPositionsOf(recipe, lines), random);
        }));

    std::cout << R"({"units": [)";
    for (std::size_t index = 0; index < all.size(); ++index) {
        std::cout << (index == 0 ? "\n" : ",\n");
        print(all[index], sets[index].get());
    }
    std::cout << "\n]}\n";
}
