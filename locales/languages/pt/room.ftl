### What the projector says. The teacher's page shows much of it too.

projector-title = Projetor · { $progress }
cannot-show-room = Não é possível mostrar esta sala
full-screen = Tela cheia
sound-mute = Desligar o som
sound-unmute = Ligar o som
full-board = Mostrar o placar completo
not-connected = Sem conexão, então nada foi feito. Tente daqui a pouco.

## The lobby

join-at = Entre em
in-a-terminal = Num terminal:
or-with-ssh = ou, sem o quizcast:
qr-of-link = Código QR do link
locked = Trancada
players = { $players ->
    [1] { $players } participante
   *[other] { $players } participantes
}
present-of-roster = { $players } de { $roster } na sala
waiting-for-players = Aguardando participantes…
more-arrivals = e mais { $count }
nobody-joined = Ninguém entrou ainda. Verifique:
check-network = Este link só funciona neste computador. Ele está numa rede?
check-same-wifi = A turma toda está no mesmo Wi-Fi?
check-firewall = O firewall do professor libera o quizcast?
check-isolation = O Wi-Fi isola os aparelhos? O hotspot de um celular não isola.
check-other-links = Outro link funciona?

## A round

time-left = Tempo restante
answers-can-change = pode mudar a resposta
answered-count = { $answered } de { $expected } { $answered ->
    [1] respondeu
   *[other] responderam
}
away-count = { $away } offline
first-vote-count = 1ª votação: { $right } de { $all }
nobody-answered = Ninguém respondeu
given-by = dada por { $count }
number-line = As respostas numa reta de { $from } a { $to }
right-order = A ordem certa
right-pairs = Os pares certos
had-it-right = Acertos, em { $answered }
answers-page = Página { $page } de { $pages }
earlier-answers = Página anterior
later-answers = Próxima página
some-right = { $right } de { $all } { $right ->
    [1] acertou
   *[other] acertaram
}
all-right = { $all ->
    [1] A única resposta estava certa
   *[other] As { $all } respostas estavam certas!
}
went-out = { $count ->
    [one] { $who } ficou fora
   *[other] { $who } ficaram fora
}
everyone-out = A turma toda está fora!
still-in = { $count } de { $players } ainda no jogo

## The end

ended-early = O jogo acabou antes do fim da primeira pergunta.
thanks-for-playing = Valeu por jogar!
nobody-scored = Ninguém pontuou
tie = Empate!
wins = Vitória de { $name }!
most-missed = As mais erradas
missed-question = P{ $number } · { some-right }
