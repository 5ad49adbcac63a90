#include "tools/book/whole_board.h"

#include <fstream>
#include <iostream>
#include <thread>

using namespace puntigato;

/// Solves the small boards, and writes `resources/book/openings.bin`.
int main(int count, char** arguments) try {
    if (count != 3) {
        std::cerr << "Usage: make-book WORK_FOLDER BOOK_FILE\n";
        return 2;
    }
    const int threads = std::max(1, static_cast<int>(std::thread::hardware_concurrency()));
    std::vector<tools::BookEntry> entries;
    for (const dots::BookBoard board : dots::bookBoards) {
        const auto found =
            tools::solveWholeBoard(board, arguments[1], threads, [&](const tools::LayerReport& layer) {
                std::cerr << notation(board.size) << ", " << layer.borderLines
                          << " lines on the border: " << layer.blocksSolved
                          << " blocks solved, and the solver agrees on " << layer.positionsChecked
                          << " positions\n";
            });
        entries.insert(entries.end(), found.begin(), found.end());
    }
    const std::vector<std::uint8_t> book = tools::encodeBook(std::move(entries));
    std::ofstream file(arguments[2], std::ios::binary);
    if (!file.write(reinterpret_cast<const char*>(book.data()), std::ssize(book)).flush())
        throw std::runtime_error(std::string("Could not write ") + arguments[2]);
} catch (const std::exception& failure) {
    std::cerr << failure.what() << '\n';
    return 1;
}
