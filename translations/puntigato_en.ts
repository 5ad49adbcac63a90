<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en" sourcelanguage="es">
<context>
    <name>Lessons</name>
    <message>
        <source>Hacer tres en raya</source>
        <translation>Making three in a row</translation>
    </message>
    <message>
        <source>Gana quien pone tres marcas en fila. Tú juegas con la H y ya tienes dos. Toca la casilla que falta.</source>
        <translation>Three marks in a row win the game. You are H, and you already have two. Tap the square that is missing.</translation>
    </message>
    <message>
        <source>¡Tres en raya! Antes de cada jugada, mira primero si puedes ganar.</source>
        <translation>Three in a row! Before every move, first look for a win.</translation>
    </message>
    <message>
        <source>También valen las columnas y las diagonales. Tu rival está a punto de ganar, pero te toca a ti. Gana ya.</source>
        <translation>Columns and diagonals count too. Your opponent is about to win, but it is your turn. Win now.</translation>
    </message>
    <message>
        <source>Si puedes ganar, no hace falta defenderse.</source>
        <translation>If you can win, there is no need to defend.</translation>
    </message>
    <message>
        <source>Bloquear</source>
        <translation>Blocking</translation>
    </message>
    <message>
        <source>Tu rival tiene dos C en fila. Si no haces nada, ganará. Pon tu H en la casilla que le falta.</source>
        <translation>Your opponent has two Cs in a row, and will win unless you stop it. Put your H in the square they need.</translation>
    </message>
    <message>
        <source>Eso es bloquear. Si no puedes ganar, mira si puede ganar tu rival.</source>
        <translation>That is a block. If you cannot win, check whether your opponent can.</translation>
    </message>
    <message>
        <source>Busca dónde amenaza tu rival y bloquéalo. Después sigue jugando hasta el final.</source>
        <translation>Find your opponent’s threat and block it. Then play on to the end.</translation>
    </message>
    <message>
        <source>Empate. Cuando nadie se equivoca, el Gato siempre termina así.</source>
        <translation>A draw. When nobody slips, Gato always ends this way.</translation>
    </message>
    <message>
        <source>La doble amenaza</source>
        <translation>The fork</translation>
    </message>
    <message>
        <source>Una amenaza son dos marcas en una fila, columna o diagonal, con la tercera casilla libre. Busca una casilla que haga dos amenazas a la vez, y luego gana.</source>
        <translation>A threat is two marks in a row with the third square free. A fork is two threats at once. Find a square that makes a fork, and then win.</translation>
    </message>
    <message>
        <source>Tu rival solo pudo bloquear una amenaza, y ganaste con la otra.</source>
        <translation>Your opponent could block only one threat, and you won with the other.</translation>
    </message>
    <message>
        <source>Otra vez: haz una doble amenaza y gana.</source>
        <translation>Once more: make a fork and win.</translation>
    </message>
    <message>
        <source>Así se gana a alguien que siempre bloquea.</source>
        <translation>That is how you beat someone who always blocks.</translation>
    </message>
    <message>
        <source>Ahora hacen falta dos pasos. Primero haz una amenaza, para que tu rival tenga que bloquear. Después, haz la doble amenaza.</source>
        <translation>This one takes two steps. First make a threat, so that your opponent has to block. Then make the fork.</translation>
    </message>
    <message>
        <source>Cuando amenazas, sabes dónde va a jugar tu rival. Así puedes hacer planes.</source>
        <translation>When you make a threat, you know where your opponent will play. That lets you plan ahead.</translation>
    </message>
    <message>
        <source>Evitar dos amenazas</source>
        <translation>Stopping a fork</translation>
    </message>
    <message>
        <source>Tu rival tiene el centro y una esquina, y prepara una doble amenaza. Ocupa otra esquina: así le quitas el sitio y amenazas tú.</source>
        <translation>Your opponent has the centre and a corner, and is setting up a fork. Take another corner: that gets in the way, and makes a threat of your own.</translation>
    </message>
    <message>
        <source>Ahora tu rival tiene que bloquear, y se queda sin doble amenaza.</source>
        <translation>Now your opponent has to block, and gets no fork.</translation>
    </message>
    <message>
        <source>Tu rival puede hacer una doble amenaza en la casilla 3 y en la 7. No puedes tapar las dos. Amenaza tú, de modo que tenga que bloquear en otra casilla.</source>
        <translation>Your opponent can make a fork on square 3 or on square 7. You cannot cover both. Make a threat that has to be blocked somewhere else.</translation>
    </message>
    <message>
        <source>A veces, la mejor defensa es amenazar primero.</source>
        <translation>Sometimes the best defence is to threaten first.</translation>
    </message>
    <message>
        <source>La primera jugada</source>
        <translation>The first move</translation>
    </message>
    <message>
        <source>Tu rival empezó en una esquina. Solo una casilla te salva: la que está en más filas, columnas y diagonales.</source>
        <translation>Your opponent started in a corner. Only one square saves you: the one that lies in the most rows, columns and diagonals.</translation>
    </message>
    <message>
        <source>Contra una esquina, juega siempre en el centro.</source>
        <translation>Against a corner, always play in the centre.</translation>
    </message>
    <message>
        <source>Ahora tu rival empezó en el centro. Después del centro, las mejores casillas son las esquinas. Juega toda la partida sin perder.</source>
        <translation>Now your opponent has started in the centre. After the centre, the best squares are the corners. Play the whole game without losing.</translation>
    </message>
    <message>
        <source>Ya sabes empatar con un rival que nunca se equivoca.</source>
        <translation>Now you can draw against an opponent who never slips.</translation>
    </message>
    <message>
        <source>Tu primer cuadrado</source>
        <translation>Your first box</translation>
    </message>
    <message>
        <source>A este cuadrado le falta un lado. Toca entre los dos puntos de abajo para trazarlo.</source>
        <translation>This box has one side missing. Tap between the two bottom dots to draw it.</translation>
    </message>
    <message>
        <source>Quien traza el cuarto lado se queda con el cuadrado. No importa quién trazó los otros tres.</source>
        <translation>Whoever draws the fourth side gets the box. It does not matter who drew the other three.</translation>
    </message>
    <message>
        <source>Una sola línea puede cerrar dos cuadrados. Encuéntrala. Después traza otra línea, porque quien cierra un cuadrado juega otra vez.</source>
        <translation>One line can close two boxes. Find it. Then draw another line, because whoever closes a box moves again.</translation>
    </message>
    <message>
        <source>Tu turno termina cuando trazas una línea que no cierra nada.</source>
        <translation>Your turn ends when you draw a line that closes nothing.</translation>
    </message>
    <message>
        <source>Líneas seguras</source>
        <translation>Safe lines</translation>
    </message>
    <message>
        <source>Si trazas el tercer lado de un cuadrado, tu rival traza el cuarto y se lo lleva. Busca una línea que no sea el tercer lado de ninguno.</source>
        <translation>If you draw the third side of a box, your opponent draws the fourth and takes it. Find a line that is not the third side of any box.</translation>
    </message>
    <message>
        <source>Eso es una línea segura: no regala nada.</source>
        <translation>That is a safe line: it gives nothing away.</translation>
    </message>
    <message>
        <source>Aquí solo queda una línea segura. Mira los cuadrados que hay a los dos lados de cada línea.</source>
        <translation>Only one safe line is left here. Look at the boxes on both sides of each line.</translation>
    </message>
    <message>
        <source>Era la última. Ahora tu rival tiene que regalarte algo.</source>
        <translation>That was the last one. Now your opponent has to give you something.</translation>
    </message>
    <message>
        <source>Las cadenas</source>
        <translation>Chains</translation>
    </message>
    <message>
        <source>Cierra el cuadrado de la izquierda. Verás que el siguiente queda con tres lados. Sigue hasta llevártelos todos.</source>
        <translation>Close the box on the left. You will see that the next one then has three sides. Keep going until you have them all.</translation>
    </message>
    <message>
        <source>Una cadena es una fila de cuadrados que caen uno tras otro.</source>
        <translation>A chain is a row of boxes that fall one after another.</translation>
    </message>
    <message>
        <source>Las cadenas también pueden doblar esquinas. Tu rival acaba de abrir esta: trazó un tercer lado. Llévatela entera.</source>
        <translation>Chains can turn corners too. Your opponent has just opened this one, by drawing a third side. Take all of it.</translation>
    </message>
    <message>
        <source>Quien abre una cadena la regala entera.</source>
        <translation>Whoever opens a chain gives all of it away.</translation>
    </message>
    <message>
        <source>Regalar lo menos posible</source>
        <translation>Giving away the least</translation>
    </message>
    <message>
        <source>No quedan líneas seguras: tienes que regalar algo. Los números dicen cuántos cuadrados tiene cada cadena. Abre la más corta y sigue hasta el final.</source>
        <translation>There are no safe lines left, so you must give something away. The numbers show how many boxes each chain has. Open the shortest, and play on to the end.</translation>
    </message>
    <message>
        <source>Tu rival cerró un cuadrado, tuvo que jugar otra vez y te abrió la cadena grande.</source>
        <translation>Your opponent closed one box, had to move again, and opened the big chain for you.</translation>
    </message>
    <message>
        <source>Ahora sin números. Busca tú la cadena más corta.</source>
        <translation>Now without the numbers. Find the shortest chain yourself.</translation>
    </message>
    <message>
        <source>Antes de regalar, cuenta los cuadrados de cada cadena.</source>
        <translation>Before you give anything away, count the boxes in each chain.</translation>
    </message>
    <message>
        <source>El gran truco: dejar dos</source>
        <translation>The big trick: leaving two</translation>
    </message>
    <message>
        <source>Puedes cerrar los 2 cuadrados de arriba, pero luego tendrías que abrir la cadena de 4. ¡No los cierres! Traza la línea del borde izquierdo de esos dos cuadrados, y déjaselos a tu rival.</source>
        <translation>You can close the 2 boxes at the top, but then you would have to open the chain of 4. Do not close them! Draw the line at the left edge of those two boxes, and leave them to your opponent.</translation>
    </message>
    <message>
        <source>Diste 2 y te llevaste 4. Tu rival cerró los dos cuadrados y tuvo que abrirte la cadena.</source>
        <translation>You gave 2 and got 4. Your opponent closed the two boxes and had to open the chain for you.</translation>
    </message>
    <message>
        <source>Tu rival abrió una cadena de 5. Toma 3 y deja 2. Para dejarlos, traza la línea del final de la cadena.</source>
        <translation>Your opponent has opened a chain of 5. Take 3 and leave 2. To leave them, draw the line at the far end of the chain.</translation>
    </message>
    <message>
        <source>Ganaste 8 a 2. Llevándote los 5, habrías empatado.</source>
        <translation>You won 8–2. Taking all 5 would have been a draw.</translation>
    </message>
    <message>
        <source>Conservar el control</source>
        <translation>Keeping control</translation>
    </message>
    <message>
        <source>Tienes el control cuando es tu rival quien abre las cadenas. Para conservarlo, deja 2 cuadrados en cada cadena. La última llévatela entera.</source>
        <translation>You have control when your opponent is the one who opens the chains. To keep it, leave 2 boxes in each chain. Take all of the last one.</translation>
    </message>
    <message>
        <source>Dejaste 4 cuadrados y te llevaste 8.</source>
        <translation>You left 4 boxes and took 8.</translation>
    </message>
    <message>
        <source>Una cadena larga tiene 3 cuadrados o más. Aquí hay tres cadenas largas, y tu rival abrió la de la izquierda. Conserva el control hasta el final.</source>
        <translation>A long chain has 3 boxes or more. There are three long chains here, and your opponent has opened the one on the left. Keep control to the end.</translation>
    </message>
    <message>
        <source>Con el control, la cadena más grande acaba siendo tuya.</source>
        <translation>With control, the biggest chain ends up yours.</translation>
    </message>
    <message>
        <source>Abrir una pareja</source>
        <translation>Opening a pair</translation>
    </message>
    <message>
        <source>Una pareja es una cadena de 2. Si la abres por un extremo, tu rival puede hacerte el truco de dejar dos. Ábrela por el medio, entre los dos cuadrados.</source>
        <translation>A pair is a chain of 2. If you open it at one end, your opponent can play the leave-two trick on you. Open it in the middle, between the two boxes.</translation>
    </message>
    <message>
        <source>Encuentra la pareja y ábrela bien.</source>
        <translation>Find the pair, and open it the right way.</translation>
    </message>
    <message>
        <source>Las parejas, siempre por el medio.</source>
        <translation>Always open a pair in the middle.</translation>
    </message>
    <message>
        <source>Los anillos</source>
        <translation>Loops</translation>
    </message>
    <message>
        <source>Los 4 cuadrados de la izquierda dan una vuelta completa: son un anillo. Tu rival acaba de abrirlo. Para conservar el control, déjale los 4: traza la línea que los parte en dos parejas.</source>
        <translation>The 4 boxes on the left go all the way round: they are a loop. Your opponent has just opened it. To keep control, leave all 4: draw the line that splits them into two pairs.</translation>
    </message>
    <message>
        <source>Diste 4 y te llevaste 5. En una cadena se dejan 2; en un anillo, 4.</source>
        <translation>You gave 4 and got 5. In a chain you leave 2; in a loop, 4.</translation>
    </message>
    <message>
        <source>Este anillo tiene 6 cuadrados. Toma 2 y deja 4, partidos en dos parejas.</source>
        <translation>This loop has 6 boxes. Take 2 and leave 4, split into two pairs.</translation>
    </message>
    <message>
        <source>Ganaste 8 a 4. Llevándote el anillo entero, habrías empatado.</source>
        <translation>You won 8–4. Taking the whole loop would have been a draw.</translation>
    </message>
    <message>
        <source>Ahora el control es de tu rival, y tienes que abrir algo. Para conservar el control, tu rival tendrá que dejarte cuadrados. Abre donde tenga que dejarte más.</source>
        <translation>Now your opponent has control, and you must open something. To keep control, they will have to leave you some boxes. Open where they must leave you the most.</translation>
    </message>
    <message>
        <source>Si no tienes el control, suele convenir abrir primero los anillos.</source>
        <translation>When you do not have control, it usually pays to open the loops first.</translation>
    </message>
    <message>
        <source>Cuándo llevárselo todo</source>
        <translation>When to take everything</translation>
    </message>
    <message>
        <source>El control tiene un precio. Aquí tendrías que dejar 4 cuadrados para ganar solo 2. No vale la pena: llévate el anillo entero y abre tú la pareja.</source>
        <translation>Control has a price. Here you would leave 4 boxes to win only 2. It is not worth it: take the whole loop, and open the pair yourself.</translation>
    </message>
    <message>
        <source>Antes de dejar cuadrados, cuenta cuántos vas a ganar a cambio.</source>
        <translation>Before you leave boxes, count how many you will get in return.</translation>
    </message>
    <message>
        <source>Mira bien lo que queda: un cuadrado suelto y una cadena de 5. Si te llevas los 3 de arriba y regalas el suelto, ¿quién abrirá la cadena?</source>
        <translation>Look at what is left: a single box and a chain of 5. If you take the top 3 and give away the single box, who will open the chain?</translation>
    </message>
    <message>
        <source>Esta vez no hacía falta dejar dos: bastó con regalar uno.</source>
        <translation>This time there was no need to leave two: giving one was enough.</translation>
    </message>
    <message>
        <source>La regla de las cadenas largas</source>
        <translation>The long-chain rule</translation>
    </message>
    <message>
        <source>16 puntos y 2 cadenas largas suman 18, que es par. Por eso tu rival tuvo que abrir la primera.</source>
        <translation>16 dots and 2 long chains make 18, which is even. That is why your opponent had to open the first one.</translation>
    </message>
    <message>
        <source>Esta vez empezó tu rival, así que quieres una suma impar. Hay 16 puntos: necesitas que las dos cadenas de 3 se unan en una sola. Traza una línea segura que no las separe.</source>
        <translation>This time your opponent started, so you want an odd total. There are 16 dots, so you need the two chains of 3 to join into one. Draw a safe line that does not cut them apart.</translation>
    </message>
    <message>
        <source>16 y 1 suman 17, que es impar. Las cadenas cortas y los anillos no entran en la cuenta.</source>
        <translation>16 and 1 make 17, which is odd. Short chains and loops are left out of the count.</translation>
    </message>
    <message>
        <source>El sacrificio</source>
        <translation>The sacrifice</translation>
    </message>
    <message>
        <source>Hay 16 puntos y empezaste tú: quieres 2 cadenas largas. Si trazas una línea segura, todo acabará unido en una sola. Para evitarlo, regala el cuadrado marcado con un 1.</source>
        <translation>There are 16 dots and you started, so you want 2 long chains. If you draw a safe line, everything will end up joined into one. To stop that, give away the box marked 1.</translation>
    </message>
    <message>
        <source>Eso es un sacrificio: regalar un poco a propósito para cambiar la cuenta.</source>
        <translation>That is a sacrifice: giving a little away on purpose, to change the count.</translation>
    </message>
    <message>
        <source>Si abres una pareja por el medio, tu rival no puede devolvértela.</source>
        <translation>If you open a pair in the middle, your opponent cannot hand it back.</translation>
    </message>
    <message>
        <source>Antes de cada jugada, mira si puedes hacer tres en raya.</source>
        <translation>Before each move, see whether you can make three in a row.</translation>
    </message>
    <message>
        <source>Si tu rival tiene dos en fila, ocupa la tercera casilla.</source>
        <translation>If your opponent has two in a row, take the third square.</translation>
    </message>
    <message>
        <source>Busca la casilla que amenaza en dos sitios a la vez.</source>
        <translation>Look for the square that threatens in two places at once.</translation>
    </message>
    <message>
        <source>Mira dónde podría tu rival amenazar en dos sitios a la vez, e impídelo.</source>
        <translation>See where your opponent could threaten in two places at once, and prevent it.</translation>
    </message>
    <message>
        <source>Empieza por el centro y, si está ocupado, por una esquina.</source>
        <translation>Start in the centre or, if that is taken, in a corner.</translation>
    </message>
    <message>
        <source>Si un cuadrado tiene tres lados, ciérralo.</source>
        <translation>If a box has three sides, close it.</translation>
    </message>
    <message>
        <source>No traces el tercer lado de un cuadrado mientras haya líneas seguras.</source>
        <translation>Do not draw the third side of a box while there are safe lines.</translation>
    </message>
    <message>
        <source>Si tienes que regalar, cuenta y abre la cadena más corta.</source>
        <translation>If you must give boxes away, count, and open the shortest chain.</translation>
    </message>
    <message>
        <source>Antes de cerrar los dos últimos cuadrados de una cadena, mira qué tendrás que abrir después.</source>
        <translation>Before you close the last two boxes of a chain, see what you will have to open next.</translation>
    </message>
    <message>
        <source>Deja dos cuadrados en cada cadena larga, y llévate entera la última.</source>
        <translation>Leave two boxes in each long chain, and take all of the last one.</translation>
    </message>
    <message>
        <source>Abre las parejas por el medio.</source>
        <translation>Open pairs in the middle.</translation>
    </message>
    <message>
        <source>En un anillo se dejan cuatro cuadrados; por eso, sin el control, conviene abrirlo primero.</source>
        <translation>In a loop four boxes are left; so, without control, it pays to open it first.</translation>
    </message>
    <message>
        <source>Antes de dejar cuadrados, mira quién abrirá después y cuánto ganas a cambio.</source>
        <translation>Before you leave boxes, see who opens next and how much you get in return.</translation>
    </message>
    <message>
        <source>Cuenta las cadenas largas antes de trazar las últimas líneas seguras.</source>
        <translation>Count the long chains before you draw the last safe lines.</translation>
    </message>
    <message>
        <source>Cuenta los puntos dibujados en el tablero y súmales el número de cadenas largas; los anillos no cuentan. Si da par, el control será de quien empezó la partida.
Aquí hay 16 puntos y empezaste tú. De las tres líneas seguras, en verde, traza la que deja 2 cadenas largas.</source>
        <translation>Add the dots on the board to the number of long chains; loops do not count. If the total is even, whoever started the game will get control.
Here there are 16 dots and you started. Of the three safe lines, in green, draw the one that leaves 2 long chains.</translation>
    </message>
    <message>
        <source>Si la cuenta de cadenas largas va mal, regala un poco para cambiarla.</source>
        <translation>If the count of long chains is going wrong, give a little away to change it.</translation>
    </message>
    <message>
        <source>Hay 20 puntos y empezaste tú: quieres acabar con 2 cadenas largas, sin contar los anillos. Queda una línea segura, pero con ella pierdes. Busca un sacrificio.</source>
        <translation>There are 20 dots and you started, so you want to end with 2 long chains, not counting loops. One safe line is left, but it loses. Look for a sacrifice.</translation>
    </message>
    <message>
        <source>Si ninguna línea segura te da la cuenta, mira si te la da un regalo.</source>
        <translation>If no safe line wins you the count, see whether a gift does.</translation>
    </message>
    <message>
        <source>Contar y dirigir las cadenas</source>
        <translation>Counting and steering chains</translation>
    </message>
    <message>
        <source>Mira dónde pueden unirse o separarse las cadenas largas, y decídelo tú.</source>
        <translation>See where long chains can join or part, and be the one who decides.</translation>
    </message>
    <message>
        <source>En 6 × 6 hay 36 puntos: quien empieza quiere un número par de cadenas largas. Empezaste tú. La de arriba ya está terminada, y el resto puede acabar en una cadena o en dos. ¿Qué línea segura deja 2 en total?</source>
        <translation>A 6 × 6 board has 36 dots, so whoever starts wants an even number of long chains. You started. The top one is finished, and the rest can end as one chain or two. Which safe line leaves 2 in all?</translation>
    </message>
    <message>
        <source>Las de abajo acabarán unidas: al final habrá 2 cadenas largas, y le tocará abrir a tu rival. Pulsa Comparar para verlo.</source>
        <translation>The lower ones will join: the game will end with 2 long chains, and your opponent must open first. Press Compare to see it.</translation>
    </message>
    <message>
        <source>Empezaste tú, y quieres un número par de cadenas largas. Esta vez hay que impedir que dos se unan. Prueba en tu cabeza las dos líneas seguras, y cuenta.</source>
        <translation>You started, and want an even number of long chains. This time you must keep two from joining. Try both safe lines in your head, and count.</translation>
    </message>
    <message>
        <source>Quedan separadas: al final habrá 4 cadenas largas. Con la otra línea habrían sido 3.</source>
        <translation>They stay apart: the game will end with 4 long chains. With the other line there would have been 3.</translation>
    </message>
    <message>
        <source>Ahora empezó tu rival, así que quieres un número impar. Van a quedar 2 cadenas largas, salvo que hagas crecer una corta hasta que tenga 3 cuadrados.</source>
        <translation>This time your opponent started, so you want an odd number. There will be 2 long chains, unless you make a short one grow to 3 boxes.</translation>
    </message>
    <message>
        <source>Al final habrá 3 cadenas largas. Puedes cambiar la cuenta de tres maneras: unir, separar o hacer crecer.</source>
        <translation>The game will end with 3 long chains. You can change the count in three ways: join, part or grow.</translation>
    </message>
    <message>
        <source>Los anillos no cuentan</source>
        <translation>Loops do not count</translation>
    </message>
    <message>
        <source>Cuenta solo las cadenas largas: un anillo no cambia a quién le toca abrir.</source>
        <translation>Count only the long chains: a loop does not change whose turn it is to open.</translation>
    </message>
    <message>
        <source>Si dejas dos cuadrados de una cadena, tu rival los cierra con una sola línea, y hace falta un turno más. En un anillo eso ocurre dos veces, y dos turnos no cambian a quién le toca. Por eso los anillos no cuentan.
Empezó tu rival: deja un número impar de cadenas largas.</source>
        <translation>When you leave two in a chain, your opponent closes both with one line, and the game takes one more turn. In a loop that happens twice, and two turns do not change whose turn it is. That is why loops do not count.
Your opponent started: leave an odd number of long chains.</translation>
    </message>
    <message>
        <source>Al final habrá 3 cadenas largas y un anillo, que no cuenta. Le toca abrir a tu rival.</source>
        <translation>The game will end with 3 long chains and a loop, which does not count. Your opponent must open first.</translation>
    </message>
    <message>
        <source>Empezaste tú, y ya hay 4 cadenas largas terminadas: justo un número par. Abajo se está formando otra. Haz que acabe en un anillo.</source>
        <translation>You started, and 4 long chains are finished: an even number. Another is forming at the bottom. Make it end as a loop.</translation>
    </message>
    <message>
        <source>Un anillo en vez de una cadena: la cuenta se queda en 4, y el control es tuyo.</source>
        <translation>A loop instead of a chain: the count stays at 4, and control is yours.</translation>
    </message>
    <message>
        <source>Las cadenas cortas y los turnos</source>
        <translation>Short chains and turns</translation>
    </message>
    <message>
        <source>Las cadenas cortas se regalan por turnos, de menor a mayor: cuenta cuáles te tocan.</source>
        <translation>Short chains are given away in turns, smallest first: count which ones fall to you.</translation>
    </message>
    <message>
        <source>Regalas un cuadrado y recibes dos parejas. Con la otra línea regalabas una pareja y recibías dos cuadrados sueltos.</source>
        <translation>You give one box and get two pairs. With the other line you would give a pair and get two single boxes.</translation>
    </message>
    <message>
        <source>Con estos anillos, la partida está muy igualada. Una cadena corta más o menos cambia quién se lleva la última. Busca la línea segura que deja una más.</source>
        <translation>With these loops, the game is very close. One short chain more or fewer changes who gets the last. Find the safe line that leaves one more.</translation>
    </message>
    <message>
        <source>Habrá 6 cadenas cortas, y recibirás una pareja más.</source>
        <translation>There will be 6 short chains, and you will get one more pair.</translation>
    </message>
    <message>
        <source>Un control demasiado caro</source>
        <translation>When control costs too much</translation>
    </message>
    <message>
        <source>Si el control va a ser de tu rival, haz anillos y cadenas de 3: en cada uno tiene que dejarte cuadrados.</source>
        <translation>If your opponent will have control, make loops and chains of 3: each one costs them boxes.</translation>
    </message>
    <message>
        <source>El control va a ser de tu rival, pero tiene un precio: debe dejarte 2 cuadrados en cada cadena larga y 4 en cada anillo, salvo al final. Busca la línea segura con la que se formarán dos anillos, y no solo uno.</source>
        <translation>Your opponent will have control, but it has a price: they must leave you 2 boxes in each long chain and 4 in each loop, except in the last. Find the safe line with which two loops will form, not just one.</translation>
    </message>
    <message>
        <source>Al final habrá 2 anillos y 3 cadenas largas: el control cuesta demasiado, y ganas sin él.</source>
        <translation>The game will end with 2 loops and 3 long chains: control costs too much, and you win without it.</translation>
    </message>
    <message>
        <source>Otra vez sin el control. Si todo se une en una sola cadena enorme, a tu rival le sale barato. Busca la línea segura que deja varias cadenas largas separadas.</source>
        <translation>Again you will not have control. If everything joins into one huge chain, control costs your opponent very little. Find the safe line that keeps several long chains apart.</translation>
    </message>
    <message>
        <source>Al final habrá 2 anillos y 3 cadenas largas. La última es gratis, y aun así tu rival tiene que dejarte 4 + 4 + 2 + 2 = 12 cuadrados.</source>
        <translation>The game will end with 2 loops and 3 long chains. The last is free, and still your opponent must leave you 4 + 4 + 2 + 2 = 12 boxes.</translation>
    </message>
    <message>
        <source>El sacrificio a tiempo</source>
        <translation>The early sacrifice</translation>
    </message>
    <message>
        <source>No esperes a que se acaben las líneas seguras: sacrifica mientras aún cambia la cuenta.</source>
        <translation>Do not wait for the safe lines to run out: sacrifice while it still changes the count.</translation>
    </message>
    <message>
        <source>Empezaste tú, y quieres un número par de cadenas largas. Quedan tres líneas seguras, pero con cualquiera pierdes el control. Regala ahora una pareja, antes de que se unan dos cadenas largas.</source>
        <translation>You started, and want an even number of long chains. Three safe lines are left, but each of them loses control. Give away a pair now, before two long chains join.</translation>
    </message>
    <message>
        <source>Diste 2 cuadrados, y al final habrá 4 cadenas largas. Una jugada después habría sido tarde.</source>
        <translation>You gave 2 boxes, and the game will end with 4 long chains. One move later would have been too late.</translation>
    </message>
    <message>
        <source>Empezaste tú, y van a quedar 3 cadenas largas. Busca el regalo que convierte una de ellas en un anillo.</source>
        <translation>You started, and there will be 3 long chains. Find the gift that turns one of them into a loop.</translation>
    </message>
    <message>
        <source>Al final habrá 2 cadenas largas y un anillo. Ya conoces los secretos de Puntito: ponlos a prueba con los problemas.</source>
        <translation>The game will end with 2 long chains and a loop. Now you know the secrets of Puntito: put them to the test with the puzzles.</translation>
    </message>
    <message>
        <source>¿Ganar o bloquear?</source>
        <translation>Win or block?</translation>
    </message>
    <message>
        <source>Si puedes ganar, gana. Si no, que no te ganen.</source>
        <translation>If you can win, win. If not, do not lose.</translation>
    </message>
    <message>
        <source>Piensa dos jugadas</source>
        <translation>Think two moves ahead</translation>
    </message>
    <message>
        <source>¿Qué regalo?</source>
        <translation>What do I give?</translation>
    </message>
    <message>
        <source>¿Tomar o dejar?</source>
        <translation>Take or leave?</translation>
    </message>
    <message>
        <source>¿Regalar o no?</source>
        <translation>Give or not?</translation>
    </message>
    <message>
        <source>Medio juego en 6&#xa0;×&#xa0;6</source>
        <translation>Middle game on 6&#xa0;×&#xa0;6</translation>
    </message>
    <message>
        <source>¿Hay un cuadrado?</source>
        <translation>Is there a box?</translation>
    </message>
    <message>
        <source>Si puedes cerrar un cuadrado, ciérralo. Si no, traza una línea que no le regale ninguno a tu rival.</source>
        <translation>If you can close a box, close it. If not, draw a line that gives none to your opponent.</translation>
    </message>
    <message>
        <source>Cierra el cuadrado que ya tiene tres lados.</source>
        <translation>Close the box that has three sides.</translation>
    </message>
    <message>
        <source>Llévate todos los cuadrados de la cadena.</source>
        <translation>Take all the boxes of the chain.</translation>
    </message>
    <message>
        <source>Traza una línea que no regale ningún cuadrado.</source>
        <translation>Draw a line that gives no box away.</translation>
    </message>
    <message>
        <source>Tienes que regalar. Regala lo menos posible.</source>
        <translation>You have to give. Give as little as you can.</translation>
    </message>
    <message>
        <source>Haz tres en raya.</source>
        <translation>Make three in a row.</translation>
    </message>
    <message>
        <source>No dejes que tu rival haga tres en raya.</source>
        <translation>Don&apos;t let your opponent make three in a row.</translation>
    </message>
    <message>
        <source>Frente a frente</source>
        <translation>Face to face</translation>
    </message>
    <message>
        <source>Un cuadrado con dos líneas frente a frente también tiene dos lados.</source>
        <translation>A box with two lines face to face has two sides too.</translation>
    </message>
    <message>
        <source>Tres de estos cuadrados tienen dos líneas frente a frente. Si les pones otra, los regalas. Busca una línea segura.</source>
        <translation>Three of these boxes have two lines face to face. One more line gives them away. Find a safe line.</translation>
    </message>
    <message>
        <source>Da igual dónde estén: con dos lados, no le pongas el tercero.</source>
        <translation>Wherever they are: with two sides, don&apos;t add the third.</translation>
    </message>
    <message>
        <source>Solo queda una línea segura. Cuenta los lados de cada cuadrado antes de tocar.</source>
        <translation>Only one safe line is left. Count the sides of each box before you click.</translation>
    </message>
    <message>
        <source>Contar los lados te salva de regalar sin querer.</source>
        <translation>Counting the sides saves you from giving by accident.</translation>
    </message>
    <message>
        <source>El cuadrado suelto</source>
        <translation>The lone box</translation>
    </message>
    <message>
        <source>Si tienes que regalar, regala un cuadrado suelto y no una cadena.</source>
        <translation>If you have to give, give a lone box and not a chain.</translation>
    </message>
    <message>
        <source>No quedan líneas seguras: tienes que regalar. Hay una cadena y un cuadrado suelto. Regala el suelto.</source>
        <translation>No safe lines are left: you have to give. There is a chain, and a lone box. Give the lone one.</translation>
    </message>
    <message>
        <source>Tu rival se lleva uno, y después le toca regalar.</source>
        <translation>Your opponent takes one, and then has to give.</translation>
    </message>
    <message>
        <source>Busca tú el cuadrado suelto, y regálalo.</source>
        <translation>Now find the lone box, and give it.</translation>
    </message>
    <message>
        <source>Regalar uno es mejor que regalar una cadena.</source>
        <translation>Giving one is better than giving a chain.</translation>
    </message>
    <message>
        <source>Las cadenas de 1 y de 2 se regalan por turnos, de menor a mayor. Aquí decide ese reparto. Elige la línea segura con la que regalas menos y recibes más.</source>
        <translation>Chains of 1 and 2 are given in turns, smallest first. Here that sharing decides. Choose the safe line with which you give less and get more.</translation>
    </message>
    <message>
        <source>Finales en 6&#xa0;×&#xa0;6</source>
        <translation>Endings on 6 × 6</translation>
    </message>
    <message>
        <source>Finales en 9&#xa0;×&#xa0;9</source>
        <translation>Endings on 9 × 9</translation>
    </message>
    <message>
        <source>Medio juego en 5&#xa0;×&#xa0;5</source>
        <translation>Middle game on 5 × 5</translation>
    </message>
