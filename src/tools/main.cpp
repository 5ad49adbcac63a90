#include "tools/puzzle_maker.h"

#include <iostream>
#include <sstream>

using namespace puntigato;
using enum coach::Idea;

namespace {

constexpr int puzzlesInASet = 12;

/// In the order in which the lessons teach them.
constexpr std::array<std::pair<Game, coach::Idea>, 11> sets{{
    {Game::Gato, Fork},
    {Game::Gato, StopFork},
    {Game::Gato, PrepareFork},
    {Game::Puntito, ShortestChain},
    {Game::Puntito, LeaveTwo},
    {Game::Puntito, OpenPair},
    {Game::Puntito, LeaveFour},
    {Game::Puntito, TakeAll},
    {Game::Puntito, OpenLoop},
    {Game::Puntito, WinControl},
    {Game::Puntito, Sacrifice},
}};

std::string written(const Position& position, const std::vector<Move>& moves) {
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
    std::cout << R"(    {"board": ")" << notation(puzzle.record.table().board) << R"(", "depth": )"
              << puzzle.depth << R"(, "margin": )" << puzzle.margin << R"(, "best": )"
              << written(position, puzzle.best) << R"(, "solution": )" << written(position, puzzle.solution)
              << R"(, "moves": )" << written(position, moves) << '}';
}

} // namespace

/// Prints the puzzles as JSON. The same seed always gives the same ones.
int main() {
    Random random(1);
    std::cout << R"({"units": [)";
    for (const char* setBreak = "\n"; const auto& [game, idea] : sets) {
        std::cout << std::exchange(setBreak, ",\n") << R"(  {"game": ")" << rulesOf(game).id
                  << R"(", "idea": ")" << idOf(idea) << R"(", "exercises": [)";
        for (const char* lineBreak = "\n";
             const auto& puzzle : tools::makePuzzles(game, idea, puzzlesInASet, random)) {
            std::cout << std::exchange(lineBreak, ",\n");
            print(puzzle);
        }
        std::cout << "]}";
    }
    std::cout << "\n]}\n";
}
