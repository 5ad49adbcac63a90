<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="es">
<context>
    <name>puntigato::AboutDialog</name>
    <message>
        <source>Acerca de Puntigato</source>
        <translation>About Puntigato</translation>
    </message>
    <message>
        <source>Tres en raya, Gato y Puntito: los juegos de lápiz y papel de la escuela.</source>
        <translation>Tic-Tac-Toe, Gato and Puntito: the pencil-and-paper games of the classroom.</translation>
    </message>
    <message>
        <source>Es software libre, con licencia MIT. Usa Qt, con licencia LGPL 3. Los nombres de los colores en inglés vienen de Tk.</source>
        <translation>It is free software under the MIT licence. It uses Qt, under the LGPL 3. The English colour names come from Tk.</translation>
    </message>
</context>
<context>
    <name>puntigato::DotsScene</name>
    <message>
        <source>Línea %1,%2 horizontal, %3</source>
        <translation>Line %1,%2 horizontal, %3</translation>
    </message>
    <message>
        <source>Línea %1,%2 vertical, %3</source>
        <translation>Line %1,%2 vertical, %3</translation>
    </message>
    <message>
        <source>Cuadrado %1,%2, %3</source>
        <translation>Box %1,%2, %3</translation>
    </message>
    <message>
        <source>libre</source>
        <translation>free</translation>
    </message>
</context>
<context>
    <name>puntigato::FileCommands</name>
    <message>
        <source>No se pudo abrir «%1».</source>
        <translation>“%1” could not be opened.</translation>
    </message>
    <message>
        <source>Partidas de Puntigato</source>
        <translation>Puntigato games</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Abrir una partida</source>
        <translation>Open a game</translation>
    </message>
    <message>
        <source>Guardar la partida como</source>
        <translation>Save the game as</translation>
    </message>
    <message>
        <source>No se pudo guardar la partida.</source>
        <translation>The game could not be saved.</translation>
    </message>
    <message>
        <source>Exportar el tablero</source>
        <translation>Export the board</translation>
    </message>
    <message>
        <source>Imagen PNG</source>
        <translation>PNG image</translation>
    </message>
    <message>
        <source>No se pudo guardar la imagen.</source>
        <translation>The image could not be saved.</translation>
    </message>
</context>
<context>
    <name>puntigato::GameCard</name>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Opciones…</source>
        <translation>Options…</translation>
    </message>
    <message>
        <source>%1 jugadores</source>
        <translation>%1 players</translation>
    </message>
    <message>
        <source>Jugar a %1</source>
        <translation>Play %1</translation>
    </message>
    <message>
        <source>Opciones de %1</source>
        <translation>%1 options</translation>
    </message>
</context>
<context>
    <name>puntigato::GamePage</name>
    <message>
        <source>Inicio</source>
        <translation>Home</translation>
    </message>
    <message>
        <source>Tablero</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Escribe una jugada</source>
        <translation>Type a move</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Rehacer</source>
        <translation>Redo</translation>
    </message>
    <message>
        <source>Empieza otra partida en esta posición. La anterior queda en Mis partidas.</source>
        <translation>Starts another game from this position. The earlier one stays in My games.</translation>
    </message>
    <message>
        <source>Jugar desde aquí</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>Volver a la partida</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Jugar otra vez</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Probar el nivel %1</source>
        <translation>Try the %1 level</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>Quedan %1 segundos.</source>
        <translation>%1 seconds left.</translation>
    </message>
    <message>
        <source>Se acabó el tiempo: hice una jugada por %1.</source>
        <translation>Time is up: I made a move for %1.</translation>
    </message>
    <message>
        <source>Escribe una jugada: 1,2 h</source>
        <translation>Type a move: 1,2 h</translation>
    </message>
</context>
<context>
    <name>puntigato::GridScene</name>
    <message>
        <source>libre</source>
        <translation>free</translation>
    </message>
    <message>
        <source>Casilla %1, %2</source>
        <translation>Square %1, %2</translation>
    </message>
</context>
<context>
    <name>puntigato::HelpDialog</name>
    <message>
        <source>Cómo se juega</source>
        <translation>How to play</translation>
    </message>
    <message>
        <source>Ayuda</source>
        <translation>Help</translation>
    </message>
    <message>
        <source>Teclado</source>
        <translation>Keyboard</translation>
    </message>
    <message>
        <source>Teclas</source>
        <translation>Keys</translation>
    </message>
    <message>
        <source>Flechas</source>
        <translation>Arrows</translation>
    </message>
    <message>
        <source>Mover el cursor por el tablero</source>
        <translation>Move the cursor over the board</translation>
    </message>
    <message>
        <source>Espacio o Intro</source>
        <translation>Space or Enter</translation>
    </message>
    <message>
        <source>Jugar donde está el cursor</source>
        <translation>Play at the cursor</translation>
    </message>
    <message>
        <source>1 a 9</source>
        <translation>1 to 9</translation>
    </message>
    <message>
        <source>Marcar esa casilla en Tres en raya y en Gato</source>
        <translation>Mark that square in Tic-Tac-Toe and Gato</translation>
    </message>
    <message>
        <source>3,4 h e Intro</source>
        <translation>3,4 h and Enter</translation>
    </message>
    <message>
        <source>Trazar esa línea en Puntito</source>
        <translation>Draw that line in Puntito</translation>
    </message>
    <message>
        <source>Tab</source>
        <translation>Tab</translation>
    </message>
    <message>
        <source>Pasar al siguiente control</source>
        <translation>Go to the next control</translation>
    </message>
    <message>
        <source>Qué hacen</source>
        <translation>What they do</translation>
    </message>
    <message>
        <source>Versión %1, con Qt %2</source>
        <translation>Version %1, with Qt %2</translation>
    </message>