</context>
<context>
    <name>puntigato::AboutDialog</name>
    <message>
        <source>Acerca de Puntigato</source>
        <translation>About Puntigato</translation>
    </message>
    <message>
        <source>Es software libre, con licencia MIT. Usa Qt, con licencia LGPL 3. Los nombres de los colores en inglés vienen de Tk.</source>
        <translation>It is free software under the MIT licence. It uses Qt, under the LGPL 3. The English colour names come from Tk.</translation>
    </message>
</context>
<context>
    <name>puntigato::AddPupilsDialog</name>
    <message>
        <source>Añadir alumnos</source>
        <translation>Add pupils</translation>
    </message>
    <message>
        <source>No se pudo cambiar la clase.</source>
        <translation>The class could not be changed.</translation>
    </message>
</context>
<context>
    <name>puntigato::AnalysisPage</name>
    <message>
        <source>Editar posición</source>
        <translation>Edit position</translation>
    </message>
    <message>
        <source>Compartir</source>
        <translation>Share</translation>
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
        <source>Ponle un título y una pregunta, o guarda la posición como ejercicio.</source>
        <translation>Give it a title and a question, or save the position as an exercise.</translation>
    </message>
    <message>
        <source>Jugar desde aquí</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>No caben más de %1 jugadas: borra alguna variante.</source>
        <translation>There is no room for more than %1 moves: delete a variation.</translation>
    </message>
    <message>
        <source>Ejercicio</source>
        <translation>Exercise</translation>
    </message>
    <message>
        <source>Análisis</source>
        <translation>Analysis</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Por qué %1</source>
        <translation>Why %1</translation>
    </message>
    <message>
        <source>Quizá %1</source>
        <translation>Perhaps %1</translation>
    </message>
    <message>
        <source>Por qué</source>
        <translation>Why</translation>
    </message>
    <message>
        <source>Pensando…</source>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>Ejercicio…</source>
        <translation>Exercise…</translation>
    </message>
    <message>
        <source>Análisis de la partida</source>
        <translation>Analysis of the game</translation>
    </message>
    <message>
        <source>Toca lo que quieras resaltar. Para volver a jugar, pulsa otra vez «Resaltar».</source>
        <translation>Click whatever you want to highlight. To play again, turn “Highlight” off.</translation>
    </message>
    <message>
        <source>Aquí mueves tú por todos. Para poner una posición, pulsa «Editar posición».</source>
        <translation>Here you move for everyone. To set a position up, press “Edit position”.</translation>
    </message>
    <message>
        <source>El ejercicio ya está en «Mis partidas». Repártelo con «Mi clase → Trabajo → Añadir tareas…», o con «Partida → Guardar como…».</source>
        <translation>The exercise is now in “My games”. Hand it out with “My class → Work → Add tasks…”, or with “Game → Save as…”.</translation>
    </message>
    <message>
        <source>Posiciones de este análisis</source>
        <translation>Positions of this analysis</translation>
    </message>
    <message>
        <source>La partida queda como se jugó. Sigues en una copia, que se guarda con ella.</source>
        <translation>The game stays as it was played. You are going on in a copy, which is kept with it.</translation>
    </message>
    <message>
        <source>La partida</source>
        <translation>The game</translation>
    </message>
    <message>
        <source>Posición %1</source>
        <translation>Position %1</translation>
    </message>
    <message>
        <source>En este análisis no caben más posiciones. Borra una con la × en su inicio, o empieza otro con «Partida → Nueva partida».</source>
        <translation>This analysis has no room for more positions. Delete one with the × at its start, or begin another with “Game → New game”.</translation>
    </message>
</context>
<context>
    <name>puntigato::BinDialog</name>
    <message>
        <source>Papelera</source>
        <translation>Bin</translation>
    </message>
    <message>
        <source>Recuperar</source>
        <translation>Bring back</translation>
    </message>
    <message>
        <source>Borrar ya…</source>
        <translation>Erase now…</translation>
    </message>
    <message>
        <source>Cerrar</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Se guarda hasta el %1</source>
        <translation>Kept until %1</translation>
    </message>
    <message>
        <source>d &apos;de&apos; MMMM</source>
        <translation>d MMMM</translation>
    </message>
    <message>
        <source>Está vacía. Lo que se borra espera aquí 30 días.</source>
        <translation>It is empty. Whatever is deleted waits here for 30 days.</translation>
    </message>
    <message>
        <source>Lo que se borra espera aquí 30 días.</source>
        <translation>Whatever is deleted waits here for 30 days.</translation>
    </message>
    <message>
        <source>No se pudo recuperar.</source>
        <translation>It could not be brought back.</translation>
    </message>
    <message>
        <source>Recuperaste: %1</source>
        <translation>Brought back: %1</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>No se pudo borrar todo.</source>
        <translation>Not everything could be erased.</translation>
    </message>
    <message>
        <source>¿Borrarlo para siempre de esta computadora? No se puede deshacer. Quienes siguen en la clase conservan todas sus partidas.</source>
        <translation>Erase this from this computer for good? This cannot be undone. Those who are still in the class keep all their games.</translation>
    </message>
</context>
<context>
    <name>puntigato::BoardScene</name>
    <message>
        <source>resaltado</source>
        <translation>highlighted</translation>
    </message>
</context>
<context>
    <name>puntigato::ClassBox</name>
    <message>
        <source>%1 (archivada)</source>
        <translation>%1 (archived)</translation>
    </message>
</context>
<context>
    <name>puntigato::ClassCommands</name>
    <message>
        <source>No se pudo empezar la partida.</source>
        <translation>The game could not be started.</translation>
    </message>
    <message>
        <source>¡Entregado! Los resultados de esta computadora están en:</source>
        <translation>Handed in! This computer&apos;s results are in:</translation>
    </message>
    <message>
        <source>No se pudieron entregar los resultados.</source>
        <translation>The results could not be handed in.</translation>
    </message>
    <message>
        <source>Entregar en otra carpeta…</source>
        <translation>Hand in to another folder…</translation>
    </message>
    <message>
        <source>Elige la memoria USB o la carpeta compartida</source>
        <translation>Choose the USB stick or the shared folder</translation>
    </message>
    <message>
        <source>Son resultados de la clase «%1», y solo se leen en la computadora de su docente. Si es tu clase, abre antes tu copia de seguridad.</source>
        <translation>These are results of the class “%1”, and only its teacher&apos;s computer can read them. If it is your class, open your backup first.</translation>
    </message>
    <message>
        <source>Durante la clase no se abren archivos.</source>
        <translation>Files cannot be opened during class.</translation>
    </message>
    <message>
        <source>Tu docente aún no tiene los resultados de hoy. Quedan guardados aquí, y se entregan solos la próxima vez que haya sala o esté la carpeta de la clase.</source>
        <translation>Your teacher does not have today’s results yet. They are kept here, and are handed in by themselves the next time that there is a room or the class’s folder is there.</translation>
    </message>
    <message>
        <source>Entregar ahora…</source>
        <translation>Hand in now…</translation>
    </message>
    <message>
        <source>Salir igualmente</source>
        <translation>Quit anyway</translation>
    </message>
    <message>
        <source>Esa no es la carpeta de la clase. Dejé allí un archivo con los resultados, que tienes que llevar a tu docente:</source>
        <translation>That is not the class’s folder. I left a file with the results there, which you have to take to your teacher:</translation>
    </message>
</context>
<context>
    <name>puntigato::ClassTab</name>
    <message>
        <source>No se pudo cambiar la clase.</source>
        <translation>The class could not be changed.</translation>
    </message>
</context>
<context>
    <name>puntigato::Classes</name>
    <message>
        <source>Mi clase</source>
        <translation>My class</translation>
    </message>
    <message>
        <source>Esa persona ya no está en la lista.</source>
        <translation>That person is no longer on the list.</translation>
    </message>
    <message>
        <source>Esa clase ya no está en esta computadora.</source>
        <translation>That class is no longer on this computer.</translation>
    </message>
    <message>
        <source>Torneo: %1, del %2</source>
        <translation>Tournament: %1, of %2</translation>
    </message>
    <message>
        <source>Ese archivo no lleva la firma de la clase, así que no cambia nada. Si es de una versión anterior, hace falta guardar otro.</source>
        <translation>That file lacks the class&apos;s signature, so it changes nothing. If it is from an earlier version, a new one must be saved.</translation>
    </message>
    <message>
        <source>Esta clase solo se cambia en la computadora de su docente.</source>
        <translation>This class can be changed only on its teacher&apos;s computer.</translation>
    </message>
    <message>
        <source>Ese archivo no lleva la firma de tu clase. Abre tu copia de seguridad, o un archivo que hayas guardado tú.</source>
        <translation>That file lacks your class&apos;s signature. Open your backup, or a file that you saved yourself.</translation>
    </message>
    <message>
        <source>Esa copia de «%1» tiene otra clave que la clase de esta computadora, y no he cambiado nada. Si retomaste la clase en otra computadora, abre antes su archivo de la clase.</source>
        <translation>That backup of “%1” has another key than the class on this computer, and I have changed nothing. If you took the class over on another computer, open its class file first.</translation>
    </message>
    <message>
        <source>La clase se sigue enseñando en su computadora de siempre, así que en esta vuelve a ser solo para los alumnos.</source>
        <translation>The class is still taught on its usual computer, so on this one it is for the pupils again.</translation>
    </message>
    <message>
        <source>Esta computadora es una copia de la de tu docente, que tiene que prepararla antes en «Mi clase».</source>
        <translation>This computer is a copy of your teacher&apos;s, who first has to set it up in “My class”.</translation>
    </message>
    <message>
        <source>A ese archivo le faltan alumnos o tareas que hay aquí, así que no cambia nada. Entrega los resultados: al recogerlos, tu docente los recupera.</source>
        <translation>That file lacks pupils or tasks that are here, so it changes nothing. Hand in the results: your teacher gets them back by collecting those.</translation>
    </message>
</context>
<context>
    <name>puntigato::CoachPanel</name>
    <message>
        <source>Ver cadenas</source>
        <translation>Show chains</translation>
    </message>
    <message>
        <source>Sí, trazarla</source>
        <translation>Draw it anyway</translation>
    </message>
</context>
<context>
    <name>puntigato::ComparisonDialog</name>
    <message>
        <source>Comparar los dos finales</source>
        <translation>Compare the two endings</translation>
    </message>
    <message>
        <source>Peor: %1</source>
        <translation>Worse: %1</translation>
    </message>
    <message>
        <source>Mejor: %1</source>
        <translation>Better: %1</translation>
    </message>
    <message>
        <source>Los cuadrados enmarcados son los que cambian.</source>
        <translation>The framed boxes are the ones that differ.</translation>
    </message>
    <message>
        <source>Usa las flechas para ver cada final, jugada a jugada.</source>
        <translation>Use the arrows to follow each ending, move by move.</translation>
    </message>
</context>
<context>
    <name>puntigato::ComputersDialog</name>
    <message>
        <source>Computadoras de la sala</source>
        <translation>Computers in the room</translation>
    </message>
    <message>
        <source>Computadoras</source>
        <translation>Computers</translation>
    </message>
    <message>
        <source>No dejar entrar a nadie más</source>
        <translation>Let nobody else in</translation>
    </message>
    <message>
        <source>Sacar de la sala…</source>
        <translation>Remove from the room…</translation>
    </message>
    <message>
        <source>No se pudo hacer el cambio.</source>
        <translation>The change could not be made.</translation>
    </message>
    <message>
        <source>Sentar</source>
        <translation>Seat</translation>
    </message>
    <message>
        <source>Sentar a:</source>
        <translation>Seat:</translation>
    </message>
    <message>
        <source>Añadir a la computadora %1 a:</source>
        <translation>Add to computer %1:</translation>
    </message>
</context>
<context>
    <name>puntigato::Curtain</name>
    <message>
        <source>Pausa</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Atiende a tu docente. Todo sigue donde lo dejaste.</source>
        <translation>Listen to your teacher. Everything stays as you left it.</translation>
    </message>
</context>
<context>
    <name>puntigato::DayTab</name>
    <message>
        <source>Sesión</source>
        <translation>Session</translation>
    </message>
    <message>
        <source>Cada uno a su ritmo</source>
        <translation>At their own pace</translation>
    </message>
    <message>
        <source>Tareas…</source>
        <translation>Tasks…</translation>
    </message>
    <message>
        <source>Proyectar</source>
        <translation>Project</translation>
    </message>
    <message>
        <source>Imprimir…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Guardar el archivo de la clase…</source>
        <translation>Save the class file…</translation>
    </message>
    <message>
        <source>Abrir la sala</source>
        <translation>Open the room</translation>
    </message>
    <message>
        <source>Reabrir el curso</source>
        <translation>Reopen the year</translation>
    </message>
    <message>
        <source>Con red, abre la sala. Sin red, guarda el archivo de la clase en una memoria USB o una carpeta compartida, y ábrelo una vez en cada computadora.</source>
        <translation>With a network, open the room. Without one, save the class file on a USB stick or in a shared folder, and open it once on each computer.</translation>
    </message>
    <message>
        <source>«%1» no está al día, o no lo encuentro. Si trabajan sin red, pon la memoria y guárdalo otra vez.</source>
        <translation>“%1” is out of date, or cannot be found. If you work without a network, plug in the stick and save it again.</translation>
    </message>
    <message>
        <source>«%1» está al día, y se guarda solo con cada cambio. La primera vez, ábrelo con doble clic en cada computadora.</source>
        <translation>“%1” is up to date, and saves itself with each change. The first time, double-click it on each computer.</translation>
    </message>
    <message>
        <source>Este curso se archivó el %1. Su lista, su informe y sus torneos siguen aquí.</source>
        <translation>This year was archived on %1. Its list, report and tournaments are still here.</translation>
    </message>
    <message>
        <source>Sesión %1: %2</source>
        <translation>Session %1: %2</translation>
    </message>
    <message>
        <source>Cada uno sigue por donde va en el camino</source>
        <translation>Each pupil goes on from their place on the path</translation>
    </message>
    <message numerus="yes">
        <source>%n tarea(s) para hoy</source>
        <translation>
            <numerusform>%n task for today</numerusform>
            <numerusform>%n tasks for today</numerusform>
        </translation>
    </message>
    <message>
        <source>sin pistas</source>
        <translation>no hints</translation>
    </message>
    <message>
        <source>Pulsa el número de una sesión: pone las tareas de hoy.</source>
        <translation>Press the number of a session: it sets today’s tasks.</translation>
    </message>
    <message>
        <source>Con el proyector (10 minutos). %1</source>
        <translation>At the projector (10 minutes). %1</translation>
    </message>
    <message>
        <source>En las computadoras. %1</source>
        <translation>At the computers. %1</translation>
    </message>
    <message>
        <source>En papel (10 minutos). %1</source>
        <translation>On paper (10 minutes). %1</translation>
    </message>
    <message>
        <source>Nuevo torneo…</source>
        <translation>New tournament…</translation>
    </message>
    <message>
        <source>Abrirla con la sesión %1</source>
        <translation>Open it with session %1</translation>
    </message>
    <message>
        <source>No se pudo guardar el archivo.</source>
        <translation>The file could not be saved.</translation>
    </message>
    <message>
        <source>Guardar el archivo de la clase</source>
        <translation>Save the class file</translation>
    </message>
    <message>
        <source>Clases de Puntigato</source>
        <translation>Puntigato classes</translation>
    </message>
    <message>
        <source>Clase %1</source>
        <translation>Class %1</translation>
    </message>
    <message>
        <source>En esa carpeta hay una copia de seguridad. Si la usan tus alumnos, con ella podrían ver todos los resultados y cambiar la clase.</source>
        <translation>That folder has a backup. If your pupils use it, the backup would let them see all the results and change the class.</translation>
    </message>
    <message>
        <source>Solo la uso yo</source>
        <translation>Only I use it</translation>
    </message>
    <message>
        <source>Ver el plan</source>
        <translation>See the plan</translation>
    </message>
</context>
<context>
    <name>puntigato::DeliveriesDialog</name>
    <message>
        <source>Entregas</source>
        <translation>Deliveries</translation>
    </message>
    <message>
        <source>Entregas que se muestran</source>
        <translation>Deliveries to show</translation>
    </message>
    <message>
        <source>Cada fila es lo que una computadora añadió en un día. Si ese alumno no se había sentado en ella, espera a que tú decidas. Lo que tachas sale del informe, y puedes volver a contarlo.</source>
        <translation>Each row is what one computer added on one day. If that pupil had not sat at it, it waits for you to decide. What you strike out leaves the report, and you can count it again.</translation>
    </message>
    <message>
        <source>Contar</source>
        <translation>Count</translation>
    </message>
    <message>
        <source>Tachar</source>
        <translation>Strike out</translation>
    </message>
    <message>
        <source>Elegir todas</source>
        <translation>Select all</translation>
    </message>
    <message>
        <source>Cerrar</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Hecho en esta computadora, en un torneo o con la versión anterior</source>
        <translation>Done on this computer, in a tournament or with the earlier version</translation>
    </message>
    <message>
        <source>archivo</source>
        <translation>file</translation>
    </message>
    <message>
        <source>archivo de «%1»</source>
        <translation>file from “%1”</translation>
    </message>
    <message>
        <source>computadora %1 de la sala</source>
        <translation>computer %1 of the room</translation>
    </message>
    <message>
        <source>En espera</source>
        <translation>Waiting</translation>
    </message>
    <message>
        <source>Tachada</source>
        <translation>Struck out</translation>
    </message>
    <message numerus="yes">
        <source>%n ejercicio(s)</source>
        <translation>
            <numerusform>%n exercise</numerusform>
            <numerusform>%n exercises</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n partida(s)</source>
        <translation>
            <numerusform>%n game</numerusform>
            <numerusform>%n games</numerusform>
        </translation>
    </message>
    <message>
        <source>Las que esperan</source>
        <translation>Those that are waiting</translation>
    </message>
    <message>
        <source>No espera ninguna.</source>
        <translation>None is waiting.</translation>
    </message>
    <message>
        <source>Todavía no hay ninguna.</source>
        <translation>There are none yet.</translation>
    </message>
    <message>
        <source>No se pudo hacer el cambio.</source>
        <translation>The change could not be made.</translation>
    </message>
    <message>
        <source>Aceptada</source>
        <translation>Accepted</translation>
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
    <message>
        <source>de nadie</source>
        <translation>nobody&apos;s</translation>
    </message>
</context>
<context>
    <name>puntigato::EditorPage</name>
    <message>
        <source>Pegar…</source>
        <translation>Paste…</translation>
    </message>
    <message>
        <source>Compartir</source>
        <translation>Share</translation>
    </message>
    <message>
        <source>Tablero</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Juego</source>
        <translation>Game</translation>
    </message>
    <message>
        <source>Puntos</source>
        <translation>Dots</translation>
    </message>
    <message>
        <source>Ancho, en puntos</source>
        <translation>Width, in dots</translation>
    </message>
    <message>
        <source>Alto, en puntos</source>
        <translation>Height, in dots</translation>
    </message>
    <message>
        <source>Le toca a</source>
        <translation>To move</translation>
    </message>
    <message>
        <source>Girar</source>
        <translation>Rotate</translation>
    </message>
    <message>
        <source>Reflejar</source>
        <translation>Mirror</translation>
    </message>
    <message>
        <source>Vaciar</source>
        <translation>Clear</translation>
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
        <source>Imprimir…</source>
        <translation>Print…</translation>
    </message>
    <message>
        <source>Jugar…</source>
        <translation>Play…</translation>
    </message>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Editar la posición</source>
        <translation>Edit the position</translation>
    </message>
    <message>
        <source>Posición imposible</source>
        <translation>Impossible position</translation>
    </message>
    <message>
        <source>Dibujas con este</source>
        <translation>You are drawing with this one</translation>
    </message>
    <message>
        <source>×</source>
        <translation>×</translation>
    </message>
    <message>
        <source>Ver los valores al analizar</source>
        <translation>Show the values when analysing</translation>
    </message>
    <message>
        <source>Sin dueño</source>
        <translation>Unowned</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Erase</translation>
    </message>
    <message>
        <source>Elige un color, y toca el tablero o arrastra por él.</source>
        <translation>Pick a colour, and click or drag on the board.</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Escribe una jugada</source>
        <translation>Type a move</translation>
    </message>
</context>
<context>
    <name>puntigato::EndingPanel</name>
    <message>
        <source>Repasar</source>
        <translation>Review</translation>
    </message>
    <message>
        <source>Repasar la partida</source>
        <translation>Review the game</translation>
    </message>
    <message>
        <source>Jugar otra vez</source>
        <translation>Play again</translation>
    </message>
    <message>
        <source>Aprender: %1</source>
        <translation>Learn: %1</translation>
    </message>
    <message>
        <source>Un rival más fácil: %1</source>
        <translation>An easier rival: %1</translation>
    </message>
    <message>
        <source>Un rival más difícil: %1</source>
        <translation>A harder rival: %1</translation>
    </message>
    <message>
        <source>¿Cómo te llamas?</source>
        <translation>What&apos;s your name?</translation>
    </message>
    <message>
        <source>Guardar</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>Seguir: %1</source>
        <translation>Continue: %1</translation>
    </message>
    <message>
        <source>Ahora prueba con %1</source>
        <translation>Now try %1</translation>
    </message>
    <message>
        <source>Practicar: %1</source>
        <translation>Practise: %1</translation>
    </message>
    <message>
        <source>No se pudo guardar ese nombre.</source>
        <translation>That name could not be saved.</translation>
    </message>
</context>
<context>
    <name>puntigato::EndingView</name>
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
        <source>Ver el final</source>
        <translation>See the end</translation>
    </message>
    <message>
        <source>Pensando…</source>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>No pude calcular el resto.</source>
        <translation>I could not work out the rest.</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <translation>%1 of %2</translation>
    </message>
</context>
<context>
    <name>puntigato::ExercisePage</name>
    <message>
        <source>Paso %1 de %2</source>
        <translation>Step %1 of %2</translation>
    </message>
    <message>
        <source>Siguiente</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Saltar</source>
        <translation>Skip</translation>
    </message>
    <message>
        <source>Tú juegas con la %1</source>
        <translation>You are %1</translation>
    </message>
    <message>
        <source>Mira lo que pasa</source>
        <translation>See what happens</translation>
    </message>
    <message>
        <source>¡Muy bien!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>¡Bien!</source>
        <translation>Good!</translation>
    </message>
    <message>
        <source>Ahora juega tu rival.</source>
        <translation>Now your opponent moves.</translation>
    </message>
    <message>
        <source>Te toca. Sigue jugando hasta el final.</source>
        <translation>Your move. Play on to the end.</translation>
    </message>
    <message>
        <source>Te toca otra vez.</source>
        <translation>Your move again.</translation>
    </message>
    <message>
        <source>Error %1 de %2</source>
        <translation>Mistake %1 of %2</translation>
    </message>
    <message>
        <source>Pregunta</source>
        <translation>Question</translation>
    </message>
    <message>
        <source>Todavía no</source>
        <translation>Not yet</translation>
    </message>
    <message>
        <source>No es la jugada que pide el ejercicio.</source>
        <translation>That is not the move that the exercise asks for.</translation>
    </message>
    <message>
        <source>Otra vez</source>
        <translation>Again</translation>
    </message>
    <message>
        <source>Terminar</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Problema %1 de %2</source>
        <translation>Puzzle %1 of %2</translation>
    </message>
    <message>
        <source>¡Lección terminada!</source>
        <translation>Lesson finished!</translation>
    </message>
    <message>
        <source>¡Terminaste!</source>
        <translation>You did it!</translation>
    </message>
    <message>
        <source>Así también ganas, aunque por menos de lo que se podía.</source>
        <translation>That wins too, though by less than it could.</translation>
    </message>
    <message>
        <source>Te llevaste %1.</source>
        <translation>You took %1.</translation>
    </message>
    <message>
        <source>Si repites este paso del camino sin fallos ni pistas, tendrás 3 estrellas.</source>
        <translation>Repeat this step of the path with no slips or hints, and you will get 3 stars.</translation>
    </message>
</context>
<context>
    <name>puntigato::ExercisePanel</name>
    <message>
        <source>Inténtalo de nuevo</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Ver cómo sigue</source>
        <translation>Play it out</translation>
    </message>
    <message>
        <source>Anterior</source>
        <translation>Previous</translation>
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
        <source>Guardar la partida como</source>
        <translation>Save the game as</translation>
    </message>
    <message>
        <source>No se pudo guardar la partida.</source>
        <translation>The game could not be saved.</translation>
    </message>
    <message>
        <source>Hay jugadas que no se pudieron guardar. Si sales ahora, se perderán.</source>
        <translation>Some moves could not be saved. If you quit now, they will be lost.</translation>
    </message>
    <message>
        <source>Guardar en otro sitio…</source>
        <translation>Save somewhere else…</translation>
    </message>
    <message>
        <source>Salir sin guardar</source>
        <translation>Quit without saving</translation>
    </message>
    <message>
        <source>Y %1 más.</source>
        <translation>And %1 more.</translation>
    </message>
    <message>
        <source>Si las guardas en otro sitio, habrá un archivo numerado para cada partida.</source>
        <translation>If you save them elsewhere, each game gets a numbered file of its own.</translation>
    </message>
    <message>
        <source>Partidas, posiciones y clases</source>
        <translation>Games, positions and classes</translation>
    </message>
    <message>
        <source>No se pudo leer el texto.</source>
        <translation>The text could not be read.</translation>
    </message>
    <message>
        <source>Esta partida era en red. Si la sigues aquí, todos juegan en esta computadora.</source>
        <translation>This was a network game. If you go on here, everyone plays at this computer.</translation>
    </message>
    <message>
        <source>Seguir aquí</source>
        <translation>Go on here</translation>
    </message>
    <message>
        <source>Buscar la sala</source>
        <translation>Find the room</translation>
    </message>
    <message>
        <source>Abrir una partida o una clase</source>
        <translation>Open a game or a class</translation>
    </message>
    <message>
        <source>Durante la clase no se abren archivos.</source>
        <translation>Files cannot be opened during class.</translation>
    </message>
</context>
<context>
    <name>puntigato::GameCard</name>
    <message>
        <source>Jugar</source>
        <translation>Play</translation>
    </message>
    <message>
        <source>Entre amigos</source>
        <translation>With friends</translation>
    </message>
</context>
<context>
    <name>puntigato::GamePage</name>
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
    <message>
        <source>En pausa</source>
        <translation>Paused</translation>
    </message>
    <message>
        <source>Se acabó el tiempo: hice una jugada por ti.</source>
        <translation>Time ran out, so I made a move for you.</translation>
    </message>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Pausa</source>
        <translation>Pause</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Tu reloj: %1.</source>
        <translation>Your clock: %1.</translation>
    </message>
    <message>
        <source>Reloj de %1: %2.</source>
        <translation>Clock of %1: %2.</translation>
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
    <name>puntigato::GuideDialog</name>
    <message>
        <source>Secciones</source>
        <translation>Sections</translation>
    </message>
    <message>
        <source>Texto de la sección</source>
        <translation>Text of the section</translation>
    </message>
    <message>
        <source>guia.md</source>
        <translation>guide.md</translation>
    </message>
    <message>
        <source>docentes.md</source>
        <extracomment>The names of the teacher&apos;s guide and the player&apos;s, in docs/guides/.</extracomment>
        <translation>teachers.md</translation>
    </message>
    <message>
        <source>El teclado</source>
        <translation>The keyboard</translation>
    </message>
    <message>
        <source>Analizar</source>
        <translation>Analysing</translation>
    </message>
    <message>
        <source>Tu camino</source>
        <translation>Your path</translation>
    </message>
    <message>
        <source>Aprender a ganar</source>
        <translation>Learning to win</translation>
    </message>
    <message>
        <source>Jugar en red</source>
        <translation>Network play</translation>
    </message>
    <message>
        <source>Tus partidas</source>
        <translation>Your games</translation>
    </message>
    <message>
        <source>La primera vez</source>
        <translation>The first time</translation>
    </message>
    <message>
        <source>Cada semana</source>
        <translation>Every week</translation>
    </message>
    <message>
        <source>El torneo</source>
        <translation>The tournament</translation>
    </message>
