"""Plays a game under a Wayland compositor, by pointer, keyboard and screen reader."""

import os
import sys

from desktop import Program, excuse_plugins_leaks, wait_for, xdotool


def play(program: str) -> None:
    excuse_plugins_leaks()
    # Mesa's driver is unloaded before the leaks are listed, so only a whole stack shows whose they are.
    os.environ["LSAN_OPTIONS"] += ":fast_unwind_on_malloc=0"
    players = ["--player", "Ana:rojo", "--player", "Beto:azul"]
    with Program(program, "--lang", "es", "--play", "classic", *players) as app:
        assert not xdotool("search", "--onlyvisible", "--name", "Puntigato"), "it opened a window of X11"

        def first_click_lands() -> bool:
            # The compositor may still be placing the window, and tells no one when it has.
            if "Casilla 1, libre" in (names := app.names()):
                app.click("Casilla 1, libre")
            return "Casilla 1, O" in names

        wait_for("a click marks the first square", first_click_lands)
        xdotool("key", "2")
        app.find("Casilla 2, X")
        app.press("Casilla 3, libre")
        app.find("Casilla 3, O")
        app.click("Casilla 8, libre")
        app.hear("¡Ganó Ana!")


if __name__ == "__main__":
    play(sys.argv[1])
