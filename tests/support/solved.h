#pragma once

#include "rules/dots/dots_position.h"
#include "support/games.h"

#include <fstream>

namespace puntigato::test {

/// A position of Puntito with its known exact value and all its best moves.
struct Solved {
    PositionPtr position;
    int value = 0;
    std::vector<Move> best{};
};

/// Reads the positions of tests/fixtures/solved/`name`.tsv.
inline std::vector<Solved> solvedIn(const std::string& name) {
    std::vector<Solved> all;
    std::ifstream file(SOURCE_DIR "/tests/fixtures/solved/" + name + ".tsv");
    std::string row;
    std::getline(file, row);
    while (std::getline(file, row)) {
        std::array<std::string, 5> fields;
        std::istringstream columns(row);
        for (std::string& field : fields)
            std::getline(columns, field, '\t');
        const auto& [board, method, value, best, moves] = fields;
        Solved& solved =
            all.emplace_back(puntitoAfter(readBoardSize(board).value(), moves), std::stoi(value));
        std::istringstream words(best);
        for (std::string word; words >> word;)
            solved.best.push_back(moveIn(*solved.position, word));
    }
    return all;
}

/// A sample of the solved positions that is quick to prove: every third one, if it has at most twelve turns
/// left.
inline std::vector<Solved> solvedPositions() {
    std::vector<Solved> sample;
    for (const std::string name : {"small", "6x6", "9x9"})
        for (int count = 0; const Solved& solved : solvedIn(name))
            if (const auto& dots = solved.position->as<DotsPosition>();
                count++ % 3 == 0 && std::ssize(dots.legalMoves()) - dots.openBoxes() <= 12)
                sample.push_back(solved);
    return sample;
}

} // namespace puntigato::test