</context>
<context>
    <name>puntigato::History</name>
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
    <message>
        <source>Esa partida todavía no está guardada: se pierde si sales sin guardarla.</source>
        <translation>That game is not saved yet: it is lost if you quit without saving it.</translation>
    </message>
    <message>
        <source>Sin guardar</source>
        <translation>Not saved</translation>
    </message>
    <message>
        <source>Ejercicio · %1</source>
        <translation>Exercise · %1</translation>
    </message>
    <message numerus="yes">
        <source>Análisis · %n jugada(s)</source>
        <translation>
            <numerusform>Analysis · %n move</numerusform>
            <numerusform>Analysis · %n moves</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n posición/posiciones más</source>
        <translation>
            <numerusform>%n more position</numerusform>
            <numerusform>%n more positions</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::HomePage</name>
    <message>
        <source>Continuar la partida</source>
        <translation>Continue the game</translation>
    </message>
    <message>
        <source>Mis partidas</source>
        <translation>My games</translation>
    </message>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Mi clase</source>
        <translation>My class</translation>
    </message>
    <message>
        <source>Jugar en red</source>
        <translation>Network play</translation>
    </message>
    <message>
        <source>Ver el camino</source>
        <translation>See the path</translation>
    </message>
    <message>
        <source>Tu camino · capítulo %1</source>
        <translation>Your path · chapter %1</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continue</translation>
    </message>
</context>
<context>
    <name>puntigato::ImportDialog</name>
    <message>
        <source>Traer una posición o una partida</source>
        <translation>Import a position or a game</translation>
    </message>
    <message>
        <source>Texto que se lee</source>
        <translation>Text to read</translation>
    </message>
    <message>
        <source>Pega aquí una posición, una lista de jugadas o un diagrama.</source>
        <translation>Paste a position, a list of moves or a diagram here.</translation>
    </message>
    <message>
        <source>¿De cuántos puntos es el tablero?</source>
        <translation>Board size, in dots</translation>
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
        <source>¿A &amp;quién le toca?</source>
        <translation>Whose &amp;turn is it?</translation>
    </message>
    <message>
        <source>Abrir</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Una partida guardada de %1: %2.</source>
        <translation>A saved game of %1: %2.</translation>
    </message>
    <message>
        <source>Corregir en el editor</source>
        <translation>Fix it in the editor</translation>
    </message>
</context>
<context>
    <name>puntigato::IntakeDialog</name>
    <message>
        <source>Recoger resultados</source>
        <translation>Collect results</translation>
    </message>
    <message>
        <source>Archivos que no entraron</source>
        <translation>Files that did not go in</translation>
    </message>
    <message>
        <source>Recogiendo…</source>
        <translation>Collecting…</translation>
    </message>
    <message>
        <source>Traen resultados de %1 de los %2 alumnos.</source>
        <translation>They hold results of %1 of the %2 pupils.</translation>
    </message>
    <message>
        <source>No se pudo guardar todo. %1</source>
        <translation>Not all of it could be saved. %1</translation>
    </message>
    <message>
        <source>Estos archivos no entraron:</source>
        <translation>These files did not go in:</translation>
    </message>
    <message>
        <source>Archivos recogidos: %1</source>
        <translation>Files collected: %1</translation>
    </message>
    <message>
        <source>Ahí no hay resultados de esta clase</source>
        <translation>There are no results of this class there</translation>
    </message>
    <message numerus="yes">
        <source>%n archivo(s) sin cifrar espera(n) en «Entregas…», porque cualquiera pudo escribirlo(s).</source>
        <translation>
            <numerusform>%n file that is not encrypted waits in “Deliveries…”, since anyone could have written it.</numerusform>
            <numerusform>%n files that are not encrypted wait in “Deliveries…”, since anyone could have written them.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Dejé fuera los resultados de %n alumno(s) que no está(n) en tu lista. Si tienes un archivo de la clase más nuevo, ábrelo y recoge otra vez.</source>
        <translation>
            <numerusform>I left out the results of %n pupil who is not on your list. If you have a newer class file, open it and collect again.</numerusform>
            <numerusform>I left out the results of %n pupils who are not on your list. If you have a newer class file, open it and collect again.</numerusform>
        </translation>
    </message>
    <message>
        <source>En ellos no hay nada de %1.</source>
        <translation>They have nothing from %1.</translation>
    </message>
    <message>
        <source>Cada computadora los deja junto al archivo de la clase que abrió. Elige esa carpeta, u otra que la contenga.</source>
        <translation>Each computer leaves them beside the class file that it opened. Choose that folder, or one that contains it.</translation>
    </message>
    <message>
        <source>Archivos leídos</source>
        <translation>Files read</translation>
    </message>
</context>
<context>
    <name>puntigato::KeyCommands</name>
    <message>
        <source>Abrir la copia de seguridad</source>
        <translation>Open the backup</translation>
    </message>
    <message>
        <source>Copias de seguridad de Puntigato</source>
        <translation>Puntigato backups</translation>
    </message>
    <message>
        <source>No se pudo abrir la copia de seguridad.</source>
        <translation>The backup could not be opened.</translation>
    </message>
    <message>
        <source>Esta clase se enseña en otra computadora</source>
        <translation>This class is taught on another computer</translation>
    </message>
    <message>
        <source>La lista, las tareas y los resultados de «%1» se ven y se cambian solo en la computadora de su docente, que guarda la clave de la clase.</source>
        <translation>The list, the tasks and the results of “%1” are seen and changed only on its teacher&apos;s computer, which keeps the class&apos;s key.</translation>
    </message>
    <message>
        <source>Abrir mi copia de seguridad…</source>
        <translation>Open my backup…</translation>
    </message>
    <message>
        <source>Perdí mi computadora y la copia…</source>
        <translation>I lost my computer and the backup…</translation>
    </message>
    <message>
        <source>Crear otra clase</source>
        <translation>Create another class</translation>
    </message>
    <message>
        <source>Quitar la clase de esta computadora…</source>
        <translation>Remove the class from this computer…</translation>
    </message>
    <message>
        <source>Copia de seguridad de Puntigato %1</source>
        <translation>Puntigato backup %1</translation>
    </message>
    <message>
        <source>Guardar la copia de seguridad</source>
        <translation>Save the backup</translation>
    </message>
    <message>
        <source>En esa carpeta hay archivos de la clase. Si la usan tus alumnos, con la copia de seguridad podrían ver todos los resultados y cambiar la clase.</source>
        <translation>That folder has files of the class. If your pupils use it, the backup would let them see all the results and change the class.</translation>
    </message>
    <message>
        <source>Solo la uso yo</source>
        <translation>Only I use it</translation>
    </message>
    <message>
        <source>No se pudo cambiar la clase.</source>
        <translation>The class could not be changed.</translation>
    </message>
    <message>
        <source>Ese archivo de «%1» no lleva la firma de siempre. No he cambiado nada.

Acéptalo solo si te lo pide tu docente: quien lo firmó podrá cambiar la clase y leer los resultados de esta computadora.</source>
        <translation>That file of “%1” does not have the usual signature. I have changed nothing.

Accept it only if your teacher asks you to: whoever signed it will be able to change the class and read this computer&apos;s results.</translation>
    </message>
    <message>
        <source>Me lo pide mi docente</source>
        <translation>My teacher asked me to</translation>
    </message>
    <message>
        <source>No se pudo borrar todo.</source>
        <translation>Not everything could be erased.</translation>
    </message>
    <message>
        <source>Esta computadora parece una copia de otra</source>
        <translation>This computer looks like a copy of another</translation>
    </message>
    <message>
        <source>Tiene la clave y los resultados de una computadora de docente, pero no es la misma. Si es para los alumnos, se borran de aquí la clave, el PIN, los torneos y los resultados de quienes nunca se sentaron en ella.</source>
        <translation>It has the key and the results of a teacher&apos;s computer, but it is not the same one. If it is for pupils, the key, the PIN, the tournaments and the results of those who never sat at it are erased from here.</translation>
    </message>
    <message>
        <source>Es para los alumnos</source>
        <translation>It is for pupils</translation>
    </message>
    <message>
        <source>Es mi computadora de docente</source>
        <translation>It is my own, for teaching</translation>
    </message>
    <message>
        <source>No se pudo guardar la copia de seguridad.</source>
        <translation>The backup could not be saved.</translation>
    </message>
    <message>
        <source>Copia guardada. Llévala fuera de esta computadora, adonde no lleguen tus alumnos: con ella recuperas tus clases en otra, o cambias un PIN olvidado.</source>
        <translation>The backup is saved. Take it off this computer, to somewhere that your pupils cannot reach: it restores your classes on another, and replaces a forgotten PIN.</translation>
    </message>
    <message>
        <source>La copia se guardó, pero le falta lo que no pude leer:</source>
        <translation>The backup was saved, but it lacks what I could not read:</translation>
    </message>
    <message>
        <source>¿Retomar «%1» en esta computadora, con una clave nueva? Aquí solo verás lo que ya hay aquí.

Después, guarda el archivo de la clase, ábrelo en cada computadora y acéptalo. Así volverán a entregarte todo lo que tienen.</source>
        <translation>Take over “%1” on this computer, with a new key? Here you will see only what is here already.

Then save the class file, open it on each computer and accept it. They will hand in to you again all that they have.</translation>
    </message>
    <message>
        <source>Retomar la clase</source>
        <translation>Take over the class</translation>
    </message>
    <message>
        <source>¿Quitar «%1» de esta computadora? En 30 días se borrarán sus resultados, y las partidas y el progreso de sus alumnos. Hasta entonces, el archivo de la clase o su sala la traen de vuelta con todo.</source>
        <translation>Remove “%1” from this computer? In 30 days its results will be erased, with its pupils&apos; games and progress. Until then, the class file or its room brings it all back.</translation>
    </message>
    <message>
        <source>Quitar la clase</source>
        <translation>Remove the class</translation>
    </message>
    <message>
        <source>No se pudo recuperar la copia de seguridad.</source>
        <translation>The backup could not be restored.</translation>
    </message>
    <message>
        <source>¿Sigue la clase en la computadora de docente, o en una copia de seguridad? Si esta es la única que tiene su clave, se perderá.</source>
        <translation>Is the class still on the teacher&apos;s computer, or in a backup? If this is the only one that has its key, the key will be lost.</translation>
    </message>
    <message>
        <source>Borrar la clave de aquí</source>
        <translation>Erase the key from here</translation>
    </message>
    <message>
        <source>«%1» se enseña en esta computadora, y ese archivo se firmó en otra. No he cambiado nada.

Si no lo guardaste tú, pudo hacerlo un alumno: cancela. Si es tuyo y esta computadora pasa a ser de los alumnos, la clase dejará de enseñarse aquí.</source>
        <translation>“%1” is taught on this computer, and that file was signed on another. Nothing has changed.

If you did not save it, a pupil may have made it: cancel. If it is yours and this computer is going to the pupils, the class will no longer be taught here.</translation>
    </message>
    <message>
        <source>Dejar de enseñarla aquí</source>
        <translation>Stop teaching it here</translation>
    </message>
</context>
<context>
    <name>puntigato::ListGrid</name>
    <message>
        <source>Ignorar</source>
        <translation>Ignore</translation>
    </message>
    <message>
        <source>Nombres</source>
        <translation>First names</translation>
    </message>
    <message>
        <source>Apellidos</source>
        <translation>Surnames</translation>
    </message>
    <message>
        <source>Nombre y apellidos</source>
        <translation>Name, then surname</translation>
    </message>
    <message>
        <source>Apellidos y nombre</source>
        <translation>Surname, then name</translation>
    </message>
    <message>
        <source>Qué hay en la columna %1</source>
        <translation>What column %1 holds</translation>
    </message>
    <message>
        <source>Nombres y un apellido</source>
        <translation>Names, then one surname</translation>
    </message>
    <message>
        <source>Un apellido y nombres</source>
        <translation>One surname, then names</translation>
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
        <source>Ap&amp;render</source>
        <translation>&amp;Learn</translation>
    </message>
    <message>
        <source>&amp;Pista</source>
        <translation>&amp;Hint</translation>
    </message>
    <message>
        <source>Ver &amp;cadenas</source>
        <translation>Show &amp;chains</translation>
    </message>
    <message>
        <source>&amp;Avisar antes de regalar cuadrados</source>
        <translation>&amp;Warn before giving boxes away</translation>
    </message>
    <message>
        <source>&amp;Repasar la partida</source>
        <translation>&amp;Review the game</translation>
    </message>
    <message>
        <source>&amp;Imprimir problemas…</source>
        <translation>&amp;Print puzzles…</translation>
    </message>
    <message>
        <source>R&amp;endirse</source>
        <translation>R&amp;esign</translation>
    </message>
    <message>
        <source>Cambiar de &amp;persona…</source>
        <translation>&amp;Change person…</translation>
    </message>
    <message>
        <source>&amp;Sonido</source>
        <translation>Soun&amp;d</translation>
    </message>
    <message>
        <source>&amp;Compartir</source>
        <translation>Sha&amp;re</translation>
    </message>
    <message>
        <source>Anali&amp;zar</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>Pegar una posición o &amp;jugadas…</source>
        <translation>Paste a position or mo&amp;ves…</translation>
    </message>
    <message>
        <source>Copiar la &amp;posición</source>
        <translation>Copy the &amp;position</translation>
    </message>
    <message>
        <source>Copiar un &amp;diagrama de texto</source>
        <translation>Copy a text &amp;diagram</translation>
    </message>
    <message>
        <source>Exportar el tablero como PD&amp;F…</source>
        <translation>Export the board as a PD&amp;F…</translation>
    </message>
    <message>
        <source>Pa&amp;usar a las máquinas</source>
        <translation>Pause the &amp;machines</translation>
    </message>
    <message>
        <source>&amp;Analizar</source>
        <translation>&amp;Analyse</translation>
    </message>
    <message>
        <source>&amp;Editar la posición</source>
        <translation>&amp;Edit the position</translation>
    </message>
    <message>
        <source>&amp;Título y pregunta…</source>
        <translation>&amp;Title and question…</translation>
    </message>
    <message>
        <source>Ver los &amp;valores</source>
        <translation>Show the &amp;values</translation>
    </message>
    <message>
        <source>Ver la variante de a&amp;rriba</source>
        <translation>See the variation a&amp;bove</translation>
    </message>
    <message>
        <source>Ver la variante de aba&amp;jo</source>
        <translation>See the variation be&amp;low</translation>
    </message>
    <message>
        <source>&amp;Subir la variante</source>
        <translation>&amp;Promote the variation</translation>
    </message>
    <message>
        <source>&amp;Borrar desde esta jugada</source>
        <translation>&amp;Delete from this move</translation>
    </message>
    <message>
        <source>Copiar las &amp;jugadas hasta aquí</source>
        <translation>Copy the &amp;moves up to here</translation>
    </message>
    <message>
        <source>Copiarlas de punto &amp;a punto</source>
        <translation>Copy them from d&amp;ot to dot</translation>
    </message>
    <message>
        <source>Mi cla&amp;se</source>
        <translation>My cla&amp;ss</translation>
    </message>
    <message>
        <source>Jugar en &amp;red</source>
        <translation>Net&amp;work play</translation>
    </message>
    <message>
        <source>&amp;Volver</source>
        <translation>Go bac&amp;k</translation>
    </message>
    <message>
        <source>Ir al &amp;inicio</source>
        <translation>Go &amp;home</translation>
    </message>
    <message>
        <source>&amp;Mis partidas</source>
        <translation>&amp;My games</translation>
    </message>
    <message>
        <source>&amp;Tu camino</source>
        <translation>&amp;Your path</translation>
    </message>
    <message>
        <source>&amp;Jugadas y coordenadas</source>
        <translation>Moves and &amp;coordinates</translation>
    </message>
    <message>
        <source>Copiar todo, con &amp;comentarios y variantes</source>
        <translation>Copy all, with &amp;comments and variations</translation>
    </message>
    <message>
        <source>&amp;Guía para docentes</source>
        <translation>Teacher’s &amp;guide</translation>
    </message>
</context>
<context>
    <name>puntigato::Menus</name>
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
    <name>puntigato::MyGamesPage</name>
    <message>
        <source>Mis partidas</source>
        <translation>My games</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Partidas</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>Resultados</source>
        <translation>Results</translation>
    </message>
    <message>
        <source>Ver también las de otras personas</source>
        <translation>Show other people&apos;s too</translation>
    </message>
    <message>
        <source>Ver la repetición</source>
        <translation>Watch the replay</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>Deshacer el borrado</source>
        <translation>Undo the deletion</translation>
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
        <source>personas</source>
        <translation>people</translation>
    </message>
    <message>
        <source>Papelera…</source>
        <translation>Bin…</translation>
    </message>
</context>
<context>
    <name>puntigato::NamesPage</name>
    <message>
        <source>Clase</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Soy docente</source>
        <translation>I am the teacher</translation>
    </message>
    <message>
        <source>¿Quién se sienta contigo?</source>
        <translation>Who is sitting with you?</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>No se pudo elegir ese nombre.</source>
        <translation>That name could not be chosen.</translation>
    </message>
    <message>
        <source>Entrar en otra sala…</source>
        <translation>Enter another room…</translation>
    </message>
    <message>
        <source>Salir de la clase</source>
        <translation>Leave the class</translation>
    </message>
    <message>
        <source>¿Quién eres?</source>
        <translation>Who are you?</translation>
    </message>
</context>
<context>
    <name>puntigato::NetworkPage</name>
    <message>
        <source>Jugar en red</source>
        <translation>Network play</translation>
    </message>
    <message>
        <source>Tu nombre:</source>
        <translation>Your name:</translation>
    </message>
    <message>
        <source>Entrar en una sala</source>
        <translation>Enter a room</translation>
    </message>
    <message>
        <source>Salas cercanas</source>
        <translation>Nearby rooms</translation>
    </message>
    <message>
        <source>Dirección:</source>
        <translation>Address:</translation>
    </message>
    <message>
        <source>Código:</source>
        <translation>Code:</translation>
    </message>
    <message>
        <source>Solo mirar</source>
        <translation>Just watch</translation>
    </message>
    <message>
        <source>Entrar</source>
        <translation>Join</translation>
    </message>
    <message>
        <source>Abrir una sala</source>
        <translation>Open a room</translation>
    </message>
    <message>
        <source>Juego:</source>
        <translation>Game:</translation>
    </message>
    <message>
        <source>Invitados:</source>
        <translation>Guests:</translation>
    </message>
    <message>
        <source>Máquinas:</source>
        <translation>Machines:</translation>
    </message>
    <message>
        <source>Nivel:</source>
        <translation>Level:</translation>
    </message>
    <message>
        <source>Permitir pistas</source>
        <translation>Allow hints</translation>
    </message>
    <message>
        <source>Abrir la sala</source>
        <translation>Open the room</translation>
    </message>
    <message>
        <source>Marca «Solo mirar» para ver la partida.</source>
        <translation>Tick “Just watch” to see the game.</translation>
    </message>
    <message>
        <source>Reabrir la sala anterior</source>
        <translation>Reopen the last room</translation>
    </message>
    <message>
        <source>Buscando salas…</source>
        <translation>Looking for rooms…</translation>
    </message>
    <message>
        <source>Elige la sala y escribe su código.</source>
        <translation>Pick the room and type its code.</translation>
    </message>
    <message>
        <source>Sala cercana: %1</source>
        <translation>Nearby room: %1</translation>
    </message>
    <message>
        <source>Entrando…</source>
        <translation>Joining…</translation>
    </message>
    <message>
        <source>Elige una sala de la lista, o escribe su dirección.</source>
        <translation>Pick a room from the list, or type its address.</translation>
    </message>
    <message>
        <source>No se pudo abrir la sala.</source>
        <translation>The room could not be opened.</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Esa sala ya está abierta en otra ventana de Puntigato.</source>
        <translation>That room is already open in another Puntigato window.</translation>
    </message>
</context>
<context>
    <name>puntigato::NewClassPage</name>
    <message>
        <source>Mi clase</source>
        <translation>My class</translation>
    </message>
    <message>
        <source>Pon trabajo, mira quién lo hizo y organiza un torneo. De un alumno solo se guardan su nombre y lo que juega.</source>
        <translation>Set work, see who did it and run a tournament. All that is kept of a pupil is their name and what they play.</translation>
    </message>
    <message>
        <source>Nombre de la clase:</source>
        <translation>Name of the class:</translation>
    </message>
    <message>
        <source>Por ejemplo, 4.º B</source>
        <translation>For example, Year 4B</translation>
    </message>
    <message>
        <source>Crear la clase</source>
        <translation>Create the class</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>No se pudo crear la clase.</source>
        <translation>The class could not be created.</translation>
    </message>
    <message>
        <source>Abrir una clase o su copia de seguridad…</source>
        <translation>Open a class or its backup…</translation>
    </message>
    <message>
        <source>Soy alumno: entrar con un código</source>
        <translation>I am a pupil: enter with a code</translation>
    </message>
</context>
<context>
    <name>puntigato::NoteBar</name>
    <message>
        <source>Comentario</source>
        <translation>Comment</translation>
    </message>
    <message>
        <source>Escribe un comentario…</source>
        <translation>Write a comment…</translation>
    </message>
    <message>
        <source>Marca de la jugada</source>
        <translation>The move&apos;s mark</translation>
    </message>
    <message>
        <source>Resaltar</source>
        <translation>Highlight</translation>
    </message>
    <message>
        <source>Toca líneas o cuadrados para resaltarlos. También sirve el botón derecho.</source>
        <translation>Click lines or boxes to highlight them. The right button does it too.</translation>
    </message>
    <message>
        <source>No caben más notas: el límite es de %1 kB en total.</source>
        <translation>There is no room for more notes: the limit is %1 kB in all.</translation>
    </message>
</context>
<context>
    <name>puntigato::NoteCard</name>
    <message>
        <source>Pista</source>
        <translation>Hint</translation>
    </message>
    <message>
        <source>Pensando…</source>
        <translation>Thinking…</translation>
    </message>
    <message>
        <source>Ver la jugada</source>
        <translation>Show the move</translation>
    </message>
    <message>
        <source>¡Cuidado!</source>
        <translation>Careful!</translation>
    </message>
    <message>
        <source>Juega en el recuadro</source>
        <translation>Play where it is marked</translation>
    </message>
    <message>
        <source>El error está en la %1.</source>
        <translation>The mistake is at %1.</translation>
    </message>
</context>
<context>
    <name>puntigato::NoticeBar</name>
    <message>
        <source>Entendido (quedan %1)</source>
        <translation>Got it (%1 more)</translation>
    </message>
    <message>
        <source>Entendido</source>
        <translation>Got it</translation>
    </message>
</context>
<context>
    <name>puntigato::OutlookGraph</name>
    <message>
        <source>Cuadrados de cada jugador</source>
        <translation>Each player’s boxes</translation>
    </message>
    <message>
        <source>¿Quién iba a ganar?</source>
        <translation>Who was winning?</translation>
    </message>
    <message>
        <source>Jugada %1 · %2</source>
        <translation>Move %1 · %2</translation>
    </message>
    <message>
        <source>comprobado</source>
        <translation>proved</translation>
    </message>
    <message>
        <source>estimado</source>
        <translation>estimated</translation>
    </message>
    <message>
        <source>jugada</source>
        <translation>move</translation>
    </message>
    <message>
        <source>Victoria de %1</source>
        <translation>Win for %1</translation>
    </message>
    <message>
        <source>Ganas tú</source>
        <translation>You win</translation>
    </message>
    <message>
        <source>Es pronto para saber quién gana.</source>
        <translation>It is too early to tell who wins.</translation>
    </message>
</context>
<context>
    <name>puntigato::PathPage</name>
    <message>
        <source>Tu camino</source>
        <translation>Your path</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Empezar de cero…</source>
        <translation>Start over…</translation>
    </message>
    <message>
        <source>Más problemas…</source>
        <translation>More puzzles…</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Mis errores (%1)</source>
        <translation>My mistakes (%1)</translation>
    </message>
    <message>
        <source>Ya empatas con %1</source>
        <translation>You can draw with %1</translation>
    </message>
    <message>
        <source>Ya ganas a %1</source>
        <translation>You can beat %1</translation>
    </message>
    <message>
        <source>%1 te espera</source>
        <translation>%1 is waiting</translation>
    </message>
    <message>
        <source>Lo último que aprendiste:</source>
        <translation>What you learnt last:</translation>
    </message>
    <message>
        <source>Más problemas</source>
        <translation>More puzzles</translation>
    </message>
    <message>
        <source>Del más fácil al más difícil.</source>
        <translation>From the easiest to the hardest.</translation>
    </message>
    <message>
        <source>¿Quieres borrar tu progreso en las lecciones, los problemas y tus errores, y empezar de cero? Estará 30 días en la papelera de «Mis partidas».</source>
        <translation>Do you want to delete your progress in the lessons, the puzzles and your mistakes, and start again? It will be in the bin of “My games” for 30 days.</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>No se pudo borrar tu progreso.</source>
        <translation>Your progress could not be deleted.</translation>
    </message>
    <message>
        <source>Ya sé jugar: reto a %1</source>
        <translation>I can play: take on %1</translation>
    </message>
</context>
<context>
    <name>puntigato::People</name>
    <message>
        <source>En la lista caben %1 personas.</source>
        <translation>The list has room for %1 people.</translation>
    </message>
    <message>
        <source>La lista ha cambiado desde entonces.</source>
        <translation>The list has changed since then.</translation>
    </message>
    <message>
        <source>Esa persona ya no está en la lista.</source>
        <translation>That person is no longer on the list.</translation>
    </message>
    <message>
        <source>la lista de personas</source>
        <translation>the list of people</translation>
    </message>
    <message>
        <source>Persona: %1</source>
        <translation>Person: %1</translation>
    </message>
    <message>
        <source>Progreso de %1 en el camino</source>
        <translation>%1&apos;s progress on the path</translation>
    </message>
    <message>
        <source>Progreso en el camino</source>
        <translation>Progress on the path</translation>
    </message>
</context>
<context>
    <name>puntigato::PeopleDialog</name>
    <message>
        <source>Escribe un nombre</source>
        <translation>Type a name</translation>
    </message>
    <message>
        <source>Añadir a alguien</source>
        <translation>Add someone</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Colour</translation>
    </message>
    <message>
        <source>Las partidas y las lecciones que ya hay aquí son mías</source>
        <translation>The games and lessons that are already here are mine</translation>
    </message>
    <message>
        <source>Cambiar, unir o borrar</source>
        <translation>Change, merge or delete</translation>
    </message>
    <message>
        <source>Deshacer el último cambio</source>
        <translation>Undo the last change</translation>
    </message>
    <message>
        <source>Cerrar</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Elige tu nombre</source>
        <translation>Pick your name</translation>
    </message>
    <message>
        <source>No se pudo deshacer el cambio.</source>
        <translation>The change could not be undone.</translation>
    </message>
    <message>
        <source>No se pudo añadir a esa persona.</source>
        <translation>That person could not be added.</translation>
    </message>
    <message>
        <source>Sin nombre</source>
        <translation>No name</translation>
    </message>
    <message>
        <source>«%1» ya está en la lista. Si es otra persona, añade un apellido.</source>
        <translation>“%1” is already on the list. For someone else, add a surname.</translation>
    </message>
    <message>
        <source>Elige a quién quieres cambiar, unir o borrar.</source>
        <translation>Pick the person to change, merge or delete.</translation>
    </message>
    <message>
        <source>Recuperar a %1</source>
        <translation>Bring back %1</translation>
    </message>
    <message>
        <source>¡Soy yo!</source>
        <translation>That&apos;s me!</translation>
    </message>
    <message>
        <source>¡Listo!</source>
        <translation>Done!</translation>
    </message>
    <message>
        <source>Cancelar</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Soy de una clase</source>
        <translation>I am in a class</translation>
    </message>
    <message>
        <source>Primero escribe el nombre.</source>
        <translation>Type the name first.</translation>
    </message>
</context>
<context>
    <name>puntigato::PersonDialog</name>
    <message>
        <source>Nombre y color</source>
        <translation>Name and colour</translation>
    </message>
    <message>
        <source>Nombre</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Colores</source>
        <translation>Colours</translation>
    </message>
    <message>
        <source>Color</source>
        <translation>Colour</translation>
    </message>
    <message>
        <source>¿Está dos veces en la lista?</source>
        <translation>On the list twice?</translation>
    </message>
    <message>
        <source>Unir con</source>
        <translation>Merge into</translation>
    </message>
    <message>
        <source>Elige el nombre que se queda</source>
        <translation>Pick the name to keep</translation>
    </message>
    <message>
        <source>Unir</source>
        <translation>Merge</translation>
    </message>
    <message>
        <source>Borrar de la lista</source>
        <translation>Delete from the list</translation>
    </message>
    <message>
        <source>Sus partidas siguen en Mis partidas.</source>
        <translation>Their games stay in My games.</translation>
    </message>
    <message>
        <source>Cancelar</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Guardar</source>
        <translation>Save</translation>
    </message>
    <message>
        <source>No se pudo hacer el cambio.</source>
        <translation>The change could not be made.</translation>
    </message>
    <message>
        <source>Todo lo de %1 es ahora de %2.</source>
        <translation>The games and stars of %1 now belong to %2.</translation>
    </message>
    <message>
        <source>Cambiar el nombre o el color</source>
        <translation>Change the name or the colour</translation>
    </message>
    <message>
        <source>Las partidas y lecciones sin nombre son de esta persona</source>
        <translation>The games and lessons with no name are this person&apos;s</translation>
    </message>
    <message>
        <source>Borraste a %1. Tienes 30 días para recuperar su nombre y sus estrellas.</source>
        <translation>You deleted %1. You have 30 days to bring back their name and stars.</translation>
    </message>
    <message>
        <source>«%1» ya está en la lista. Si es la misma persona, pulsa Unir.</source>
        <translation>“%1” is already on the list. If it is the same person, press Merge.</translation>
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
    <message>
        <source>Empezar otra partida</source>
        <translation>Start another game</translation>
    </message>
    <message>
        <source>Seguir jugando</source>
        <translation>Keep playing</translation>
    </message>
    <message>
        <source>Con otro tablero, otro reloj u otro número de jugadores empieza una partida nueva. La de ahora queda en «Mis partidas».</source>
        <translation>Another board, clock or number of players starts a new game. The present one stays in “My games”.</translation>
    </message>
    <message>
        <source>&amp;Reloj:</source>
        <translation>Cloc&amp;k:</translation>
    </message>
    <message>
        <source>El tiempo de cada persona para toda la partida, y lo que suma con cada jugada. Quien lo agota, pierde.</source>
        <translation>Each person&apos;s time for the whole game, and what each move adds to it. Whoever runs out loses.</translation>
    </message>
    <message>
        <source>Sin reloj</source>
        <translation>No clock</translation>
    </message>
    <message>
        <source>La partida empieza en esta posición. %1.</source>
        <translation>The game starts from this position. %1.</translation>
    </message>
    <message>
        <source>&amp;Más opciones</source>
        <translation>&amp;More options</translation>
    </message>
