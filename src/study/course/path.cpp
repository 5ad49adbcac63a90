#include "study/course/path.h"

#include "play/players/cats.h"
#include "text/tr.h"

namespace puntigato {
namespace {

using coach::Idea;

/// Which puzzles a chapter's round takes, among the puzzles of its set that have the chapter's idea. Chapters
/// that share a set and an idea take different puzzles, so no puzzle is in two rounds.
enum class PuzzleSelection { All, Easier, Harder, OneBox, ManyBoxes };

/// One row of the table from which the chapters are built.
struct ChapterPlan {
    Level cat;
    const char* title;
    const char* lessons; ///< The ids of the lessons, separated by spaces.
    const char* set;     ///< The id of the set that the round's puzzles come from.
    Idea idea;
    PuzzleSelection selection;
    /// If not null, it replaces the puzzles' general question with one that names the idea.
    const char* question = nullptr;
};

constexpr std::array chapterPlans{
    ChapterPlan{Level::Beginner, QT_TRANSLATE_NOOP("puntigato::Text", "Cerrar un cuadrado"), "first-box",
                "start", Idea::TakeBox, PuzzleSelection::OneBox,
                QT_TRANSLATE_NOOP("Lessons", "Cierra el cuadrado que ya tiene tres lados.")},
    ChapterPlan{Level::Novice, QT_TRANSLATE_NOOP("puntigato::Text", "Llevarse una cadena"), "chains", "start",
                Idea::TakeBox, PuzzleSelection::ManyBoxes,
                QT_TRANSLATE_NOOP("Lessons", "Llévate todos los cuadrados de la cadena.")},
    ChapterPlan{Level::Learner, QT_TRANSLATE_NOOP("puntigato::Text", "No regalar"), "safe-lines", "start",
                Idea::SafeLine, PuzzleSelection::Easier,
                QT_TRANSLATE_NOOP("Lessons", "Traza una línea que no regale ningún cuadrado.")},
    ChapterPlan{Level::Apprentice, QT_TRANSLATE_NOOP("puntigato::Text", "Contar los lados"), "facing-sides",
                "start", Idea::SafeLine, PuzzleSelection::Harder,
                QT_TRANSLATE_NOOP("Lessons", "Traza una línea que no regale ningún cuadrado.")},
    ChapterPlan{Level::Easy, QT_TRANSLATE_NOOP("puntigato::Text", "Regalar solo uno"), "lone-box", "gifts",
                Idea::ShortestChain, PuzzleSelection::Easier,
                QT_TRANSLATE_NOOP("Lessons", "Tienes que regalar. Regala lo menos posible.")},
    ChapterPlan{Level::Amateur, QT_TRANSLATE_NOOP("puntigato::Text", "Regalar poco"), "shortest", "gifts",
                Idea::ShortestChain, PuzzleSelection::Harder,
                QT_TRANSLATE_NOOP("Lessons", "Tienes que regalar. Regala lo menos posible.")},
    ChapterPlan{Level::Medium, QT_TRANSLATE_NOOP("puntigato::Text", "Dejar dos"), "leave-two control",
                "take-or-leave", Idea::LeaveTwo, PuzzleSelection::All},
    ChapterPlan{Level::Crafty, QT_TRANSLATE_NOOP("puntigato::Text", "Anillos y parejas"), "loops pairs",
                "take-or-leave", Idea::LeaveFour, PuzzleSelection::All},
    ChapterPlan{Level::Clever, QT_TRANSLATE_NOOP("puntigato::Text", "Contar cadenas largas"),
                "take-all long-chain-rule", "give-or-not", Idea::WinControl, PuzzleSelection::All},
    ChapterPlan{Level::Skilled, QT_TRANSLATE_NOOP("puntigato::Text", "Sacrificar"), "sacrifice",
                "give-or-not", Idea::Sacrifice, PuzzleSelection::All},
    ChapterPlan{Level::Advanced, QT_TRANSLATE_NOOP("puntigato::Text", "Dirigir las cadenas"), "steering",
                "middle-five", Idea::WinControl, PuzzleSelection::All},
    ChapterPlan{Level::Expert, QT_TRANSLATE_NOOP("puntigato::Text", "Repartir las cadenas cortas"),
                "loops-dont-count short-chains", "six", Idea::ShortestChain, PuzzleSelection::All},
    ChapterPlan{Level::Champion, QT_TRANSLATE_NOOP("puntigato::Text", "Encarecer el control"), "dear-control",
                "six", Idea::TakeAll, PuzzleSelection::All},
    ChapterPlan{Level::Master, QT_TRANSLATE_NOOP("puntigato::Text", "Sacrificar a tiempo"), "early-sacrifice",
                "middle-six", Idea::Sacrifice, PuzzleSelection::All},
    ChapterPlan{Level::Random, QT_TRANSLATE_NOOP("puntigato::Text", "Hacer tres en raya"), "win",
                "gato-start", Idea::Win, PuzzleSelection::All,
                QT_TRANSLATE_NOOP("Lessons", "Haz tres en raya.")},
    ChapterPlan{Level::Opportunist, QT_TRANSLATE_NOOP("puntigato::Text", "Bloquear"), "block", "gato-start",
                Idea::Block, PuzzleSelection::All,
                QT_TRANSLATE_NOOP("Lessons", "No dejes que tu rival haga tres en raya.")},
    ChapterPlan{Level::Careful, QT_TRANSLATE_NOOP("puntigato::Text", "Amenazar dos veces"), "fork",
                "gato-threats", Idea::Fork, PuzzleSelection::All},
    ChapterPlan{Level::Perfect, QT_TRANSLATE_NOOP("puntigato::Text", "No perder nunca"), "stop-fork opening",
                "gato-threats", Idea::StopFork, PuzzleSelection::All},
};

const ChapterPlan& planOf(const Chapter& chapter) {
    return *std::ranges::find(chapterPlans, chapter.cat, &ChapterPlan::cat);
}

QString idOfRound(const QString& firstLesson) {
    return "round-" + firstLesson;
}

/// How many boxes the first seat, which must be to move, can take in this turn.
int boxesTakeableNow(PositionPtr position) {
    const int before = position->score(0);
    for (auto move = scoringMove(*position); move; move = scoringMove(*position))
        position = position->after(*move);
    return position->score(0) - before;
}

Unit roundOf(const Chapter& chapter) {
    const ChapterPlan& plan = planOf(chapter);
    Unit round{chapter.round().id, {}, {}, {}};
    for (Exercise puzzle : std::ranges::find(puzzleSets(), QString(plan.set), &Unit::id)->activeExercises()) {
        if (puzzle.idea != plan.idea ||
            (plan.selection == PuzzleSelection::OneBox && boxesTakeableNow(puzzle.position()) != 1) ||
            (plan.selection == PuzzleSelection::ManyBoxes && boxesTakeableNow(puzzle.position()) < 3))
            continue;
        if (plan.question)
            puzzle.text = plan.question;
        round.exercises.push_back(std::move(puzzle));
    }
    const auto middle = round.exercises.begin() + std::ssize(round.exercises) / 2;
    if (plan.selection == PuzzleSelection::Easier)
        round.exercises.erase(middle, round.exercises.end());
    else if (plan.selection == PuzzleSelection::Harder)
        round.exercises.erase(round.exercises.begin(), middle);
    return round;
}

/// The round of puzzles of each chapter, in the order of the chapters.
const std::vector<Unit>& rounds() {
    static const std::vector<Unit> all = [] {
        std::vector<Unit> units;
        std::ranges::transform(chapters(), std::back_inserter(units), roundOf);
        return units;
    }();
    return all;
}

/// The stars that release 2 gave for a unit: one for starting it, two for half of `goal`, and three for all.
int starsOfRelease2In(const Unit& unit, qsizetype goal, const QSet<QString>& solved) {
    const auto count =
        std::ranges::count_if(unit.exercises, [&](const Exercise& each) { return solved.contains(each.id); });
    return count >= goal ? maxStars : static_cast<int>(std::min<qsizetype>(count, 2 * count >= goal ? 2 : 1));
}

} // namespace

HelpNeeded helpNeededFor(qsizetype exercises, qsizetype unaided) {
    if (unaided >= exercises)
        return HelpNeeded::None;
    return 2 * unaided >= exercises ? HelpNeeded::Some : HelpNeeded::Much;
}

QString describeStars(int stars) {
    return Text::tr("%1 de %2 estrellas").arg(stars).arg(maxStars);
}

const Unit* Step::unit() const {
    if (kind == Kind::Round)
        return &rounds()[chapter - chapters().data()];
    return kind == Kind::Lesson ? lessonWithId(id) : nullptr;
}

QString Step::title() const {
    if (kind == Kind::Lesson)
        return unit()->title();
    if (kind == Kind::Round)
        return Text::tr("%1 problemas").arg(puzzlesPerRound);
    return (chapter->cat == Level::Perfect ? Text::tr("Empata con %1") : Text::tr("Gana a %1"))
        .arg(catName(chapter->cat));
}

QString Chapter::title() const {
    return Text::tr(planOf(*this).title);
}

const std::vector<Chapter>& chapters() {
    static const std::vector<Chapter> all = [] {
        std::vector<Chapter> made;
        // Each step points at its chapter, so the vector must not reallocate.
        made.reserve(chapterPlans.size());
        for (const ChapterPlan& plan : chapterPlans) {
            const Path path = plan.cat > Level::Perfect ? Path::Boxes : Path::Grid;
            const auto earlier = static_cast<int>(std::ranges::count(made, path, &Chapter::path));
            Chapter& chapter = made.emplace_back(Chapter{path, earlier + 1, plan.cat});
            for (const QString& lesson : QString(plan.lessons).split(' '))
                chapter.steps.push_back({&chapter, Step::Kind::Lesson, lesson});
            chapter.steps.push_back({&chapter, Step::Kind::Round, idOfRound(chapter.steps.front().id)});
            chapter.steps.push_back({&chapter, Step::Kind::Duel, keywordOf(plan.cat)});
        }
        return made;
    }();
    return all;
}

std::span<const Chapter> chaptersOf(Path path) {
    return std::ranges::equal_range(chapters(), path, {}, &Chapter::path);
}

const Chapter& chapterOf(Level cat) {
    return *std::ranges::find(chapters(), cat, &Chapter::cat);
}

const Step* stepWithId(const QString& id) {
    for (const Chapter& chapter : chapters())
        for (const Step& step : chapter.steps)
            if (step.id == id)
                return &step;
    return nullptr;
}

const Step* stepOf(const Unit& unit) {
    const Step* step = stepWithId(unit.id);
    return step && step->kind != Step::Kind::Duel ? step : nullptr;
}

QMap<QString, int> starsOfRelease2(const QSet<QString>& solved) {
    constexpr int puzzlesForAllStars = 12;
    const QMap<QString, QString> lessonOfSet{
        {"gato-start", "win"}, {"gato-threats", "fork"},       {"start", "first-box"},
        {"gifts", "lone-box"}, {"take-or-leave", "leave-two"}, {"give-or-not", "take-all"},
        {"six", "steering"},   {"nine", "early-sacrifice"}};
    QMap<QString, int> stars;
    if (solved.isEmpty())
        return stars;
    for (const Unit& lesson : lessons())
        stars[lesson.id] = starsOfRelease2In(lesson, std::ssize(lesson.exercises), solved);
    for (const Unit& set : puzzleSets())
        if (lessonOfSet.contains(set.id))
            stars[idOfRound(lessonOfSet[set.id])] = starsOfRelease2In(set, puzzlesForAllStars, solved);
    stars.removeIf([](const auto& entry) { return entry.value() == 0; });
    return stars;
}

} // namespace puntigato