</context>
<context>
    <name>puntigato::History</name>
    <message>
        <source>El archivo ya no existe.</source>
        <translation>The file no longer exists.</translation>
    </message>
    <message>
        <source>Puntigato no borra archivos que no puede leer.</source>
        <translation>Puntigato does not delete files that it cannot read.</translation>
    </message>
    <message>
        <source>Esa partida está abierta en otra ventana de Puntigato.</source>
        <translation>That game is open in another Puntigato window.</translation>
    </message>
    <message>
        <source>No se puede abrir: %1</source>
        <translation>Cannot be opened: %1</translation>
    </message>
    <message numerus="yes">
        <source>Sin terminar · %n jugada(s)</source>
        <translation>
            <numerusform>Unfinished · %n move</numerusform>
            <numerusform>Unfinished · %n moves</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::HistoryDialog</name>
    <message>
        <source>Mis partidas</source>
        <translation>My games</translation>
    </message>
    <message>
        <source>&amp;Partidas</source>
        <translation>&amp;Games</translation>
    </message>
    <message>
        <source>Partidas</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>&amp;Resultados</source>
        <translation>&amp;Results</translation>
    </message>
    <message>
        <source>Resultados</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>&amp;Ver la repetición</source>
        <translation>Re&amp;play</translation>
    </message>
    <message>
        <source>&amp;Borrar</source>
        <translation>&amp;Delete</translation>
    </message>
    <message>
        <source>&amp;Deshacer el borrado</source>
        <translation>&amp;Undo delete</translation>
    </message>
    <message>
        <source>Jugador</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>Juego</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Contra</source>
        <translation>Against</translation>
    </message>
    <message>
        <source>Ganadas</source>
        <translation>Won</translation>
    </message>
    <message>
        <source>Empatadas</source>
        <translation>Drawn</translation>
    </message>
    <message>
        <source>Perdidas</source>
        <translation>Lost</translation>
    </message>
    <message>
        <source>No se pudo borrar la partida.</source>
        <translation>The game could not be deleted.</translation>
    </message>
    <message>
        <source>No se pudo recuperar la partida.</source>
        <translation>The game could not be brought back.</translation>
    </message>
    <message>
        <source>Abrir</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Continuar</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Leyendo las partidas…</source>
        <translation>Reading the games…</translation>
    </message>
    <message numerus="yes">
        <source>%n partida(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message>
        <source>Todavía no hay partidas. Todas se guardan solas.</source>
        <translation>No games yet. Every game saves itself.</translation>
    </message>
    <message>
        <source>máquina: %1</source>
        <translation>machine: %1</translation>
    </message>
    <message>
        <source>personas</source>
        <translation>people</translation>
    </message>
</context>
<context>
    <name>puntigato::HomePage</name>
    <message>
        <source>Juegos de lápiz y papel</source>
        <translation>Pencil-and-paper games</translation>
    </message>
    <message>
        <source>Continuar la partida</source>
        <translation>Continue the game</translation>
    </message>
    <message>
        <source>Mis partidas</source>
        <translation>My games</translation>
    </message>
    <message>
        <source>Imprimir hojas</source>
        <translation>Print sheets</translation>
    </message>
</context>
<context>
    <name>puntigato::Keeper</name>
    <message>
        <source>Esa partida está abierta en otra ventana de Puntigato.</source>
        <translation>That game is open in another Puntigato window.</translation>
    </message>
</context>
<context>
    <name>puntigato::MainWindow</name>
    <message>
        <source>&amp;Partida</source>
        <translation>&amp;Game</translation>
    </message>
    <message>
        <source>&amp;Jugada</source>
        <translation>&amp;Move</translation>
    </message>
    <message>
        <source>&amp;Ver</source>
        <translation>&amp;View</translation>
    </message>
    <message>
        <source>&amp;Tema</source>
        <translation>&amp;Theme</translation>
    </message>
    <message>
        <source>&amp;Ritmo de la máquina</source>
        <translation>&amp;Machine&apos;s pace</translation>
    </message>
    <message>
        <source>Tiempo por t&amp;urno</source>
        <translation>Time per t&amp;urn</translation>
    </message>
    <message>
        <source>&amp;Ayuda</source>
        <translation>&amp;Help</translation>
    </message>
    <message>
        <source>&amp;Nueva partida</source>
        <translation>&amp;New game</translation>
    </message>
    <message>
        <source>&amp;Opciones…</source>
        <translation>Op&amp;tions…</translation>
    </message>
    <message>
        <source>Volver al &amp;inicio</source>
        <translation>Back to &amp;home</translation>
    </message>
    <message>
        <source>&amp;Mis partidas…</source>
        <translation>&amp;My games…</translation>
    </message>
    <message>
        <source>&amp;Abrir…</source>
        <translation>&amp;Open…</translation>
    </message>
    <message>
        <source>&amp;Guardar como…</source>
        <translation>&amp;Save as…</translation>
    </message>
    <message>
        <source>&amp;Exportar el tablero como imagen…</source>
        <translation>&amp;Export the board as an image…</translation>
    </message>
    <message>
        <source>Imprimir &amp;hojas…</source>
        <translation>&amp;Print sheets…</translation>
    </message>
    <message>
        <source>&amp;Salir</source>
        <translation>&amp;Quit</translation>
    </message>
    <message>
        <source>&amp;Deshacer</source>
        <translation>&amp;Undo</translation>
    </message>
    <message>
        <source>&amp;Rehacer</source>
        <translation>&amp;Redo</translation>
    </message>
    <message>
        <source>Ver el &amp;principio</source>
        <translation>See the &amp;start</translation>
    </message>
    <message>
        <source>Ver la jugada &amp;anterior</source>
        <translation>See the &amp;previous move</translation>
    </message>
    <message>
        <source>Ver la jugada &amp;siguiente</source>
        <translation>See the &amp;next move</translation>
    </message>
    <message>
        <source>Ver la ú&amp;ltima jugada</source>
        <translation>See the &amp;last move</translation>
    </message>
    <message>
        <source>Leer el &amp;marcador con el lector de pantalla</source>
        <translation>Read the s&amp;core with the screen reader</translation>
    </message>
    <message>
        <source>Un tra&amp;zo distinto para cada jugador</source>
        <translation>A different &amp;stroke for each player</translation>
    </message>
    <message>
        <source>A&amp;nimaciones</source>
        <translation>&amp;Animations</translation>
    </message>
    <message>
        <source>&amp;Acercar el tablero</source>
        <translation>Zoom &amp;in</translation>
    </message>
    <message>
        <source>A&amp;lejar el tablero</source>
        <translation>Zoom &amp;out</translation>
    </message>
    <message>
        <source>Ver to&amp;do el tablero</source>
        <translation>See the &amp;whole board</translation>
    </message>
    <message>
        <source>&amp;Pantalla completa</source>
        <translation>&amp;Full screen</translation>
    </message>
    <message>
        <source>&amp;Cómo se juega</source>
        <translation>&amp;How to play</translation>
    </message>
    <message>
        <source>&amp;Teclado</source>
        <translation>&amp;Keyboard</translation>
    </message>
    <message>
        <source>&amp;Acerca de Puntigato</source>
        <translation>&amp;About Puntigato</translation>
    </message>
    <message>
        <source>Como el &amp;sistema</source>
        <translation>Follow the &amp;system</translation>
    </message>
    <message>
        <source>&amp;Papel</source>
        <translation>&amp;Paper</translation>
    </message>
    <message>
        <source>Pi&amp;zarra</source>
        <translation>&amp;Chalkboard</translation>
    </message>
    <message>
        <source>&amp;Alto contraste</source>
        <translation>&amp;High contrast</translation>
    </message>
    <message>
        <source>&amp;Lento</source>
        <translation>&amp;Slow</translation>
    </message>
    <message>
        <source>&amp;Normal</source>
        <translation>&amp;Normal</translation>
    </message>
    <message>
        <source>&amp;Rápido</source>
        <translation>&amp;Fast</translation>
    </message>
    <message>
        <source>&amp;Sin límite</source>
        <translation>&amp;No limit</translation>
    </message>
    <message>
        <source>&amp;%1 segundos</source>
        <translation>&amp;%1 seconds</translation>
    </message>
</context>
<context>
    <name>puntigato::MoveList</name>
    <message>
        <source>Jugadas</source>
        <translation>Moves</translation>
    </message>
    <message>
        <source>Ver el principio</source>
        <translation>See the start</translation>
    </message>
    <message>
        <source>Ver la jugada anterior</source>
        <translation>See the previous move</translation>
    </message>
    <message>
        <source>Ver la jugada siguiente</source>
        <translation>See the next move</translation>
    </message>
    <message>
        <source>Ver la última jugada</source>
        <translation>See the last move</translation>
    </message>
    <message>
        <source>Pausar la repetición</source>
        <translation>Pause the replay</translation>
    </message>
    <message>
        <source>Ver la repetición</source>
        <translation>Replay</translation>
    </message>
</context>
<context>
    <name>puntigato::PlayersDialog</name>
    <message>
        <source>¿Quiénes juegan?</source>
        <translation>Who is playing?</translation>
    </message>
    <message>
        <source>Aña&amp;dir un jugador</source>
        <translation>&amp;Add a player</translation>
    </message>
    <message>
        <source>Tablero</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>A&amp;ncho:</source>
        <translation>&amp;Width:</translation>
    </message>
    <message>
        <source>Ancho, en puntos</source>
        <translation>Width, in dots</translation>
    </message>
    <message>
        <source>A&amp;lto:</source>
        <translation>H&amp;eight:</translation>
    </message>
    <message>
        <source>Alto, en puntos</source>
        <translation>Height, in dots</translation>
    </message>
    <message>
        <source>puntos</source>
        <translation>dots</translation>
    </message>
    <message>
        <source>Opciones de %1</source>
        <translation>%1 options</translation>
    </message>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
</context>
<context>
    <name>puntigato::ScoreCard</name>
    <message>
        <source>victorias</source>
        <translation>wins</translation>
    </message>
    <message>
        <source>nivel: %1</source>
        <translation>level: %1</translation>
    </message>
</context>
<context>
    <name>puntigato::SeatRow</name>
    <message>
        <source>Nombre</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Colour</translation>
    </message>
    <message>
        <source>Persona</source>
        <translation>Person</translation>
    </message>
    <message>
        <source>Máquina: %1</source>
        <translation>Machine: %1</translation>
    </message>
    <message>
        <source>Colores</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>Quitar al jugador %1</source>
        <translation>Remove player %1</translation>
    </message>
    <message>
        <source>Nombre del jugador %1</source>
        <translation>Name of player %1</translation>
    </message>
    <message>
        <source>Quién es el jugador %1</source>
        <translation>Who player %1 is</translation>
    </message>
    <message>
        <source>Color del jugador %1</source>
        <translation>Colour of player %1</translation>
    </message>
    <message>
        <source>Colores para el jugador %1</source>
        <translation>Colours for player %1</translation>
    </message>
    <message>
        <source>¿%1?</source>
        <translation>%1?</translation>
    </message>
</context>
<context>
    <name>puntigato::SheetsDialog</name>
    <message>
        <source>Imprimir hojas</source>
        <translation>Print sheets</translation>
    </message>
    <message>
        <source>Hojas para imprimir</source>
        <translation>Sheets to print</translation>
    </message>
    <message>
        <source>&amp;Hoja:</source>
        <translation>&amp;Sheet:</translation>
    </message>
    <message>
        <source>A&amp;ncho (puntos):</source>
        <translation>&amp;Width (dots):</translation>
    </message>
    <message>
        <source>A&amp;lto (puntos):</source>
        <translation>H&amp;eight (dots):</translation>
    </message>
    <message>
        <source>&amp;Jugadores:</source>
        <translation>P&amp;layers:</translation>
    </message>
    <message>
        <source>&amp;Tableros por página:</source>
        <translation>&amp;Boards per page:</translation>
    </message>
    <message>
        <source>&amp;Papel:</source>
        <translation>&amp;Paper:</translation>
    </message>
    <message>
        <source>Incluir las &amp;reglas</source>
        <translation>Include the &amp;rules</translation>
    </message>
    <message>
        <source>Vista previa</source>
        <translation>Preview</translation>
    </message>
    <message>
        <source>Crear el PDF…</source>
        <translation>Create PDF…</translation>
    </message>
    <message>
        <source>%1 en blanco</source>
        <translation>Blank %1</translation>
    </message>
    <message>
        <source>La posición actual</source>
        <translation>The present position</translation>
    </message>
    <message>
        <source>Carta</source>
        <translation>Letter</translation>
    </message>
    <message>
        <source>Guardar el PDF</source>
        <translation>Save the PDF</translation>
    </message>
    <message>
        <source>Documento PDF</source>
        <translation>PDF document</translation>
    </message>
    <message>
        <source>No se pudo guardar el PDF.</source>
        <translation>The PDF could not be saved.</translation>
    </message>
    <message>
        <source>El PDF está listo, pero no hay un programa para abrirlo.</source>
        <translation>The PDF is ready, but there is no program to open it with.</translation>
    </message>
    <message>
        <source>Lo encontrarás en %1</source>
        <translation>You will find it at %1</translation>
    </message>
    <message>
        <source>Juegan de %1 a %2.</source>
        <translation>It is for %1 to %2 players.</translation>
    </message>
    <message>
        <source>Los puntos quedan muy juntos para jugar con lápiz. Prueba con menos tableros por página.</source>
        <translation>The dots are too close together for a pencil. Try fewer boards per page.</translation>
    </message>
</context>
<context>
    <name>puntigato::Text</name>
    <message>
        <source>Sobra «%1»: indica un solo archivo, o un juego con --play.</source>
        <translation>“%1” is one too many: give a single file, or a game with --play.</translation>
    </message>
    <message>
        <source>Tres en raya, Gato y Puntito.

Uso:
  puntigato [OPCIONES]                              abre la ventana
  puntigato ARCHIVO [OPCIONES]                      abre una partida guardada
  puntigato --play classic|gato|puntito [OPCIONES]  empieza una partida

</source>
        <translation>Tic-Tac-Toe, Gato and Puntito.

Usage:
  puntigato [OPTIONS]                              opens the window
  puntigato FILE [OPTIONS]                         opens a saved game
  puntigato --play classic|gato|puntito [OPTIONS]  starts a game

</translation>
    </message>
    <message>
        <source>No hay una pantalla donde abrir la ventana. Para jugar en la terminal, usa puntigato-cli.</source>
        <translation>There is no display to open the window on. To play in the terminal, use puntigato-cli.</translation>
    </message>
    <message>
        <source>Partida interrumpida.</source>
        <translation>Game interrupted.</translation>
    </message>
    <message>
        <source>La entrada terminó antes que la partida.</source>
        <translation>The input ended before the game did.</translation>
    </message>
    <message>
        <source>La partida vuelve a guardarse.</source>
        <translation>The game is being saved again.</translation>
    </message>
    <message>
        <source>Para continuarla: puntigato-cli resume &quot;%1&quot;</source>
        <translation>To go on with it: puntigato-cli resume &quot;%1&quot;</translation>
    </message>
    <message>
        <source>%1 necesita un archivo, y solo uno.</source>
        <translation>%1 needs a file, and only one.</translation>
    </message>
    <message>
        <source>Sobra «%1».</source>
        <translation>“%1” is one argument too many.</translation>
    </message>
    <message>
        <source>No hay una orden «%1». Usa %2.</source>
        <translation>There is no command “%1”. Use %2.</translation>
    </message>
    <message>
        <source>Esa respuesta es demasiado larga.</source>
        <translation>That answer is too long.</translation>
    </message>
    <message>
        <source>¡Empate!</source>
        <translation>It&apos;s a draw!</translation>
    </message>
    <message>
        <source>¡Ha ganado la máquina!</source>
        <translation>The machine won!</translation>
    </message>
    <message>
        <source>¡Has Ganado!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>Ingresa tu movimiento: </source>
        <translation>Enter your move: </translation>
    </message>
    <message>
        <source>Lanza dado %1 -&gt; %2</source>
        <translation>%1 rolls the die -&gt; %2</translation>
    </message>
    <message>
        <source>Inicia el Juego: %1:</source>
        <translation>First to play: %1:</translation>
    </message>
    <message>
        <source>Se ha producido un empate.</source>
        <translation>The game is a draw.</translation>
    </message>
    <message>
        <source>El Ganador es: %1.</source>
        <translation>The winner is: %1.</translation>
    </message>
    <message>
        <source>Desea Jugar Nuevamente ( 0 = Si / 1 = No): </source>
        <translation>Play again? (0 = Yes / 1 = No): </translation>
    </message>
    <message>
        <source>No entendí la respuesta: escribe 0 (sí) o 1 (no).</source>
        <translation>I did not understand: type 0 (yes) or 1 (no).</translation>
    </message>
    <message>
        <source>¿Vertical u horizontal? (v/h): </source>
        <translation>Vertical or horizontal? (v/h): </translation>
    </message>
    <message>
        <source>%1. Punto (x, y): </source>
        <translation>%1. Dot (x, y): </translation>
    </message>
    <message>
        <source>%1. Traza %2.</source>
        <translation>%1. It draws %2.</translation>
    </message>
    <message>
        <source>Hace falta un número entero del %1 al %2.</source>
        <translation>It must be a whole number from %1 to %2.</translation>
    </message>
    <message>
        <source>Nombre del jugador %1: </source>
        <translation>Name of player %1: </translation>
    </message>
    <message>
        <source>Color de %1: </source>
        <translation>Colour for %1: </translation>
    </message>
    <message>
        <source>¿A qué quieres jugar? (1-%1): </source>
        <translation>What would you like to play? (1-%1): </translation>
    </message>
    <message>
        <source>Para que un jugador sea la máquina, añade un nivel a su color: azul:fácil</source>
        <translation>To make a player the machine, add a level to its colour: blue:easy</translation>
    </message>
    <message>
        <source>¿Cuántos jugadores? (%1-%2): </source>
        <translation>How many players? (%1-%2): </translation>
    </message>
    <message>
        <source>Falta el color.</source>
        <translation>The colour is missing.</translation>
    </message>
    <message>
        <source>No conozco el color «%1».</source>
        <translation>I do not know the colour “%1”.</translation>
    </message>
    <message>
        <source>¿Quisiste decir %1?</source>
        <translation>Did you mean %1?</translation>
    </message>
    <message>
        <source>La semilla «%1» no sirve: usa un número entero de 0 a %2.</source>
        <translation>The seed “%1” will not do: use a whole number from 0 to %2.</translation>
    </message>
    <message>
        <source>No hay una opción «%1». Usa %2.</source>
        <translation>There is no option “%1”. Use %2.</translation>
    </message>
    <message>
        <source>A la opción %1 le falta su valor.</source>
        <translation>The option %1 needs a value.</translation>
    </message>
    <message>
        <source>Una partida guardada ya tiene tablero y jugadores: quita --board y --player.</source>
        <translation>A saved game has its own board and players: leave out --board and --player.</translation>
    </message>
    <message>
        <source>Opciones:
  --lang es|en        idioma
  --seed N            repite los mismos dados y jugadas al azar
  --board ANCHOxALTO  tablero de Puntito, de 2 a 20 puntos por lado (9x9)
  --player NOMBRE:COLOR[:NIVEL]
                      una vez por jugador; con un nivel, juega la máquina
  --help              esta ayuda
  --version           la versión

Niveles:
</source>
        <translation>Options:
  --lang es|en        language
  --seed N            repeats the same dice and random moves
  --board WxH         the Puntito board, 2 to 20 dots a side (9x9)
  --player NAME:COLOUR[:LEVEL]
                      once for each player; with a level, the machine plays
  --help              this help
  --version           the version

Levels:
</translation>
    </message>
    <message>
        <source>No hay un idioma «%1». Usa %2.</source>
        <translation>There is no language “%1”. Use %2.</translation>
    </message>
    <message>
        <source>Jugador</source>
        <translation>Player</translation>
    </message>
    <message>
        <source>La máquina</source>
        <translation>The machine</translation>
    </message>
    <message>
        <source>Máquina</source>
        <translation>Machine</translation>
    </message>
    <message>
        <source>Humano</source>
        <translation>Human</translation>
    </message>
    <message>
        <source>Computador</source>
        <translation>Computer</translation>
    </message>
    <message>
        <source>la máquina</source>
        <translation>the machine</translation>
    </message>
    <message>
        <source>Falta el nombre.</source>
        <translation>The name is missing.</translation>
    </message>
    <message>
        <source>El nombre es demasiado largo: caben %1 caracteres.</source>
        <translation>The name is too long: there is room for %1 characters.</translation>
    </message>
    <message>
        <source>El nombre no puede llevar saltos de línea ni caracteres de control.</source>
        <translation>A name cannot hold line breaks or control characters.</translation>
    </message>
    <message>
        <source>Otro jugador ya se llama «%1».</source>
        <translation>Another player is already called “%1”.</translation>
    </message>
    <message>
        <source>Ese color ya es de %1.</source>
        <translation>That colour already belongs to %1.</translation>
    </message>
    <message>
        <source>Ojo: ese color se parece mucho al de %1.</source>
        <translation>Careful: that colour is hard to tell from %1&apos;s.</translation>
    </message>
    <message>
        <source>«%1» no es un nivel de %2. Usa %3.</source>
        <translation>“%1” is not a level of %2. Use %3.</translation>
    </message>
    <message>
        <source>Un jugador se escribe NOMBRE:COLOR[:NIVEL], como Ana:rojo.</source>
        <translation>A player is written NAME:COLOUR[:LEVEL], as in Ana:red.</translation>
    </message>
    <message>
        <source>No hay un juego «%1». Usa %2.</source>
        <translation>There is no game “%1”. Use %2.</translation>
    </message>
    <message>
        <source>El tablero «%1» no sirve: el de %2 es siempre de %3.</source>
        <translation>The board “%1” will not do: %2 is always played on %3.</translation>
    </message>
    <message>
        <source>El tablero «%1» no sirve: escribe ANCHOxALTO, con %2 a %3 puntos por lado, como %4.</source>
        <translation>The board “%1” will not do: write WIDTHxHEIGHT, with %2 to %3 dots a side, as in %4.</translation>
    </message>
    <message>
        <source>%1 es para %2 jugadores, y hay %3.</source>
        <translation>%1 is for %2 players, not %3.</translation>
    </message>
    <message>
        <source>%1 es para %2 a %3 jugadores, y hay %4.</source>
        <translation>%1 is for %2 to %3 players, not %4.</translation>
    </message>
    <message>
        <source>El archivo no existe.</source>
        <translation>The file does not exist.</translation>
    </message>
    <message>
        <source>Es una carpeta, no un archivo.</source>
        <translation>It is a folder, not a file.</translation>
    </message>
    <message>
        <source>No hay permiso para leer el archivo.</source>
        <translation>There is no permission to read the file.</translation>
    </message>
    <message>
        <source>El archivo es demasiado grande para ser una partida: pasa de 1 MiB.</source>
        <translation>The file is too large to be a game: it is over 1 MiB.</translation>
    </message>
    <message>
        <source>El disco falló al leer el archivo.</source>
        <translation>The disk failed while the file was being read.</translation>
    </message>
    <message>
        <source>El disco de la carpeta %1 está lleno.</source>
        <translation>The disk that holds the folder %1 is full.</translation>
    </message>
    <message>
        <source>No se puede escribir en la carpeta %1.</source>
        <translation>The folder %1 cannot be written to.</translation>
    </message>
    <message>
        <source>No es una partida de Puntigato.</source>
        <translation>It is not a Puntigato game.</translation>
    </message>
    <message>
        <source>Hay demasiadas listas anidadas, unas dentro de otras, en la línea %1.</source>
        <translation>Too many lists are nested inside one another on line %1.</translation>
    </message>
    <message>
        <source>El archivo está cortado: termina a medias en la línea %1.</source>
        <translation>The file is cut short: it stops part-way on line %1.</translation>
    </message>
    <message>
        <source>El JSON está mal escrito en la línea %1: revisa las comas, las comillas y los corchetes.</source>
        <translation>The JSON is malformed on line %1: check its commas, quotes and brackets.</translation>
    </message>
    <message>
        <source>Falta el campo «%1».</source>
        <translation>The field “%1” is missing.</translation>
    </message>
    <message>
        <source>El archivo está vacío.</source>
        <translation>The file is empty.</translation>
    </message>
    <message>
        <source>El campo «%1» debe ser un texto entre comillas.</source>
        <translation>The field “%1” must be text in quotes.</translation>
    </message>
    <message>
        <source>El campo «%1» debe ser un número, sin comillas.</source>
        <translation>The field “%1” must be a number, without quotes.</translation>
    </message>
    <message>
        <source>El campo «%1» debe ser una lista entre corchetes.</source>
        <translation>The field “%1” must be a list in square brackets.</translation>
    </message>
    <message>
        <source>La partida no se está guardando. %1 Puedes seguir jugando: se guardará en cuanto sea posible.</source>
        <translation>The game is not being saved. %1 You can play on: it will be saved as soon as it can be.</translation>
    </message>
    <message>
        <source>No es una partida de Puntigato: el campo «format» debe decir «puntigato».</source>
        <translation>It is not a Puntigato game: the field “format” must say “puntigato”.</translation>
    </message>
    <message>
        <source>Está en la versión %1 del formato, más nueva que este programa. Actualiza Puntigato.</source>
        <translation>It is in version %1 of the format, which is newer than this program. Please update Puntigato.</translation>
    </message>
    <message>
        <source>No existe la versión %1 del formato.</source>
        <translation>There is no version %1 of the format.</translation>
    </message>
    <message>
        <source>Debe ir entre llaves, con «name» y «colour».</source>
        <translation>It must be in braces, with “name” and “colour”.</translation>
    </message>
    <message>
        <source>jugador %1</source>
        <translation>player %1</translation>
    </message>
    <message>
        <source>Su marca no puede ser «%1»; debe ser %2.</source>
        <translation>Its mark cannot be “%1”; it must be %2.</translation>
    </message>
    <message>
        <source>El campo «dice» debe tener pares del 1 al 6: empates y, al final, la tirada que ganó el primer jugador.</source>
        <translation>The field “dice” must hold pairs from 1 to 6: ties and, last, the roll that the first player won.</translation>
    </message>
    <message>
        <source>jugada %1</source>
        <translation>move %1</translation>
    </message>
    <message>
        <source>Debe ser un texto entre comillas.</source>
        <translation>It must be text in quotes.</translation>
    </message>
    <message>
        <source>«%1» no sirve. %2</source>
        <translation>“%1” will not do. %2</translation>
    </message>
    <message>
        <source>Este juego empieza siempre en la %1.</source>
        <translation>This game always begins on %1.</translation>
    </message>
    <message>
        <source>%1 y %2</source>
        <translation>%1 and %2</translation>
    </message>
    <message>
        <source>%1 o %2</source>
        <translation>%1 or %2</translation>
    </message>
    <message>
        <source>Tres en raya</source>
        <translation>Tic-Tac-Toe</translation>
    </message>
    <message>
        <source>Gato</source>
        <translation>Gato</translation>
    </message>
    <message>
        <source>Puntito</source>
        <translation>Puntito</translation>
    </message>
    <message>
        <source>al azar</source>
        <translation>random</translation>
    </message>
    <message>
        <source>oportunista</source>
        <translation>opportunist</translation>
    </message>
    <message>
        <source>prudente</source>
        <translation>careful</translation>
    </message>
    <message>
        <source>perfecto</source>
        <translation>perfect</translation>
    </message>
    <message>
        <source>principiante</source>
        <translation>beginner</translation>
    </message>
    <message>
        <source>fácil</source>
        <translation>easy</translation>
    </message>
    <message>
        <source>medio</source>
        <translation>medium</translation>
    </message>
    <message>
        <source>%1 × %2 puntos</source>
        <translation>%1 × %2 dots</translation>
    </message>
    <message>
        <source>%1 contra %2</source>
        <translation>%1 against %2</translation>
    </message>
    <message>
        <source>casilla %1</source>
        <translation>square %1</translation>
    </message>
    <message>
        <source>%1,%2 horizontal</source>
        <translation>%1,%2 horizontal</translation>
    </message>
    <message>
        <source>%1,%2 vertical</source>
        <translation>%1,%2 vertical</translation>
    </message>
    <message numerus="yes">
        <source>%n cuadrado(s)</source>
        <translation>
            <numerusform>%n box</numerusform>
            <numerusform>%n boxes</numerusform>
        </translation>
    </message>
    <message>
        <source>Falta la jugada: la línea está vacía.</source>
        <translation>The move is missing: the line is empty.</translation>
    </message>
    <message>
        <source>Eso no es un número: las casillas van del 1 al 9.</source>
        <translation>That is not a number: the squares go from 1 to 9.</translation>
    </message>
    <message>
        <source>Eso no es un número entero: las casillas van del 1 al 9.</source>
        <translation>That is not a whole number: the squares go from 1 to 9.</translation>
    </message>
    <message>
        <source>Eso queda fuera del tablero: las casillas van del 1 al 9.</source>
        <translation>That is off the board: the squares go from 1 to 9.</translation>
    </message>
    <message>
        <source>La casilla %1 ya está ocupada.</source>
        <translation>Square %1 is already taken.</translation>
    </message>
    <message>
        <source>Hacen falta dos números y una dirección, como 1,2 h.</source>
        <translation>A move is two numbers and a direction, as in 1,2 h.</translation>
    </message>
    <message>
        <source>Falta la dirección: h (horizontal) o v (vertical).</source>
        <translation>The direction is missing: h (horizontal) or v (vertical).</translation>
    </message>
    <message>
        <source>Una línea une dos puntos vecinos, sin diagonales.</source>
        <translation>A line joins two neighbouring dots, with no diagonals.</translation>
    </message>
    <message>
        <source>Esa línea se sale del tablero.</source>
        <translation>That line leaves the board.</translation>
    </message>
    <message>
        <source>La línea %1 ya estaba trazada.</source>
        <translation>The line %1 was already drawn.</translation>
    </message>
    <message>
        <source>La partida ya terminó.</source>
        <translation>The game is already over.</translation>
    </message>
    <message>
        <source>Espera un momento: juega la máquina.</source>
        <translation>Just a moment: it is the machine&apos;s turn.</translation>
    </message>
    <message>
        <source>Estás mirando una jugada anterior.</source>
        <translation>You are looking at an earlier move.</translation>
    </message>
    <message>
        <source>Turno de %1</source>
        <translation>%1&apos;s turn</translation>
    </message>
    <message>
        <source>¡Empate entre %1!</source>
        <translation>It&apos;s a draw between %1!</translation>
    </message>
    <message>
        <source>¡Ganó %1!</source>
        <translation>%1 won!</translation>
    </message>
    <message>
        <source>¡Felicidades, %1! Ganaste con %2.</source>
        <translation>Congratulations, %1! You won with %2.</translation>
    </message>
    <message>
        <source>¡Cuadrado! %1 juega otra vez.</source>
        <translation>A box! %1 plays again.</translation>
    </message>
    <message>
        <source>¡Dos cuadrados! %1 juega otra vez.</source>
        <translation>Two boxes! %1 plays again.</translation>
    </message>
    <message>
        <source>%1 sacó %2; %3 sacó %4.</source>
        <translation>%1 rolled %2; %3 rolled %4.</translation>
    </message>
    <message>
        <source>Nadie hizo tres en raya.</source>
        <translation>Nobody got three in a row.</translation>
    </message>
    <message>
        <source>Hizo tres en raya. ¿Otra partida?</source>
        <translation>It got three in a row. Another game?</translation>
    </message>
    <message>
        <source>¡Felicidades, %1! Hiciste tres en raya.</source>
        <translation>Congratulations, %1! You got three in a row.</translation>
    </message>
    <message>
        <source>Cada uno tiene %1.</source>
        <translation>They have %1 each.</translation>
    </message>
    <message>
        <source>Se quedó con %1. ¿Otra partida?</source>
        <translation>It took %1. Another game?</translation>
    </message>
    <message>
        <source>Te toca, %1</source>
        <translation>Your turn, %1</translation>
    </message>
    <message>
        <source>No hay cuadrados por cerrar.</source>
        <translation>No boxes are on offer.</translation>
    </message>
    <message>
        <source>Cuadrados por cerrar: %1.</source>
        <translation>Boxes on offer: %1.</translation>
    </message>
    <message>
        <source>Ruedan los dados…</source>
        <translation>Rolling the dice…</translation>
    </message>
    <message>
        <source>Empieza quien saque más.</source>
        <translation>The higher roll starts.</translation>
    </message>
    <message>
        <source>¡Dados iguales!</source>
        <translation>The same roll!</translation>
    </message>
    <message>
        <source>Se lanzan otra vez.</source>
        <translation>They roll again.</translation>
    </message>
    <message>
        <source>Estás mirando la jugada %1 de %2.</source>
        <translation>You are looking at move %1 of %2.</translation>
    </message>
    <message>
        <source>Empieza %1.</source>
        <translation>First to play: %1.</translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n cuadrado(s)</source>
        <translation>
            <numerusform>%n box left</numerusform>
            <numerusform>%n boxes left</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empate(s)</source>
        <translation>
            <numerusform>%n draw</numerusform>
            <numerusform>%n draws</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 jugó: %2.</source>
        <translation>%1 played %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n victoria(s)</source>
        <translation>
            <numerusform>%n win</numerusform>
            <numerusform>%n wins</numerusform>
        </translation>
    </message>
    <message>
        <source>Tres en línea, ceros y cruces</source>
        <translation>Tres en raya, noughts and crosses</translation>
    </message>
    <message>
        <source>La X empieza en el centro</source>
        <translation>X opens in the centre</translation>
    </message>
    <message>
        <source>Elige una casilla libre.</source>
        <translation>Choose a free square.</translation>
    </message>
    <message>
        <source>La X empieza siempre en el centro. Después, cada jugador marca por turno una casilla libre.</source>
        <translation>X always opens in the centre. Then the players take turns to mark a free square.</translation>
    </message>
    <message>
        <source>Gana quien pone tres marcas en fila, en columna o en diagonal.</source>
        <translation>The first with three marks in a row, a column or a diagonal wins.</translation>
    </message>
    <message>
        <source>Si el tablero se llena y nadie lo consigue, hay empate.</source>
        <translation>If the board fills up first, it is a draw.</translation>
    </message>
    <message>
        <source>Tatetí, triqui, michi, la vieja</source>
        <translation>Tatetí, triqui, michi, la vieja</translation>
    </message>
    <message>
        <source>El dado decide quién empieza</source>
        <translation>The dice say who starts</translation>
    </message>
    <message>
        <source>Cada jugador lanza un dado. Empieza quien saca más; si sacan lo mismo, lanzan otra vez.</source>
        <translation>Each player rolls a die. The higher roll starts; if they roll the same, they roll again.</translation>
    </message>
    <message>
        <source>Por turno, uno marca una casilla libre con la H y el otro con la C.</source>
        <translation>The players take turns to mark a free square, one with H and the other with C.</translation>
    </message>
    <message>
        <source>Timbiriche, puntos y cajas</source>
        <translation>Dots and Boxes, timbiriche</translation>
    </message>
    <message>
        <source>Cierra más cuadrados que nadie</source>
        <translation>Close more boxes than anyone</translation>
    </message>
    <message>
        <source>Une dos puntos vecinos con una línea.</source>
        <translation>Join two neighbouring dots with a line.</translation>
    </message>
    <message>
        <source>Por turno, cada jugador une dos puntos vecinos con una línea horizontal o vertical.</source>
        <translation>The players take turns to join two neighbouring dots with a horizontal or vertical line.</translation>
    </message>
    <message>
        <source>Quien traza el cuarto lado de un cuadrado se lo queda y juega otra vez.</source>
        <translation>Whoever draws the fourth side of a box wins it, and plays again.</translation>
    </message>
    <message>
        <source>Cuando no quedan líneas, gana quien tiene más cuadrados.</source>
        <translation>When no lines are left, the player with the most boxes wins.</translation>
    </message>
    <message>
        <source>Un consejo: si trazas el tercer lado de un cuadrado, se lo regalas al siguiente.</source>
        <translation>A tip: if you draw the third side of a box, you give it to the next player.</translation>
    </message>
    <message>
        <source>d &apos;de&apos; MMMM &apos;de&apos; yyyy, H:mm</source>
        <translation>d MMMM yyyy, H:mm</translation>
    </message>
    <message>
        <source>Nombre:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Sobra un «=»: esa opción no lleva valor.</source>
        <translation>There is a stray “=”: that option takes no value.</translation>
    </message>
    <message>
        <source>Tres en raya, Gato y Puntito en la terminal.

Uso:
  puntigato-cli classic|gato|puntito [OPCIONES]  juega una partida
  puntigato-cli resume ARCHIVO                   continúa una partida guardada
  puntigato-cli show ARCHIVO                     muestra una partida guardada
  puntigato-cli engine                           el motor de Puntito, por el protocolo UGI

</source>
        <translation>Tic-Tac-Toe, Gato and Puntito in the terminal.

Usage:
  puntigato-cli classic|gato|puntito [OPTIONS]  plays a game
  puntigato-cli resume FILE                     goes on with a saved game
  puntigato-cli show FILE                       prints a saved game
  puntigato-cli engine                          the Puntito engine, over the UGI protocol

</translation>
    </message>
    <message>
        <source>experto</source>
        <translation>expert</translation>
    </message>
    <message>
        <source>maestro</source>
        <translation>master</translation>
    </message>
    <message>
        <source>Cada lado lleva de %1 a %2 puntos.</source>
        <translation>Each side has %1 to %2 dots.</translation>
    </message>
    <message>
        <source>Ese punto queda fuera del tablero: hay %1 columnas y %2 filas.</source>
        <translation>That dot is off the board: there are %1 columns and %2 rows.</translation>
    </message>
</context>
</TS>