</context>
<context>
    <name>puntigato::Podium</name>
    <message>
        <source>Puesto %1: %2.</source>
        <translation>Place %1: %2.</translation>
    </message>
    <message>
        <source>y %1 más</source>
        <translation>and %1 more</translation>
    </message>
</context>
<context>
    <name>puntigato::PollPage</name>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Terminar</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>Tablero</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Escribe una jugada: 1,2 h</source>
        <translation>Type a move: 1,2 h</translation>
    </message>
    <message>
        <source>Escribe una jugada</source>
        <translation>Type a move</translation>
    </message>
    <message>
        <source>¿Qué jugarías?</source>
        <translation>What would you play?</translation>
    </message>
    <message>
        <source>Tu voto: %1. Todavía puedes cambiarlo.</source>
        <translation>Your vote: %1. You can still change it.</translation>
    </message>
    <message>
        <source>Pulsa en el tablero la jugada que harías.</source>
        <translation>Click the move that you would make.</translation>
    </message>
    <message>
        <source>Computadoras que ya votaron: %1 de %2.</source>
        <translation>Computers that have voted: %1 of %2.</translation>
    </message>
    <message numerus="yes">
        <source>%n voto(s)</source>
        <translation>
            <numerusform>%n vote</numerusform>
            <numerusform>%n votes</numerusform>
        </translation>
    </message>
    <message>
        <source>La más votada: %1.</source>
        <translation>Most votes: %1.</translation>
    </message>
    <message>
        <source>Ocultar los votos</source>
        <translation>Hide the votes</translation>
    </message>
    <message>
        <source>Ver los votos</source>
        <translation>Show the votes</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>puntigato::PupilHistoryDialog</name>
    <message>
        <source>Lo que hizo cada día</source>
        <translation>What they did each day</translation>
    </message>
    <message>
        <source>Guardar PDF…</source>
        <translation>Save PDF…</translation>
    </message>
    <message>
        <source>Abrir en el tablero</source>
        <translation>Open on the board</translation>
    </message>
    <message>
        <source>Cerrar</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>Leyendo…</source>
        <translation>Reading…</translation>
    </message>
    <message>
        <source>Documento PDF</source>
        <translation>PDF document</translation>
    </message>
    <message>
        <source>Historial</source>
        <translation>History</translation>
    </message>
    <message>
        <source>Guardar el historial</source>
        <translation>Save the history</translation>
    </message>
</context>
<context>
    <name>puntigato::PupilListEditor</name>
    <message>
        <source>Pega o escribe un alumno en cada línea</source>
        <translation>Paste or type one pupil on each line</translation>
    </message>
    <message>
        <source>Lista de alumnos</source>
        <translation>List of pupils</translation>
    </message>
    <message>
        <source>Así quedará la lista</source>
        <translation>How the list will be</translation>
    </message>
    <message>
        <source>Todavía no hay nombres: pega o escribe la lista.</source>
        <translation>There are no names yet: paste or type the list.</translation>
    </message>
    <message>
        <source>Así quedará</source>
        <translation>How it will be</translation>
    </message>
    <message numerus="yes">
        <source>Así quedará: %n alumno(s)</source>
        <translation>
            <numerusform>How it will be: %n pupil</numerusform>
            <numerusform>How it will be: %n pupils</numerusform>
        </translation>
    </message>
    <message>
        <source>Abrir…</source>
        <translation>Open…</translation>
    </message>
    <message>
        <source>Filas y columnas de la lista</source>
        <translation>The list’s rows and columns</translation>
    </message>
    <message>
        <source>Abrir una lista</source>
        <translation>Open a list</translation>
    </message>
    <message>
        <source>Listas en CSV o en texto</source>
        <translation>Lists as CSV or text</translation>
    </message>
    <message>
        <source>No se pudo abrir la lista.</source>
        <translation>The list could not be opened.</translation>
    </message>
    <message>
        <source>No es un archivo de texto. Ábrelo en tu hoja de cálculo, copia las filas y pégalas aquí.</source>
        <translation>It is not a text file. Open it in your spreadsheet, copy the rows and paste them here.</translation>
    </message>
    <message>
        <source>En una clase caben %1 alumnos.</source>
        <translation>A class has room for %1 pupils.</translation>
    </message>
    <message>
        <source>Fila %1: %2</source>
        <translation>Row %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) fuera %n fila(s), tachada(s) en la tabla: marca las que sean alumnos.</source>
        <translation>
            <numerusform>%n row is left out, and struck out in the table: tick it if it is a pupil.</numerusform>
            <numerusform>%n rows are left out, and struck out in the table: tick any that are pupils.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n ya está(n) en la clase.</source>
        <translation>
            <numerusform>%n is in the class already.</numerusform>
            <numerusform>%n are in the class already.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::PupilNameDialog</name>
    <message>
        <source>Corregir el nombre</source>
        <translation>Correct the name</translation>
    </message>
    <message>
        <source>Nombre:</source>
        <translation>Name:</translation>
    </message>
    <message>
        <source>Nombre</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Apellidos:</source>
        <translation>Surnames:</translation>
    </message>
    <message>
        <source>Apellidos</source>
        <translation>Surnames</translation>
    </message>
    <message>
        <source>En las pantallas:</source>
        <translation>On screens:</translation>
    </message>
    <message>
        <source>En las pantallas</source>
        <translation>On screens</translation>
    </message>
</context>
<context>
    <name>puntigato::PupilsTab</name>
    <message>
        <source>Alumnos</source>
        <translation>Pupils</translation>
    </message>
    <message>
        <source>Añadir alumnos…</source>
        <translation>Add pupils…</translation>
    </message>
    <message>
        <source>Corregir el nombre…</source>
        <translation>Correct the name…</translation>
    </message>
    <message>
        <source>Quitar de la lista…</source>
        <translation>Remove from the list…</translation>
    </message>
    <message>
        <source>Nombre de la clase…</source>
        <translation>Name of the class…</translation>
    </message>
    <message>
        <source>Borrar la clase…</source>
        <translation>Delete the class…</translation>
    </message>
    <message>
        <source>Nombre de la clase</source>
        <translation>Name of the class</translation>
    </message>
    <message>
        <source>Lo verán los alumnos, y saldrá en los diplomas.</source>
        <translation>The pupils will see it, and it goes on the diplomas.</translation>
    </message>
    <message numerus="yes">
        <source>%n alumno(s)</source>
        <translation>
            <numerusform>%n pupil</numerusform>
            <numerusform>%n pupils</numerusform>
        </translation>
    </message>
    <message>
        <source>Poner un PIN…</source>
        <translation>Set a PIN…</translation>
    </message>
    <message>
        <source>Cambiar el PIN…</source>
        <translation>Change the PIN…</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Borrar la clase</source>
        <translation>Delete the class</translation>
    </message>
    <message>
        <source>No se pudo borrar toda la clase.</source>
        <translation>Not all of the class could be deleted.</translation>
    </message>
    <message>
        <source>Papelera…</source>
        <translation>Bin…</translation>
    </message>
    <message>
        <source>¿Quitar a %1 de la lista? Estará 30 días en la papelera, con sus resultados. Después se borrará, aquí y en cada computadora que reciba la nueva lista.</source>
        <translation>Take %1 off the list? They will be in the bin for 30 days, with their results. After that they are erased, here and on every computer that gets the new list.</translation>
    </message>
    <message>
        <source>Copia de seguridad…</source>
        <translation>Backup…</translation>
    </message>
    <message>
        <source>¿Borrar la clase de esta computadora?</source>
        <translation>Erase the class from this computer?</translation>
    </message>
    <message>
        <source>Se borrarán la clave de «%1», la lista, las tareas, los resultados, los torneos, y las partidas y el progreso de sus alumnos. Solo una copia de seguridad recupera la clase.

Las copias de otras computadoras y de tu memoria USB se borran en cada una.</source>
        <translation>The key of “%1” will be erased, with the list, the tasks, the results, the tournaments, and its pupils&apos; games and progress. Only a backup brings the class back.

The copies on other computers and on your USB stick must be erased there.</translation>
    </message>
    <message>
        <source>Hacer antes una copia de seguridad…</source>
        <translation>Make a backup first…</translation>
    </message>
    <message>
        <source>Nuevo curso…</source>
        <translation>New school year…</translation>
    </message>
    <message>
        <source>¿Archivar «%1» y empezar un curso nuevo? No se borra nada: su lista, su informe y sus torneos siguen aquí y en tus copias de seguridad.</source>
        <translation>Archive “%1” and begin a new year? Nothing is deleted: its list, report and tournaments stay here and in your backups.</translation>
    </message>
    <message>
        <source>Archivar</source>
        <translation>Archive</translation>
    </message>
</context>
<context>
    <name>puntigato::ReportTab</name>
    <message>
        <source>Recoger resultados…</source>
        <translation>Collect results…</translation>
    </message>
    <message>
        <source>Guardar PDF…</source>
        <translation>Save PDF…</translation>
    </message>
    <message>
        <source>Guardar CSV…</source>
        <translation>Save CSV…</translation>
    </message>
    <message>
        <source>Alumnos y tareas</source>
        <translation>Pupils and tasks</translation>
    </message>
    <message>
        <source>Necesitan ayuda</source>
        <translation>Who needs help</translation>
    </message>
    <message>
        <source>La posición más fallada</source>
        <translation>The most missed position</translation>
    </message>
    <message>
        <source>Al proyector</source>
        <translation>To the projector</translation>
    </message>
    <message>
        <source>Elige la carpeta con los resultados</source>
        <translation>Choose the folder with the results</translation>
    </message>
    <message>
        <source>Guardar el informe</source>
        <translation>Save the report</translation>
    </message>
    <message>
        <source>Documento PDF</source>
        <translation>PDF document</translation>
    </message>
    <message>
        <source>Hoja de cálculo CSV</source>
        <translation>CSV spreadsheet</translation>
    </message>
    <message>
        <source>Nadie, por ahora.</source>
        <translation>Nobody, so far.</translation>
    </message>
    <message>
        <source>Informe %1</source>
        <translation>Report %1</translation>
    </message>
    <message>
        <source>Entregas…</source>
        <translation>Deliveries…</translation>
    </message>
    <message numerus="yes">
        <source>Hay %n entrega(s) en espera, que el informe aún no cuenta. Pulsa «Entregas…».</source>
        <translation>
            <numerusform>%n delivery is waiting, which the report does not count yet. Press “Deliveries…”.</numerusform>
            <numerusform>%n deliveries are waiting, which the report does not count yet. Press “Deliveries…”.</numerusform>
        </translation>
    </message>
    <message>
        <source>Ver su historial…</source>
        <translation>See their history…</translation>
    </message>
</context>
<context>
    <name>puntigato::ReportTable</name>
    <message>
        <source>Necesita ayuda con: %1</source>
        <translation>Needs help with: %1</translation>
    </message>
    <message>
        <source>Partidas</source>
        <translation>Games</translation>
    </message>
    <message numerus="yes">
        <source>%n listo(s)</source>
        <translation>
            <numerusform>%n done</numerusform>
            <numerusform>%n done</numerusform>
        </translation>
    </message>
    <message>
        <source>Capítulo</source>
        <translation>Chapter</translation>
    </message>
</context>
<context>
    <name>puntigato::ReviewPage</name>
    <message>
        <source>Repasando desde el final…</source>
        <translation>Working back from the end…</translation>
    </message>
    <message>
        <source>Repaso de la partida</source>
        <translation>Game review</translation>
    </message>
    <message>
        <source>Inténtalo de nuevo</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Comprobando…</source>
        <translation>Checking…</translation>
    </message>
    <message>
        <source>Juegas por %1. Busca una jugada mejor que la de la partida.</source>
        <translation>You are playing for %1. Find a better move than the one in the game.</translation>
    </message>
    <message>
        <source>Todavía no</source>
        <translation>Not yet</translation>
    </message>
    <message>
        <source>¡Bien!</source>
        <translation>Good!</translation>
    </message>
    <message>
        <source>Te toca otra vez.</source>
        <translation>Your move again.</translation>
    </message>
    <message>
        <source>¡Muy bien!</source>
        <translation>Well done!</translation>
    </message>
    <message>
        <source>Busca una jugada mejor que la de la partida.</source>
        <translation>Find a better move than the one in the game.</translation>
    </message>
    <message>
        <source>Aquí se decidió la partida</source>
        <translation>The game was decided here</translation>
    </message>
    <message>
        <source>Ver tu jugada</source>
        <translation>See your move</translation>
    </message>
    <message>
        <source>Muéstramelo</source>
        <translation>Show me</translation>
    </message>
    <message>
        <source>Aprender: %1</source>
        <translation>Learn: %1</translation>
    </message>
    <message>
        <source>Terminar</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>Siguiente</source>
        <translation>Next</translation>
    </message>
    <message>
        <source>Mejor así</source>
        <translation>This is better</translation>
    </message>
    <message>
        <source>Prueba así</source>
        <translation>Try this</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>jugada %1</source>
        <translation>move %1</translation>
    </message>
    <message>
        <source>¡Mejor que antes! Pero hay otra aún mejor</source>
        <translation>Better than before! But there is a better one still</translation>
    </message>
    <message>
        <source>Así también ganas, aunque por menos de lo que se podía.</source>
        <translation>That wins too, though by less than it could.</translation>
    </message>
    <message>
        <source>sin comprobar</source>
        <translation>not proved</translation>
    </message>
    <message>
        <source>Te llevaste %1.</source>
        <translation>You took %1.</translation>
    </message>
</context>
<context>
    <name>puntigato::ReviewPanel</name>
    <message>
        <source>Avance del repaso</source>
        <translation>Progress of the review</translation>
    </message>
    <message>
        <source>Inténtalo de nuevo</source>
        <translation>Try again</translation>
    </message>
    <message>
        <source>Jugar desde aquí</source>
        <translation>Play from here</translation>
    </message>
    <message>
        <source>Anterior</source>
        <translation>Previous</translation>
    </message>
    <message>
        <source>Ver el repaso avanzado</source>
        <translation>See the advanced review</translation>
    </message>
</context>
<context>
    <name>puntigato::ReviewStrip</name>
    <message>
        <source>Gráfica de la partida</source>
        <translation>Graph of the game</translation>
    </message>
    <message>
        <source>Pensar más</source>
        <translation>Think more</translation>
    </message>
    <message>
        <source>Evaluar la partida</source>
        <translation>Evaluate the game</translation>
    </message>
    <message>
        <source>Detener</source>
        <translation>Stop</translation>
    </message>
</context>
<context>
    <name>puntigato::RewardCard</name>
    <message>
        <source>¡Nadie puede hacerlo mejor!</source>
        <translation>Nobody can do better!</translation>
    </message>
    <message>
        <source>¡Tu primera victoria contra %1!</source>
        <translation>Your first win against %1!</translation>
    </message>
    <message>
        <source>¡Sin ninguna ayuda!</source>
        <translation>With no help at all!</translation>
    </message>
    <message>
        <source>Hazlo sin deshacer y tendrás 3</source>
        <translation>Do it without undoing to get all 3</translation>
    </message>
    <message>
        <source>Hazlo sin «Ver cadenas» y tendrás 3</source>
        <translation>Do it without “Show chains” to get all 3</translation>
    </message>
    <message>
        <source>Hazlo sin avisos y tendrás 3</source>
        <translation>Do it without warnings to get all 3</translation>
    </message>
    <message>
        <source>Hazlo sin pistas y tendrás 3</source>
        <translation>Do it without hints to get all 3</translation>
    </message>
    <message>
        <source>Hazlo sin ayuda y tendrás 3 estrellas</source>
        <translation>Do it without help to get 3 stars</translation>
    </message>
</context>
<context>
    <name>puntigato::RoomBar</name>
    <message>
        <source>Sí</source>
        <translation>Yes</translation>
    </message>
    <message>
        <source>Preguntar a la clase</source>
        <translation>Ask the class</translation>
    </message>
    <message>
        <source>No</source>
        <translation>No</translation>
    </message>
    <message>
        <source>Cancelar</source>
        <translation>Cancel</translation>
    </message>
    <message>
        <source>Ver la pregunta</source>
        <translation>See the question</translation>
    </message>
    <message>
        <source>Ver la sala</source>
        <translation>See the room</translation>
    </message>
    <message>
        <source>Volver a la partida</source>
        <translation>Back to the game</translation>
    </message>
    <message>
        <source>Cerrar la sala</source>
        <translation>Close the room</translation>
    </message>
    <message>
        <source>Salir de la sala</source>
        <translation>Leave the room</translation>
    </message>
    <message>
        <source>Ir a la partida</source>
        <translation>Go to the game</translation>
    </message>
</context>
<context>
    <name>puntigato::RoomCommands</name>
    <message>
        <source>No se pudo volver a abrir la sala.</source>
        <translation>The room could not be opened again.</translation>
    </message>
    <message>
        <source>No se pudo abrir la sala.</source>
        <translation>The room could not be opened.</translation>
    </message>
    <message>
        <source>Esta ventana ya está en otra sala. ¿Dejarla, y abrir la de esta clase?</source>
        <translation>This window is already in another room. Leave it, and open this class’s room?</translation>
    </message>
    <message>
        <source>Abrir la sala</source>
        <translation>Open the room</translation>
    </message>
    <message>
        <source>No se pudo enviar la posición.</source>
        <translation>The position could not be sent.</translation>
    </message>
    <message>
        <source>Cerrar la sala</source>
        <translation>Close the room</translation>
    </message>
    <message>
        <source>Salir</source>
        <translation>Leave</translation>
    </message>
    <message>
        <source>No se pudo elegir ese nombre.</source>
        <translation>That name could not be chosen.</translation>
    </message>
    <message>
        <source>«%1» ya está en otra computadora. Si es tu nombre, pide a tu docente que te pase a esta.</source>
        <translation>“%1” is already at another computer. If that is your name, ask your teacher to move you to this one.</translation>
    </message>
    <message>
        <source>No se pudo entrar en la sala.</source>
        <translation>The room could not be entered.</translation>
    </message>
    <message>
        <source>¿En qué sala está tu clase?</source>
        <translation>Which room is your class in?</translation>
    </message>
    <message>
        <source>Tu docente te dirá cuál es.</source>
        <translation>Your teacher will tell you which it is.</translation>
    </message>
    <message>
        <source>Código de la sala</source>
        <translation>The room’s code</translation>
    </message>
    <message>
        <source>Está en la pantalla de tu docente. Solo hace falta la primera vez.</source>
        <translation>It is on your teacher’s screen. You need it only the first time.</translation>
    </message>
    <message>
        <source>Tu clase sigue en la sala. Si sales de Puntigato, la sala se cerrará.</source>
        <translation>Your class is still in the room. If you quit Puntigato, the room will close.</translation>
    </message>
    <message>
        <source>Salir igualmente</source>
        <translation>Quit anyway</translation>
    </message>
</context>
<context>
    <name>puntigato::RoomPage</name>
    <message>
        <source>A la partida</source>
        <translation>To the game</translation>
    </message>
    <message>
        <source>En las otras computadoras, pulsen «Jugar en red», elijan esta sala y escriban el código:</source>
        <translation>On the other computers, press “Network play”, pick this room and type the code:</translation>
    </message>
    <message>
        <source>Quién está en la sala</source>
        <translation>Who is in the room</translation>
    </message>
    <message>
        <source>No dejar entrar a nadie más</source>
        <translation>Let nobody else in</translation>
    </message>
    <message>
        <source>Sacar de la sala…</source>
        <translation>Remove from the room…</translation>
    </message>
    <message>
        <source>Lugar libre: esperando a alguien…</source>
        <translation>Free seat: waiting for someone…</translation>
    </message>
    <message>
        <source>%1 (sin conexión)</source>
        <translation>%1 (not connected)</translation>
    </message>
    <message>
        <source>%1 (tú)</source>
        <translation>%1 (you)</translation>
    </message>
    <message>
        <source>%1 (máquina)</source>
        <translation>%1 (machine)</translation>
    </message>
    <message>
        <source>Jugar en red</source>
        <translation>Network play</translation>
    </message>
    <message>
        <source>%1. Código: %2</source>
        <translation>%1. Code: %2</translation>
    </message>
    <message>
        <source>Alguien que solo mira</source>
        <translation>Someone who is just watching</translation>
    </message>
    <message>
        <source>%1 (solo mira)</source>
        <translation>%1 (just watching)</translation>
    </message>
    <message>
        <source>Sala «%1»</source>
        <translation>Room “%1”</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>puntigato::RunMeter</name>
    <message>
        <source>%1 de %2 resueltos</source>
        <translation>%1 of %2 solved</translation>
    </message>
</context>
<context>
    <name>puntigato::SavedGames</name>
    <message>
        <source>Esa partida está abierta en otra ventana de Puntigato.</source>
        <translation>That game is open in another Puntigato window.</translation>
    </message>
    <message>
        <source>Es la partida de la sala en la que estás. Podrás borrarla cuando salgas.</source>
        <translation>That is the game of the room that you are in. You can delete it once you leave.</translation>
    </message>
    <message>
        <source>Una partida anterior no se pudo guardar. %1 Se guardará en cuanto sea posible.</source>
        <translation>An earlier game could not be saved. %1 It will be saved as soon as that is possible.</translation>
    </message>
    <message>
        <source>La partida no se está guardando. %1 Puedes seguir jugando: se guardará en cuanto sea posible.</source>
        <translation>The game is not being saved. %1 You can play on: it will be saved as soon as it can be.</translation>
    </message>
</context>
<context>
    <name>puntigato::ScoreCard</name>
    <message>
        <source>victorias</source>
        <translation>games won</translation>
    </message>
    <message>
        <source>Reloj: %1</source>
        <translation>Clock: %1</translation>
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
    <message>
        <source>Personas</source>
        <translation>People</translation>
    </message>
    <message>
        <source>Elegir de la lista</source>
        <translation>Pick from the list</translation>
    </message>
</context>
<context>
    <name>puntigato::ShareCommands</name>
    <message>
        <source>Copiado.</source>
        <translation>Copied.</translation>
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
        <source>Documento PDF</source>
        <translation>PDF document</translation>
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
        <translation>The current position</translation>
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
    <message>
        <source>Problemas: %1</source>
        <translation>Puzzles: %1</translation>
    </message>
    <message>
        <source>Las soluciones van aparte, en la última página.</source>
        <translation>The answers are on a separate page, the last one.</translation>
    </message>
    <message>
        <source>&amp;Ficha:</source>
        <translation>Wor&amp;ksheet:</translation>
    </message>
    <message>
        <source>1, la más fácil</source>
        <translation>1, the easiest</translation>
    </message>
</context>
<context>
    <name>puntigato::SoundButton</name>
    <message>
        <source>Quitar el sonido</source>
        <translation>Turn the sound off</translation>
    </message>
    <message>
        <source>Poner el sonido</source>
        <translation>Turn the sound on</translation>
    </message>
</context>
<context>
    <name>puntigato::StandingsBoard</name>
    <message numerus="yes">
        <source>Puesto %1: %2, %n punto(s). Desempates: %3 y %4.</source>
        <translation>
            <numerusform>Place %1: %2, %n point. Tie-breaks: %3 and %4.</numerusform>
            <numerusform>Place %1: %2, %n points. Tie-breaks: %3 and %4.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (se fue)</source>
        <translation>%1 (left)</translation>
    </message>
</context>
<context>
    <name>puntigato::StarCount</name>
    <message numerus="yes">
        <source>%n estrella(s)</source>
        <translation>
            <numerusform>%n star</numerusform>
            <numerusform>%n stars</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>puntigato::StartChoice</name>
    <message>
        <source>Cuadrados de &amp;ventaja:</source>
        <translation>&amp;Handicap in boxes:</translation>
    </message>
    <message>
        <source>para</source>
        <translation>for</translation>
    </message>
    <message>
        <source>Quién recibe la ventaja</source>
        <translation>Who gets the handicap boxes</translation>
    </message>
    <message>
        <source>ti</source>
        <translation>you</translation>
    </message>
    <message>
        <source>La ventaja va de 0 a %1 cuadrados.</source>
        <translation>A handicap has 0 to %1 boxes.</translation>
    </message>
    <message>
        <source>Ese inicio necesita un tablero más grande.</source>
        <translation>That start needs a larger board.</translation>
    </message>
    <message>
        <source>Tanta ventaja no cabe en este tablero.</source>
        <translation>So large a handicap does not fit this board.</translation>
    </message>
    <message>
        <source>Al e&amp;mpezar:</source>
        <translation>&amp;Start:</translation>
    </message>
</context>
<context>
    <name>puntigato::StepTile</name>
    <message>
        <source>Tu siguiente paso</source>
        <translation>Your next step</translation>
    </message>
</context>
<context>
    <name>puntigato::Store</name>
    <message>
        <source>Hay avances sin guardar. %1 Se guardarán en cuanto sea posible.</source>
        <translation>Some progress is not saved yet. %1 It will be saved as soon as that is possible.</translation>
    </message>
    <message>
        <source>Recuperé %1: su archivo estaba dañado, y usé la última copia buena.</source>
        <translation>I recovered %1: the file was damaged, so I used its last good copy.</translation>
    </message>
    <message>
        <source>Recuperé lo que pude al leer %1: su archivo estaba cortado, y no había otra copia.</source>
        <translation>I recovered what I could of %1: the file was cut short, and there was no other copy.</translation>
    </message>
    <message>
        <source>No pude recuperar %1, porque no había otra copia. %2</source>
        <translation>I could not recover %1, because there was no other copy. %2</translation>
    </message>
    <message>
        <source>El archivo dañado quedó en %1.</source>
        <translation>The damaged file is kept as %1.</translation>
    </message>
    <message>
        <source>Hace falta un Puntigato más nuevo para abrir %1. Su archivo sigue como estaba.</source>
        <translation>A newer Puntigato is needed to open %1. The file stays as it was.</translation>
    </message>
    <message>
        <source>No pude leer %1. %2 No lo he cambiado.</source>
        <translation>I could not read %1. %2 I have not changed it.</translation>
    </message>
</context>
<context>
    <name>puntigato::StudyPage</name>
    <message>
        <source>Tablero</source>
        <translation>Board</translation>
    </message>
    <message>
        <source>Escribe una jugada</source>
        <translation>Type a move</translation>
    </message>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
</context>
<context>
    <name>puntigato::TableGameDialog</name>
    <message>
        <source>Partida de torneo</source>
        <translation>Tournament game</translation>
    </message>
    <message>
        <source>Se juega sin pistas y sin deshacer. Al terminar, dile el resultado a tu docente.</source>
        <translation>It is played with no hints and no undo. When it ends, tell your teacher the result.</translation>
    </message>
    <message>
        <source>Juego:</source>
        <translation>Game:</translation>
    </message>
    <message>
        <source>Empieza:</source>
        <translation>Who starts:</translation>
    </message>
</context>
<context>
    <name>puntigato::TableRow</name>
    <message>
        <source>anotado</source>
        <translation>entered</translation>
    </message>
    <message>
        <source>Mesa %1: </source>
        <translation>Table %1: </translation>
    </message>
    <message>
        <source>%1 (no está)</source>
        <translation>%1 (away)</translation>
    </message>
    <message>
        <source>gana %1</source>
        <translation>%1 wins</translation>
    </message>
    <message>
        <source>empate</source>
        <translation>draw</translation>
    </message>
    <message>
        <source>jugar aquí</source>
        <translation>play here</translation>
    </message>
    <message>
        <source>Empate</source>
        <translation>Draw</translation>
    </message>
    <message>
        <source>Jugar aquí</source>
        <translation>Play here</translation>
    </message>
    <message>
        <source>Abrir su partida</source>
        <translation>Open their game</translation>
    </message>
    <message>
        <source>jugando en red</source>
        <translation>playing in the room</translation>
    </message>
    <message>
        <source>Jugando en red</source>
        <translation>Playing in the room</translation>
    </message>
</context>
<context>
    <name>puntigato::TaskDialog</name>
    <message>
        <source>Añadir tareas</source>
        <translation>Add tasks</translation>
    </message>
    <message>
        <source>Lecciones</source>
        <translation>Lessons</translation>
    </message>
    <message>
        <source>Problemas</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Rivales</source>
        <translation>Rivals</translation>
    </message>
    <message>
        <source>Mis ejercicios</source>
        <translation>My exercises</translation>
    </message>
    <message>
        <source>Para hacer uno: en «Analizar», pulsa «Editar posición», dibújala, y después pulsa «Ejercicio…».</source>
        <translation>To make one: in “Analyse”, press “Edit position”, draw it, and then press “Exercise…”.</translation>
    </message>
    <message numerus="yes">
        <source>Añadir %n tarea(s)</source>
        <translation>
            <numerusform>Add %n task</numerusform>
            <numerusform>Add %n tasks</numerusform>
        </translation>
    </message>
    <message>
        <source>Añadir</source>
        <translation>Add</translation>
    </message>
</context>
<context>
    <name>puntigato::TeacherGate</name>
    <message>
        <source>Esta parte es para docentes. Alguien pidió cambiar el PIN por haberlo olvidado: si lo escribes, esa petición se anula.</source>
        <translation>This part is for teachers. Someone has asked to replace the PIN as forgotten: typing it cancels that request.</translation>
    </message>
    <message>
        <source>Esta parte es para docentes.</source>
        <translation>This part is for teachers.</translation>
    </message>
    <message>
        <source>PIN de docente</source>
        <translation>Teacher&apos;s PIN</translation>
    </message>
    <message>
        <source>Olvidé el PIN…</source>
        <translation>I forgot the PIN…</translation>
    </message>
    <message>
        <source>El PIN lleva de 4 a 8 cifras.</source>
        <translation>The PIN has 4 to 8 digits.</translation>
    </message>
    <message>
        <source>Elige un PIN</source>
        <translation>Choose a PIN</translation>
    </message>
    <message>
        <source>No se pudo empezar la espera.</source>
        <translation>The wait could not be started.</translation>
    </message>
    <message>
        <source>Desde el %1, «Olvidé el PIN» te dejará elegir otro.</source>
        <translation>From %1, “I forgot the PIN” will let you choose another.</translation>
    </message>
    <message>
        <source>¿Olvidaste el PIN?</source>
        <translation>Forgot the PIN?</translation>
    </message>
    <message numerus="yes">
        <source>Con tu copia de seguridad puedes elegir otro ahora. Sin ella hay que esperar %n día(s), para que no lo haga un alumno. En los dos casos, no se pierde nada.</source>
        <translation>
            <numerusform>With your backup you can choose another now. Without it there is a wait of %n day, so that no pupil does it. Either way, nothing is lost.</numerusform>
            <numerusform>With your backup you can choose another now. Without it there is a wait of %n days, so that no pupil does it. Either way, nothing is lost.</numerusform>
        </translation>
    </message>
    <message>
        <source>Usar mi copia de seguridad…</source>
        <translation>Use my backup…</translation>
    </message>
    <message>
        <source>Ver cuándo acaba la espera</source>
        <translation>See when the wait ends</translation>
    </message>
    <message>
        <source>Empezar la espera</source>
        <translation>Start the wait</translation>
    </message>
    <message>
        <source>Abrir la copia de seguridad</source>
        <translation>Open the backup</translation>
    </message>
    <message>
        <source>Copias de seguridad de Puntigato</source>
        <translation>Puntigato backups</translation>
    </message>
    <message>
        <source>Ese archivo no sirve para cambiar el PIN.</source>
        <translation>That file cannot replace the PIN.</translation>
    </message>
    <message>
        <source>De 4 a 8 cifras. El anterior dejará de servir.</source>
        <translation>4 to 8 digits. The old one will stop working.</translation>
    </message>
    <message>
        <source>Antes de que se siente aquí un alumno, elige un PIN de 4 a 8 cifras. El PIN protege tus páginas en todas tus clases, y no sale de esta computadora.</source>
        <translation>Before a pupil sits here, choose a PIN of 4 to 8 digits. The PIN guards your pages in all your classes, and never leaves this computer.</translation>
    </message>
    <message>
        <source>De 4 a 8 cifras. El PIN protege tus páginas en todas tus clases, y no sale de esta computadora. Déjalo vacío para quitarlo.</source>
        <translation>4 to 8 digits. The PIN guards your pages in all your classes, and never leaves this computer. Leave it empty to remove it.</translation>
    </message>
    <message>
        <source>No tiene la clave de todas las clases de esta computadora.</source>
        <translation>It lacks the key of some class on this computer.</translation>
    </message>
