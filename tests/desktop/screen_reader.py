"""Plays whole games from outside the process, knowing only what a screen reader is told."""

import sys

from desktop import Program, wait_for, xdotool


def puntito_in_spanish(program: str) -> None:
    players = ["--player", "Ana:rojo", "--player", "Beto:azul"]
    with Program(program, "--lang", "es", "--play", "puntito", "--board", "3x2", *players) as app:
        board = app.find("Tablero")
        assert [part.name for part in board] == [
            *(f"Línea {dot} horizontal, libre" for dot in ("1,1", "2,1", "1,2", "2,2")),
            *(f"Línea {dot} vertical, libre" for dot in ("1,1", "2,1", "3,1")),
            "Cuadrado 1,1, libre",
            "Cuadrado 2,1, libre",
        ]
        app.click("Línea 1,1 horizontal, libre")
        app.hear("Jugada de Ana: 1,1 horizontal", "Te toca, Beto")
        app.press("Línea 1,1 horizontal, Ana")
        app.hear("La línea 1,1h ya estaba trazada")
        app.press("Línea 1,2 horizontal, libre")
        app.hear("Te toca, Ana")

        xdotool("key", "Down")
        wait_for("the cursor is announced", lambda: "Línea 1,1 vertical, libre" in app.focused)
        xdotool("key", "space")
        app.hear("Te toca, Beto")
        xdotool("key", "F2")
        app.hear("Ana: 0 cuadrados", "Beto: 0 cuadrados", "Cuadrados por cerrar: 1,1")
        app.press("Cuadrado 1,1, libre")
        app.hear("¡Cuadrado! Beto juega otra vez")
        app.find("Cuadrado 1,1, Beto")

        xdotool("type", "2,1 h")
        xdotool("key", "Return")
        app.hear("Te toca, Ana")
        app.click("Línea 2,2 horizontal, libre")
        app.hear("Te toca, Beto")
        app.click("Línea 3,1 vertical, libre")
        app.hear("¡Ganó Beto!", "Ganaste con 2 cuadrados")
        app.click("Jugar otra vez")
        app.find("Cuadrado 1,1, libre")

        app.hear("Te toca")
        xdotool("key", "alt+i")
        app.find("English")  # Keys that come before the menu has opened would go to the board.
        xdotool("key", "Down", "Return")
        app.find("Box 1,1, free")
        assert not [name for name in app.names() if "Te toca" in name]


def classic_in_english(program: str) -> None:
    with Program(program, "--lang", "en", "--seed", "1") as app:
        app.click("Play", within="Tic-Tac-Toe")
        app.find("Board")
        app.find("Square 5, X")
        app.click("Square 1, free")
        app.hear("Bolita played square 4", "Your turn")
        xdotool("key", "2")
        app.hear("Bolita played square 7")
        app.press("Square 3, free")
        app.hear("You won!", "3 of 3 stars")
        app.find("Square 3, O")


def a_child_on_the_path(program: str) -> None:
    with Program(program, "--lang", "es", "--seed", "1") as app:
        app.press("¿Quién juega?")
        app.click("Añadir a alguien")
        app.type_in_field("Sofia")
        xdotool("key", "Return")
        wait_for("the name shows", lambda: bool(app.find("¿Quién juega?").description == "Sofia"))
        app.press("Ver el camino")
        assert "0 de 3 estrellas" in app.find("Gana a Canela").description
        app.press("Gana a Canela")
        app.press("Línea 1,1 horizontal, libre")
        app.find("Línea 1,1 horizontal, Sofia")
        app.hear("Jugada de Canela", "Te toca, Sofia")
        assert [name for name in app.names() if name.startswith("Canela: Si una fila")]


if __name__ == "__main__":
    puntito_in_spanish(sys.argv[1])
    classic_in_english(sys.argv[1])
    a_child_on_the_path(sys.argv[1])
