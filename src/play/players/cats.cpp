#include "play/players/cats.h"

#include "text/tr.h"

#include <algorithm>

namespace puntigato {

namespace {

struct Cat {
    Level level;
    const char* name;
    const char* description; ///< The cat's description of its play, in Spanish.
};

constexpr std::array cats{
    Cat{Level::Random, "Bolita",
        QT_TRANSLATE_NOOP("puntigato::Text", "Juego en cualquier casilla, aunque pueda ganar.")},
    Cat{Level::Opportunist, "Zarpas",
        QT_TRANSLATE_NOOP("puntigato::Text", "Si puedo ganar, gano. Pero no sé bloquear.")},
    Cat{Level::Careful, "Cascabel",
        QT_TRANSLATE_NOOP("puntigato::Text", "Sé bloquear, pero no veo venir una doble amenaza.")},
    Cat{Level::Perfect, "Lince",
        QT_TRANSLATE_NOOP("puntigato::Text", "Nunca pierdo. ¿Puedes empatar conmigo?")},
    Cat{Level::Beginner, "Pelusa",
        QT_TRANSLATE_NOOP("puntigato::Text", "Pongo líneas sin pensar, y se me escapan muchos cuadrados.")},
    Cat{Level::Novice, "Canela",
        QT_TRANSLATE_NOOP("puntigato::Text", "Si una fila de cuadrados dobla la esquina, ¡me pierdo!")},
    Cat{Level::Learner, "Chispa",
        QT_TRANSLATE_NOOP("puntigato::Text",
                          "Regalo sin querer los cuadrados con dos líneas frente a frente.")},
    Cat{Level::Apprentice, "Nube",
        QT_TRANSLATE_NOOP("puntigato::Text", "Miro el borde, y se me escapan cuadrados del centro.")},
    Cat{Level::Easy, "Bigotes",
        QT_TRANSLATE_NOOP("puntigato::Text", "Uso líneas seguras. Si se acaban, abro cualquier cadena.")},
    Cat{Level::Amateur, "Mora",
        QT_TRANSLATE_NOOP("puntigato::Text",
                          "Prefiero regalar un cuadrado suelto, pero no cuento las cadenas.")},
    Cat{Level::Medium, "Tiza",
        QT_TRANSLATE_NOOP("puntigato::Text", "Regalo lo menos posible, pero no sé dejar dos.")},
    Cat{Level::Crafty, "Coco",
        QT_TRANSLATE_NOOP("puntigato::Text", "Sé dejar dos en una cadena, pero no cuatro en un anillo.")},
    Cat{Level::Clever, "Menta",
        QT_TRANSLATE_NOOP("puntigato::Text",
                          "Solo pienso al final, y me confundo con los anillos del borde.")},
    Cat{Level::Skilled, "Tigre",
        QT_TRANSLATE_NOOP("puntigato::Text", "Cuento las cadenas tarde: con ocho líneas seguras o menos.")},
    Cat{Level::Advanced, "Trueno",
        QT_TRANSLATE_NOOP("puntigato::Text", "Cuento las cadenas, pero no al principio de la partida.")},
    Cat{Level::Expert, "Sombra",
        QT_TRANSLATE_NOOP("puntigato::Text", "Cuento las cadenas desde el principio, pero pienso poco.")},
    Cat{Level::Champion, "Duque", QT_TRANSLATE_NOOP("puntigato::Text", "Pienso tres veces más que Sombra.")},
    Cat{Level::Master, "Reina",
        QT_TRANSLATE_NOOP("puntigato::Text", "Pienso más que nadie, y calculo el final entero.")},
};

const Cat& catOf(Level level) {
    return *std::ranges::find(cats, level, &Cat::level);
}

} // namespace

QString catName(Level level) {
    return catOf(level).name;
}

QString catDescription(Level level) {
    return Text::tr(catOf(level).description);
}

int levelIndexOf(Game game, Level level) {
    return static_cast<int>(std::ranges::find(levelsOf(game), level) - levelsOf(game).begin());
}

QString describeLevelNumber(Game game, Level level) {
    return Text::tr("nivel %1").arg(levelIndexOf(game, level) + 1);
}

QString describe(Game game, Level level) {
    return catName(level) + ", " + describeLevelNumber(game, level);
}

} // namespace puntigato
