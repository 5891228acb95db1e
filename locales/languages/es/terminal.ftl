### Spanish. Written by a language model; corrections are welcome.

locale-yes = sí si
locale-yes-key = s
locale-keys = ynqr
date-short = { $day }/{ $month }/{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Espacio
do-answer = responder
do-change = cambiar
do-send = enviar
do-tick = marcar
do-place = colocar
do-pick-up = tomar
do-put-down = soltar
do-match = emparejar
do-enlarge = ampliar imagen
do-other-pictures = otras imágenes
do-rules = reglas
do-back = volver
do-quit = salir
do-next = seguir
do-results = resultados
do-leave = salir
do-keep-playing = seguir jugando
do-join = entrar
do-next-field = otro campo
do-cancel = cancelar
do-move = mover
do-choose = elegir
do-go-on = seguir
do-back-to-menu = volver al menú
do-start = empezar
do-wait = esperar
do-again = otra vez
do-review = repasar
do-retry = { $count ->
    [one] repetir la que fallaste
   *[other] repetir las { $count } que fallaste
}
do-retry-short = { $count ->
    [one] repetir { $count } fallada
   *[other] repetir { $count } falladas
}
more-below = más abajo
more-above = más arriba
more-both = más

## Getting in

join-a-quiz = Entra a jugar
field-link = Enlace
field-address = Dirección
example-like = como { $example }
example-code = seis dígitos
example-seat-code = o un código de asiento o ID
example-return-code = o tu código de regreso
what-link = el enlace de tu profe
what-address = la dirección del enlace de tu profe
what-code = el código de sala
what-name = tu nombre
type-it-first = Escribe antes { $what }.
plain-type-it = Escribe { $what }, { $example }.
bad-address = Eso no es una dirección. Un enlace es así: { $example }.
bad-port = El puerto, tras los dos puntos, debe ser un número de 1 a 65535.
unknown-host = No se encontró la computadora { $host }. Revisa que el enlace esté bien escrito.
no-quiz-there = No hay ninguna sala en { $address }. Revisa el enlace y que tu profe ya la haya abierto.
unreachable = { $address } no responde. Revisa el enlace y que estés en el mismo wifi que tu profe. Puede que un firewall en su computadora impida la conexión.
not-a-room = Algo responde en { $address }, pero no es una sala de quizcast. Revisa el enlace.
untrusted = Esta computadora no confía en { $address } ({ $why }). Revisa el enlace y la fecha y hora, o pregunta a quien administra el servidor.
host-silent = La sala dejó de responder. Revisa tu wifi y prueba otra vez.
connection-cut = La conexión se corta una y otra vez. Revisa el enlace y tu wifi, y prueba de nuevo.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = Esto es un juego y no ejecuta comandos. Conéctate sin ninguno.
ssh-no-such-room = Ninguna sala tiene ese código. Va antes de la @, como en la pantalla de tu profe.
return-code = Código de regreso
no-such-return-code = Ningún asiento tiene ese código de regreso.
check-return-code = { no-such-return-code } Revísalo o escribe tu nombre.
coming-back = ¿Vuelves? Escribe tu código de regreso.
way-back-name = Para recuperar tu asiento, vuelve a entrar como { $name }.
way-back-computer = Para recuperar tu asiento, conéctate otra vez desde esta computadora.
way-back-code = Para recuperar tu asiento, conéctate otra vez y escribe { $code }.

## Playing

rule-press = Pulsa una letra o haz clic en ella.
rule-type = Escribe una letra y pulsa Enter.
rule-other-kinds = Las preguntas de otro tipo indican cómo responderlas.
advice-multi = Pulsa una letra para marcarla, y Enter al terminar.
advice-order = Escribe las letras de la primera a la última, o toma una y muévela.
advice-order-holding = Muévela con las flechas, o haz clic en su lugar.
advice-match = Pulsa la letra que corresponde al elemento señalado con ▸.
advice-match-done = Todo está emparejado. Pulsa Enter para enviar.
advice-typed = Pulsa Enter al terminar.
advice-second-vote = Solo cuenta esta votación. Cambia tu respuesta o pulsa Enter para enviarla.
order-unmoved = No has movido nada. Pulsa Enter otra vez para enviar este orden.
match-unfinished = Sin emparejar: { $count }. Pulsa Enter otra vez para enviarlo así.
rule-first-answer-alone = Vale tu primera respuesta.
rule-leaving = Si sales antes del final, la partida no se guarda.
card-waiting = sin enviar
card-yours = tu respuesta
card-late = llegó tarde
badge-out = FUERA
board-out = fuera
level-up = ¡Subes al nivel { $level }!
out-still-counts = Estás fuera, pero sigue practicando: tus respuestas cuentan para tu porcentaje.
out-alone = { $limit ->
    [one] { $limit } fallo: ¡estás fuera!
   *[other] { $limit } fallos seguidos: ¡estás fuera!
}
no-strikes = Sin fallos
score = Puntos: { $score }
vote-legend = ░ 1.ª votación   ▇ 2.ª votación
ticked-rightly = marcada y correcta
ticked-wrongly = marcada, pero incorrecta
left-unticked = correcta, pero sin marcar
had-each-in-place = El orden correcto, y cuántos acertaron cada lugar
had-each-pair = Las parejas correctas, y cuántos acertaron cada una
you-put-it = Lo pusiste en el lugar { $rank }
you-chose = Elegiste: { $answer }
half-is-no-strike = La mitad o más: sin fallo
press-enter = Pulsa Enter para seguir
press-for-rules = Pulsa ? para ver las reglas o q para salir
leave-game = ¿Salir de la partida?
leave-unsaved = ¿Salir de la partida? No se guardará.
parting = Gracias por jugar, { $name }: puesto { place }, con { points }.

## Playing in plain lines

plain-keys = También puedes escribir r para repetir, ? para las reglas o q para salir.
plain-welcome = ¡Ya estás dentro, { $name }! El cuestionario es { $title } y tiene { questions }.
plain-team = Tu equipo es { $team }.
plain-waiting-to-start = Esperando a que tu profe empiece.
plain-all-well = Todo vuelve a funcionar.
plain-out = Estás fuera, pero tus respuestas cuentan para tu porcentaje.
plain-voting-over = Votación cerrada. Esperando a tu profe.
plain-talk = { talk } Tu profe abrirá la votación.
plain-not-sent = La { $choice } sigue sin enviar.
plain-answered = Ya respondiste.
plain-answered-changeable = Ya respondiste, y puedes cambiar tu respuesta.
plain-locked-in = Respuesta { $choice } recibida.
plain-in-changeable = Respuesta { $choice } recibida. Escribe otra letra para cambiarla.
plain-type-letters = Escribe { $letters }. { plain-keys }
plain-typed-keys = Aquí, escribe /r para repetir, /? para las reglas o /q para salir.
plain-no-typed-question = No hay ninguna pregunta abierta. { plain-typed-keys }
plain-choices = Las opciones:
plain-how-multi = Escribe las letras de todas las correctas, por ejemplo A B.
plain-how-order = Escribe todas las letras, de la primera a la última, por ejemplo { $example }.
plain-how-match = Escribe una letra para cada elemento, en orden, por ejemplo { $example }. Un guion omite uno.
plain-how-text = Escribe tu respuesta. { plain-typed-keys }
plain-how-number = Escribe un número. { plain-typed-keys }
plain-how-unit = Escribe un número, en { $unit }. { plain-typed-keys }
plain-readings = Escribe A para { $one }, B para { $other }, u otro número.
plain-response-not-sent = Tu respuesta aún no se ha enviado.
plain-no-question = No hay ninguna pregunta abierta. { plain-keys }
plain-press-enter = Pulsa Enter para ver la próxima pregunta.
plain-round-over = Esa ronda ya terminó. { plain-press-enter }
plain-correct = ¡Correcto! Ganas { points }.
plain-partial = { verdict-partial }. Ganas { points }.
plain-you-answered = Respondiste { $answer }
plain-answer-is = La respuesta es { $answer }
plain-or = O bien { $answer }
plain-right = Correcto: { $answer }
plain-wrong = Incorrecto: { $answer }
plain-score = Tienes { points }.
plain-score-and-place = Tienes { points }, puesto { place }.
plain-votes = Votos
plain-votes-for = { $votes } para la { $choice }
plain-room = La sala
plain-answers = respuestas: { $count }
plain-commonest = Respuestas más comunes
plain-group = { $answer }, de { $count }
plain-leaders = En cabeza
plain-row = { ordinal }, { $name }, { points }
plain-team-row = { ordinal }, { $team }, { $score }
plain-own-team-row = { ordinal }, { $team }, tu equipo, { $score }
plain-waiting-next = Esperando la próxima pregunta.
plain-waiting-final = Esperando los resultados finales.
plain-finished = { $headline }, con { points }.
plain-grade = { $name }, tuviste { right-of-attended }: { percent }.
plain-overall = Es el { percent-of-all }.
plain-stay = Quédate para otra partida o escribe q para salir.

## The menu

tagline = Preguntas para toda la clase, o solo para ti.
plain-hello = Te damos la bienvenida a quizcast. { tagline }
ask-name = ¿Cómo te llamas?
plain-enter-goes-back = Para volver, pulsa solo Enter.
menu-hello = ¡Hola, { $name }! ¿Qué hacemos?
menu-rules-detail = Cómo se juega
menu-play = Jugar
menu-play-detail = Una partida por tu cuenta
menu-leaderboard = Récords
menu-leaderboard-detail = Las 5 mejores partidas
menu-host = Dirigir
menu-host-detail = Una partida para tu clase
menu-join = Entrar
menu-join-detail = Jugar en la sala de alguien
menu-resume = Reanudar
menu-resume-detail = Seguir dirigiendo { $title }
menu-name = Nombre
menu-name-detail = Jugar con otro nombre
menu-quit = Salir
which-language = ¿En qué idioma?
goodbye = ¡Hasta pronto, { $name }! Gracias por jugar.
list-numbers = un número del { $least } al { $most }
list-or-key = { $keys }, o { $key }
list-press = Pulsa { $keys }
list-another-digit = Pulsa Enter u otro dígito
plain-list-prompt = Escribe { $keys }. Si solo pulsas Enter, eliges { $default }.
plain-list-back = Escribe b para volver.
plain-not-on-list = Eso no está en la lista.
press-enter-to-go-back = Pulsa Enter para volver
guide-questions = Preguntas
guide-one-right = Solo una opción es correcta. Responde con su letra, o del 1 al 6 para A a F.
guide-first-answer = Vale tu primera respuesta. Si pulsas otra tecla, no pasa nada.
guide-levels = Suben de Fácil a Medio y a Difícil: 5, 10 y 20 puntos en los paquetes.
guide-strike = Responder mal o quedarte sin tiempo es un fallo.
guide-three-strikes = Un acierto borra tus fallos. Con tres fallos seguidos quedas fuera.
guide-alone = Por tu cuenta
guide-no-timer = No hay reloj. Elige el cuestionario completo para jugar sin límite de fallos.
guide-saved = Al terminar una partida se guardan tus puntos. Las cinco mejores van a los récords.
guide-class = En clase
guide-together = Toda la clase responde cada pregunta a la vez, contra reloj.
guide-out = Si quedas fuera, sigue respondiendo: cuenta para tu porcentaje de aciertos.
no-scores = Aún no hay récords. Termina una partida y el primero será tuyo.
scores-unread = No se pueden leer los récords: { $why }
speed-scoring = puntos por rapidez
top-five = Top 5
plain-top-five = Top 5 de { $quiz }:
plain-this-game = esta partida

## Choosing a game to play alone

pick-category = Elige una categoría, { $name }.
group-packs = Paquetes incluidos
group-files = Archivos de esta carpeta
group-command-line = De la línea de comandos
another-file = Otro archivo
another-file-detail = Tus preguntas, desde una ruta
ask-path = ¿Dónde está el archivo de preguntas?
field-path = Ruta
example-path = escríbela o arrastra aquí el archivo
type-path-first = Escribe antes la ruta de un archivo de preguntas.
about-this-file = Sobre este archivo
which-part = ¿Qué parte?
everything = Todo
which-level = ¿Qué nivel?
whole-ladder = Todos, de menos a más
every-level = Todos los niveles
how-many = ¿Cuántas preguntas?
drawn-afresh = Al azar en cada partida
all-questions = Todas ({ $questions })
strikes-or-full = ¿Con límite de fallos o completo?
three-strikes = Tres fallos
out-after = { $limit ->
    [one] Quedas fuera con { $limit } fallo
   *[other] Quedas fuera con { $limit } fallos seguidos
}
full-quiz = Cuestionario completo
full-quiz-detail = Juega hasta la última pregunta
levels-climb = de { $first } a { $last }
levels-mixed = niveles mezclados
untimed = sin reloj
seconds-each = { seconds } cada una
ready = ¿Empezamos? s/n
ready-waiting = Sin prisa. Pulsa s cuando quieras empezar.
ready-puzzled = ¿Empezamos? Pulsa s o n
plain-good-luck = ¡Suerte, { $name }!
plain-ready-waiting = Sin prisa. Escribe s cuando quieras empezar, o b para volver.
plain-ready-puzzled = Escribe s para empezar, n para esperar, b para volver o q para salir.

## The end of a game played alone

game-ends = Fin de la partida
plain-game-ends = Fin de la partida. Tienes { points }.
plain-left-early = Saliste antes del final, así que la partida no se guardó.
saved = Tus puntos se guardaron.
saved-with-place = Puntos guardados: puesto { ordinal } en los récords.
not-saved = Tus puntos no se guardaron: { $why }
practice-not-saved = La práctica no cuenta para los récords.
play-again = ¿Otra partida? s/n
play-again-puzzled = ¿Otra partida? Pulsa s o n
play-again-or-retry = ¿Otra partida? Pulsa s, n o r
plain-play-again = Escribe s para jugar otra vez o n para salir{ $retry }.
plain-or-retry = { $count ->
    [one] (o r para repetir la que fallaste)
   *[other] (o r para repetir las { $count } que fallaste)
}

picture-undescribed = una imagen sin descripción
no-description = sin descripción

## The teacher's home, and asking to be let in

give-it-again-to-ask = Si acabas de llegar a la clase, envía otra vez el mismo nombre para pedir entrar.
menu-teach = Enseñar
menu-teach-detail = Cuestionarios, clases y notas
home-is-open = Tu inicio está abierto en el navegador. No cierres esta ventana mientras enseñas. Si no se abrió, usa el enlace de abajo.
open-home-again = Abrirlo otra vez
close-home = Cerrarlo y detener sus salas

## Work at one's own pace

menu-practice-detail = Preguntas que fallaste
work-quit-unsent = Esta respuesta aún no está guardada. Pulsa q otra vez para salir sin ella.
do-begin = empezar
do-try-again = otro intento
do-skip = saltar
do-go-there = ir
do-hand-in = entregar
do-all-questions = lista, entregar
plain-work-begin = Pulsa Intro para empezar un intento.
plain-work-keys = Intro solo salta una pregunta, /3 va a la tercera, /l dice qué falta, /h entrega y /q lo deja por ahora.
plain-work-blanks = Sin responder: { $numbers }.
plain-work-confirm = { $warning } Escribe s para sí.