</context>
<context>
    <name>puntigato::TeacherPage</name>
    <message>
        <source>Clase</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>Nueva clase</source>
        <translation>New class</translation>
    </message>
    <message>
        <source>Vista de los alumnos</source>
        <translation>Pupils&apos; view</translation>
    </message>
    <message>
        <source>Alumnos</source>
        <translation>Pupils</translation>
    </message>
    <message>
        <source>Informe</source>
        <translation>Report</translation>
    </message>
    <message>
        <source>Torneos</source>
        <translation>Tournaments</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>No se pudo abrir el torneo.</source>
        <translation>The tournament could not be opened.</translation>
    </message>
    <message>
        <source>La versión anterior copiaba tu PIN a las computadoras de los alumnos. Elige otro.</source>
        <translation>The earlier version copied your PIN to the pupils&apos; computers. Choose another.</translation>
    </message>
    <message>
        <source>Si esta computadora falla, solo una copia de seguridad reciente recupera tus clases.</source>
        <translation>If this computer fails, only a recent backup brings your classes back.</translation>
    </message>
    <message>
        <source>Elegir otro PIN…</source>
        <translation>Choose another PIN…</translation>
    </message>
    <message>
        <source>Hacer la copia…</source>
        <translation>Make the backup…</translation>
    </message>
    <message>
        <source>Hoy</source>
        <translation>Today</translation>
    </message>
</context>
<context>
    <name>puntigato::Text</name>
    <message>
        <source>Sobra «%1»: indica un solo archivo, o un juego con --play.</source>
        <translation>“%1” is one too many: give a single file, or a game with --play.</translation>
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
  --lang %1idioma
  --seed N            repite los mismos dados y jugadas al azar
  --board ANCHOxALTO  tablero de Puntito, de 2 a 20 puntos por lado (9x9)
  --player NOMBRE:COLOR[:NIVEL]
                      una vez por jugador; con un nivel, juega la máquina
  --help              esta ayuda
  --version           la versión

Niveles:
</source>
        <translation>Options:
  --lang %1language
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
        <source>sí</source>
        <translation>yes</translation>
    </message>
    <message>
        <source>no</source>
        <translation>no</translation>
    </message>
    <message>
        <source>Las últimas jugadas no se pudieron guardar.</source>
        <translation>The last moves could not be saved.</translation>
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
        <source>El tablero «%1» no sirve: escribe ANCHOxALTO, de %2 a %3 puntos por lado, como %4.</source>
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
        <translation>The mark cannot be “%1”; it must be %2.</translation>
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
        <source>Falta la jugada: no escribiste nada.</source>
        <translation>The move is missing: you typed nothing.</translation>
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
        <source>Cada uno tiene %1.</source>
        <translation>They have %1 each.</translation>
    </message>
    <message>
        <source>Te toca, %1</source>
        <translation>Your turn, %1</translation>
    </message>
    <message>
        <source>No hay cuadrados por cerrar.</source>
        <translation>There are no boxes to close.</translation>
    </message>
    <message>
        <source>Cuadrados por cerrar: %1.</source>
        <translation>Boxes you can close: %1.</translation>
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
        <translation>Tic-tac-toe with dice</translation>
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
        <source>Por turno, cada jugador une dos puntos vecinos con una línea horizontal o vertical.</source>
        <translation>The players take turns to join two neighbouring dots with a horizontal or vertical line.</translation>
    </message>
    <message>
        <source>Quien traza el cuarto lado de un cuadrado se queda con él y juega otra vez.</source>
        <translation>Whoever draws the fourth side of a box wins it, and plays again.</translation>
    </message>
    <message>
        <source>Cuando ya no se pueden trazar más líneas, gana quien tiene más cuadrados.</source>
        <translation>When no lines are left, the player with the most boxes wins.</translation>
    </message>
    <message>
        <source>Un consejo: si trazas el tercer lado de un cuadrado, se lo regalas al siguiente jugador.</source>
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
    <message>
        <source>No cierres estos %1 cuadrados: déjaselos a tu rival.</source>
        <translation>Do not close these %1 boxes: leave them to your opponent.</translation>
    </message>
    <message>
        <source>Hay una cadena de %1: toma %2 y deja %3.</source>
        <translation>There is a chain of %1: take %2 and leave %3.</translation>
    </message>
    <message>
        <source>Puedes cerrar %1 cuadrados: toma %2 y deja %3.</source>
        <translation>You can close %1 boxes: take %2 and leave %3.</translation>
    </message>
    <message>
        <source>Puedes hacer tres en raya ahora mismo.</source>
        <translation>You can make three in a row right now.</translation>
    </message>
    <message>
        <source>Tu rival está a punto de hacer tres en raya: bloquéalo. Aun así, puede ganarte.</source>
        <translation>Your opponent is about to make three in a row: block it. Even so, they can beat you.</translation>
    </message>
    <message>
        <source>Tu rival está a punto de hacer tres en raya: bloquéalo.</source>
        <translation>Your opponent is about to make three in a row: block it.</translation>
    </message>
    <message>
        <source>Haz una doble amenaza: prepara tres en raya en dos sitios a la vez. Tu rival solo podrá bloquear uno.</source>
        <translation>Make a fork: threaten three in a row in two places at once. Your opponent can block only one.</translation>
    </message>
    <message>
        <source>Tu rival podría hacer una doble amenaza. Impídelo: córtale el paso o amenaza tú primero.</source>
        <translation>Your opponent could make a fork: two threats at once. Get in their way, or make a threat first.</translation>
    </message>
    <message>
        <source>Puedes ganar: prepara ahora una doble amenaza para después.</source>
        <translation>You can win: set up a fork now, to play later.</translation>
    </message>
    <message>
        <source>Tu rival puede ganar si no se equivoca. Pónselo difícil.</source>
        <translation>Your opponent can win if they make no mistake. Make it hard for them.</translation>
    </message>
    <message>
        <source>Hay un cuadrado con tres lados: ciérralo y es tuyo.</source>
        <translation>There is a box with three sides: close it and it is yours.</translation>
    </message>
    <message>
        <source>Puedes cerrar %1 cuadrados en este turno: llévatelos.</source>
        <translation>You can close %1 boxes this turn: take them.</translation>
    </message>
    <message>
        <source>Traza una línea segura: una que no sea el tercer lado de ningún cuadrado.</source>
        <translation>Draw a safe line: one that is not the third side of any box.</translation>
    </message>
    <message>
        <source>No quedan líneas seguras. Regala lo menos posible: %1.</source>
        <translation>There are no safe lines left. Give away as little as you can: %1.</translation>
    </message>
    <message>
        <source>No quedan líneas seguras. Abre una pareja por el medio: así tu rival no puede devolvértela.</source>
        <translation>There are no safe lines left. Open a pair in the middle, so that your opponent cannot hand it back.</translation>
    </message>
    <message>
        <source>Sin cadenas largas ni anillos, la cuenta no favorece a nadie.</source>
        <translation>With no long chains or loops, the count favours nobody.</translation>
    </message>
    <message>
        <source>Hacer tres en raya</source>
        <translation>Making three in a row</translation>
    </message>
    <message>
        <source>Bloquear</source>
        <translation>Blocking</translation>
    </message>
    <message>
        <source>Hacer una doble amenaza</source>
        <translation>Making a fork</translation>
    </message>
    <message>
        <source>Impedir una doble amenaza</source>
        <translation>Stopping a fork</translation>
    </message>
    <message>
        <source>Preparar una doble amenaza</source>
        <translation>Setting up a fork</translation>
    </message>
    <message>
        <source>Asegurar el empate</source>
        <translation>Holding the draw</translation>
    </message>
    <message>
        <source>Resistir</source>
        <translation>Holding on</translation>
    </message>
    <message>
        <source>Cerrar un cuadrado</source>
        <translation>Closing a box</translation>
    </message>
    <message>
        <source>Llevárselo todo</source>
        <translation>Taking everything</translation>
    </message>
    <message>
        <source>Dejar dos</source>
        <translation>Leaving two</translation>
    </message>
    <message>
        <source>Dejar cuatro</source>
        <translation>Leaving four</translation>
    </message>
    <message>
        <source>Trazar una línea segura</source>
        <translation>Drawing a safe line</translation>
    </message>
    <message>
        <source>Contar las cadenas largas</source>
        <translation>Counting long chains</translation>
    </message>
    <message>
        <source>Regalar lo menos posible</source>
        <translation>Giving away the least</translation>
    </message>
    <message>
        <source>Abrir una pareja por el medio</source>
        <translation>Opening a pair in the middle</translation>
    </message>
    <message>
        <source>Abrir primero el anillo</source>
        <translation>Opening the loop first</translation>
    </message>
    <message>
        <source>Hacer un sacrificio</source>
        <translation>Making a sacrifice</translation>
    </message>
    <message>
        <source>Regalar cuadrados</source>
        <translation>Giving boxes away</translation>
    </message>
    <message>
        <source>Traza la línea %1.</source>
        <translation>Draw the line %1.</translation>
    </message>
    <message>
        <source>Juega en la %1.</source>
        <translation>Play on %1.</translation>
    </message>
    <message>
        <source>Hay %1.</source>
        <translation>The board has %1.</translation>
    </message>
    <message numerus="yes">
        <source>%n cadena(s) larga(s)</source>
        <translation>
            <numerusform>%n long chain</numerusform>
            <numerusform>%n long chains</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n anillo(s)</source>
        <translation>
            <numerusform>%n loop</numerusform>
            <numerusform>%n loops</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n línea(s) segura(s)</source>
        <translation>
            <numerusform>%n safe line</numerusform>
            <numerusform>%n safe lines</numerusform>
        </translation>
    </message>
    <message>
        <source>La cuenta de cadenas largas solo sirve con dos jugadores.</source>
        <translation>Counting long chains only works with two players.</translation>
    </message>
    <message>
        <source>No había nada mejor</source>
        <translation>There was nothing better</translation>
    </message>
    <message>
        <source>Buena jugada</source>
        <translation>Good move</translation>
    </message>
    <message>
        <source>Error pequeño</source>
        <translation>Small mistake</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Mistake</translation>
    </message>
    <message>
        <source>Sin comprobar</source>
        <translation>Not proved</translation>
    </message>
    <message>
        <source>un empate</source>
        <translation>a draw</translation>
    </message>
    <message>
        <source>una victoria</source>
        <translation>a win</translation>
    </message>
    <message>
        <source>una derrota</source>
        <translation>a loss</translation>
    </message>
    <message>
        <source>una victoria por %1 a %2</source>
        <translation>a win (%1–%2)</translation>
    </message>
    <message>
        <source>una derrota por %1 a %2</source>
        <translation>a loss (%1–%2)</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, te espera %1.</source>
        <translation>If nobody slips, you can expect %1.</translation>
    </message>
    <message>
        <source>Esta jugada no bloquea al rival, que ya puede hacer tres en raya.</source>
        <translation>This move does not block the opponent, who can now make three in a row.</translation>
    </message>
    <message>
        <source>Esta jugada deja escapar una doble amenaza que daba la victoria.</source>
        <translation>This move lets a winning fork slip away.</translation>
    </message>
    <message>
        <source>Esta jugada deja que el rival llegue a una doble amenaza.</source>
        <translation>This move lets the opponent get a fork.</translation>
    </message>
    <message>
        <source>Esta línea deja sin cerrar %1.</source>
        <translation>This line passes up %1.</translation>
    </message>
    <message>
        <source>Si nadie más se equivoca, %1 se convierte en %2.</source>
        <translation>If nobody slips again, %1 turns into %2.</translation>
    </message>
    <message>
        <source>Quizá sea un error, pero no pude comprobarlo.</source>
        <translation>It may be a mistake, but I could not prove it.</translation>
    </message>
    <message>
        <source>Mejor jugada: %1.</source>
        <translation>Best move: %1.</translation>
    </message>
    <message>
        <source>Otra opción: %1.</source>
        <translation>Another choice: %1.</translation>
    </message>
    <message>
        <source>Jugada %1, %2: %3</source>
        <translation>Move %1, %2: %3</translation>
    </message>
    <message>
        <source>Todavía no hay jugadas que repasar.</source>
        <translation>There are no moves to review yet.</translation>
    </message>
    <message>
        <source>Con tres o más jugadores no se puede calcular quién iba a ganar. Solo señalo los regalos que se podían evitar.</source>
        <translation>With three or more players nobody can work out who stood to win. I only point out gifts that could have been avoided.</translation>
    </message>
    <message>
        <source>La partida se decidió en la jugada %1.</source>
        <translation>The game was decided at move %1.</translation>
    </message>
    <message>
        <source>El último error fue la jugada %1.</source>
        <translation>The last mistake was move %1.</translation>
    </message>
    <message>
        <source>Nadie cometió un error que cambiara el resultado.</source>
        <translation>Nobody made a mistake that changed the result.</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, hay empate.</source>
        <translation>If nobody slips, it is a draw.</translation>
    </message>
    <message>
        <source>La partida parece igualada.</source>
        <translation>The game looks even.</translation>
    </message>
    <message numerus="yes">
        <source>quedan %n turno(s)</source>
        <translation>
            <numerusform>%n turn to go</numerusform>
            <numerusform>%n turns to go</numerusform>
        </translation>
    </message>
    <message>
        <source>Fácil: %1</source>
        <translation>Easy: %1</translation>
    </message>
    <message>
        <source>Medio: %1</source>
        <translation>Medium: %1</translation>
    </message>
    <message>
        <source>Difícil: %1</source>
        <translation>Hard: %1</translation>
    </message>
    <message>
        <source>Tú</source>
        <translation>You</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Opponent</translation>
    </message>
    <message>
        <source>No es un archivo de progreso de Puntigato.</source>
        <translation>It is not a Puntigato progress file.</translation>
    </message>
    <message>
        <source>También vale empezar por %1.</source>
        <translation>Starting with %1 works too.</translation>
    </message>
    <message>
        <source>Te toca. Traza las líneas de tu mejor turno. Tus cuadrados son los que llevan la %1.</source>
        <translation>Your turn. Draw the lines of your best turn. Your boxes are the ones marked %1.</translation>
    </message>
    <message>
        <source>Te toca, y juegas con la %1. Marca la mejor casilla.</source>
        <translation>Your turn, and you are %1. Mark the best square.</translation>
    </message>
    <message>
        <source>Soluciones</source>
        <translation>Answers</translation>
    </message>
    <message>
        <source>tres en raya</source>
        <translation>three in a row</translation>
    </message>
    <message>
        <source>el la los las</source>
        <extracomment>The articles that a team&apos;s name may begin with, separated by spaces.</extracomment>
        <translation>the</translation>
    </message>
    <message>
        <source>La partida terminada está en &quot;%1&quot;.</source>
        <translation>The finished game is in &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>El motor no usa --board ni --player: se configura con setoption.</source>
        <translation>The engine does not use --board or --player: it is set up with setoption.</translation>
    </message>
    <message>
        <source>El archivo %1 es de solo lectura.</source>
        <translation>The file %1 is read-only.</translation>
    </message>
    <message>
        <source>Para continuarla: puntigato-cli resume %1</source>
        <translation>To go on with it: puntigato-cli resume %1</translation>
    </message>
    <message>
        <source>Dejé una copia en la carpeta temporal: %1</source>
        <translation>I left a copy in the temporary folder: %1</translation>
    </message>
    <message>
        <source>%1. Trazan %2.</source>
        <translation>%1. They draw %2.</translation>
    </message>
    <message>
        <source>El control es de %1, con dos opciones: llevárselo todo o dejar los últimos cuadrados.</source>
        <translation>Control is with %1, who can take everything or leave the last boxes.</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, la victoria es de %1.</source>
        <translation>If nobody slips, %1 will win.</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, la victoria es de %1, por %2.</source>
        <translation>If nobody slips, %1 will win by %2.</translation>
    </message>
    <message>
        <source>^l[oa]s | [ye&amp;] </source>
        <extracomment>A regular expression for the names that stand for several people, such as &quot;Los Tigres&quot;.</extracomment>
        <translation>^the .*s$| (and|&amp;) </translation>
    </message>
    <message>
        <source>Su nombre tiene letras que no están en UTF-8: cámbiale el nombre.</source>
        <translation>Its name has letters that are not in UTF-8: rename it.</translation>
    </message>
    <message>
        <source>No es un archivo, sino una tubería o un dispositivo que no envía nada.</source>
        <translation>It is not a file, but a pipe or a device that sends nothing.</translation>
    </message>
    <message>
        <source>El disco de la carpeta %1 falló al escribir.</source>
        <translation>The disk that holds the folder %1 failed while writing.</translation>
    </message>
    <message>
        <source>Otro programa, como un antivirus o un visor, tiene abierto el archivo %1.</source>
        <translation>Another program, such as an antivirus or a viewer, has the file %1 open.</translation>
    </message>
    <message>
        <source>¡Ganaron %1!</source>
        <translation>%1 won!</translation>
    </message>
    <message>
        <source>¡Felicidades, %1! Ganaron con %2.</source>
        <translation>Congratulations, %1! You won with %2.</translation>
    </message>
    <message>
        <source>¡Cuadrado!</source>
        <translation>A box!</translation>
    </message>
    <message>
        <source>¡Dos cuadrados!</source>
        <translation>Two boxes!</translation>
    </message>
    <message>
        <source>%1 juegan otra vez.</source>
        <translation>%1 play again.</translation>
    </message>
    <message>
        <source>%1 juega otra vez.</source>
        <translation>%1 plays again.</translation>
    </message>
    <message>
        <source>cero uno dos tres cuatro cinco seis siete ocho nueve diez once doce trece catorce quince dieciséis diecisiete dieciocho diecinueve veinte</source>
        <extracomment>The numbers from 0 to 20, separated by spaces.</extracomment>
        <translation>zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty</translation>
    </message>
    <message>
        <source>El primer turno es de %1.</source>
        <translation>First to play: %1.</translation>
    </message>
    <message>
        <source>Jugada de %1: %2.</source>
        <translation>%1 played %2.</translation>
    </message>
    <message>
        <source>Ya hay un archivo «%1». ¿Quieres reemplazarlo?</source>
        <translation>There is already a file “%1”. Do you want to replace it?</translation>
    </message>
    <message>
        <source>Reemplazar</source>
        <translation>Replace</translation>
    </message>
    <message>
        <source>Elegir otro nombre</source>
        <translation>Choose another name</translation>
    </message>
    <message>
        <source>Todos los archivos</source>
        <translation>All files</translation>
    </message>
    <message>
        <source>Turno de %1</source>
        <comment>plural</comment>
        <translation>Over to %1</translation>
    </message>
    <message>
        <source>derecha</source>
        <translation>right</translation>
    </message>
    <message>
        <source>abajo</source>
        <translation>down</translation>
    </message>
    <message>
        <source>Con %1. ¿Otra partida?</source>
        <translation>With %1. Another game?</translation>
    </message>
    <message>
        <source>El campo «%1» debe ir de %2 a %3.</source>
        <translation>The field “%1” must be from %2 to %3.</translation>
    </message>
    <message>
        <source>Las variantes pasan de %1 jugadas.</source>
        <translation>The variations have more than %1 moves.</translation>
    </message>
    <message>
        <source>variante %1</source>
        <translation>variation %1</translation>
    </message>
    <message>
        <source>Aquí nadie puede rendirse: los demás se quedarían sin partida.</source>
        <translation>Nobody can resign here: the others would be left without a game.</translation>
    </message>
    <message>
        <source>La posición debe empezar por el tamaño del tablero, %1x%2.</source>
        <translation>The position must begin with the size of the board, %1x%2.</translation>
    </message>
    <message>
        <source>La posición debe terminar con el número de quien juega, del 1 al %1.</source>
        <translation>The position must end with the number of the player to move, from 1 to %1.</translation>
    </message>
    <message>
        <source>El cuadrado %1,%2 figura como cerrado, pero le falta algún lado.</source>
        <translation>The box %1,%2 is given as closed, but it lacks a side.</translation>
    </message>
    <message>
        <source>El cuadrado %1,%2 tiene sus cuatro lados: ponle el número de su dueño, o 0 si no es de nadie.</source>
        <translation>The box %1,%2 has all four sides: give it its owner&apos;s number, or 0 if it is nobody&apos;s.</translation>
    </message>
    <message>
        <source>Jugando por turnos no se llega a esas marcas con ese jugador en turno.</source>
        <translation>Taking turns cannot lead to those marks with that player to move.</translation>
    </message>
    <message>
        <source>%1 se rindieron.</source>
        <translation>%1 resigned.</translation>
    </message>
    <message>
        <source>%1 se rindió.</source>
        <translation>%1 resigned.</translation>
    </message>
    <message>
        <source>La partida no estaba perdida.</source>
        <translation>The game was not lost.</translation>
    </message>
    <message>
        <source>las líneas horizontales</source>
        <translation>the horizontal lines</translation>
    </message>
    <message>
        <source>las líneas verticales</source>
        <translation>the vertical lines</translation>
    </message>
    <message>
        <source>los cuadrados</source>
        <translation>the boxes</translation>
    </message>
    <message>
        <source>las casillas</source>
        <translation>the squares</translation>
    </message>
    <message>
        <source>La posición debe tener %1 partes, con espacios solo entre ellas, como en %2.</source>
        <translation>The position must have %1 parts, with spaces only between them, as in %2.</translation>
    </message>
    <message>
        <source>La parte de %1 debe medir %2 de ancho y %3 de alto, con «/» entre las filas.</source>
        <translation>The part with %1 must be %2 wide and %3 high, with “/” between its rows.</translation>
    </message>
    <message>
        <source>En la parte de %1, el signo %2 de la fila %3 debe ser un punto o una cifra del %4 al %5.</source>
        <translation>In the part with %1, sign %2 of row %3 must be a dot or a digit from %4 to %5.</translation>
    </message>
    <message>
        <source>Nadie hizo tres en raya.</source>
        <translation>Nobody made three in a row.</translation>
    </message>
    <message>
        <source>empate</source>
        <translation>draw</translation>
    </message>
    <message>
        <source>Espera un momento: no es tu turno.</source>
        <translation>Wait a moment: it is not your turn.</translation>
    </message>
    <message>
        <source>El control es tuyo: puedes llevártelo todo o dejar los últimos cuadrados.</source>
        <translation>You have control: you can take everything or leave the last boxes.</translation>
    </message>
    <message>
        <source>El control es de tu rival: puede llevárselo todo o dejar los últimos cuadrados.</source>
        <translation>Your opponent has control, and can take everything or leave the last boxes.</translation>
    </message>
    <message>
        <source>Quizá un error</source>
        <translation>Maybe a mistake</translation>
    </message>
    <message>
        <source>Todavía puedes empatar.</source>
        <translation>You can still draw.</translation>
    </message>
    <message>
        <source>¡Puedes ganar!</source>
        <translation>You can win!</translation>
    </message>
    <message>
        <source>Busca la mejor jugada.</source>
        <translation>Find the best move.</translation>
    </message>
    <message>
        <source>La lista «%1» solo puede llevar textos entre comillas.</source>
        <translation>The list “%1” can hold only texts in quotes.</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, ganas por %1.</source>
        <translation>If nobody slips, you win by %1.</translation>
    </message>
    <message>
        <source>Cerraste %1 en un solo turno.</source>
        <translation>You closed %1 in one turn.</translation>
    </message>
    <message>
        <source>Cerraste %1.</source>
        <translation>You closed %1.</translation>
    </message>
    <message>
        <source>No se te escapó ningún cuadrado.</source>
        <translation>You did not miss a single box.</translation>
    </message>
    <message numerus="yes">
        <source>Encontraste %n línea(s) segura(s).</source>
        <translation>
            <numerusform>You found %n safe line.</numerusform>
            <numerusform>You found %n safe lines.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Bloqueaste %n vez/veces a tu rival.</source>
        <translation>
            <numerusform>You blocked your opponent %n time.</numerusform>
            <numerusform>You blocked your opponent %n times.</numerusform>
        </translation>
    </message>
    <message>
        <source>Estuviste a una casilla de hacer tres en raya.</source>
        <translation>You were one square from three in a row.</translation>
    </message>
    <message>
        <source>Si nadie se equivoca, ganas tú.</source>
        <translation>If nobody slips, you win.</translation>
    </message>
    <message>
        <source>%1 de %2 estrellas</source>
        <translation>%1 of %2 stars</translation>
    </message>
    <message>
        <source>¡Miau! Te llevaste %1 en un solo turno.</source>
        <translation>Miaow! You took %1 in one turn.</translation>
    </message>
    <message>
        <source>¡Uy! Podía cerrar un cuadrado y no lo hice.</source>
        <translation>Oops! I could have closed a box, and I did not.</translation>
    </message>
    <message>
        <source>¡Miau! Me ganaste. ¡Bien jugado!</source>
        <translation>Miaow! You beat me. Well played!</translation>
    </message>
    <message>
        <source>¡Empatamos! ¿Jugamos otra?</source>
        <translation>A draw! Shall we play again?</translation>
    </message>
    <message>
        <source>¡Gracias por jugar conmigo! ¿Jugamos otra?</source>
        <translation>Thanks for playing with me! Shall we play again?</translation>
    </message>
    <message>
        <source>Jugaste hasta el final.</source>
        <translation>You played to the end.</translation>
    </message>
    <message>
        <source>Ya hay alguien que se llama «%1». Añade un apellido para distinguirlos.</source>
        <translation>Someone is already called “%1”. Add a surname to tell them apart.</translation>
    </message>
    <message>
        <source>Cada «id» debe ser único, y llevar solo minúsculas, cifras y guiones.</source>
        <translation>Each “id” must be unique, and have only small letters, digits and hyphens.</translation>
    </message>
    <message>
        <source>No es una lista de personas de Puntigato.</source>
        <translation>It is not a Puntigato list of people.</translation>
    </message>
    <message>
        <source>En la lista caben %1 personas.</source>
        <translation>The list has room for %1 people.</translation>
    </message>
    <message>
        <source>Persona %1: %2</source>
        <translation>Person %1: %2</translation>
    </message>
    <message>
        <source>para ti</source>
        <translation>for you</translation>
    </message>
    <message>
        <source>para %1</source>
        <translation>for %1</translation>
    </message>
    <message>
        <source>Te toca</source>
        <translation>Your turn</translation>
    </message>
    <message>
        <source>¡Ganaste!</source>
        <translation>You won!</translation>
    </message>
    <message>
        <source>Te rendiste.</source>
        <translation>You resigned.</translation>
    </message>
    <message>
        <source>¡Felicidades! Ganaste con %1.</source>
        <translation>Congratulations! You won with %1.</translation>
    </message>
    <message>
        <source>Juegas otra vez.</source>
        <translation>You go again.</translation>
    </message>
    <message>
        <source>Juego en cualquier casilla, aunque pueda ganar.</source>
        <translation>I play any square, even when I could win.</translation>
    </message>
    <message>
        <source>Si puedo ganar, gano. Pero no sé bloquear.</source>
        <translation>If I can win, I do. But I don&apos;t know how to block.</translation>
    </message>
    <message>
        <source>Sé bloquear, pero no veo venir una doble amenaza.</source>
        <translation>I know how to block, but I never see a fork coming.</translation>
    </message>
    <message>
        <source>Nunca pierdo. ¿Puedes empatar conmigo?</source>
        <translation>I never lose. Can you draw with me?</translation>
    </message>
    <message>
        <source>nivel %1</source>
        <translation>level %1</translation>
    </message>
    <message>
        <source>tú</source>
        <translation>you</translation>
    </message>
    <message>
        <source>Ese color ya es el tuyo.</source>
        <translation>That colour is already yours.</translation>
    </message>
    <message>
        <source>Ojo: ese color se parece mucho al tuyo.</source>
        <translation>Careful: that colour looks a lot like yours.</translation>
    </message>
    <message>
        <source>Dados: %1 %2 y %3 %4.</source>
        <translation>Dice: %1 %2 and %3 %4.</translation>
    </message>
    <message>
        <source>Empiezas tú.</source>
        <translation>You start.</translation>
    </message>
    <message>
        <source>¡Buen intento!</source>
        <translation>Good try!</translation>
    </message>
    <message>
        <source>Tu jugada: %1.</source>
        <translation>Your move: %1.</translation>
    </message>
    <message>
        <source>Uso líneas seguras. Si se acaban, abro cualquier cadena.</source>
        <translation>I use safe lines. When they run out, I open any chain.</translation>
    </message>
    <message>
        <source>Regalo lo menos posible, pero no sé dejar dos.</source>
        <translation>I give as little as I can, but I never leave two.</translation>
    </message>
    <message>
        <source>Sé dejar dos en una cadena, pero no cuatro en un anillo.</source>
        <translation>I can leave two of a chain, but not four of a loop.</translation>
    </message>
    <message>
        <source>Cuento las cadenas tarde: con ocho líneas seguras o menos.</source>
        <translation>I count chains late: with eight safe lines or fewer.</translation>
    </message>
    <message>
        <source>Cuento las cadenas, pero no al principio de la partida.</source>
        <translation>I count chains, but not at the start of the game.</translation>
    </message>
    <message>
        <source>Cuento las cadenas desde el principio, pero pienso poco.</source>
        <translation>I count chains from the start, but I do not think for long.</translation>
    </message>
    <message>
        <source>Pienso tres veces más que Sombra.</source>
        <translation>I think three times as long as Sombra.</translation>
    </message>
    <message>
        <source>Pienso más que nadie, y calculo el final entero.</source>
        <translation>I think the longest, and work out the whole ending.</translation>
    </message>
    <message>
        <source>Todavía no hay peligro. Busca una casilla con la que no puedas perder.</source>
        <translation>There is no danger yet. Find a square that cannot lose.</translation>
    </message>
    <message>
        <source>Había una casilla para hacer tres en raya, y no era esta.</source>
        <translation>There was a square that made three in a row, and it was not this one.</translation>
    </message>
    <message>
        <source>No pude calcular el final, así que puedo equivocarme.</source>
        <translation>I could not work out the ending, so I may be wrong.</translation>
    </message>
    <message>
        <source>Llévate todo lo que puedas.</source>
        <translation>Take all that you can.</translation>
    </message>
    <message>
        <source>¡Buen bloqueo! Casi hago tres en raya.</source>
        <translation>Good block! I nearly had three in a row.</translation>
    </message>
    <message>
        <source>El campo «%1» debe ser una fecha, como 2026-03-02T09:30:00-05:00.</source>
        <translation>The field “%1” must be a date, such as 2026-03-02T09:30:00-05:00.</translation>
    </message>
    <message>
        <source>Pongo líneas sin pensar, y se me escapan muchos cuadrados.</source>
        <translation>I put lines anywhere, and I miss lots of boxes.</translation>
    </message>
    <message>
        <source>Si una fila de cuadrados dobla la esquina, ¡me pierdo!</source>
        <translation>When a row of boxes turns a corner, I get lost!</translation>
    </message>
    <message>
        <source>Regalo sin querer los cuadrados con dos líneas frente a frente.</source>
        <translation>I give away boxes with two lines facing, by mistake.</translation>
    </message>
    <message>
        <source>Miro el borde, y se me escapan cuadrados del centro.</source>
        <translation>I watch the edge, so I miss boxes in the middle.</translation>
    </message>
    <message>
        <source>Solo pienso al final, y me confundo con los anillos del borde.</source>
        <translation>I only think near the end, and loops on the edge muddle me.</translation>
    </message>
    <message>
        <source>¡Ganaste, %1!</source>
        <translation>You won, %1!</translation>
    </message>
    <message>
        <source>Un final: %1</source>
        <translation>One ending: %1</translation>
    </message>
    <message>
        <source>El otro: %1</source>
        <translation>The other: %1</translation>
    </message>
    <message>
        <source>la mejor</source>
        <translation>the best</translation>
    </message>
    <message>
        <source>Para aprender: %1 (Lección «%2».)</source>
        <translation>To learn: %1 (Lesson “%2”.)</translation>
    </message>
    <message>
        <source>No regala nada.</source>
        <translation>It gives nothing away.</translation>
    </message>
    <message>
        <source>El control es tuyo: puedes obligar a tu rival a abrir primero una cadena larga o un anillo.</source>
        <translation>Control is yours: you can make your opponent open a long chain or a loop first.</translation>
    </message>
    <message>
        <source>El control es de tu rival: puede obligarte a abrir primero una cadena larga o un anillo.</source>
        <translation>Your opponent has control, and can make you open a long chain or a loop first.</translation>
    </message>
    <message>
        <source>Un número par de cadenas largas favorece a %1; uno impar, a %2.</source>
        <translation>An even number of long chains favours %1; an odd number, %2.</translation>
    </message>
    <message>
        <source>Con buen juego, el control es de %1.</source>
        <translation>With good play, control goes to %1.</translation>
    </message>
    <message>
        <source>El control es de %1: con buen juego, su rival tendrá que abrir primero una cadena larga o un anillo.</source>
        <translation>Control goes to %1, who can make the other player open a long chain or a loop first.</translation>
    </message>
    <message>
        <source>Llévate los dos cuadrados.</source>
        <translation>Take both boxes.</translation>
    </message>
    <message>
        <source>Llévate los %1 cuadrados.</source>
        <translation>Take all %1 boxes.</translation>
    </message>
    <message>
        <source>Así conservas el control; si dejaras los últimos, lo perderías.</source>
        <translation>That way you keep control; if you left the last ones, you would lose it.</translation>
    </message>
    <message>
        <source>Aquí no vale la pena dejar ninguno para conservar el control.</source>
        <translation>Here it does not pay to leave any to keep control.</translation>
    </message>
    <message>
        <source>Aquí no ganas nada con dejar los últimos.</source>
        <translation>Here you gain nothing by leaving the last ones.</translation>
    </message>
    <message>
        <source>Regala %1, y no se puede regalar menos.</source>
        <translation>It gives away %1, and no line gives less.</translation>
    </message>
    <message>
        <source>Abre una pareja por el medio, y así tu rival no puede devolvértela.</source>
        <translation>It opens a pair in the middle, so your opponent cannot hand it back.</translation>
    </message>
    <message>
        <source>Ponte en el lugar de %1.</source>
        <translation>Put yourself in the place of %1.</translation>
    </message>
    <message>
        <source>Tu momento clave fue la jugada %1.</source>
        <translation>Your key moment was move %1.</translation>
    </message>
    <message>
        <source>El último error fue de tu rival, en la jugada %1.</source>
        <translation>The last mistake was your opponent&apos;s, on move %1.</translation>
    </message>
    <message>
        <source>Empezaste tú.</source>
        <translation>You started.</translation>
    </message>
    <message>
        <source>Empezó tu rival.</source>
        <translation>Your opponent started.</translation>
    </message>
    <message>
        <source>Muy fácil: una jugada</source>
        <translation>Very easy: one move</translation>
    </message>
    <message>
        <source>Mis errores</source>
        <translation>My mistakes</translation>
    </message>
    <message>
        <source>Tú juegas con la %1.</source>
        <translation>You are %1.</translation>
    </message>
    <message>
        <source>Ejemplo resuelto</source>
        <translation>Worked example</translation>
    </message>
    <message>
        <source>Ficha %1</source>
        <translation>Worksheet %1</translation>
    </message>
    <message>
        <source>Si juegas bien, es tuyo.</source>
        <translation>If you play well, it is yours.</translation>
    </message>
    <message>
        <source>Si tu rival juega bien, será suyo: haz que le salga caro.</source>
        <translation>If your opponent plays well, it will be theirs: make them pay for it.</translation>
    </message>
    <message>
        <source>Para tener el control necesitas un número par de cadenas largas.</source>
        <translation>To have control you need an even number of long chains.</translation>
    </message>
    <message>
        <source>Para tener el control necesitas un número impar de cadenas largas.</source>
        <translation>To have control you need an odd number of long chains.</translation>
    </message>
    <message>
        <source>Así haces tres en raya.</source>
        <translation>That makes three in a row.</translation>
    </message>
    <message>
        <source>Así bloqueas el tres en raya de tu rival.</source>
        <translation>That blocks your opponent&apos;s three in a row.</translation>
    </message>
    <message>
        <source>Así amenazas en dos sitios, y tu rival solo puede bloquear uno.</source>
        <translation>That threatens in two places, and your opponent can block only one.</translation>
    </message>
    <message>
        <source>Así tu rival ya no te gana con una doble amenaza.</source>
        <translation>That way your opponent can no longer beat you with a fork.</translation>
    </message>
    <message>
        <source>Así preparas una doble amenaza que tu rival no puede impedir.</source>
        <translation>That sets up a fork that your opponent cannot stop.</translation>
    </message>
    <message>
        <source>Así, si sigues jugando bien, no puedes perder.</source>
        <translation>That way, if you go on playing well, you cannot lose.</translation>
    </message>
    <message>
        <source>Tu rival todavía tiene que acertar.</source>
        <translation>Your opponent still has to find the right moves.</translation>
    </message>
    <message>
        <source>Así puedes llevarte %1 en este turno.</source>
        <translation>That way you can take %1 this turn.</translation>
    </message>
    <message>
        <source>Así la cuenta de cadenas largas te da el control.</source>
        <translation>That way the count of long chains gives you control.</translation>
    </message>
    <message>
        <source>Esto te pasó en una partida; aquí lo ves como en un espejo. Busca la mejor jugada.</source>
        <translation>This happened in one of your games; here you see it as in a mirror. Find the best move.</translation>
    </message>
    <message>
        <source>Resultado: %1.</source>
        <translation>Result: %1.</translation>
    </message>
    <message>
        <source>Una lista de jugadas no dice el tamaño del tablero: añade --board. El menor en que caben es %1.</source>
        <translation>A list of moves does not give the size of the board: add --board. The smallest that they fit is %1.</translation>
    </message>
    <message>
        <source>Su tablero es de %1: quita --board.</source>
        <translation>Its board is %1: remove --board.</translation>
    </message>
    <message>
        <source>Es una posición para %1 jugadores, y --player nombra a %2.</source>
        <translation>It is a position for %1 players, and --player names %2.</translation>
    </message>
    <message>
        <source>El diagrama no dice a quién le toca: juega el primero, %1.</source>
        <translation>The diagram does not say whose turn it is: assuming the first seat, %1.</translation>
    </message>
    <message>
        <source>sin valor</source>
        <translation>no value</translation>
    </message>
    <message>
        <source>comprobado: %1</source>
        <translation>proved: %1</translation>
    </message>
    <message>
        <source>Regala %1, y todavía no está comprobado que convenga.</source>
        <translation>It gives away %1, and is not yet proved to be worth it.</translation>
    </message>
    <message>
        <source>Con más de dos no hay valores</source>
        <translation>No values for more than two</translation>
    </message>
    <message>
        <source>Todo comprobado</source>
        <translation>All proved</translation>
    </message>
    <message>
        <source>Comprobadas: %1 de %2</source>
        <translation>Proved: %1 of %2</translation>
    </message>
    <message>
        <source>Ejercicio</source>
        <translation>Exercise</translation>
    </message>
    <message>
        <source>pierde</source>
        <translation>loses</translation>
    </message>
    <message>
        <source>empata</source>
        <translation>draws</translation>
    </message>
    <message>
        <source>gana</source>
        <translation>wins</translation>
    </message>
    <message>
        <source>Sus puntos no están debajo de los de la primera fila.</source>
        <translation>Its dots are not under those of the first row.</translation>
    </message>
    <message>
        <source>Falta la fila de puntos de debajo.</source>
        <translation>The row of dots under it is missing.</translation>
    </message>
    <message>
        <source>El signo «%1» no va ahí: revisa que los puntos y las líneas formen columnas.</source>
        <translation>The sign “%1” does not go there: check that the dots and lines form columns.</translation>
    </message>
    <message>
        <source>El diagrama mide %1.</source>
        <translation>The diagram has %1.</translation>
    </message>
    <message>
        <source>El diagrama tiene iniciales de más de %1 jugadores.</source>
        <translation>The diagram has the initials of more than %1 players.</translation>
    </message>
    <message>
        <source>No es una partida de Puntigato, ni una posición, una lista de jugadas o un diagrama.</source>
        <translation>It is not a Puntigato game, nor a position, a list of moves or a diagram.</translation>
    </message>
    <message>
        <source>Una posición de %1.</source>
        <translation>A %1 position.</translation>
    </message>
    <message numerus="yes">
        <source>Una lista de %n jugada(s) de %1.</source>
        <translation>
            <numerusform>%1, %n move.</numerusform>
            <numerusform>%1, %n moves.</numerusform>
        </translation>
    </message>
    <message>
        <source>Un diagrama de %1.</source>
        <translation>A %1 diagram.</translation>
    </message>
    <message>
        <source>El diagrama termina antes de la línea %1: lo que sigue queda sin leer.</source>
        <translation>The diagram ends before line %1: what follows is not read.</translation>
    </message>
    <message>
        <source>línea %1</source>
        <translation>line %1</translation>
    </message>
    <message>
        <source>«%1» no es una jugada. Escríbela como %2.</source>
        <translation>“%1” is not a move. Write it like %2.</translation>
    </message>
    <message>
        <source>3,4h o c3-d3</source>
        <translation>3,4h or c3-d3</translation>
    </message>
    <message>
        <source>El texto es demasiado largo para ser una partida: pasa de %1 letras.</source>
        <translation>The text is too long to be a game: it has more than %1 characters.</translation>
    </message>
    <message>
        <source>%1 jugadores</source>
        <translation>%1 players</translation>
    </message>
    <message>
        <source>Vacío</source>
        <translation>Empty</translation>
    </message>
    <message>
        <source>Sueco: con el borde</source>
        <translation>Swedish: border drawn</translation>
    </message>
    <message>
        <source>Islandés: dos lados</source>
        <translation>Icelandic: two sides</translation>
    </message>
    <message>
        <source>Corto: líneas al azar</source>
        <translation>Short: random lines</translation>
    </message>
    <message>
        <source>Cruz</source>
        <translation>Cross</translation>
    </message>
    <message>
        <source>Rombo</source>
        <translation>Diamond</translation>
    </message>
    <message>
        <source>Marco</source>
        <translation>Frame</translation>
    </message>
    <message>
        <source>Escalones</source>
        <translation>Stairs</translation>
    </message>
    <message>
        <source>Sin marca</source>
        <translation>No mark</translation>
    </message>
    <message>
        <source>Buena</source>
        <translation>Good</translation>
    </message>
    <message>
        <source>Mala</source>
        <translation>Bad</translation>
    </message>
    <message>
        <source>Muy buena</source>
        <translation>Very good</translation>
    </message>
    <message>
        <source>Muy mala</source>
        <translation>Very bad</translation>
    </message>
    <message>
        <source>Interesante</source>
        <translation>Interesting</translation>
    </message>
    <message>
        <source>Dudosa</source>
        <translation>Dubious</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>La %1 tiene demasiadas marcas: jugando por turnos, solo puede tener una más que la %2.</source>
        <translation>Player %1 has too many marks: taking turns, it can have only one more than %2.</translation>
    </message>
    <message>
        <source>La %1 ya tiene una marca más, así que le toca a la %2.</source>
        <translation>%1 already has one more mark, so it is %2&apos;s turn.</translation>
    </message>
    <message>
        <source>La %1 ya tiene tres en raya: la %2 no pudo jugar después.</source>
        <translation>%1 already has three in a row: %2 could not have moved after that.</translation>
    </message>
    <message>
        <source>Los dos tienen tres en raya, pero la partida acaba con el primero.</source>
        <translation>Both have three in a row, but the game ends with the first.</translation>
    </message>
    <message>
        <source>Se acabó tu tiempo.</source>
        <translation>Your time ran out.</translation>
    </message>
    <message>
        <source>Se acabó el tiempo de %1.</source>
        <translation>Time ran out for %1.</translation>
    </message>
    <message>
        <source>El campo «by» debe decir «resignation» o «time».</source>
        <translation>The field “by” must say “resignation” or “time”.</translation>
    </message>
    <message>
        <source>«%1» no es una marca. Usa !, ?, !!, ??, !? o ?!.</source>
        <translation>“%1” is not a mark. Use !, ?, !!, ??, !? or ?!.</translation>
    </message>
    <message>
        <source>nota %1</source>
        <translation>note %1</translation>
    </message>
    <message>
        <source>Las notas pasan de %1 kB en total.</source>
        <translation>The notes come to more than %1 kB in all.</translation>
    </message>
    <message>
        <source>Un comentario no puede pasar de %1 letras.</source>
        <translation>A comment cannot have more than %1 characters.</translation>
    </message>
    <message>
        <source>«%1» no está en el tablero.</source>
        <translation>“%1” is not on the board.</translation>
    </message>
    <message>
        <source>Jugada</source>
        <translation>Move</translation>
    </message>
    <message>
        <source>Valor</source>
        <translation>Value</translation>
    </message>
    <message>
        <source>Cómo sigue</source>
        <translation>What follows</translation>
    </message>
    <message>
        <source>Con buen juego, la partida estaba decidida desde el principio.</source>
        <translation>With good play, the game was decided from the start.</translation>
    </message>
    <message>
        <source>No se pudo borrar %1.</source>
        <translation>%1 could not be deleted.</translation>
    </message>
    <message>
        <source>La carpeta %1 debe llamarse %2.</source>
        <translation>The folder %1 must be called %2.</translation>
    </message>
    <message>
        <source>El archivo pasa de %1 MiB.</source>
        <translation>The file is over %1 MiB.</translation>
    </message>
    <message>
        <source>El id «%1» no es de esta clase.</source>
        <translation>The id “%1” is not of this class.</translation>
    </message>
    <message>
        <source>El campo «exercise» debe ser un ejercicio.</source>
        <translation>The field “exercise” must be an exercise.</translation>
    </message>
    <message>
        <source>No es un archivo de clase de Puntigato.</source>
        <translation>It is not a Puntigato class file.</translation>
    </message>
    <message>
        <source>El campo «id» debe tener 16 cifras hexadecimales.</source>
        <translation>The field “id” must have 16 hexadecimal digits.</translation>
    </message>
    <message>
        <source>alumno %1</source>
        <translation>pupil %1</translation>
    </message>
    <message>
        <source>tarea %1</source>
        <translation>task %1</translation>
    </message>
    <message>
        <source>En una clase caben %1 alumnos.</source>
        <translation>A class has room for %1 pupils.</translation>
    </message>
    <message>
        <source>El texto es demasiado largo para ser una lista: pasa de %L1 caracteres.</source>
        <translation>The text is too long to be a list: it has over %L1 characters.</translation>
    </message>
    <message>
        <source>Hecho</source>
        <translation>Done</translation>
    </message>
    <message>
        <source>Sin empezar</source>
        <translation>Not started</translation>
    </message>
    <message>
        <source>Empezado</source>
        <translation>Started</translation>
    </message>
    <message>
        <source>%1 de %2</source>
        <translation>%1 of %2</translation>
    </message>
    <message>
        <source>Alumno</source>
        <translation>Pupil</translation>
    </message>
    <message>
        <source>%1 (de %2)</source>
        <translation>%1 (of %2)</translation>
    </message>
    <message>
        <source>Tareas hechas</source>
        <translation>Tasks done</translation>
    </message>
    <message>
        <source>Partidas</source>
        <translation>Games</translation>
    </message>
    <message>
        <source>Ganadas</source>
        <translation>Won</translation>
    </message>
    <message>
        <source>Necesita ayuda con</source>
        <translation>Needs help with</translation>
    </message>
    <message>
        <source>No es un archivo de resultados de Puntigato.</source>
        <translation>It is not a Puntigato results file.</translation>
    </message>
    <message>
        <source>Es de otra clase: «%1».</source>
        <translation>It is of another class: “%1”.</translation>
    </message>
    <message>
        <source>Resultados %1</source>
        <translation>Results %1</translation>
    </message>
    <message>
        <source>No es una partida terminada de ese alumno.</source>
        <translation>It is not a finished game of that pupil.</translation>
    </message>
    <message>
        <source>partida %1</source>
        <translation>game %1</translation>
    </message>
    <message>
        <source>(ya no está)</source>
        <translation>(has left)</translation>
    </message>
    <message>
        <source>En una clase caben %1 tareas: quita alguna.</source>
        <translation>A class has room for %1 tasks: remove one.</translation>
    </message>
    <message>
        <source>Empatar con %1</source>
        <translation>Draw with %1</translation>
    </message>
    <message>
        <source>Ganar a %1</source>
        <translation>Beat %1</translation>
    </message>
    <message>
        <source>Rival de %1, %2</source>
        <translation>%1 rival, %2</translation>
    </message>
    <message>
        <source>Lección de %1</source>
        <translation>%1 lesson</translation>
    </message>
    <message>
        <source>%1 problemas de %2</source>
        <translation>%1 %2 puzzles</translation>
    </message>
    <message>
        <source>Ejercicio de %1</source>
        <translation>%1 exercise</translation>
    </message>
    <message>
        <source>El campo «%1» debe decir %2.</source>
        <translation>The field “%1” must say %2.</translation>
    </message>
    <message>
        <source>El campo «%1» solo puede llevar minúsculas, cifras y guiones.</source>
        <translation>The field “%1” may hold only small letters, digits and hyphens.</translation>
    </message>
    <message>
        <source>No es una partida, sino un archivo de «Mi clase»: ábrelo en la ventana de Puntigato.</source>
        <translation>It is not a game, but a file of “My class”: open it in Puntigato&apos;s window.</translation>
    </message>
    <message>
        <source>Un torneo necesita de %1 a %2 alumnos, y hay %3.</source>
        <translation>A tournament needs %1 to %2 pupils, and there are %3.</translation>
    </message>
    <message>
        <source>Suizo</source>
        <translation>Swiss</translation>
    </message>
    <message>
        <source>Todos contra todos</source>
        <translation>All against all</translation>
    </message>
    <message>
        <source>Esa mesa ya no está en el torneo.</source>
        <translation>That table is no longer in the tournament.</translation>
    </message>
    <message>
        <source>Faltan resultados de la ronda %1.</source>
        <translation>Round %1 still lacks results.</translation>
    </message>
    <message>
        <source>Hacen falta al menos dos alumnos presentes.</source>
        <translation>At least two pupils must be present.</translation>
    </message>
    <message>
        <source>Un torneo tiene como mucho %1 rondas.</source>
        <translation>A tournament has at most %1 rounds.</translation>
    </message>
    <message>
        <source>En un torneo caben %1 alumnos.</source>
        <translation>A tournament has room for %1 pupils.</translation>
    </message>
    <message>
        <source>Hay un alumno repetido, o que no está en «entrants».</source>
        <translation>A pupil is repeated, or is not in “entrants”.</translation>
    </message>
    <message>
        <source>No es un torneo de Puntigato.</source>
        <translation>It is not a Puntigato tournament.</translation>
    </message>
    <message>
        <source>La lista «entrants» debe tener de %1 a %2 alumnos distintos.</source>
        <translation>The list “entrants” must have %1 to %2 different pupils.</translation>
    </message>
    <message>
        <source>La lista «rounds» debe tener de 1 a %1 rondas.</source>
        <translation>The list “rounds” must have 1 to %1 rounds.</translation>
    </message>
    <message>
        <source>ronda %1</source>
        <translation>round %1</translation>
    </message>
    <message>
        <source>Necesitan ayuda</source>
        <translation>Who needs help</translation>
    </message>
    <message>
        <source>La posición más fallada</source>
        <translation>The most missed position</translation>
    </message>
    <message>
        <source>Mesa</source>
        <translation>Table</translation>
    </message>
    <message>
        <source>Empieza</source>
        <translation>Starts</translation>
    </message>
    <message>
        <source>Contra</source>
        <translation>Against</translation>
    </message>
    <message>
        <source>Resultado</source>
        <translation>Result</translation>
    </message>
    <message>
        <source>Descansa</source>
        <translation>Rests</translation>
    </message>
    <message>
        <source>Mesa %1</source>
        <translation>Table %1</translation>
    </message>
    <message>
        <source>%1 (empieza)</source>
        <translation>%1 (starts)</translation>
    </message>
    <message>
        <source>Primer puesto</source>
        <translation>First place</translation>
    </message>
    <message>
        <source>Segundo puesto</source>
        <translation>Second place</translation>
    </message>
    <message>
        <source>Tercer puesto</source>
        <translation>Third place</translation>
    </message>
    <message>
        <source>Por su participación</source>
        <translation>For taking part</translation>
    </message>
    <message>
        <source>Diploma</source>
        <translation>Diploma</translation>
    </message>
    <message>
        <source>Torneo de %1 · %2</source>
        <translation>%1 tournament · %2</translation>
    </message>
    <message>
        <source>d &apos;de&apos; MMMM &apos;de&apos; yyyy</source>
        <translation>d MMMM yyyy</translation>
    </message>
    <message>
        <source>Firma</source>
        <translation>Signature</translation>
    </message>
    <message>
        <source>Ronda %1 de %2</source>
        <translation>Round %1 of %2</translation>
    </message>
    <message>
        <source>Diplomas</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>No se pudo guardar el archivo.</source>
        <translation>The file could not be saved.</translation>
    </message>
    <message>
        <source>Uso:
  puntigato [OPCIONES]                              abre la ventana
  puntigato ARCHIVO [OPCIONES]                      abre una partida guardada
  puntigato --play %1 [OPCIONES]  empieza una partida
  puntigato --listen DIRECCIÓN:PUERTO [OPCIONES]    en red, usa solo esa dirección

