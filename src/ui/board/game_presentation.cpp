#include "ui/board/game_presentation.h"

#include "text/tr.h"
#include "ui/board/dots_scene.h"
#include "ui/board/grid_scene.h"

namespace puntigato {
namespace {

template <typename Scene>
std::unique_ptr<BoardScene> makeSceneOfType(const Setup& setup, const BoardStyle& boardStyle) {
    return std::make_unique<Scene>(setup, boardStyle);
}

GamePresentation classicPresentation() {
    return {
        .makeScene = makeSceneOfType<GridScene>,
        .inputMode = MoveInputMode::OneKey,
        .otherNames = Text::tr("Tres en línea, ceros y cruces"),
        .tagline = Text::tr("La X empieza en el centro"),
        .firstMoveAdvice = Text::tr("Elige una casilla libre."),
        .rules =
            {Text::tr(
                 "La X empieza siempre en el centro. Después, cada jugador marca por turno una casilla libre."),
             Text::tr("Gana quien pone tres marcas en fila, en columna o en diagonal."),
             Text::tr("Si el tablero se llena y nadie lo consigue, hay empate.")},
        .sampleBoard = {3, 3},
        .sampleMoves = {"1", "2", "8"}};
}

GamePresentation gatoPresentation() {
    return {
        .makeScene = makeSceneOfType<GridScene>,
        .inputMode = MoveInputMode::OneKey,
        .otherNames = Text::tr("Tatetí, triqui, michi, la vieja"),
        .tagline = Text::tr("El dado decide quién empieza"),
        .firstMoveAdvice = Text::tr("Elige una casilla libre."),
        .rules =
            {Text::tr(
                 "Cada jugador lanza un dado. Empieza quien saca más; si sacan lo mismo, lanzan otra vez."),
             Text::tr("Por turno, uno marca una casilla libre con la H y el otro con la C."),
             Text::tr("Gana quien pone tres marcas en fila, en columna o en diagonal."),
             Text::tr("Si el tablero se llena y nadie lo consigue, hay empate.")},
        .sampleBoard = {3, 3},
        .sampleMoves = {"1", "3", "5", "9"}};
}

GamePresentation puntitoPresentation() {
    return {
        .makeScene = makeSceneOfType<DotsScene>,
        .inputMode = MoveInputMode::WholeLine,
        .otherNames = Text::tr("Timbiriche, puntos y cajas"),
        .tagline = Text::tr("Cierra más cuadrados que nadie"),
        .firstMoveAdvice = Text::tr("Une dos puntos vecinos. Gana quien cierre más cuadrados."),
        .rules =
            {Text::tr("Por turno, cada jugador une dos puntos vecinos con una línea horizontal o vertical."),
             Text::tr("Quien traza el cuarto lado de un cuadrado se queda con él y juega otra vez."),
             Text::tr("Cuando ya no se pueden trazar más líneas, gana quien tiene más cuadrados."),
             Text::tr(
                 "Un consejo: si trazas el tercer lado de un cuadrado, se lo regalas al siguiente jugador.")},
        .sampleBoard = {4, 4},
        .sampleMoves = {"1,1h", "1,1v", "2,1v", "1,3v", "1,2h", "3,2h", "3,3v", "3,3h", "3,4h", "3,1v",
                        "4,3v"}};
}

} // namespace

GamePresentation presentationOf(Game game) {
    static constexpr PerGame<GamePresentation (*)()> presentations(
        {classicPresentation, gatoPresentation, puntitoPresentation});
    return presentations[game]();
}

Match makeSampleMatch(Game game) {
    const GamePresentation presentation = presentationOf(game);
    Setup setup = withDefaultNames(defaultSetup(game));
    setup.board = presentation.sampleBoard;
    Match match = rulesOf(game).firstMoverRule == GameRules::FirstMoverRule::Dice
                      ? Match(setup, 1, {{{3, 5}}})
                      : Match(setup, 0);
    for (const char* move : presentation.sampleMoves)
        match.record.play(std::get<Move>(match.position().parseMove(move)));
    return match;
}

} // namespace puntigato
