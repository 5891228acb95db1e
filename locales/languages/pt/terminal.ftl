### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = sim
locale-yes-key = s
locale-keys = ynqr
date-short = { $day }/{ $month }/{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Enter
key-esc = Esc
key-tab = Tab
key-spacebar = Espaço
do-answer = responder
do-change = mudar
do-send = enviar
do-tick = marcar
do-place = colocar
do-pick-up = pegar
do-put-down = soltar
do-match = formar par
do-enlarge = ampliar imagem
do-other-pictures = outras imagens
do-rules = regras
do-back = voltar
do-quit = sair
do-next = próxima
do-results = resultado
do-leave = sair
do-keep-playing = continuar
do-join = entrar
do-next-field = outro campo
do-cancel = cancelar
do-move = mover
do-choose = escolher
do-go-on = seguir
do-back-to-menu = voltar ao menu
do-start = começar
do-wait = esperar
do-again = de novo
do-review = rever
do-retry = refazer o que errou ({ $count })
do-retry-short = refazer { $count }
more-below = mais abaixo
more-above = mais acima
more-both = mais

## Getting in

join-a-quiz = Entrar num quiz
field-link = Link
field-address = Endereço
example-like = como { $example }
example-code = seis dígitos
example-seat-code = ou código de lugar ou ID
example-return-code = ou seu código de retorno
what-link = o link da sala
what-address = o endereço do link da sala
what-code = o código da sala
what-name = seu nome
type-it-first = Digite { $what } primeiro.
plain-type-it = Digite { $what }, { $example }.
bad-address = Isso não é um endereço. Um link é assim: { $example }.
bad-port = A porta, após os dois-pontos, deve ser um número de 1 a 65535.
unknown-host = Nenhum computador chamado { $host } foi encontrado. Confira a grafia do link.
no-quiz-there = Não há quiz em { $address }. Confira o link e se a sala já foi aberta.
unreachable = { $address } não responde. Confira o link e se você está no mesmo Wi-Fi do professor. Um firewall no computador dele pode estar bloqueando.
not-a-room = Algo responde em { $address }, mas não é uma sala do quizcast. Confira o link.
untrusted = Este computador não confia em { $address } ({ $why }). Confira o link e o relógio deste computador, ou fale com quem administra o servidor.
host-silent = A sala parou de responder. Verifique o Wi-Fi e tente de novo.
connection-cut = A conexão não para de cair. Verifique o link e o Wi-Fi e tente de novo.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = Isto é um quiz e não executa comandos. Conecte-se sem comando.
ssh-no-such-room = Nenhuma sala tem esse código. Ele vai antes do @, como na tela do professor.
return-code = Código de retorno
no-such-return-code = Nenhum lugar tem esse código de retorno.
check-return-code = { no-such-return-code } Confira ou digite seu nome.
coming-back = De volta? Digite seu código de retorno.
way-back-name = Para recuperar seu lugar, entre de novo como { $name }.
way-back-computer = Para recuperar seu lugar, conecte-se de novo deste computador.
way-back-code = Para recuperar seu lugar, conecte-se de novo e digite { $code }.

## Playing

rule-press = Tecle uma letra ou clique nela.
rule-type = Digite uma letra e tecle Enter.
rule-other-kinds = Os outros tipos de pergunta dizem como responder.
advice-multi = Tecle uma letra para marcar e Enter ao terminar.
advice-order = Digite as letras na ordem, ou pegue um item e mova.
advice-order-holding = Mova com as setas ou clique no destino.
advice-match = Tecle a letra que faz par com o item em ▸.
advice-match-done = Todos têm par. Tecle Enter para enviar.
advice-typed = Tecle Enter ao terminar.
advice-second-vote = Só este voto conta. Mude a resposta ou tecle Enter para enviar.
order-unmoved = Você não moveu nada. Tecle Enter de novo para enviar assim.
match-unfinished = Ainda sem par: { $count }. Tecle Enter de novo para enviar assim.
rule-first-answer-alone = Vale a primeira resposta.
rule-leaving = Se você sair antes do fim, o jogo não é salvo.
card-waiting = não enviada
card-yours = sua resposta
card-late = tarde demais
badge-out = FORA
board-out = fora
level-up = Subiu de nível! Agora: { $level }.
out-still-counts = Você está fora, mas continue treinando: ainda conta para seu percentual.
out-alone = Falha { $limit }: você está fora!
no-strikes = Sem falhas
score = Pontos: { $score }
vote-legend = ░ 1ª votação   ▇ 2ª votação
ticked-rightly = marcada e certa
ticked-wrongly = marcada, mas errada
left-unticked = certa, mas não marcada
had-each-in-place = A ordem certa e os acertos em cada posição
had-each-pair = Os pares certos e os acertos em cada um
you-put-it = Você pôs em { ordinal }
you-chose = Você escolheu: { $answer }
half-is-no-strike = Metade ou mais: sem falha
press-enter = Tecle Enter para seguir
press-for-rules = Tecle ? para as regras ou q para sair
leave-game = Sair do jogo?
leave-unsaved = Sair do jogo? Ele não será salvo.
parting = Foi bom jogar com você, { $name }: { place }, com { points }.

## Playing in plain lines

plain-keys = Você também pode digitar r para repetir, ? para as regras ou q para sair.
plain-welcome = Você entrou, { $name }! O quiz é { $title }, com { questions }.
plain-team = Sua equipe é { $team }.
plain-waiting-to-start = Aguardando o jogo começar.
plain-all-well = Tudo voltou ao normal.
plain-out = Você está fora, mas as respostas ainda contam para seu percentual.
plain-voting-over = Fim da votação. Aguardando o professor.
plain-talk = { talk } A votação abre depois.
plain-not-sent = A resposta { $choice } ainda não foi enviada.
plain-answered = Você já respondeu.
plain-answered-changeable = Você já respondeu e pode mudar.
plain-locked-in = Resposta { $choice } confirmada.
plain-in-changeable = Resposta { $choice } recebida. Digite outra letra para mudar.
plain-type-letters = Digite { $letters }. { plain-keys }
plain-typed-keys = Aqui, digite /r para repetir, /? para as regras ou /q para sair.
plain-no-typed-question = Não há pergunta aberta agora. { plain-typed-keys }
plain-choices = As opções:
plain-how-multi = Digite as letras de todas as certas, como A B.
plain-how-order = Digite todas as letras, da primeira à última, como { $example }.
plain-how-match = Digite uma letra para cada item, em ordem, como { $example }. Um hífen pula o item.
plain-how-text = Digite sua resposta. { plain-typed-keys }
plain-how-number = Digite um número. { plain-typed-keys }
plain-how-unit = Digite um número, em { $unit }. { plain-typed-keys }
plain-readings = Digite A para { $one }, B para { $other }, ou outro número.
plain-response-not-sent = Sua resposta ainda não foi enviada.
plain-no-question = Não há pergunta aberta agora. { plain-keys }
plain-press-enter = Tecle Enter para a próxima pergunta.
plain-round-over = Essa rodada acabou. { plain-press-enter }
plain-correct = Acertou! Você ganha { points }.
plain-partial = { verdict-partial }. Você ganha { points }.
plain-you-answered = Você respondeu { $answer }
plain-answer-is = A resposta é { $answer }
plain-or = Ou { $answer }
plain-right = Certa: { $answer }
plain-wrong = Errada: { $answer }
plain-score = Pontuação: { points }.
plain-score-and-place = Pontuação: { points }, { place }.
plain-votes = Votos
plain-votes-for = { $votes } para { $choice }
plain-room = A sala
plain-answers = { $count ->
    [1] { $count } respondeu
   *[other] { $count } responderam
}
plain-commonest = Respostas mais comuns
plain-group = { $answer }, dada por { $count }
plain-leaders = Líderes
plain-row = { ordinal }, { $name }, { points }
plain-team-row = { ordinal }, { $team }, { $score }
plain-own-team-row = { ordinal }, { $team }, sua equipe, { $score }
plain-waiting-next = Aguardando a próxima pergunta.
plain-waiting-final = Aguardando o resultado final.
plain-finished = { $headline }, com { points }.
plain-grade = { $name }, você teve { right-of-attended }: { percent }.
plain-overall = Isso dá { percent-of-all }.
plain-stay = Fique para outro jogo ou digite q para sair.

## The menu

tagline = Um quiz para a turma toda, ou só para você.
plain-hello = Boas-vindas ao quizcast. { tagline }
ask-name = Qual é o seu nome?
plain-enter-goes-back = Para voltar, tecle só Enter.
menu-hello = Olá, { $name }! O que vai ser?
menu-rules-detail = Como o jogo funciona
menu-play = Jogar
menu-play-detail = Um quiz só para você
menu-leaderboard = Recordes
menu-leaderboard-detail = O top 5 de todos os tempos
menu-host = Conduzir
menu-host-detail = Um quiz para uma turma
menu-join = Entrar
menu-join-detail = Jogar na sala de alguém
menu-resume = Retomar
menu-resume-detail = Voltar a conduzir { $title }
menu-name = Nome
menu-name-detail = Jogar como outra pessoa
menu-quit = Sair
which-language = Qual idioma?
goodbye = Até logo, { $name }! Foi bom jogar com você.
list-numbers = um número de { $least } a { $most }
list-or-key = { $keys }, ou { $key }
list-press = Tecle { $keys }
list-another-digit = Tecle Enter ou outro dígito
plain-list-prompt = Digite { $keys }. Enter sem texto escolhe { $default }.
plain-list-back = Digite b para voltar.
plain-not-on-list = Isso não está na lista.
press-enter-to-go-back = Tecle Enter para voltar
guide-questions = Perguntas
guide-one-right = Cada uma tem uma opção certa. Responda com a letra, ou 1 a 6 para A a F.
guide-first-answer = Vale a primeira resposta. Outras teclas não tiram pontos.
guide-levels = Vão de Fácil a Médio e Difícil: 5, 10 e 20 pontos nos pacotes.
guide-strike = Errar ou deixar o tempo acabar é uma falha.
guide-three-strikes = Um acerto apaga suas falhas. Três seguidas e você está fora.
guide-alone = Só você
guide-no-timer = Não há cronômetro. No quiz completo, as falhas não contam.
guide-saved = Termine o jogo e a pontuação é salva. As cinco melhores são os recordes.
guide-class = Em turma
guide-together = A turma recebe cada pergunta ao mesmo tempo, contra o relógio.
guide-out = Se ficar fora, continue respondendo: ainda conta para seu percentual.
no-scores = Ainda não há pontuações. Termine um jogo e o recorde será seu.
scores-unread = Não foi possível ler as pontuações: { $why }
speed-scoring = pontos por rapidez
top-five = Top 5
plain-top-five = Top 5 de { $quiz }:
plain-this-game = este jogo

## Choosing a game to play alone

pick-category = Escolha uma categoria, { $name }.
group-packs = Pacotes incluídos
group-files = Arquivos nesta pasta
group-command-line = Da linha de comando
another-file = Outro arquivo
another-file-detail = Suas perguntas, pelo caminho
ask-path = Onde está o arquivo de perguntas?
field-path = Caminho
example-path = digite, ou solte o arquivo aqui
type-path-first = Primeiro digite o caminho de um arquivo de perguntas.
about-this-file = Sobre este arquivo
which-part = Qual parte?
everything = Tudo
which-level = Qual nível?
whole-ladder = Do fácil ao difícil
every-level = Todos os níveis
how-many = Quantas perguntas?
drawn-afresh = Sorteadas a cada jogo
all-questions = Todas ({ $questions })
strikes-or-full = Com falhas ou o quiz completo?
three-strikes = Três falhas
out-after = Fora após { $limit } erros seguidos
full-quiz = O quiz completo
full-quiz-detail = Jogar até a última pergunta
levels-climb = { $first } a { $last }
levels-mixed = níveis variados
untimed = sem cronômetro
seconds-each = { seconds } cada
ready = Vamos lá? s/n
ready-waiting = Sem pressa. Tecle s quando quiser começar.
ready-puzzled = Vamos lá? Tecle s ou n
plain-good-luck = Boa sorte, { $name }!
plain-ready-waiting = Sem pressa. Digite s quando quiser começar, ou b para voltar.
plain-ready-puzzled = Digite s para começar, n para esperar, b para voltar ou q para sair.

## The end of a game played alone

game-ends = Fim de jogo
plain-game-ends = Fim de jogo. Você fez { points }.
plain-left-early = Você saiu antes do fim, então este jogo não foi salvo.
saved = Sua pontuação foi salva.
saved-with-place = Sua pontuação foi salva: { ordinal } lugar nos recordes.
not-saved = Sua pontuação não foi salva: { $why }
practice-not-saved = O treino não conta para os recordes.
play-again = Jogar de novo? s/n
play-again-puzzled = Jogar de novo? Tecle s ou n
play-again-or-retry = Jogar de novo? Tecle s, n ou r
plain-play-again = Digite s para jogar de novo ou n para sair{ $retry }.
plain-or-retry = (ou r para refazer { $count ->
    [1] a pergunta
   *[other] as { $count } perguntas
} que errou)

picture-undescribed = uma imagem sem descrição
no-description = sem descrição

## The teacher's home, and asking to be let in

give-it-again-to-ask = Se é sua primeira vez, repita o mesmo nome para pedir para entrar.
menu-teach = Ensinar
menu-teach-detail = Quizzes, turmas e notas
home-is-open = Seu painel está aberto no navegador. Deixe esta janela aberta durante a aula. Se o navegador não abriu, use o link abaixo.
open-home-again = Abrir de novo
close-home = Fechar o painel e suas salas

## Work at one's own pace

menu-practice-detail = Perguntas que você errou
work-quit-unsent = Esta resposta ainda não foi salva. Tecle q de novo para sair sem ela.
do-begin = começar
do-try-again = tentar de novo
do-skip = pular
do-go-there = ir
do-hand-in = entregar
do-all-questions = lista, entregar
plain-work-begin = Tecle Enter para começar uma tentativa.
plain-work-keys = Enter sem texto pula a pergunta, /3 vai para a terceira, /l lista o que falta, /h entrega e /q sai por enquanto.
plain-work-blanks = Sem resposta: { $numbers }.
plain-work-confirm = { $warning } Digite s para sim.