</source>
        <translation>Usage:
  puntigato [OPTIONS]                              opens the window
  puntigato FILE [OPTIONS]                         opens a saved game
  puntigato --play %1 [OPTIONS]  starts a game
  puntigato --listen ADDRESS:PORT [OPTIONS]        on a network, uses only that address

</translation>
    </message>
    <message>
        <source>La opción --%1 solo sirve con %2.</source>
        <translation>The option --%1 only works with %2.</translation>
    </message>
    <message>
        <source>Tu copia de la partida está en &quot;%1&quot;.</source>
        <translation>Your copy of the game is in &quot;%1&quot;.</translation>
    </message>
    <message>
        <source>host necesita un juego, y solo uno: %1.</source>
        <translation>host needs one game, and only one: %1.</translation>
    </message>
    <message>
        <source>--guests %1: usa un número de 1 a %2.</source>
        <translation>--guests %1: use a number from 1 to %2.</translation>
    </message>
    <message>
        <source>La sala espera hasta poder guardar la partida. %1</source>
        <translation>The room waits until it can save the game. %1</translation>
    </message>
    <message>
        <source>La misma orden vuelve a abrir la sala, con su código.</source>
        <translation>The same command opens the room again, with its code.</translation>
    </message>
    <message>
        <source>join lleva un solo --player, o bien --watch.</source>
        <translation>join takes one --player, or else --watch.</translation>
    </message>
    <message>
        <source>Es la sala de una clase: entra en ella desde la ventana de Puntigato.</source>
        <translation>That is a class’s room: join it from the Puntigato window.</translation>
    </message>
    <message>
        <source>Sala %1, código %2</source>
        <translation>Room %1, code %2</translation>
    </message>
    <message>
        <source>La sala sigue donde quedó. Para abrir otra, añade --new.</source>
        <translation>The room goes on where it was left. To open another, add --new.</translation>
    </message>
    <message>
        <source>join necesita --code, con el código que muestra la sala.</source>
        <translation>join needs --code, with the code that the room shows.</translation>
    </message>
    <message>
        <source>El tablero lo elige quien abre la sala: quita --board.</source>
        <translation>Whoever opens the room chooses the board: leave out --board.</translation>
    </message>
    <message>
        <source>Ya están todos.</source>
        <translation>Everyone is here.</translation>
    </message>
    <message>
        <source>En «%1». Fallaron o pidieron pista %2 de %3.</source>
        <translation>In “%1”. %2 of %3 missed it or took a hint.</translation>
    </message>
    <message>
        <source>Espera un momento: tu jugada anterior aún no llegó a la sala.</source>
        <translation>Wait a moment: your last move has not reached the room yet.</translation>
    </message>
    <message>
        <source>Ahora no se puede jugar en esta sala.</source>
        <translation>Nobody can play in this room right now.</translation>
    </message>
    <message>
        <source>Entrando en la sala…</source>
        <translation>Joining the room…</translation>
    </message>
    <message>
        <source>Se perdió la conexión con la sala. Sigo intentando: no se pierde nada.</source>
        <translation>The link to the room is down. Still trying: nothing is lost.</translation>
    </message>
    <message>
        <source>La sala está en pausa.</source>
        <translation>The room is paused.</translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n jugador(es).</source>
        <translation>
            <numerusform>Waiting for %n more player.</numerusform>
            <numerusform>Waiting for %n more players.</numerusform>
        </translation>
    </message>
    <message>
        <source>¿Dejas a %1 deshacer su jugada?</source>
        <translation>Will you let %1 take back a move?</translation>
    </message>
    <message>
        <source>¿Otra partida con %1?</source>
        <translation>Another game with %1?</translation>
    </message>
    <message>
        <source>Esperando el permiso para deshacer…</source>
        <translation>Waiting for permission to undo…</translation>
    </message>
    <message>
        <source>Esperando la respuesta para jugar otra…</source>
        <translation>Waiting to hear about another game…</translation>
    </message>
    <message>
        <source>No es una sala de Puntigato.</source>
        <translation>It is not a Puntigato room.</translation>
    </message>
    <message>
        <source>Esa sala ya está abierta en otra ventana de Puntigato.</source>
        <translation>That room is already open in another Puntigato window.</translation>
    </message>
    <message>
        <source>Ese no es el código. Míralo en la pantalla de quien abrió la sala.</source>
        <translation>That is not the code. Check it on the screen of whoever opened the room.</translation>
    </message>
    <message>
        <source>La sala es de otra versión de Puntigato. Instala la misma en las dos computadoras.</source>
        <translation>The room runs another version of Puntigato. Install the same one on both computers.</translation>
    </message>
    <message>
        <source>La sala está llena.</source>
        <translation>The room is full.</translation>
    </message>
    <message>
        <source>La sala ya no deja entrar a nadie más. Pídeselo a quien la abrió.</source>
        <translation>The room is letting nobody else in. Ask whoever opened it.</translation>
    </message>
    <message>
        <source>Quien abrió la sala sacó de ella a esta computadora.</source>
        <translation>Whoever opened the room has removed this computer from it.</translation>
    </message>
    <message>
        <source>Entraste en la sala desde otra ventana, y tu lugar pasó a ella.</source>
        <translation>You joined the room from another window, which now has your seat.</translation>
    </message>
    <message>
        <source>La sala se cerró.</source>
        <translation>The room has closed.</translation>
    </message>
    <message>
        <source>La sala solo admite computadoras de su red local.</source>
        <translation>The room only takes computers on its local network.</translation>
    </message>
    <message>
        <source>En esa dirección no hay ninguna sala abierta. Puede que ya se haya cerrado.</source>
        <translation>No room is open at that address. It may have closed.</translation>
    </message>
    <message>
        <source>La sala no contesta. Puede que la bloquee el cortafuegos (firewall) de su computadora, o que el wifi no deje a las computadoras verse entre sí.</source>
        <translation>The room does not answer. Its computer’s firewall may be blocking it, or the Wi-Fi may keep computers from seeing each other.</translation>
    </message>
    <message>
        <source>No se llega a esa dirección. Revísala, y comprueba que las dos computadoras estén en la misma red: un wifi para invitados suele aislarlas.</source>
        <translation>That address cannot be reached. Check it, and that both computers are on the same network: guest Wi-Fi often keeps them apart.</translation>
    </message>
    <message>
        <source>Lo que contesta en esa dirección no se entiende: no parece una sala de Puntigato.</source>
        <translation>What answers at that address makes no sense: it does not seem to be a Puntigato room.</translation>
    </message>
    <message>
        <source>No se ve ninguna sala. Si ya está abierta, escribe su dirección: un cortafuegos (firewall), o un wifi que aísla a las computadoras, puede ocultarla.</source>
        <translation>No room is in sight. If it is open, type its address: a firewall, or Wi-Fi that keeps computers apart, may hide it.</translation>
    </message>
    <message>
        <source>El código tiene seis cifras, como 482913.</source>
        <translation>The code has six digits, like 482913.</translation>
    </message>
    <message>
        <source>La dirección «%1» no sirve: son cuatro números y el puerto, como 192.168.1.20:47474.</source>
        <translation>The address “%1” will not do: it is four numbers and the port, like 192.168.1.20:47474.</translation>
    </message>
    <message>
        <source>Hace falta estar en la misma red, pero no internet. Si hay un cortafuegos (firewall), debe dejar pasar el puerto %1.</source>
        <translation>Everyone must be on the same network, but no internet is needed. A firewall must let port %1 through.</translation>
    </message>
    <message>
        <source>Computadora %1: %2</source>
        <translation>Computer %1: %2</translation>
    </message>
    <message>
        <source>nadie aún</source>
        <translation>nobody yet</translation>
    </message>
    <message>
        <source>%1 (sin conexión)</source>
        <translation>%1 (not connected)</translation>
    </message>
    <message>
        <source>Sacar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Una raya es una tarea sin empezar, y (!) señala a quien necesita ayuda.</source>
        <translation>A dash is a task not begun, and (!) marks someone who needs help.</translation>
    </message>
    <message>
        <source>Informe %1</source>
        <translation>Report %1</translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %1. Su lugar queda guardado.</source>
        <translation>
            <numerusform>%1 is away. Their seat is kept.</numerusform>
            <numerusform>%1 are away. Their seats are kept.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 dice que no.</source>
        <translation>%1 says no.</translation>
    </message>
    <message>
        <source>Con %1.</source>
        <translation>With %1.</translation>
    </message>
    <message>
        <source>Mesa %1: espera su turno</source>
        <translation>Table %1: waiting its turn</translation>
    </message>
    <message>
        <source>Mesa %1: %2 a %3</source>
        <translation>Table %1: %2 to %3</translation>
    </message>
    <message>
        <source>Un porcentaje estima las posibilidades de ganar.</source>
        <translation>A percentage estimates the chance of winning.</translation>
    </message>
    <message>
        <source>estimado: %1 de posibilidades</source>
        <translation>estimated: a chance of %1</translation>
    </message>
    <message>
        <source>%1&#xa0;%</source>
        <translation>%1%</translation>
    </message>
    <message>
        <source>Parece que vas ganando (%1).</source>
        <translation>You seem to be ahead (%1).</translation>
    </message>
    <message>
        <source>Parece que la ventaja es de %1 (%2).</source>
        <translation>It looks better for %1 (%2).</translation>
    </message>
    <message>
        <source>Une dos puntos vecinos. Gana quien cierre más cuadrados.</source>
        <translation>Join two neighbouring dots. Whoever closes more boxes wins.</translation>
    </message>
    <message>
        <source>Mesa %1: falta %2</source>
        <translation>Table %1: %2 is away</translation>
    </message>
    <message>
        <source>Mesa %1: faltan los dos</source>
        <translation>Table %1: both are away</translation>
    </message>
    <message>
        <source>El PIN lleva de 4 a 8 cifras.</source>
        <translation>The PIN has 4 to 8 digits.</translation>
    </message>
    <message>
        <source>El tiempo «%1» no sirve: usa un número de segundos mayor que 0, hasta %2.</source>
        <translation>The time “%1” will not do: use a number of seconds above 0, up to %2.</translation>
    </message>
    <message>
        <source>No caben más de %1 posiciones.</source>
        <translation>There is room for only %1 positions.</translation>
    </message>
    <message>
        <source>posición %1</source>
        <translation>position %1</translation>
    </message>
    <message>
        <source>tu entrada a las salas</source>
        <translation>your way back into rooms</translation>
    </message>
    <message>
        <source>la sala</source>
        <translation>the room</translation>
    </message>
    <message>
        <source>la partida de la mesa %1</source>
        <translation>the game at table %1</translation>
    </message>
    <message>
        <source>El archivo ya no existe.</source>
        <translation>The file no longer exists.</translation>
    </message>
    <message>
        <source>la clase «%1»</source>
        <translation>the class “%1”</translation>
    </message>
    <message>
        <source>una de las clases</source>
        <translation>one of the classes</translation>
    </message>
    <message>
        <source>los resultados de %1</source>
        <translation>the results of %1</translation>
    </message>
    <message>
        <source>los resultados de un alumno</source>
        <translation>a pupil&apos;s results</translation>
    </message>
    <message>
        <source>los ajustes de %1</source>
        <translation>the settings of %1</translation>
    </message>
    <message>
        <source>un torneo de %1</source>
        <translation>a tournament of %1</translation>
    </message>
    <message>
        <source>El archivo no se deja abrir: quizá lo tiene otro programa, como un antivirus.</source>
        <translation>The file will not open: another program, such as an antivirus, may be using it.</translation>
    </message>
    <message>
        <source>la partida «%1»</source>
        <translation>the game “%1”</translation>
    </message>
    <message>
        <source>una partida</source>
        <translation>a game</translation>
    </message>
    <message>
        <source>los ajustes</source>
        <translation>the settings</translation>
    </message>
    <message>
        <source>El archivo no tiene texto en UTF-8.</source>
        <translation>The file holds no UTF-8 text.</translation>
    </message>
    <message>
        <source>tu progreso</source>
        <translation>your progress</translation>
    </message>
    <message>
        <source>el progreso de %1</source>
        <translation>the progress of %1</translation>
    </message>
    <message>
        <source>Con «?» van los resultados que no se pudieron leer.</source>
        <translation>A “?” marks results that could not be read.</translation>
    </message>
    <message>
        <source>No hay memoria suficiente. Cierra otros programas y vuelve a intentarlo.</source>
        <translation>There is not enough memory. Close other programs and try again.</translation>
    </message>
    <message>
        <source>Clase</source>
        <translation>Class</translation>
    </message>
    <message>
        <source>La sala envió más de lo que esta computadora acepta en una visita. Si confías en ella, vuelve a entrar.</source>
        <translation>The room sent more than this computer accepts in one visit. If you trust it, join again.</translation>
    </message>
    <message>
        <source>Esa sala no es de quien enseña esta clase, y no se le envió nada. Si tu docente tuvo que retomar la clase, abre antes su nuevo archivo de la clase.</source>
        <translation>That room is not this class&apos;s teacher&apos;s, and nothing was sent to it. If your teacher had to take the class over, open their new class file first.</translation>
    </message>
    <message>
        <source>Esta computadora no está en ninguna red. Conéctala al wifi o al cable, y la sala aparecerá en las demás.</source>
        <translation>This computer is on no network. Connect it to the Wi-Fi or a cable, and the room will appear on the others.</translation>
    </message>
    <message>
        <source>No es la clave de una clase de Puntigato.</source>
        <translation>It is not the key of a Puntigato class.</translation>
    </message>
    <message>
        <source>El campo «%1» no es una clave.</source>
        <translation>The field “%1” is not a key.</translation>
    </message>
    <message>
        <source>Demasiados intentos. Espera medio minuto.</source>
        <translation>Too many tries. Wait half a minute.</translation>
    </message>
    <message>
        <source>Ese no es el PIN.</source>
        <translation>That is not the PIN.</translation>
    </message>
    <message>
        <source>el PIN de docente</source>
        <translation>the teacher&apos;s PIN</translation>
    </message>
    <message>
        <source>No es un archivo de docente de Puntigato.</source>
        <translation>It is not a Puntigato teacher&apos;s file.</translation>
    </message>
    <message>
        <source>Queda el nombre «%1». La otra copia decía «%2».</source>
        <translation>The name “%1” stays. The other copy said “%2”.</translation>
    </message>
    <message>
        <source>Las tareas de hoy y las ayudas permitidas quedan como en la copia más reciente.</source>
        <translation>Today&apos;s tasks and the help that is allowed stay as in the later copy.</translation>
    </message>
    <message>
        <source>%1. Una de las dos copias ya no lo tenía: está en la papelera.</source>
        <translation>%1. Removed in one of the two copies, and now in the bin.</translation>
    </message>
    <message>
        <source>%1. Faltaba aquí, y se añadió.</source>
        <translation>%1. Missing here, and now added.</translation>
    </message>
    <message>
        <source>Alumno: %1</source>
        <translation>Pupil: %1</translation>
    </message>
    <message>
        <source>Tarea: %1</source>
        <translation>Task: %1</translation>
    </message>
    <message>
        <source>(de una versión más nueva)</source>
        <translation>(of a newer version)</translation>
    </message>
    <message>
        <source>la clave de %1</source>
        <translation>the key of %1</translation>
    </message>
    <message>
        <source>El archivo de la clase se cambió después de guardarlo, y su firma ya no vale. Pide otro a tu docente.</source>
        <translation>The class file was changed after it was saved, and its signature no longer holds. Ask your teacher for another.</translation>
    </message>
    <message>
        <source>Esa clase ya no está en esta computadora.</source>
        <translation>That class is no longer on this computer.</translation>
    </message>
    <message>
        <source>Esa copia de «%1» lleva la firma de otra clave.</source>
        <translation>That copy of “%1” is signed with another key.</translation>
    </message>
    <message>
        <source>Está cifrado para otra clave de la clase. Abre tu archivo de la clase en esa computadora, y entrega otra vez.</source>
        <translation>It is encrypted for another key of the class. Open your class file on that computer, and hand in again.</translation>
    </message>
    <message>
        <source>El archivo se dañó o se cambió después de entregarlo. Entrega otra vez desde esa computadora.</source>
        <translation>The file was damaged or changed after it was handed in. Hand in again from that computer.</translation>
    </message>
    <message>
        <source>En esta computadora no se enseña ninguna clase.</source>
        <translation>No class is taught on this computer.</translation>
    </message>
    <message>
        <source>«%1»: la copia se unió a lo que había aquí.</source>
        <translation>“%1”: the backup was merged with what was here.</translation>
    </message>
    <message>
        <source>Un torneo tiene otros resultados en la copia: quedan los dos, en «Torneos».</source>
        <translation>A tournament has other results in the backup: both are kept, in “Tournaments”.</translation>
    </message>
    <message>
        <source>No es una copia de seguridad de Puntigato.</source>
        <translation>It is not a Puntigato backup.</translation>
    </message>
    <message>
        <source>Le falta la clave de la clase.</source>
        <translation>It lacks the class&apos;s key.</translation>
    </message>
    <message>
        <source>clase %1</source>
        <translation>class %1</translation>
    </message>
    <message>
        <source>La copia de seguridad no tiene ninguna clase.</source>
        <translation>The backup has no class in it.</translation>
    </message>
    <message>
        <source>Hay demasiadas entregas de %1 en espera: revísalas, y recoge otra vez.</source>
        <translation>Too many deliveries of %1 are waiting: go through them, and collect again.</translation>
    </message>
    <message>
        <source>En la lista de salas es «%1». Si no aparece, su dirección es %2</source>
        <translation>In the list of rooms it is “%1”. If it does not appear, its address is %2</translation>
    </message>
    <message>
        <source>Prefiero regalar un cuadrado suelto, pero no cuento las cadenas.</source>
        <translation>I would rather give a lone box, but I don&apos;t count chains.</translation>
    </message>
    <message>
        <source>Capítulo</source>
        <translation>Chapter</translation>
    </message>
    <message>
        <source>Problemas</source>
        <translation>Puzzles</translation>
    </message>
    <message>
        <source>Llevarse una cadena</source>
        <translation>Taking a chain</translation>
    </message>
    <message>
        <source>No regalar</source>
        <translation>Giving nothing away</translation>
    </message>
    <message>
        <source>Contar los lados</source>
        <translation>Counting the sides</translation>
    </message>
    <message>
        <source>Regalar solo uno</source>
        <translation>Giving just one</translation>
    </message>
    <message>
        <source>Regalar poco</source>
        <translation>Giving little</translation>
    </message>
    <message>
        <source>Anillos y parejas</source>
        <translation>Loops and pairs</translation>
    </message>
    <message>
        <source>Contar cadenas largas</source>
        <translation>Counting long chains</translation>
    </message>
    <message>
        <source>Sacrificar</source>
        <translation>Sacrificing</translation>
    </message>
    <message>
        <source>Dirigir las cadenas</source>
        <translation>Steering the chains</translation>
    </message>
    <message>
        <source>Repartir las cadenas cortas</source>
        <translation>Sharing the short chains</translation>
    </message>
    <message>
        <source>Encarecer el control</source>
        <translation>Making control dear</translation>
    </message>
    <message>
        <source>Sacrificar a tiempo</source>
        <translation>Sacrificing in time</translation>
    </message>
    <message>
        <source>Amenazar dos veces</source>
        <translation>Two threats at once</translation>
    </message>
    <message>
        <source>No perder nunca</source>
        <translation>Never losing</translation>
    </message>
    <message>
        <source>%1 problemas</source>
        <translation>%1 puzzles</translation>
    </message>
    <message>
        <source>Empata con %1</source>
        <translation>Draw with %1</translation>
    </message>
    <message>
        <source>Gana a %1</source>
        <translation>Beat %1</translation>
    </message>
    <message>
        <source>%1 en la terminal.

