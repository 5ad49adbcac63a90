<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="es">
<context>
    <name>puntigato::DayTab</name>
    <message numerus="yes">
        <source>%n tarea(s) para hoy</source>
        <translation>
            <numerusform>%n tarea para hoy</numerusform>
            <numerusform>%n tareas para hoy</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::DeliveriesDialog</name>
    <message numerus="yes">
        <source>%n ejercicio(s)</source>
        <translation>
            <numerusform>%n ejercicio</numerusform>
            <numerusform>%n ejercicios</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n partida(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::History</name>
    <message numerus="yes">
        <source>Sin terminar · %n jugada(s)</source>
        <translation>
            <numerusform>Sin terminar · %n jugada</numerusform>
            <numerusform>Sin terminar · %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Análisis · %n jugada(s)</source>
        <translation>
            <numerusform>Análisis · %n jugada</numerusform>
            <numerusform>Análisis · %n jugadas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n posición/posiciones más</source>
        <translation>
            <numerusform>%n posición más</numerusform>
            <numerusform>%n posiciones más</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::IntakeDialog</name>
    <message numerus="yes">
        <source>%n archivo(s) sin cifrar espera(n) en «Entregas…», porque cualquiera pudo escribirlo(s).</source>
        <translation>
            <numerusform>%n archivo sin cifrar espera en «Entregas…», porque cualquiera pudo escribirlo.</numerusform>
            <numerusform>%n archivos sin cifrar esperan en «Entregas…», porque cualquiera pudo escribirlos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dejé fuera los resultados de %n alumno(s) que no está(n) en tu lista. Si tienes un archivo de la clase más nuevo, ábrelo y recoge otra vez.</source>
        <translation>
            <numerusform>Dejé fuera los resultados de %n alumno que no está en tu lista. Si tienes un archivo de la clase más nuevo, ábrelo y recoge otra vez.</numerusform>
            <numerusform>Dejé fuera los resultados de %n alumnos que no están en tu lista. Si tienes un archivo de la clase más nuevo, ábrelo y recoge otra vez.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::MyGamesPage</name>
    <message numerus="yes">
        <source>%n partida(s)</source>
        <translation>
            <numerusform>%n partida</numerusform>
            <numerusform>%n partidas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::PollPage</name>
    <message numerus="yes">
        <source>%n voto(s)</source>
        <translation>
            <numerusform>%n voto</numerusform>
            <numerusform>%n votos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::PupilListEditor</name>
    <message numerus="yes">
        <source>Así quedará: %n alumno(s)</source>
        <translation>
            <numerusform>Así quedará: %n alumno</numerusform>
            <numerusform>Así quedará: %n alumnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) fuera %n fila(s), tachada(s) en la tabla: marca las que sean alumnos.</source>
        <translation>
            <numerusform>Queda fuera %n fila, tachada en la tabla: márcala si es un alumno.</numerusform>
            <numerusform>Quedan fuera %n filas, tachadas en la tabla: marca las que sean alumnos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ya está(n) en la clase.</source>
        <translation>
            <numerusform>%n ya está en la clase.</numerusform>
            <numerusform>%n ya están en la clase.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::PupilsTab</name>
    <message numerus="yes">
        <source>%n alumno(s)</source>
        <translation>
            <numerusform>%n alumno</numerusform>
            <numerusform>%n alumnos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::ReportTab</name>
    <message numerus="yes">
        <source>Hay %n entrega(s) en espera, que el informe aún no cuenta. Pulsa «Entregas…».</source>
        <translation>
            <numerusform>Hay %n entrega en espera, que el informe aún no cuenta. Pulsa «Entregas…».</numerusform>
            <numerusform>Hay %n entregas en espera, que el informe aún no cuenta. Pulsa «Entregas…».</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::ReportTable</name>
    <message numerus="yes">
        <source>%n listo(s)</source>
        <translation>
            <numerusform>%n listo</numerusform>
            <numerusform>%n listos</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::StandingsBoard</name>
    <message numerus="yes">
        <source>Puesto %1: %2, %n punto(s). Desempates: %3 y %4.</source>
        <translation>
            <numerusform>Puesto %1: %2, %n punto. Desempates: %3 y %4.</numerusform>
            <numerusform>Puesto %1: %2, %n puntos. Desempates: %3 y %4.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::StarCount</name>
    <message numerus="yes">
        <source>%n estrella(s)</source>
        <translation>
            <numerusform>%n estrella</numerusform>
            <numerusform>%n estrellas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::TaskDialog</name>
    <message numerus="yes">
        <source>Añadir %n tarea(s)</source>
        <translation>
            <numerusform>Añadir %n tarea</numerusform>
            <numerusform>Añadir %n tareas</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::TeacherGate</name>
    <message numerus="yes">
        <source>Con tu copia de seguridad puedes elegir otro ahora. Sin ella hay que esperar %n día(s), para que no lo haga un alumno. En los dos casos, no se pierde nada.</source>
        <translation>
            <numerusform>Con tu copia de seguridad puedes elegir otro ahora. Sin ella hay que esperar %n día, para que no lo haga un alumno. En los dos casos, no se pierde nada.</numerusform>
            <numerusform>Con tu copia de seguridad puedes elegir otro ahora. Sin ella hay que esperar %n días, para que no lo haga un alumno. En los dos casos, no se pierde nada.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::Text</name>
    <message numerus="yes">
        <source>%n cuadrado(s)</source>
        <translation>
            <numerusform>%n cuadrado</numerusform>
            <numerusform>%n cuadrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n cuadrado(s)</source>
        <translation>
            <numerusform>Queda %n cuadrado</numerusform>
            <numerusform>Quedan %n cuadrados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n empate(s)</source>
        <translation>
            <numerusform>%n empate</numerusform>
            <numerusform>%n empates</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n victoria(s)</source>
        <translation>
            <numerusform>%n victoria</numerusform>
            <numerusform>%n victorias</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cadena(s) larga(s)</source>
        <translation>
            <numerusform>%n cadena larga</numerusform>
            <numerusform>%n cadenas largas</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n anillo(s)</source>
        <translation>
            <numerusform>%n anillo</numerusform>
            <numerusform>%n anillos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n línea(s) segura(s)</source>
        <translation>
            <numerusform>%n línea segura</numerusform>
            <numerusform>%n líneas seguras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>quedan %n turno(s)</source>
        <translation>
            <numerusform>queda %n turno</numerusform>
            <numerusform>quedan %n turnos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Encontraste %n línea(s) segura(s).</source>
        <translation>
            <numerusform>Encontraste %n línea segura.</numerusform>
            <numerusform>Encontraste %n líneas seguras.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bloqueaste %n vez/veces a tu rival.</source>
        <translation>
            <numerusform>Bloqueaste %n vez a tu rival.</numerusform>
            <numerusform>Bloqueaste %n veces a tu rival.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Una lista de %n jugada(s) de %1.</source>
        <translation>
            <numerusform>Una lista de %n jugada de %1.</numerusform>
            <numerusform>Una lista de %n jugadas de %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n jugador(es).</source>
        <translation>
            <numerusform>Falta %n jugador.</numerusform>
            <numerusform>Faltan %n jugadores.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %1. Su lugar queda guardado.</source>
        <translation>
            <numerusform>Falta %1. Su lugar queda guardado.</numerusform>
            <numerusform>Faltan %1. Sus lugares quedan guardados.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Elegí %n jugada(s) que puedes mejorar.</source>
        <translation>
            <numerusform>Elegí %n jugada que puedes mejorar.</numerusform>
            <numerusform>Elegí %n jugadas que puedes mejorar.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uno le costó %n fallo(s) o pista(s), y lo resolvió.</source>
        <translation>
            <numerusform>Uno le costó %n fallo o pista, y lo resolvió.</numerusform>
            <numerusform>Uno le costó %n fallos o pistas, y lo resolvió.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uno quedó sin resolver, tras %n fallo(s) o pista(s).</source>
        <translation>
            <numerusform>Uno quedó sin resolver, tras %n fallo o pista.</numerusform>
            <numerusform>Uno quedó sin resolver, tras %n fallos o pistas.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1: probó %3 y resolvió %2, en %n intento(s).</source>
        <translation>
            <numerusform>%1: probó %3 y resolvió %2, en %n intento.</numerusform>
            <numerusform>%1: probó %3 y resolvió %2, en %n intentos.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Torneo: puesto %1 de %2, con %n punto(s).</source>
        <translation>
            <numerusform>Torneo: puesto %1 de %2, con %n punto.</numerusform>
            <numerusform>Torneo: puesto %1 de %2, con %n puntos.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::TodayPage</name>
    <message numerus="yes">
        <source>Queda(n) %n tarea(s).</source>
        <translation>
            <numerusform>Queda %n tarea.</numerusform>
            <numerusform>Quedan %n tareas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::TopicDialog</name>
    <message numerus="yes">
        <source>Comprobado: %n de las %1 jugadas es/son correcta(s).</source>
        <translation>
            <numerusform>Comprobado: %n de las %1 jugadas es correcta.</numerusform>
            <numerusform>Comprobado: %n de las %1 jugadas son correctas.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::TournamentPage</name>
    <message numerus="yes">
        <source>Falta(n) %n resultado(s)</source>
        <translation>
            <numerusform>Falta %n resultado</numerusform>
            <numerusform>Faltan %n resultados</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Empezar %n mesa(s) en red</source>
        <translation>
            <numerusform>Empezar %n mesa en red</numerusform>
            <numerusform>Empezar %n mesas en red</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Falta alguien en la(s) mesa(s) %1.</source>
        <translation>
            <numerusform>Falta alguien en la mesa %1.</numerusform>
            <numerusform>Falta alguien en las mesas %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulsa a quien gane en la(s) mesa(s) %1, sin computadora.</source>
        <translation>
            <numerusform>Pulsa a quien gane en la mesa %1, sin computadora.</numerusform>
            <numerusform>Pulsa a quien gane en las mesas %1, sin computadora.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Descansa(n): %1</source>
        <translation>
            <numerusform>Descansa: %1</numerusform>
            <numerusform>Descansan: %1</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::net::TeacherRole</name>
    <message numerus="yes">
        <source>%n computadora(s)</source>
        <translation>
            <numerusform>%n computadora</numerusform>
            <numerusform>%n computadoras</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 de %n computadora(s)</source>
        <translation>
            <numerusform>%1 de %n computadora</numerusform>
            <numerusform>%1 de %n computadoras</numerusform>
        </translation>
    </message>
</context>
</TS>
