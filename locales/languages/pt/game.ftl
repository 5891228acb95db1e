### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = Português
locale-direction = ltr
locale-formats = pt
language = Idioma

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [1] { $points } ponto
   *[other] { $points } pontos
}
points-short = { $points ->
    [1] { $points } pt
   *[other] { $points } pts
}
questions = { $questions ->
    [1] { $questions } pergunta
   *[other] { $questions } perguntas
}
strikes = { $strikes ->
    [1] { $strikes } falha
   *[other] { $strikes } falhas
}
stars = { $stars ->
    [1] { $stars } estrela
   *[other] { $stars } estrelas
}
seconds = { $seconds ->
    [1] { $seconds } segundo
   *[other] { $seconds } segundos
}
seconds-left = { seconds } para o fim
seconds-short = { $seconds } s
percent = { $percent }%
ordinal = { $rank }º
place = { ordinal } de { $players }
more-names = mais { $count }

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Lontras
    [Falcons] Falcões
    [Pandas] Pandas
    [Geckos] Lagartos
    [Lynxes] Linces
    [Herons] Garças
    [Badgers] Texugos
    [Koalas] Coalas
    [Ravens] Corvos
    [Turtles] Tartarugas
    [Yaks] Iaques
    [Squids] Polvos
   *[other] { $team }
}
team-numbered = Equipe { $number }
player-numbered = Participante { $number }

## Getting in

your-name = Seu nome
room-code = Código da sala
code-is-six-digits = O código da sala tem seis dígitos, como 482913.
connecting = Conectando…
connection-lost = A conexão caiu. Reconectando…
room-closed = A sala foi fechada.
no-such-room = Nenhuma sala tem esse código. Confira na tela do professor.
wrong-protocol = Este servidor usa o protocolo { $ours }, não o { $theirs }. Use o mesmo quizcast do professor.
room-locked = A sala está trancada. Peça ao professor para destrancar.
room-full = Não há mais lugares nesta sala.
name-blank = Falta o nome. Digite o que você usa.
name-too-long = Nome muito longo. Use até 24 caracteres.
name-many-marks = Esse nome tem acentos demais numa só letra.
name-has-digits = O nome não pode ter números. Use só letras.
name-has-emoji = O nome não pode ter emoji. Use só letras.
name-starts-badly = O nome deve começar com uma letra.
name-lone-accent = Todo acento precisa de uma letra.
name-has-symbols = O nome não pode ter símbolos. Use letras, espaços, hifens, apóstrofos ou pontos.
name-has-hidden = O nome não pode ter caracteres invisíveis ou de controle. Digite de novo, sem colar.
name-not-saved = Seu nome não foi salvo. Tente de novo ou escreva de outra forma.
ask-for-seat-code = Se for você, peça um código de lugar ao professor e digite aqui.
name-taken = Alguém aqui já se chama { $name }. Adicione uma inicial. { ask-for-seat-code }
student-taken = Alguém já entrou como essa pessoa. { ask-for-seat-code }
roster-shared-name = Esse nome se repete na lista da turma. Digite seu ID de estudante.
roster-no-such-name = Esse nome não está na lista da turma. Digite o seu como está na lista.
roster-no-such-student = Isso não está na lista da turma. Digite seu nome como está na lista, ou seu ID de estudante.
waiting-to-be-let-in = Aguardando permissão para entrar…
too-many-asking = Há muitos pedidos para entrar. Tente daqui a pouco.
not-let-in = Seu pedido foi recusado. Digite seu nome como está na lista da turma.
no-such-token = Nenhum lugar desta sala tem esse token. Entre de novo.
seat-moved = Seu lugar foi passado para outro aparelho.
seat-opened-elsewhere = Seu lugar agora está aberto em outra janela.
seat-taken-over = Seu lugar agora está aberto em outra janela ou aparelho.
removed = O professor removeu você da sala.
cannot-save = Não é possível salvar o jogo agora. Ele continua assim que der.
paused-until-saved = Jogo em pausa até ser possível salvar.

