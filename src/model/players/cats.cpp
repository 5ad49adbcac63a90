#include "model/players/cats.h"

#include "model/text/tr.h"
#include <algorithm>

namespace puntigato {

namespace {

struct Cat {
    Level level;
    const char* name;
    const char* line; ///< In Spanish.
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
        QT_TRANSLATE_NOOP("puntigato::Text", "Trazo en cualquier parte, y se me escapan muchos cuadrados.")},
    Cat{Level::Easy, "Bigotes",
        QT_TRANSLATE_NOOP("puntigato::Text", "Uso líneas seguras. Cuando se acaban, abro cualquier cadena.")},
    Cat{Level::Medium, "Tiza",
        QT_TRANSLATE_NOOP("puntigato::Text", "Regalo lo menos posible, pero nunca dejo dos.")},
    Cat{Level::Expert, "Sombra",
        QT_TRANSLATE_NOOP("puntigato::Text", "Cuento las cadenas, pero pienso poco rato.")},
    Cat{Level::Master, "Reina",
        QT_TRANSLATE_NOOP("puntigato::Text", "Pienso con calma, y no fallo en el final.")},
};

const Cat& catOf(Level level) {
    return *std::ranges::find(cats, level, &Cat::level);
}

} // namespace

QString catName(Level level) {
    return catOf(level).name;
}

QString catLine(Level level) {
    return Text::tr(catOf(level).line);
}

int rungOf(Game game, Level level) {
    return static_cast<int>(std::ranges::find(levelsOf(game), level) - levelsOf(game).begin());
}

QString rankOf(Game game, Level level) {
    return Text::tr("nivel %1").arg(rungOf(game, level) + 1);
}

QString describe(Game game, Level level) {
    return catName(level) + ", " + rankOf(game, level);
}

} // namespace puntigato