Uso:
  puntigato-cli %2 [OPCIONES]  juega una partida
  puntigato-cli resume ARCHIVO                   continúa una partida guardada
  puntigato-cli show ARCHIVO                     muestra una partida guardada
  puntigato-cli hint ARCHIVO [--stage N] [--json]
                                                 da una pista, y dice por qué
  puntigato-cli review ARCHIVO [--stage N] [--json]
                                                 repasa la partida y señala sus errores
  puntigato-cli analyse ARCHIVO [--seconds N] [--json]
                                                 da el valor de cada jugada
  puntigato-cli host JUEGO [OPCIONES] [--guests N] [--listen DIRECCIÓN:PUERTO] [--new]
                                                 abre una sala, para jugar en red
  puntigato-cli join [DIRECCIÓN:PUERTO] --code CÓDIGO [--player JUGADOR | --watch]
                                                 entra en una sala
  puntigato-cli engine                           el motor de Puntito, por el protocolo UGI

ARCHIVO puede ser también una posición, un diagrama o, con --board, una lista de jugadas.
--stage dice cuánto sabe quien escucha: de 1, cuadrados y líneas seguras, a 4, todo.

</source>
        <translation>%1 in the terminal.

Usage:
  puntigato-cli %2 [OPTIONS]  plays a game
  puntigato-cli resume FILE                     goes on with a saved game
  puntigato-cli show FILE                       prints a saved game
  puntigato-cli hint FILE [--stage N] [--json]
                                                gives a hint, and says why
  puntigato-cli review FILE [--stage N] [--json]
                                                reviews the game and points out its mistakes
  puntigato-cli analyse FILE [--seconds N] [--json]
                                                gives the value of every move
  puntigato-cli host GAME [OPTIONS] [--guests N] [--listen ADDRESS:PORT] [--new]
                                                opens a room, to play over a network
  puntigato-cli join [ADDRESS:PORT] --code CODE [--player PLAYER | --watch]
                                                enters a room
  puntigato-cli engine                          the Puntito engine, over the UGI protocol

FILE can also be a position, a diagram or, with --board, a list of moves.
--stage says how much the listener knows: from 1, boxes and safe lines, to 4, everything.

</translation>
    </message>
    <message>
        <source>La etapa «%1» no sirve: usa un número del 1 al 4.</source>
        <translation>The stage “%1” will not do: use a number from 1 to 4.</translation>
    </message>
    <message>
        <source>Un comentario tiene que cerrar su llave en la misma línea.</source>
        <translation>A comment has to close its brace on the same line.</translation>
    </message>
    <message>
        <source>Hay más jugadas o comentarios de los que caben en un análisis.</source>
        <translation>There are more moves or comments than fit in an analysis.</translation>
    </message>
    <message>
        <source>Una variante va después de la jugada a la que sustituye.</source>
        <translation>A variation goes after the move that it replaces.</translation>
    </message>
    <message>
        <source>Se cierra un paréntesis que no se había abierto.</source>
        <translation>A bracket is closed that was not opened.</translation>
    </message>
    <message>
        <source>Falta cerrar el paréntesis de una variante.</source>
        <translation>The bracket of a variation is not closed.</translation>
    </message>
    <message>
        <source>«%1» se enseña desde ahora en esta computadora.</source>
        <translation>“%1” is taught on this computer from now on.</translation>
    </message>
    <message>
        <source>Los alumnos, las tareas y los resultados posteriores a esta copia vuelven de las otras computadoras: recoge sus resultados, o abre la sala y que entren con el código nuevo.</source>
        <translation>Pupils, tasks and results from after this backup come back from the other computers: collect their results, or open the room and have them enter with the new code.</translation>
    </message>
    <message>
        <source>Esta línea cierra un cuadrado.</source>
        <translation>This line closes a box.</translation>
    </message>
    <message>
        <source>Esta línea regala %1.</source>
        <translation>This line gives away %1.</translation>
    </message>
    <message>
        <source>Esta línea no regala nada.</source>
        <translation>This line gives nothing away.</translation>
    </message>
    <message>
        <source>Esta línea une dos cadenas en una de %1.</source>
        <translation>This line joins two chains into one of %1.</translation>
    </message>
    <message>
        <source>Esta línea separa dos cadenas.</source>
        <translation>This line separates two chains.</translation>
    </message>
    <message>
        <source>Esta línea forma %1.</source>
        <translation>This line makes %1.</translation>
    </message>
    <message>
        <source>El sacrificio que convenía era otro: regalar %1 aquí.</source>
        <translation>The right sacrifice was another: giving %1 here.</translation>
    </message>
    <message>
        <source>Convenía un sacrificio: regalar %1 a propósito.</source>
        <translation>It needed a sacrifice: giving %1 on purpose.</translation>
    </message>
    <message>
        <source>Esta línea toma de más, y luego te toca regalar %1. Dejando estos %2, le tocaba a tu rival.</source>
        <translation>This line takes too much, and then you must give %1. Leaving these %2 passes that to your opponent.</translation>
    </message>
    <message>
        <source>Esta línea toma de más. Dejando estos %1 cuadrados, la siguiente línea la trazaba tu rival.</source>
        <translation>This line takes too much. Leave these %1 boxes, and your opponent draws the next line.</translation>
    </message>
    <message>
        <source>Esta línea abre %1. Convenía abrir antes el anillo: a tu rival, el control le costaría 4 cuadrados.</source>
        <translation>This line opens %1. Open the loop first: control would cost your opponent 4 boxes.</translation>
    </message>
    <message>
        <source>Esta línea deja sin cerrar %1, y regala %2 más.</source>
        <translation>This line leaves %1 unclosed, and gives away %2 more.</translation>
    </message>
    <message>
        <source>Busca primero los que tienen tres lados.</source>
        <translation>Look first for those with three sides.</translation>
    </message>
    <message>
        <source>Esta línea deja %1 para conservar el control, pero lo que queda no vale tanto.</source>
        <translation>This line leaves %1 to keep control, but what remains is not worth that.</translation>
    </message>
    <message>
        <source>Esta línea pone un tercer lado y regala %1. Todavía había una línea segura.</source>
        <translation>This line adds a third side and gives away %1. There was still a safe line.</translation>
    </message>
    <message>
        <source>Esta línea regala %1. Cuenta antes de abrir: podías regalar solo %2.</source>
        <translation>This line gives away %1. Count before you open: you could give just %2.</translation>
    </message>
    <message>
        <source>Esta línea regala %1. Bastaba dejar %2, y la siguiente línea la trazaba tu rival.</source>
        <translation>This line gives away %1. Leaving %2 was enough to make your opponent draw next.</translation>
    </message>
    <message>
        <source>Esta línea deja %1, pero tu rival elige quién traza después. Déjalos con una línea que no le dé a elegir.</source>
        <translation>This line leaves %1, but your opponent chooses who draws next. Leave them with a line that allows no choice.</translation>
    </message>
    <message>
        <source>Esta línea deja %1, y así pierdes el control. Aquí lo conservabas llevándote todo.</source>
        <translation>This line leaves %1, which loses control. Here, taking them all kept it.</translation>
    </message>
    <message>
        <source>Había otra mejor, pero solo se ve calculando hasta el final.</source>
        <translation>Another was better, but only calculating to the end shows it.</translation>
    </message>
    <message>
        <source>Habrá más anillos</source>
        <translation>It will end with more loops</translation>
    </message>
    <message>
        <source>Habrá menos anillos</source>
        <translation>It will end with fewer loops</translation>
    </message>
    <message>
        <source>Habrá más cadenas largas</source>
        <translation>More long chains remain</translation>
    </message>
    <message>
        <source>Habrá menos cadenas largas</source>
        <translation>Fewer long chains remain</translation>
    </message>
    <message>
        <source>%1: con el control, cada uno te cuesta 4 cuadrados.</source>
        <translation>%1: with control, each costs you 4 boxes.</translation>
    </message>
    <message>
        <source>%1: con el control, cada una te cuesta 2 cuadrados.</source>
        <translation>%1: with control, each costs you 2 boxes.</translation>
    </message>
    <message>
        <source>Lo último es %1, y te toca abrir a ti.</source>
        <translation>The last is %1, and you must open.</translation>
    </message>
    <message>
        <source>Lo último es %1, y le toca abrir a tu rival.</source>
        <translation>The last is %1, and your opponent must open.</translation>
    </message>
    <message>
        <source>Al final no hay cadenas largas ni anillos.</source>
        <translation>It ends with no long chains or loops.</translation>
    </message>
    <message>
        <source>El anillo queda para el final, y tu rival se lo lleva entero.</source>
        <translation>The loop is left for last, and your opponent takes it whole.</translation>
    </message>
    <message>
        <source>Para conservar el control, tu rival tendría que dejarte 4 cuadrados del anillo.</source>
        <translation>To keep control, your opponent would have to leave you 4 boxes of the loop.</translation>
    </message>
    <message>
        <source>Así tu rival abre después, y conservas el control.</source>
        <translation>Then your opponent opens next, and you keep control.</translation>
    </message>
    <message>
        <source>Así la siguiente línea la traza tu rival.</source>
        <translation>Then your opponent draws the next line.</translation>
    </message>
    <message>
        <source>Une estas dos cadenas en una de %1.</source>
        <translation>Join these two chains into one of %1.</translation>
    </message>
    <message>
        <source>Separa estas dos cadenas.</source>
        <translation>Separate these two chains.</translation>
    </message>
    <message>
        <source>Forma aquí %1.</source>
        <translation>Make %1 here.</translation>
    </message>
    <message>
        <source>Traza aquí una línea segura.</source>
        <translation>Draw a safe line here.</translation>
    </message>
    <message>
        <source>Abre el anillo de %1 antes que una cadena. Para conservar el control, tu rival tendría que dejarte 4 cuadrados.</source>
        <translation>Open the loop of %1 before a chain. To keep control, your opponent would have to leave you 4 boxes.</translation>
    </message>
    <message>
        <source>Haz un sacrificio: regala %1 a propósito.</source>
        <translation>Make a sacrifice: give %1 on purpose.</translation>
    </message>
    <message>
        <source>un anillo de %1</source>
        <translation>a loop of %1</translation>
    </message>
    <message>
        <source>una cadena de %1</source>
        <translation>a chain of %1</translation>
    </message>
    <message>
        <source>Solo calculando hasta el final se ve por qué es mejor que otras.</source>
        <translation>Only calculating to the end shows why it beats others.</translation>
    </message>
    <message>
        <source>Todavía no puedo comprobar que sea lo mejor.</source>
        <translation>I cannot prove yet that it is best.</translation>
    </message>
    <message>
        <source>Es un sacrificio: regala %1 a propósito.</source>
        <translation>It is a sacrifice: it gives %1 on purpose.</translation>
    </message>
    <message>
        <source>Tras la %1, el control ya era tuyo.</source>
        <translation>After move %1, control was already yours.</translation>
    </message>
    <message>
        <source>Tras la %1, el control ya era de %2.</source>
        <translation>After move %1, %2 already had control.</translation>
    </message>
    <message>
        <source>Con lo que ya sabes, no veo nada que corregir.</source>
        <translation>With what you know so far, I see nothing to correct.</translation>
    </message>
    <message numerus="yes">
        <source>Elegí %n jugada(s) que puedes mejorar.</source>
        <translation>
            <numerusform>I picked %n move that you can improve.</numerusform>
            <numerusform>I picked %n moves that you can improve.</numerusform>
        </translation>
    </message>
    <message>
        <source>La partida se decidió antes de la jugada %1, adonde no llego calculando.</source>
        <translation>The game was decided before move %1, further back than I can calculate.</translation>
    </message>
    <message>
        <source>Es segura, pero convenía unir estas dos cadenas.</source>
        <translation>Safe, but better to join these two chains.</translation>
    </message>
    <message>
        <source>Es segura, pero convenía separar estas dos cadenas.</source>
        <translation>Safe, but better to separate these two chains.</translation>
    </message>
    <message>
        <source>Es segura, pero convenía formar %1.</source>
        <translation>Safe, but better to make %1.</translation>
    </message>
    <message>
        <source>Al final abres tú la primera cadena larga o anillo.</source>
        <translation>You end up opening the first long chain or loop.</translation>
    </message>
    <message>
        <source>Al final abre tu rival la primera cadena larga o anillo.</source>
        <translation>Your opponent ends up opening the first long chain or loop.</translation>
    </message>
    <message>
        <source>un número par</source>
        <translation>an even number</translation>
    </message>
    <message>
        <source>un número impar</source>
        <translation>an odd number</translation>
    </message>
    <message>
        <source>Así %1</source>
        <translation>Then %1</translation>
    </message>
    <message>
        <source>Esta línea toma de más y pierde el control. Dejando estos %1, las cadenas largas las abría tu rival.</source>
        <translation>This line takes too much and loses control. Leave these %1, and your opponent opens the long chains.</translation>
    </message>
    <message>
        <source>Esta línea abre la pareja por un extremo: tu rival elige quién traza después. Ábrela por el medio.</source>
        <translation>This line opens the pair at its end: your opponent chooses who draws next. Open it in the middle.</translation>
    </message>
    <message>
        <source>Pierdes el control: tu rival podrá obligarte a abrir las cadenas largas.</source>
        <translation>You lose control: your opponent can make you open the long chains.</translation>
    </message>
    <message>
        <source>Es segura, pero %1</source>
        <translation>It is safe, but %1</translation>
    </message>
    <message>
        <source>Quien empieza quiere que los puntos del tablero y las cadenas largas sumen un número par.</source>
        <translation>Whoever starts wants the board&apos;s dots and the long chains to add up to an even number.</translation>
    </message>
    <message>
        <source>Tienes el control: podrás obligar a tu rival a abrir las cadenas largas.</source>
        <translation>You have control: you can make your opponent open the long chains.</translation>
    </message>
    <message>
        <source>Esta cadena de %1 acabará en anillo.</source>
        <translation>This chain of %1 will end up as a loop.</translation>
    </message>
    <message>
        <source>Al final habrá %1, y necesitabas %2.</source>
        <translation>It will end with %1, and you needed %2.</translation>
    </message>
    <message>
        <source>Habrá %1: %2, como necesitas.</source>
        <translation>It will end with %1: %2, as you need.</translation>
    </message>
    <message>
        <source>Así ganas el control, con %1 de cadenas largas.</source>
        <translation>Then you win control, with %1 of long chains.</translation>
    </message>
    <message>
        <source>Pierdes el control: necesitabas %1 de cadenas largas.</source>
        <translation>You lose control: you needed %1 of long chains.</translation>
    </message>
    <message>
        <source>%1: si abre tu rival, te conviene que haya pocos.</source>
        <translation>%1: if your opponent opens, you want few.</translation>
    </message>
    <message>
        <source>%1: si abre tu rival, te conviene que haya pocas.</source>
        <translation>%1: if your opponent opens, you want few.</translation>
    </message>
    <message>
        <source>%1: si abres tú, te conviene que haya muchos.</source>
        <translation>%1: if you open, you want many.</translation>
    </message>
    <message>
        <source>%1: si abres tú, te conviene que haya muchas.</source>
        <translation>%1: if you open, you want many.</translation>
    </message>
    <message>
        <source>Abrirás tú, y entre cadenas largas y anillos habrá %1, no %2.</source>
        <translation>You will have to open; long chains and loops will hold %1, not %2.</translation>
    </message>
    <message>
        <source>Abrirá tu rival, y entre cadenas largas y anillos habrá %1, no %2.</source>
        <translation>Your opponent must open; long chains and loops will hold %1, not %2.</translation>
    </message>
    <message>
        <source>Las cadenas cortas, que se regalan por turnos de menor a mayor, se reparten peor.</source>
        <translation>The short chains, given by turns from the smallest, split worse for you.</translation>
    </message>
    <message>
        <source>Las cadenas cortas, que se regalan por turnos de menor a mayor, se reparten mejor.</source>
        <translation>The short chains, given by turns from the smallest, split better for you.</translation>
    </message>
    <message>
        <source>Problemas: %1</source>
        <translation>Puzzles: %1</translation>
    </message>
    <message numerus="yes">
        <source>Uno le costó %n fallo(s) o pista(s), y lo resolvió.</source>
        <translation>
            <numerusform>One was solved after %n miss or hint.</numerusform>
            <numerusform>One was solved after %n misses or hints.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Uno quedó sin resolver, tras %n fallo(s) o pista(s).</source>
        <translation>
            <numerusform>One was left unsolved, after %n miss or hint.</numerusform>
            <numerusform>One was left unsolved, after %n misses or hints.</numerusform>
        </translation>
    </message>
    <message>
        <source>Va por el capítulo %1: %2.</source>
        <translation>Now at chapter %1: %2.</translation>
    </message>
    <message>
        <source>Ejercicios resueltos: %1. Intentos: %2.</source>
        <translation>Exercises solved: %1. Attempts: %2.</translation>
    </message>
    <message>
        <source>Partidas terminadas: %1. Ganadas: %2. Sin terminar: %3.</source>
        <translation>Games finished: %1. Won: %2. Unfinished: %3.</translation>
    </message>
    <message>
        <source>Antes, sin fecha</source>
        <translation>Earlier, with no date</translation>
    </message>
    <message>
        <source>%1, con %2</source>
        <translation>%1, with %2</translation>
    </message>
    <message>
        <source>Apellidos</source>
        <translation>Surnames</translation>
    </message>
    <message>
        <source>Nombre</source>
        <translation>Name</translation>
    </message>
    <message>
        <source>Partidas sin terminar</source>
        <translation>Unfinished games</translation>
    </message>
    <message>
        <source>Intentos</source>
        <translation>Attempts</translation>
    </message>
    <message>
        <source>Días</source>
        <translation>Days</translation>
    </message>
    <message>
        <source>Último día</source>
        <translation>Last day</translation>
    </message>
    <message>
        <source>Se sentó con</source>
        <translation>Sat with</translation>
    </message>
    <message>
        <source>Cerrar cuadrados</source>
        <translation>Closing boxes</translation>
    </message>
    <message>
        <source>Hagan juntos la primera lección. Que te dicten cada línea, y que digan quién juega después de cerrar un cuadrado.</source>
        <translation>Do the first lesson together. Have them call out each line, and say who plays after a box is closed.</translation>
    </message>
    <message>
        <source>Una partida de 4 × 4 puntos. ¿Cuántas líneas tiene? (24.) ¿Puede haber empate? (No: son 9 cuadrados.)</source>
        <translation>A game of 4 × 4 dots. How many lines has it? (24.) Can it be a draw? (No: there are 9 boxes.)</translation>
    </message>
    <message>
        <source>Antes de cada jugada de la lección, que voten una línea y cuenten los lados de los cuadrados que toca.</source>
        <translation>Before each move of the lesson, have them vote for a line and count the sides of the boxes that it touches.</translation>
    </message>
    <message>
        <source>En 5 × 5, quien traza el tercer lado de un cuadrado dice «regalo». ¿Cuántas líneas duraron sin regalar?</source>
        <translation>On 5 × 5, whoever draws a box’s third side says “gift”. How many lines did they last with no gift?</translation>
    </message>
    <message>
        <source>Ya no quedan líneas seguras. Que cuenten en voz alta lo que regala cada una, y elijan.</source>
        <translation>No safe lines are left. Have them count aloud what each line gives away, and choose.</translation>
    </message>
    <message>
        <source>Una ficha de «¿Qué regalo?». Las soluciones van en la última página.</source>
        <translation>A worksheet of “What do I give?”. The answers are on the last page.</translation>
    </message>
    <message>
        <source>En el primer paso, deja que se lo lleven todo y que vean lo que cuesta. Después, prueben otra cosa.</source>
        <translation>In the first step, let them take everything and see what it costs. Then try something else.</translation>
    </message>
    <message>
        <source>En 5 × 5, cada uno intenta dejar dos una vez. ¿Le convino?</source>
        <translation>On 5 × 5, each pupil tries leaving two once. Did it pay?</translation>
    </message>
    <message>
        <source>Que encuentren el anillo. ¿Por qué en un anillo se dejan cuatro cuadrados, y no dos?</source>
        <translation>Have them find the loop. Why does one leave four boxes in a loop, and not two?</translation>
    </message>
    <message>
        <source>Una ficha de «¿Tomar o dejar?». Mientras tanto, repasa con quienes el informe dice que necesitan ayuda.</source>
        <translation>A worksheet of “Take or leave?”. Meanwhile, go over things with those who the report says need help.</translation>
    </message>
    <message>
        <source>El torneo</source>
        <translation>The tournament</translation>
    </message>
    <message>
        <source>Desmarca a quien falte, y el programa propone las rondas. Las mesas y el podio salen en el proyector.</source>
        <translation>Untick whoever is absent, and the program proposes the rounds. The tables and the podium go on the projector.</translation>
    </message>
    <message>
        <source>Se puede jugar todo en papel: cada ronda se imprime con sus tableros, y al final, los diplomas.</source>
        <translation>It can all be played on paper: each round prints with its boards, and the diplomas at the end.</translation>
    </message>
    <message>
        <source>El texto es demasiado largo para ser una lista: pasa de %L1 filas.</source>
        <translation>The text is too long to be a list: it has over %L1 rows.</translation>
    </message>
    <message>
        <source>No hay nada en las columnas del nombre.</source>
        <translation>There is nothing in the columns of the name.</translation>
    </message>
    <message>
        <source>El nombre lleva un carácter invisible que invierte el texto.</source>
        <translation>The name has an invisible character that reverses the text.</translation>
    </message>
    <message>
        <source>Ganar o descansar da 2 puntos, y empatar, 1.</source>
        <translation>A win or a bye is 2 points, and a draw 1.</translation>
    </message>
    <message>
        <source>Ganar da 2 puntos, y empatar, 1. Quien se va pierde las partidas que le faltan; si jugó menos de la mitad, no cuenta ninguna.</source>
        <translation>A win is 2 points, and a draw 1. Whoever leaves loses their remaining games; if they played fewer than half, none counts.</translation>
    </message>
    <message>
        <source>Desempatan los dos números pequeños: los puntos que suman todos tus rivales y, después, el doble de los puntos de aquellos a quienes ganaste más los de aquellos con quienes empataste.</source>
        <translation>The two small numbers break ties: the points of all your opponents, and then twice the points of those you beat plus those of the ones you drew with.</translation>
    </message>
    <message>
        <source>¿Sacar esa computadora? No podrá volver hasta que cierres la sala.</source>
        <translation>Remove that computer? It cannot come back until you close the room.</translation>
    </message>
    <message>
        <source>Tu rival comparte computadora, y juega cuando acabe la otra partida.</source>
        <translation>Your opponent shares a computer, and will play when the other game ends.</translation>
    </message>
    <message numerus="yes">
        <source>%1: probó %3 y resolvió %2, en %n intento(s).</source>
        <translation>
            <numerusform>%1: tried %3 and solved %2, in %n attempt.</numerusform>
            <numerusform>%1: tried %3 and solved %2, in %n attempts.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Torneo: puesto %1 de %2, con %n punto(s).</source>
        <translation>
            <numerusform>Tournament: place %1 of %2, with %n point.</numerusform>
            <numerusform>Tournament: place %1 of %2, with %n points.</numerusform>
        </translation>
    </message>
    <message>
        <source>Parece parte del diagrama, pero no es una fila de puntos: quita el texto que sobra, o ponle # delante.</source>
        <translation>This looks like part of the diagram, but it is not a row of dots: remove the extra text, or put # before it.</translation>
    </message>
    <message>
        <source>control</source>
        <translation>control</translation>
    </message>
    <message>
        <source>con el control</source>
        <translation>with control</translation>
    </message>
    <message>
        <source>sin el control</source>
        <translation>without control</translation>
    </message>
    <message>
        <source>Márgenes: %1 de %2</source>
        <translation>Margins: %1 of %2</translation>
    </message>
    <message>
        <source>No cambia quién gana, pero quizá cueste cuadrados.</source>
        <translation>It does not change who wins, but it may cost boxes.</translation>
    </message>
    <message>
        <source>Quizá un error pequeño</source>
        <translation>Maybe a small mistake</translation>
    </message>
    <message>
        <source>No cambia quién gana</source>
        <translation>It does not change who wins</translation>
    </message>
    <message>
        <source>El control es tuyo.</source>
        <translation>You have control.</translation>
    </message>
    <message>
        <source>El control es de %1.</source>
        <translation>Control belongs to %1.</translation>
    </message>
    <message>
        <source>Regala %1, y está comprobado que aun así gana.</source>
        <translation>It gives away %1, and is proved to win all the same.</translation>
    </message>
    <message>
        <source>Regala %1, y así conserva el control.</source>
        <translation>It gives away %1, and so keeps control.</translation>
    </message>
    <message>
        <source>%1: los juegos de lápiz y papel de la escuela.</source>
        <translation>%1: the pencil-and-paper games of the classroom.</translation>
    </message>
    <message>
        <source>Versión %1, con Qt %2</source>
        <translation>Version %1, with Qt %2</translation>
    </message>
    <message>
        <source>Si Windows pregunta por la red, un administrador debe permitirla, de todos los tipos. O pide que instalen Puntigato para todas las cuentas.</source>
        <translation>If Windows asks about the network, an administrator must allow every kind. Or ask for Puntigato to be installed for every account.</translation>
    </message>
    <message>
        <source>Torneo sin terminar: va en el puesto %1 de %2.</source>
        <translation>Unfinished tournament: in place %1 of %2 so far.</translation>
    </message>
    <message>
        <source>Una partida quedó sin terminar (%1).</source>
        <translation>A game was not finished (%1).</translation>
    </message>