## The lobby and the rules

you-are-in = Você entrou, { $name }!
your-team = Sua equipe: { $team }
players-here = { $players ->
    [1] Por enquanto, só você
   *[other] { $players } participantes na sala
}
waiting-to-start = Aguardando o jogo começar…
rules = Regras
how-to-play = Como jogar
rule-points = Quem acerta ganha os pontos da pergunta.
rule-speed = Quanto mais rápido o acerto, mais pontos.
rule-strike-limit = { $limit ->
    [0] Ninguém fica fora neste jogo.
    [1] Uma falha e você está fora.
   *[other] { $limit } falhas seguidas e você está fora.
}
rule-first-answer = Vale a primeira resposta, a menos que a pergunta deixe mudar.
rule-strike = Errar ou não responder é uma falha. Um acerto apaga todas.
rule-out = Se ficar fora, você não pontua, mas siga respondendo: vale no percentual.
rule-connection = Se a conexão cair, você mantém o lugar e volta automaticamente.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Pergunta { $number } de { $of }
level-easy = Fácil
level-medium = Médio
level-hard = Difícil
worth-with-speed = { points } × rapidez
first-vote = 1ª votação
second-vote = 2ª votação
paused = Em pausa
paused-with-seconds = Em pausa · { $seconds } s
no-timer = Sem cronômetro
time-is-up = Acabou o tempo
voting-over-label = Fim da votação
voting-over = Fim da votação.
voting-over-waiting = Fim da votação. Aguarde…
host-paused = O jogo está em pausa.
talk = Conversem e votem de novo.
talk-first = Conversem primeiro. A votação abre depois.
last-answers = Aguardando as últimas respostas…
answer-prompt = Sua resposta: { $letters }?
answer-prompt-changeable = { answer-prompt } Você pode mudar.
press-letters = Tecle { $letters }
digit-doubted = { $digit } é a opção { $choice }. Tecle de novo ou use uma letra.
first-answer-stands = Vale a primeira resposta: { $choice }
paused-answer-later = Em pausa. Responda quando o jogo voltar.
answer-sending = Enviando { $choice }…
answer-held-up = Em pausa. A resposta { $choice } só será enviada se o jogo voltar.
answer-locked-in = Resposta { $choice } confirmada. Boa sorte!
answer-in-changeable = Resposta { $choice } recebida. Ainda pode mudar.
answer-in-overtime = Resposta { $choice } recebida. { last-answers }
answer-in-held = Você respondeu { $choice }. Aguarde…
answer-too-late = A resposta { $choice } chegou tarde.
last-strike = Mais uma falha e você está fora
out-keep-practising = Você está fora, mas continue treinando!
round-not-begun = Essa rodada ainda não começou.
round-over = Tarde demais: a rodada acabou.
round-paused = O jogo está em pausa. Responda quando ele voltar.
already-answered = Você já respondeu { $choice }, e vale a primeira resposta.
pick-a-letter = Escolha uma letra de A a { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = Acertou!
verdict-wrong = Errou
verdict-missed = Esta passou sem você. Não é falha.
verdict-void = Pergunta anulada
verdict-over = A rodada acabou
verdict-joined = Você joga a partir da próxima pergunta
answer-lost = Sua resposta, { $choice }, não chegou a tempo.
change-lost = A mudança para { $choice } não chegou a tempo: vale { $kept }.
your-first-vote = Seu primeiro voto foi { $choice }.
strike-count = Falha { $strikes } de { $limit }
strikes-cleared = Falhas apagadas
just-out = Você está fora! Continue treinando: ainda conta para seu percentual.
out-and-practising = Fora, mas treinando
team-place = { $team }: { ordinal }
question-void = Anulada: não conta para ninguém.
question-rekeyed = A resposta certa mudou para { $letters }.
scoreboard = Placar
teams = Equipes
waiting-for-host = Aguardando o professor…
next-question-in = Próxima pergunta em { $seconds } s
final-results-in = Resultado final em { $seconds } s
wait-for-next = A rodada acabou. Aguarde a próxima pergunta.

## What the host has done to a player

notice-renamed = Seu nome foi mudado para { $name }.
notice-points-given = Uma correção deu { points } a você. Total: { $score }.
notice-points-taken = Uma correção tirou { points } de você. Total: { $score }.
notice-back-in = Você voltou ao jogo!
notice-no-strikes = Suas falhas foram apagadas.
notice-fewer-strikes = Agora você só tem { strikes }.
notice-more-strikes = Após uma correção, você tem { strikes }.
notice-team = Sua equipe agora é { $team }.
notice-skipped = A pergunta { $number } foi pulada.

## The end

game-over = Fim de jogo
game-ended = Este jogo terminou
you-won = Você venceu! { place }
you-finished = Você ficou em { place }
right-of-attended = { $correct ->
    [1] { $correct } acerto
   *[other] { $correct } acertos
} em { $attended }
percent-of-all = { percent } do total de { $questions } perguntas
final-scores = Placar final
your-answers = Suas respostas
no-answer = Sem resposta
missed = Perdida
stay-for-next = Fique aqui para o próximo quiz.
comment-90 = Sensacional!
comment-80 = Bom trabalho!
comment-70 = Muito bem. Você já sabe a maior parte.
comment-70-cheeky = Bom, pelo menos tentou.
comment-60 = Está quase lá. Um pouco de treino faz o resto.
comment-60-cheeky = Que tal mais livro e menos celular?
comment-low = O que você errou hoje pode acertar amanhã.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = Na mosca.
phrase-right-2 = Essa você sabia.
phrase-right-3 = Muito bem.
phrase-right-4 = Em cheio.
phrase-right-5 = É isso mesmo.
phrase-right-6 = Belo raciocínio.
phrase-right-7 = Ninguém engana você.
phrase-right-8 = Mais uma para a coleção.
phrase-right-9 = Seu cérebro merece um doce.
phrase-right-10 = Impecável.
phrase-right-11 = Assim até parece fácil.
phrase-right-12 = Olho de águia.
phrase-right-13 = Palmas para você.
phrase-right-14 = Alguém prestou atenção na aula.
phrase-right-15 = Certinho.
phrase-right-16 = Sem nem suar.
phrase-right-17 = A pergunta nem teve chance.
phrase-wrong-1 = Não foi desta vez.
phrase-wrong-2 = Agora você já sabe.
phrase-wrong-3 = Essa era traiçoeira.
phrase-wrong-4 = É errando que se aprende.
phrase-wrong-5 = Bola pra frente.
phrase-wrong-6 = Valeu a tentativa.
phrase-wrong-7 = Na próxima você acerta.
phrase-wrong-8 = Essa vai para o caderno.
phrase-wrong-9 = Parecia certa, não é?
phrase-wrong-10 = Ninguém nasce sabendo.
phrase-wrong-11 = Ainda bem que é só um quiz.
phrase-wrong-12 = Cabeça erguida.
phrase-wrong-13 = Seu cérebro cresceu um pouquinho.
phrase-wrong-14 = Guarde essa na memória.
phrase-wrong-15 = Quem não arrisca não petisca.
phrase-wrong-16 = Acontece com todo mundo.
phrase-wrong-17 = Respire fundo e vamos lá.

## Kinds of question

how-multi = Marque todas as certas
how-text = Digite sua resposta
how-number = Digite um número
how-order = Coloque em ordem
how-match = Forme os pares
how-poll = Escolha uma. Não há resposta certa.
how-open = Diga o que pensa. Não há resposta certa.
key-changed = A resposta certa mudou.
type-student-code = Digite o código que recebeu na aula.
