<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.puntigato.Puntigato</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Puntigato</name>
  <summary>Dots and Boxes and tic-tac-toe for the classroom</summary>
  <summary xml:lang="es">Puntito, Gato y Tres en raya para la clase</summary>
  <developer_name>The Puntigato authors</developer_name>
  <description>
    <p>Play and learn the pencil-and-paper games of Spanish-speaking classrooms: Puntito (Dots and Boxes), Gato and Tres en raya. It needs no internet and no account, and every game saves itself.</p>
    <p xml:lang="es">Juega y aprende los juegos de lápiz y papel de la escuela: Puntito (timbiriche), Gato y Tres en raya. No necesita internet ni una cuenta, y todas las partidas se guardan solas.</p>
    <ul>
      <li>Children follow one path of lessons, puzzles and duels with cats, and a coach tells them why</li>
      <li xml:lang="es">Los niños siguen un camino de lecciones, problemas y duelos con gatos, con pistas que dicen por qué</li>
      <li>Strong players get an engine that proves its moves, game reviews and an analysis board</li>
      <li xml:lang="es">Quien ya juega bien tiene un motor que comprueba sus jugadas, repasos y un tablero de análisis</li>
      <li>Teachers set work, see the whole lab's boards, run tournaments and print sheets</li>
      <li xml:lang="es">Los docentes ponen tareas, ven los tableros de toda el aula, organizan torneos e imprimen hojas</li>
      <li>Up to six play on one computer, or over the local network with a code of six digits</li>
      <li xml:lang="es">Juegan hasta seis en una computadora, o en la red local con un código de seis cifras</li>
      <li>It works with a mouse, a keyboard, a finger or a screen reader</li>
      <li xml:lang="es">Funciona con ratón, teclado, pantalla táctil o lector de pantalla</li>
    </ul>
  </description>
  <launchable type="desktop-id">puntigato.desktop</launchable>
  <provides>
    <binary>puntigato</binary>
    <binary>puntigato-cli</binary>
    <mediatype>application/x-puntigato</mediatype>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <languages>
    <lang>es</lang>
    <lang>en</lang>
  </languages>
  <content_rating type="oars-1.1">
    <content_attribute id="social-chat">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="3.0.0" date="2027-01-04">
      <description>
        <p>One path from the first box to the strongest cat, a coach that fits the listener, and exact play on the small boards. A class belongs to its teacher, and every room is encrypted.</p>
        <p xml:lang="es">Un solo camino desde el primer cuadrado hasta el gato más fuerte, consejos a la medida de cada quien y juego exacto en los tableros pequeños. La clase es de su docente, y todas las salas van cifradas.</p>
      </description>
    </release>
    <release version="2.0.0" date="2027-01-01">
      <description>
        <p>People with their own progress, the analysis board, classes, tournaments, and rooms on the local network.</p>
        <p xml:lang="es">Personas con su propio progreso, el tablero de análisis, clases, torneos y salas en la red local.</p>
      </description>
    </release>
    <release version="1.0.0" date="2026-12-26">
      <description>
        <p>The three games, in a window and in a terminal, with saved games, a coach and lessons.</p>
        <p xml:lang="es">Los tres juegos, en una ventana y en la terminal, con partidas guardadas, pistas y lecciones.</p>
      </description>
    </release>
  </releases>
</component>