</context>
<context>
    <name>puntigato::TextDialog</name>
    <message>
        <source>Escríbelo otra vez</source>
        <translation>Type it again</translation>
    </message>
    <message>
        <source>No escribiste lo mismo las dos veces.</source>
        <translation>You did not type the same thing both times.</translation>
    </message>
</context>
<context>
    <name>puntigato::TodayPage</name>
    <message>
        <source>Para hoy</source>
        <translation>For today</translation>
    </message>
    <message>
        <source>Cambiar de alumno</source>
        <translation>Change pupil</translation>
    </message>
    <message>
        <source>Añadir compañero</source>
        <translation>Add a partner</translation>
    </message>
    <message>
        <source>Partida de torneo…</source>
        <translation>Tournament game…</translation>
    </message>
    <message>
        <source>Entregar los resultados</source>
        <translation>Hand in the results</translation>
    </message>
    <message>
        <source>Hoy no hay tareas.</source>
        <translation>There are no tasks today.</translation>
    </message>
    <message>
        <source>¡Hola, %1!</source>
        <translation>Hello, %1!</translation>
    </message>
    <message numerus="yes">
        <source>Queda(n) %n tarea(s).</source>
        <translation>
            <numerusform>%n task to go.</numerusform>
            <numerusform>%n tasks to go.</numerusform>
        </translation>
    </message>
    <message>
        <source>Salir de la clase</source>
        <translation>Leave the class</translation>
    </message>
    <message>
        <source>Ver el camino</source>
        <translation>See the path</translation>
    </message>
    <message>
        <source>¡Todo hecho! Puedes seguir por tu camino.</source>
        <translation>All done! You can go on along your path.</translation>
    </message>
    <message>
        <source>Se entregan solos en «%1».</source>
        <translation>Results go to “%1” by themselves.</translation>
    </message>
    <message>
        <source>Hay resultados sin entregar.</source>
        <translation>Some results are not handed in.</translation>
    </message>
    <message>
        <source>Entregar en otra carpeta…</source>
        <translation>Hand in to another folder…</translation>
    </message>
</context>
<context>
    <name>puntigato::TopicDialog</name>
    <message>
        <source>Título y pregunta</source>
        <translation>Title and question</translation>
    </message>
    <message>
        <source>&amp;Título</source>
        <translation>&amp;Title</translation>
    </message>
    <message>
        <source>&amp;Pregunta</source>
        <translation>&amp;Question</translation>
    </message>
    <message>
        <source>Por ejemplo: ¿cómo gana el rojo?</source>
        <translation>For example: how does red win?</translation>
    </message>
    <message>
        <source>Guardar como &amp;ejercicio</source>
        <translation>Save as an &amp;exercise</translation>
    </message>
    <message>
        <source>Todavía no está comprobada. Deja pensar más, o juega la respuesta en el tablero y vuelve una jugada atrás.</source>
        <translation>It is not proved yet. Let it think more, or play the answer on the board and step back one move.</translation>
    </message>
    <message>
        <source>Aquí la partida ya terminó: no hay jugada que buscar.</source>
        <translation>The game is over here: there is no move to find.</translation>
    </message>
    <message>
        <source>Comprobado: aquí todas las jugadas valen lo mismo, y cualquiera lo resolverá.</source>
        <translation>Proved: all moves are worth the same here, and any will solve it.</translation>
    </message>
    <message>
        <source>No está comprobada: la respuesta será la jugada que sigue en tu lista.</source>
        <translation>It is not proved: the answer will be the next move in your list.</translation>
    </message>
    <message>
        <source>Un ejercicio pide la mejor jugada en la posición que se ve.</source>
        <translation>An exercise asks for the best move in the current position.</translation>
    </message>
    <message>
        <source>Falta la pregunta.</source>
        <translation>The question is missing.</translation>
    </message>
    <message numerus="yes">
        <source>Comprobado: %n de las %1 jugadas es/son correcta(s).</source>
        <translation>
            <numerusform>Proved: %n of the %1 moves is right.</numerusform>
            <numerusform>Proved: %n of the %1 moves are right.</numerusform>
        </translation>
    </message>
    <message>
        <source>Guardar solo el texto</source>
        <translation>Save only the text</translation>
    </message>
</context>
<context>
    <name>puntigato::TournamentDialog</name>
    <message>
        <source>Juego:</source>
        <translation>Game:</translation>
    </message>
    <message>
        <source>Minutos que hay:</source>
        <translation>Minutes at hand:</translation>
    </message>
    <message>
        <source>Sistema:</source>
        <translation>System:</translation>
    </message>
    <message>
        <source>Rondas:</source>
        <translation>Rounds:</translation>
    </message>
    <message>
        <source>Presentes</source>
        <translation>Present</translation>
    </message>
    <message>
        <source>Nuevo torneo</source>
        <translation>New tournament</translation>
    </message>
    <message>
        <source>Empezar</source>
        <translation>Start</translation>
    </message>
    <message>
        <source>Quién está</source>
        <translation>Who is here</translation>
    </message>
    <message>
        <source>Aceptar</source>
        <translation>OK</translation>
    </message>
    <message>
        <source>En cada ronda se enfrentan quienes llevan puntos parecidos.</source>
        <translation>In each round, those with like points meet.</translation>
    </message>
    <message>
        <source>Cada uno juega una vez con cada uno.</source>
        <translation>Everybody plays everybody once.</translation>
    </message>
    <message>
        <source>Es más tiempo del que hay: se puede seguir otro día.</source>
        <translation>That is more time than there is: it can go on another day.</translation>
    </message>
    <message>
        <source>Algunos rivales se repetirán.</source>
        <translation>Some opponents will meet again.</translation>
    </message>
    <message>
        <source>Marca a quien llega o vuelve, y desmarca a quien se va: si no ha jugado esta ronda, su rival gana o juega con otro.</source>
        <translation>Tick whoever arrives or comes back, and untick whoever leaves: if they have not played this round, their opponent wins or plays someone else.</translation>
    </message>
    <message>
        <source>Desmarca a quien falta: podrá entrar después.</source>
        <translation>Untick whoever is away: they can join later.</translation>
    </message>
    <message>
        <source>Presentes: %1.</source>
        <translation>Present: %1.</translation>
    </message>
    <message>
        <source>Marcar a todos</source>
        <translation>Tick everybody</translation>
    </message>
    <message>
        <source>Desmarcar a todos</source>
        <translation>Untick everybody</translation>
    </message>
    <message>
        <source>Los minutos van de %1 a %2.</source>
        <translation>The minutes go from %1 to %2.</translation>
    </message>
    <message>
        <source>Las rondas van de %1 a %2.</source>
        <translation>The rounds go from %1 to %2.</translation>
    </message>
    <message>
        <source>Durará unos %1 minutos: %2 por ronda, más el comienzo y el podio.</source>
        <translation>It will take about %1 minutes: %2 a round, plus the start and the podium.</translation>
    </message>
    <message>
        <source>Juegan en red, con dos alumnos en cada computadora</source>
        <translation>They play in the room, with two pupils at each computer</translation>
    </message>
    <message>
        <source>Con tan pocas rondas, varios pueden ganarlas todas. Entonces deciden los desempates.</source>
        <translation>With so few rounds, several may win them all. The tie-breaks then decide.</translation>
    </message>
</context>
<context>
    <name>puntigato::TournamentGames</name>
    <message>
        <source>Esa partida no está en «Mis partidas». Si se jugó en red, búscala en el informe, con «Ver su historial…».</source>
        <translation>That game is not in “My games”. If it was played in the room, look for it in the report, with “See their history…”.</translation>
    </message>
</context>
<context>
    <name>puntigato::TournamentPage</name>
    <message>
        <source>Quién está…</source>
        <translation>Who is here…</translation>
    </message>
    <message>
        <source>Volver</source>
        <translation>Back</translation>
    </message>
    <message>
        <source>Mesas</source>
        <translation>Tables</translation>
    </message>
    <message>
        <source>Ronda</source>
        <translation>Round</translation>
    </message>
    <message>
        <source>Clasificación</source>
        <translation>Standings</translation>
    </message>
    <message>
        <source>Podio</source>
        <translation>Podium</translation>
    </message>
    <message>
        <source>Emparejar de nuevo</source>
        <translation>Pair again</translation>
    </message>
    <message>
        <source>Terminar ya…</source>
        <translation>End now…</translation>
    </message>
    <message>
        <source>¿Terminar ya el torneo? Las mesas sin resultado no contarán.</source>
        <translation>End the tournament now? Tables with no result will not count.</translation>
    </message>
    <message>
        <source>Terminar</source>
        <translation>Finish</translation>
    </message>
    <message>
        <source>¡Terminó el torneo!</source>
        <translation>The tournament is over!</translation>
    </message>
    <message>
        <source>Ronda %1 de %2</source>
        <translation>Round %1 of %2</translation>
    </message>
    <message>
        <source>Diplomas…</source>
        <translation>Diplomas…</translation>
    </message>
    <message>
        <source>Imprimir la ronda…</source>
        <translation>Print the round…</translation>
    </message>
    <message>
        <source>Ronda %1</source>
        <translation>Round %1</translation>
    </message>
    <message>
        <source>Jugar una ronda más</source>
        <translation>Play one more round</translation>
    </message>
    <message>
        <source>Siguiente ronda</source>
        <translation>Next round</translation>
    </message>
    <message numerus="yes">
        <source>Falta(n) %n resultado(s)</source>
        <translation>
            <numerusform>%n result to go</numerusform>
            <numerusform>%n results to go</numerusform>
        </translation>
    </message>
    <message>
        <source>No se pudo cambiar el torneo.</source>
        <translation>The tournament could not be changed.</translation>
    </message>
    <message>
        <source>Al corregir una ronda pasada cambian los puntos, pero no las mesas.</source>
        <translation>Correcting an earlier round changes the points, but not the tables.</translation>
    </message>
    <message>
        <source>Empieza quien está a la izquierda. Pulsa a quien gane, o «=» si empatan.</source>
        <translation>Whoever is on the left starts. Press the winner, or “=” for a draw.</translation>
    </message>
    <message>
        <source>Diplomas</source>
        <translation>Diplomas</translation>
    </message>
    <message>
        <source>Documento PDF</source>
        <translation>PDF document</translation>
    </message>
    <message>
        <source>El torneo ya terminó. ¿Añadirle una ronda?</source>
        <translation>The tournament is over. Add a round to it?</translation>
    </message>
    <message>
        <source>Añadir</source>
        <translation>Add</translation>
    </message>
    <message>
        <source>No se pudo empezar la ronda.</source>
        <translation>The round could not be started.</translation>
    </message>
    <message numerus="yes">
        <source>Empezar %n mesa(s) en red</source>
        <translation>
            <numerusform>Start %n table in the room</numerusform>
            <numerusform>Start %n tables in the room</numerusform>
        </translation>
    </message>
    <message>
        <source>En red, los resultados se anotan solos.</source>
        <translation>Network results fill in by themselves.</translation>
    </message>
    <message numerus="yes">
        <source>Falta alguien en la(s) mesa(s) %1.</source>
        <translation>
            <numerusform>Someone is away at table %1.</numerusform>
            <numerusform>Someone is away at tables %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Pulsa a quien gane en la(s) mesa(s) %1, sin computadora.</source>
        <translation>
            <numerusform>Click the winner at table %1, which has no computer.</numerusform>
            <numerusform>Click the winner at tables %1, which have no computer.</numerusform>
        </translation>
    </message>
    <message>
        <source>Hay partidas empezadas en esta ronda, y no contarán. ¿Emparejar de nuevo?</source>
        <translation>Games have begun in this round, and will not count. Pair again?</translation>
    </message>
    <message>
        <source>Emparejar</source>
        <translation>Pair</translation>
    </message>
    <message>
        <source>No se pudo empezar la partida.</source>
        <translation>The game could not be started.</translation>
    </message>
    <message>
        <source>Ver a todos</source>
        <translation>Show everyone</translation>
    </message>
    <message numerus="yes">
        <source>Descansa(n): %1</source>
        <translation>
            <numerusform>Resting: %1</numerusform>
            <numerusform>Resting: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Para jugar en red, los dos deben estar sentados.</source>
        <translation>To play in the room, both must be seated.</translation>
    </message>
    <message>
        <source>Para jugar en red, abre la sala en «Hoy».</source>
        <translation>To play over the network, open the room in “Today”.</translation>
    </message>
    <message>
        <source>La mesa %1 está jugando en red. ¿Parar su partida, y anotar este resultado?</source>
        <translation>Table %1 is playing over the network. Stop its game, and enter this result?</translation>
    </message>
    <message>
        <source>Parar y anotar</source>
        <translation>Stop and enter</translation>
    </message>
</context>
<context>
    <name>puntigato::TournamentsTab</name>
    <message>
        <source>Un torneo cabe en una sesión de clase. Se juega en papel o en las computadoras, y tú anotas cada resultado con un clic.</source>
        <translation>A tournament fits in one lesson. It is played on paper or on the computers, and you enter each result with one click.</translation>
    </message>
    <message>
        <source>Torneos</source>
        <translation>Tournaments</translation>
    </message>
    <message>
        <source>Nuevo torneo…</source>
        <translation>New tournament…</translation>
    </message>
    <message>
        <source>Abrir</source>
        <translation>Open</translation>
    </message>
    <message>
        <source>Borrar…</source>
        <translation>Delete…</translation>
    </message>
    <message>
        <source>Borrar</source>
        <translation>Delete</translation>
    </message>
    <message>
        <source>No se pudo borrar el torneo.</source>
        <translation>The tournament could not be deleted.</translation>
    </message>
    <message>
        <source>terminado</source>
        <translation>over</translation>
    </message>
    <message>
        <source>ronda %1 de %2</source>
        <translation>round %1 of %2</translation>
    </message>
    <message>
        <source>No se pudo crear el torneo.</source>
        <translation>The tournament could not be created.</translation>
    </message>
    <message>
        <source>¿Borrar este torneo, con todos sus resultados? Estará 30 días en la papelera, en «Alumnos».</source>
        <translation>Delete this tournament, with all its results? It will be in the bin, under “Pupils”, for 30 days.</translation>
    </message>
</context>
<context>
    <name>puntigato::ValueList</name>
    <message>
        <source>Valor de cada jugada</source>
        <translation>Each move&apos;s value</translation>
    </message>
    <message>
        <source>Jugadas comprobadas</source>
        <translation>Moves proved</translation>
    </message>
    <message>
        <source>Ocultar</source>
        <translation>Hide</translation>
    </message>
    <message>
        <source>Mostrar</source>
        <translation>Show</translation>
    </message>
    <message>
        <source>Detener</source>
        <translation>Stop</translation>
    </message>
    <message>
        <source>Pensar más</source>
        <translation>Think more</translation>
    </message>
    <message>
        <source>Valores %1</source>
        <translation>Values %1</translation>
    </message>
    <message>
        <source>&lt;p&gt;Por cuánto gana (+) o pierde (−) quien juega. En una cápsula, está comprobado, y las rellenas son las mejores. Si aún no está comprobado, un porcentaje estima sus posibilidades.&lt;/p&gt;</source>
        <translation>&lt;p&gt;By how much the player to move wins (+) or loses (−). In a capsule it is proved, and the filled ones are the best. Until then, a percentage estimates their chance.&lt;/p&gt;</translation>
    </message>
</context>
<context>
    <name>puntigato::VariationList</name>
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
        <source>Subir la variante</source>
        <translation>Promote the variation</translation>
    </message>
    <message>
        <source>Borrar desde esta jugada</source>
        <translation>Delete from this move</translation>
    </message>
    <message>
        <source>Deshacer</source>
        <translation>Undo</translation>
    </message>
    <message>
        <source>Jugadas y variantes</source>
        <translation>Moves and variations</translation>
    </message>
    <message>
        <source>Empieza una variante de nivel %1</source>
        <translation>A variation of level %1 begins</translation>
    </message>
    <message>
        <source>Variante de nivel %1</source>
        <translation>Variation of level %1</translation>
    </message>
    <message>
        <source>Posición inicial</source>
        <translation>Starting position</translation>
    </message>
</context>
<context>
    <name>puntigato::Wall</name>
    <message>
        <source>Tareas hechas: %1 de %2</source>
        <translation>Tasks done: %1 of %2</translation>
    </message>
</context>
<context>
    <name>puntigato::WallView</name>
    <message>
        <source>Analizar</source>
        <translation>Analyse</translation>
    </message>
    <message>
        <source>Ver todas</source>
        <translation>See all</translation>
    </message>
    <message>
        <source>Computadoras…</source>
        <translation>Computers…</translation>
    </message>
    <message>
        <source>La primera vez, pulsen «Jugar en red», elijan esta sala y escriban el código. Otros días basta con «Mi clase».</source>
        <translation>The first time, press “Network play”, choose this room and type the code. On other days “My class” is enough.</translation>
    </message>
    <message>
        <source>Tableros de la clase</source>
        <translation>The class’s boards</translation>
    </message>
    <message>
        <source>Seguir</source>
        <translation>Continue</translation>
    </message>
    <message>
        <source>Pausar a todos</source>
        <translation>Pause everyone</translation>
    </message>
    <message>
        <source>Computadora %1</source>
        <translation>Computer %1</translation>
    </message>
    <message>
        <source>Aún no entra</source>
        <translation>Not in yet</translation>
    </message>
    <message>
        <source>Se desconectó</source>
        <translation>Disconnected</translation>
    </message>
    <message>
        <source>Nadie aún</source>
        <translation>Nobody yet</translation>
    </message>
    <message>
        <source>Todo hecho</source>
        <translation>All done</translation>
    </message>
    <message>
        <source>Necesita ayuda</source>
        <translation>Needs help</translation>
    </message>
</context>
<context>
    <name>puntigato::WhoButton</name>
    <message>
        <source>¿Quién juega?</source>
        <translation>Who is playing?</translation>
    </message>
</context>
<context>
    <name>puntigato::WhyButton</name>
    <message>
        <source>¿Por qué?</source>
        <translation>Why?</translation>
    </message>
    <message>
        <source>Comparar</source>
        <translation>Compare</translation>
    </message>
</context>
<context>
    <name>puntigato::WorkDialog</name>
    <message>
        <source>Tareas</source>
        <translation>Tasks</translation>
    </message>
    <message>
        <source>Añadir tareas…</source>
        <translation>Add tasks…</translation>
    </message>
    <message>
        <source>Quitar la tarea</source>
        <translation>Remove the task</translation>
    </message>
    <message>
        <source>Permitir pistas</source>
        <translation>Allow hints</translation>
    </message>
    <message>
        <source>Permitir deshacer</source>
        <translation>Allow undo</translation>
    </message>
    <message>
        <source>Cerrar</source>
        <translation>Close</translation>
    </message>
    <message>
        <source>¿Quitar «%1»? Saldrá también del informe, y estará 30 días en la papelera, en «Alumnos». Si solo quieres que no aparezca en «Para hoy», desmárcala.</source>
        <translation>Remove “%1”? It will leave the report too, and wait 30 days in the bin, under “Pupils”. If you only want it out of “For today”, untick it.</translation>
    </message>
    <message>
        <source>Quitar</source>
        <translation>Remove</translation>
    </message>
    <message>
        <source>Todavía no hay tareas: añade lecciones, problemas, un rival o tus ejercicios.</source>
        <translation>There are no tasks yet: add lessons, puzzles, a rival or your own exercises.</translation>
    </message>
    <message>
        <source>Las marcadas salen en «Para hoy». Todas salen en el informe.</source>
        <translation>Pupils see the ticked tasks in “For today”. The report has them all.</translation>
    </message>
    <message>
        <source>No se pudo cambiar la clase.</source>
        <translation>The class could not be changed.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::Acceptor</name>
    <message>
        <source>Otro programa, u otra sala, ya usa %1.</source>
        <translation>Another program, or another room, is already using %1.</translation>
    </message>
    <message>
        <source>%1 no es una dirección de esta computadora.</source>
        <translation>%1 is not an address of this computer.</translation>
    </message>
    <message>
        <source>El sistema no deja abrir una sala en %1.</source>
        <translation>The system does not allow a room at %1.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::ClassGuest</name>
    <message>
        <source>La sala no admite más resultados de esta computadora. Siguen aquí, y saldrán en la próxima.</source>
        <translation>The room takes no more results from this computer. They are still here, and will go to the next one.</translation>
    </message>
    <message>
        <source>A la sala le faltan alumnos o tareas que hay aquí. Si no los recupera, entrega los resultados en una carpeta.</source>
        <translation>The room lacks pupils or tasks that are here. If it does not get them back, hand in the results to a folder.</translation>
    </message>
    <message>
        <source>%1: mesa %2, contra %3.</source>
        <translation>%1: table %2, against %3.</translation>
    </message>
    <message>
        <source>%1: descansas esta ronda.</source>
        <translation>%1: you rest this round.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::ClassHost</name>
    <message>
        <source>Esa clase ya no está en esta computadora.</source>
        <translation>That class is no longer on this computer.</translation>
    </message>
    <message>
        <source>En esa computadora no cabe nadie más.</source>
        <translation>There is no room for anyone else at that computer.</translation>
    </message>
    <message>
        <source>La sala de una clase solo se abre en la computadora de su docente.</source>
        <translation>A class&apos;s room opens only on its teacher&apos;s computer.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::GuestRole</name>
    <message>
        <source>¿Salir de la sala? Puedes volver con su código.</source>
        <translation>Leave the room? You can come back with its code.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::Host</name>
    <message>
        <source>La clase es demasiado grande para enviarla por la red: quita algunos ejercicios propios.</source>
        <translation>The class is too large to send over the network: remove some of your own exercises.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::HostRole</name>
    <message>
        <source>código %1</source>
        <translation>code %1</translation>
    </message>
    <message>
        <source>La sala espera hasta poder guardar la partida. %1</source>
        <translation>The room waits until it can save the game. %1</translation>
    </message>
    <message>
        <source>Código %1</source>
        <translation>Code %1</translation>
    </message>
    <message>
        <source>¿Cerrar la sala? La partida queda a medias en «Mis partidas», en cada computadora.</source>
        <translation>Close the room? The unfinished game stays in “My games” on each computer.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::PlayingRole</name>
    <message>
        <source>En la sala «%1»</source>
        <translation>In the room “%1”</translation>
    </message>
    <message>
        <source>Sin conexión con la sala. Tu jugada saldrá en cuanto vuelva.</source>
        <translation>Connection lost. Your move will be sent when it is back.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::PollHost</name>
    <message>
        <source>Esa partida ya terminó: vuelve a una jugada anterior.</source>
        <translation>That game is over: go back to an earlier move.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::PupilRole</name>
    <message>
        <source>computadora %1</source>
        <translation>computer %1</translation>
    </message>
</context>
<context>
    <name>puntigato::net::Rooms</name>
    <message>
        <source>Esa clase ya no está en esta computadora.</source>
        <translation>That class is no longer on this computer.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::TeacherRole</name>
    <message>
        <source>código %1</source>
        <translation>code %1</translation>
    </message>
    <message numerus="yes">
        <source>%n computadora(s)</source>
        <translation>
            <numerusform>%n computer</numerusform>
            <numerusform>%n computers</numerusform>
        </translation>
    </message>
    <message>
        <source>Todas las computadoras están en pausa.</source>
        <translation>All the computers are paused.</translation>
    </message>
    <message numerus="yes">
        <source>%1 de %n computadora(s)</source>
        <translation>
            <numerusform>%1 of %n computer</numerusform>
            <numerusform>%1 of %n computers</numerusform>
        </translation>
    </message>
    <message>
        <source>¿Cerrar la sala? La clase termina en todas las computadoras, y las mesas a medias quedan sin resultado.</source>
        <translation>Close the room? The class ends on every computer, and unfinished tables are left with no result.</translation>
    </message>
</context>
<context>
    <name>puntigato::net::TournamentHost</name>
    <message>
        <source>En la sala hay partidas de otro torneo. Espera a que acaben, o termina ese torneo.</source>
        <translation>The room has games of another tournament. Wait until they are over, or end that tournament.</translation>
    </message>
</context>
</TS>
