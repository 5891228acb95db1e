### Spanish. Written by a language model; corrections are welcome.

projector-title = Proyector · { $progress }
cannot-show-room = No se puede mostrar esta sala
full-screen = Pantalla completa
sound-mute = Silenciar
sound-unmute = Activar el sonido
full-board = Mostrar la clasificación completa
not-connected = No se hizo nada porque no hay conexión. Prueba otra vez en un momento.

## The lobby

join-at = Entra en
in-a-terminal = En una terminal:
or-with-ssh = o, sin quizcast:
qr-of-link = Código QR del enlace
locked = Bloqueada
players = { $players ->
    [one] { $players } participante
   *[other] { $players } participantes
}
present-of-roster = { $players } de { $roster } en la sala
waiting-for-players = Esperando participantes…
more-arrivals = +{ $count } más
nobody-joined = Aún no hay nadie. Comprueba:
check-network = Este enlace solo funciona en esta computadora. ¿Está en una red?
check-same-wifi = ¿Toda la clase usa el mismo wifi?
check-firewall = ¿El firewall del servidor deja pasar a quizcast?
check-isolation = ¿El wifi aísla los dispositivos? Prueba con el de un teléfono.
check-other-links = ¿Funciona otro enlace?

## A round

time-left = Tiempo restante
answers-can-change = se permiten cambios
answered-count = { $answered ->
    [one] Respondió { $answered } de { $expected }
   *[other] Respondieron { $answered } de { $expected }
}
away-count = { $away } sin red
first-vote-count = 1.ª votación: { $right } de { $all }
nobody-answered = Nadie respondió
given-by = dada por { $count }
number-line = Las respuestas en una recta de { $from } a { $to }
right-order = El orden correcto
right-pairs = Las parejas correctas
had-it-right = Aciertos, de { $answered }
answers-page = Página { $page } de { $pages }
earlier-answers = Página anterior
later-answers = Página siguiente
some-right = { $right ->
    [one] Acertó { $right } de { $all }
   *[other] Acertaron { $right } de { $all }
}
all-right = { $all ->
    [one] La única respuesta fue correcta
   *[other] ¡Las { $all } respuestas fueron correctas!
}
went-out = { $count ->
    [one] { $who } queda fuera
   *[other] { $who } quedan fuera
}
everyone-out = ¡Nadie sigue en juego!
still-in = { $count ->
    [one] Sigue en juego { $count } de { $players }
   *[other] Siguen en juego { $count } de { $players }
}

## The end

ended-early = La partida terminó sin completar ninguna pregunta.
thanks-for-playing = ¡Gracias por jugar!
nobody-scored = Nadie sumó puntos
tie = ¡Empate!
wins = ¡Gana { $name }!
most-missed = Con más errores
missed-question = P{ $number } · { some-right }
