#include "tools/book/whole_board.h"

#include "engine/dots/search/solver.h"
#include "rules/random.h"
#include "tools/book/block.h"

#include <bit>
#include <fstream>
#include <future>

namespace puntigato::tools {
namespace {

using namespace dots;
namespace fs = std::filesystem;

constexpr int positionsSampledPerBlock = 200;
/// A position is compared with the solver only if its `hardnessOf` is at most this. The solver would take
/// longer over a few harder positions than all the rest of the work takes.
constexpr int maxHardnessToCheck = 36;

/// Writes to a temporary file and then renames it, so that a file with this path is always complete.
template <typename Item>
void writeItems(const fs::path& path, const std::vector<Item>& items) {
    const fs::path partial = fs::path(path) += ".part";
    std::ofstream file(partial, std::ios::binary);
    file.write(reinterpret_cast<const char*>(items.data()), std::ssize(std::as_bytes(std::span(items))));
    file.close();
    if (!file)
        throw std::runtime_error("Could not write " + partial.string());
    fs::rename(partial, path);
}

template <typename Item>
void readItems(const fs::path& path, std::vector<Item>& items) {
    items.resize(fs::file_size(path) / sizeof(Item));
    if (!std::ifstream(path, std::ios::binary)
             .read(reinterpret_cast<char*>(items.data()), std::ssize(std::as_bytes(std::span(items)))))
        throw std::runtime_error("Could not read " + path.string());
}

/// Calls `visit` for the position `drawn`, and for every position that can be made from it by drawing more
/// inner lines. Only the lines whose bit is `firstBit` or higher are added. A position is skipped if it has a
/// box on offer. It is also skipped if it is too easy for the book, which means that its hardness is more
/// than `maxHardnessDrop` below that of the empty board.
void forEachHardPosition(const SmallBoard& board, LineSet drawn, int firstBit, int maxHardnessDrop,
                         const auto& visit) {
    bool hasOffer = false;
    int drop = 0;
    for (const LineSet box : board.boxes()) {
        const int sides = std::popcount(box & drawn);
        drop += hardnessDropBySides.at(sides);
        hasOffer = hasOffer || sides == 3;
    }
    if (drop > maxHardnessDrop)
        return;
    if (!hasOffer)
        visit(drawn);
    for (int bit = firstBit; bit < board.innerLineCount(); ++bit)
        forEachHardPosition(board, drawn | LineSet{1} << bit, bit + 1, maxHardnessDrop, visit);
}

std::vector<BookEntry> bookEntriesOf(const ValueBlock& block, LineSet border, const SmallBoard& board,
                                     int minHardness) {
    std::vector<BookEntry> entries;
    const int maxHardnessDrop = hardnessOf(Graph(board.freeLinesOf(0))) - minHardness;
    forEachHardPosition(board, border, 0, maxHardnessDrop, [&](LineSet drawn) {
        const BookKeys keys{Graph(board.freeLinesOf(drawn))};
        entries.push_back({keys.position, keys.kind, block[drawn & board.innerLines()]});
    });
    return entries;
}

/// Compares the solver's values with the block's on random positions, and throws if they differ. Returns how
/// many positions it compared.
int compareBlockWithSolver(const ValueBlock& block, LineSet border, const SmallBoard& board,
                           TranspositionTables& tables) {
    Random random(border);
    int checked = 0;
    for (int draw = 0; draw < positionsSampledPerBlock; ++draw) {
        const auto inner = static_cast<LineSet>(random.below(static_cast<int>(block.size())));
        FreeLines lines = board.freeLinesOf(border | inner);
        const Offer offer = takeOffer(lines);
        const Graph rest(lines);
        if (hardnessOf(rest) > maxHardnessToCheck)
            continue;
        SearchLimits endless({}, nullptr);
        if (offer.value(Solver(rest, tables, endless).value()) != block[inner])
            throw std::runtime_error("The solver and the table differ on " + std::to_string(border | inner));
        ++checked;
    }
    return checked;
}

/// Computes the `ValueBlock` of each border of one board. It saves the blocks as files, in a subfolder that
/// is named after the board's size.
class BoardSolver {
public:
    BoardSolver(BookBoard board, const fs::path& folder)
        : m_board(board.size), m_minHardness(board.minHardness), m_folder(folder / notation(board.size)) {
        fs::create_directories(m_folder);
    }

    const SmallBoard& board() const { return m_board; }
    fs::path blockFile(LineSet border) const { return m_folder / (std::to_string(border) + ".block"); }
    /// The path of the file with the book's entries for this border. It is written after the block's file, so
    /// if it exists, the border is done.
    fs::path entriesFile(LineSet border) const { return m_folder / (std::to_string(border) + ".entries"); }

    LayerReport solveLayer(const std::vector<LineSet>& borders, int threads) const {
        std::atomic<std::size_t> next = 0;
        std::atomic<int> solved = 0;
        std::atomic<std::int64_t> checked = 0;
        const auto work = [&] {
            TranspositionTables tables(std::size_t{16} << 20);
            for (std::size_t index = next++; index < borders.size(); index = next++) {
                if (!fs::exists(entriesFile(borders[index]))) {
                    checked += solveBorder(borders[index], tables);
                    ++solved;
                }
            }
        };
        std::vector<std::future<void>> workers(threads);
        std::ranges::generate(workers, [&] { return std::async(std::launch::async, work); });
        for (std::future<void>& worker : workers)
            worker.get();
        return {std::popcount(borders.front()), solved, checked};
    }

private:
    int solveBorder(LineSet border, TranspositionTables& tables) const {
        ValueBlock next;
        const ValueBlock block = solveBlock(m_board, border, [&](LineSet other) -> const ValueBlock& {
            readItems(blockFile(other), next);
            return next;
        });
        const int checked = compareBlockWithSolver(block, border, m_board, tables);
        writeItems(blockFile(border), block);
        writeItems(entriesFile(border), bookEntriesOf(block, border, m_board, m_minHardness));
        return checked;
    }

    SmallBoard m_board;
    int m_minHardness;
    fs::path m_folder;
};

} // namespace

std::vector<BookEntry> solveWholeBoard(BookBoard board, const fs::path& folder, int threads,
                                       const std::function<void(const LayerReport&)>& report) {
    const BoardSolver boardSolver(board, folder);
    std::vector<BookEntry> all;
    std::vector<BookEntry> some;
    std::vector<LineSet> finished;
    for (const std::vector<LineSet>& layer : borderLayers(boardSolver.board())) {
        const LayerReport done = boardSolver.solveLayer(layer, threads);
        for (const LineSet border : std::exchange(finished, layer))
            fs::remove(boardSolver.blockFile(border));
        for (const LineSet border : layer) {
            readItems(boardSolver.entriesFile(border), some);
            all.insert(all.end(), some.begin(), some.end());
        }
        report(done);
    }
    return all;
}

} // namespace puntigato::tools
