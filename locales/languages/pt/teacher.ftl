### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = Chave de controle
run-the-room = Conduzir a sala
where-key-is = Tecle k no console para ver a chave ou um código QR com ela.
cannot-run-room = Não é possível conduzir esta sala

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Professor · { $progress }
tab-game = Jogo
tab-class = Turma
tab-more = Mais
names-waiting = { $count ->
    [1] { $count } nome pendente
   *[other] { $count } nomes pendentes
}
key-space = Espaço
go-back = Voltar
fix-this-question = Corrigir esta pergunta
warn-of-key = Quem vir a chave pode conduzir esta sala. Esta tela está fora do projetor?
show-key = Mostrar a chave
warn-of-class = Isto mostra dados privados de cada estudante. Esta tela está fora do projetor?
show-class = Mostrar a turma

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Começar
ask-start-empty = Ninguém entrou ainda. Começar mesmo assim?
start-anyway = Começar mesmo assim
act-next = Próxima pergunta
act-final-results = Resultado final
act-close-round = Fechar a rodada
ask-close-paused = Fechar durante a pausa? As respostas ainda não enviadas serão perdidas.
close-it = Fechar
act-reveal = Revelar
act-open-vote = Abrir a votação
act-vote-again = Conversar e votar de novo
act-pause = Pausar
act-resume = Retomar
act-add-time = Mais { $seconds } s
act-skip = Pular esta pergunta
ask-skip = Pular esta pergunta? Ela não contará para ninguém.
skip-it = Pular
act-fix = Corrigir pergunta: mudar a resposta, anular
act-revive-all = Repescar a turma
act-revive-everyone = Repescar quem está fora
ask-revive-all = A turma toda está fora, então avançar encerra o jogo. Repescar?
all-revived = A turma toda voltou ao jogo.
all-revived-later = A turma toda volta ao jogo após esta pergunta.
act-options = Ajustes: equipes, revelação, mudar respostas
act-lock = Trancar a sala
act-unlock = Destrancar a sala
act-how-to-join = Como entrar e o que verificar
act-show-key = Mostrar a chave de controle
act-pick-quiz = Escolher outro quiz
another-quiz = Outro quiz
act-end = Encerrar o jogo agora
ask-end = Encerrar o jogo agora e mostrar o pódio?
ask-end-in-question = Encerrar o jogo agora? Esta pergunta não contará.
end-the-game = Encerrar o jogo

## More

open-projector = Abrir a página do projetor
projector-language = Idioma do projetor
projector-elsewhere = Em outro computador, abra { $link }
use-console-keys = Usar as teclas do console
ssh-fingerprint = Responda “yes” se o ssh mostrar esta impressão digital:
if-cannot-join = Se alguém não conseguir entrar, verifique:
qr-of-teacher-link = Código QR do link do professor
scan-to-run = Escaneie para conduzir a sala pelo celular.
hide-key = Ocultar a chave

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Corrigir pergunta
fix-loading = Carregando as perguntas…
fix-is-void = Anulada
fix-is-now = Agora { $letters }
fix-is-changed = Alterada
fix-question = Pergunta { $number }
fix-poll = Uma enquete não tem resposta certa para mudar.
fix-same-as-before = Nada mudou.
fix-all-questions = Todas as perguntas
fix-what-is-right = Pergunta { $number }: o que está certo?
fix-right-answers = Respostas certas
fix-tick-one = Marque pelo menos uma resposta ou anule a pergunta.
fix-unchanged = Nada mudou. Marque ou desmarque uma resposta.
fix-save = Salvar a resposta
fix-count-again = Desfazer a anulação
fix-void = Anular a pergunta
ask-void = Anular a pergunta { $number }? Ela não contará para ninguém.
void-it = Anular

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Aceitar
reject-answer = Rejeitar
undo-accept = Desfazer
answer-accepted = Aceita: { $answer }
spoken-near-miss = Uma resposta quase certa que você pode aceitar: { $answer }
all-answers = Todas as respostas
answers-loading = Carregando as respostas…
answers-waiting = Ocultas até você permitir: { $count }
hidden-answer = Uma resposta oculta
answer-is-hidden = oculta
hide-answer = Ocultar
show-answer = Permitir
warn-of-hidden = As respostas ocultas podem ser ofensivas ou privadas. Esta tela está fora do projetor?
read-hidden = Ler as ocultas

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [1] { $students } estudante
   *[other] { $students } estudantes
}
find-placeholder = Procurar…
find-label = Procurar nome, ID ou equipe
filter-label = Mostrar
filter-all = Todos
filter-thinking = Pensando
filter-away = Offline
filter-out = Fora
filter-late = Com atraso
filter-flagged = Nome suspeito
newest-first = Mais recentes primeiro
nobody-matches = Nenhum resultado.
class-is-empty = Ninguém entrou ainda.
column-rank = Pos.
column-name = Nome
column-score = Pontos
column-right = Certas
column-missed = Perdidas
column-strikes = Falhas
state-answered = respondeu
state-away = offline
state-thinking = pensando
state-silent = não votou
state-flagged = nome suspeito
state-late = com atraso
row-extra-time = tempo extra { $factor }
row-joined = entrou { $when }
row-tally = certas: { $right } · perdidas: { $missed }
page-previous = Anterior
page-next = Próxima
page-range = { $first }–{ $last } de { $all }
absent-count = { $count } na lista da turma, mas não na sala
mark-all = Marcar todos ({ $count })
mark-student = Marcar { $name }
unmark = Desmarcar

## When a student joined

when-earlier = antes
when-seconds = há { $count } s
when-minutes = há { $count } min
when-hours = há { $count } h

## One student. "They" is that one student, whose gender is not known.

all-students = Toda a turma
student-id = ID { $id }
student-joined = Entrou { $when }
student-joined-late = Entrou com atraso, { $when }
student-tally = { points-short }, certas: { $right }, perdidas: { $missed }
name-may-be-rude = Este nome pode ser ofensivo, então a turma vê { $shown }. Permita-o ou mude o nome abaixo.
allow-name = Permitir este nome
name-allowed = O nome { $name } foi permitido.
new-name = Novo nome
rename = Mudar o nome
renamed = Nome alterado. O lugar e os pontos são mantidos.
extra-time = Tempo extra
extra-none = nenhum
extra-factor = ×{ $factor }
extra-unlimited = ilimitado
extra-time-given = Tempo extra: { $factor }, a partir da próxima pergunta.
extra-time-is-private = A turma não vê quem tem tempo extra.
another-factor = Outro fator
factor-range = 1 a 10
set-factor = Aplicar
revive-student = Repescar
clear-strikes = Apagar as falhas
student-revived = { $name } está no jogo, sem falhas.
student-revived-later = { $name } estará no jogo, sem falhas, após esta pergunta.
hand-over = Passar o lugar para outro aparelho
seat-code = Código de lugar
seat-code-how = No novo aparelho, abra { $link } e digite isto em vez do nome:
seat-code-works-once = Vale uma vez, mesmo com a sala trancada, e desconecta o aparelho antigo.

## Removing students. Their "marks" are their results.

remove = Remover
remove-named = Remover { $name }
remove-players = Remover { players }
remove-from-room = Remover da sala
remove-and-free = Remover e liberar o lugar
remove-later = Remover quem entrou depois
ask-remove-named = Remover { $name } da sala?
ask-remove-players = Remover { players } da sala?
ask-remove-and-free = Remover quem entrou como { $name } e liberar o lugar?
ask-remove-later = { $name } entrou { $when }. Remover quem entrou depois ({ players })?
marks-will-be-lost = As respostas e notas de quem sair serão apagadas deste jogo.
marks-are-kept = As notas são mantidas, a menos que você as apague.
erase-marks = Apagar também as notas

## A game's options

options-title = Ajustes
options-save = Salvar
options-saved = Ajustes salvos.
teams-count = { $count ->
   *[other] { $count } equipes
}
teams-none = Sem equipes
teams-from-roster = Como na lista da turma
teams-help = A pontuação da equipe é a média dos seus membros.
teams-help-in-game = { teams-help } Mudar isto refaz todas as equipes.
option-reveal = Mostrar a resposta
reveal-at-close = Ao fechar a rodada
when-i-say = Quando eu decidir
reveal-help = Se você esperar para revelar, a turma pode conversar e votar de novo.
option-answers = Mudar a resposta
answers-stand = Não permitido
answers-changeable = Permitido
answers-help = Se for permitido, a pergunta fica aberta até o fim do tempo.
answers-help-in-game = { answers-help } Vale a partir da próxima pergunta.
option-partial = Acertos parciais
partial-on = Valem uma parte
partial-off = Não valem nada
partial-help = Para perguntas de marcar várias, ordenar e formar pares.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Pacotes incluídos
setting-questions = Perguntas
setting-all = Tudo
setting-all-of = Todas ({ $count })
setting-seconds = Segundos cada
as-written = Como no quiz
setting-strikes = Falhas
setting-board = Linhas do placar
setting-auto = Segundos para avançar
zero-turns-off = 0 desliga o limite de tempo ou as falhas.
strikes-mean = Errar ou não responder é uma falha. Com essa quantidade seguida, os pontos param de contar, mas a nota não.
setting-speed = Respostas rápidas valem mais
setting-names = Nomes podem ter números e emoji
open-lobby = Abrir a sala de espera
seats-are-kept = Ninguém perde o lugar.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = Sem acesso ao servidor. Verifique a conexão e tente de novo.
server-unreachable-with-file = { server-unreachable } Se alterou o arquivo, escolha-o de novo.
server-answered = O servidor respondeu { $status }. Tente de novo.
your-quizzes = Seus quizzes

## The teacher's home, from a room

home = Painel
untitled = Quiz sem título
find-quiz = Procurar quiz
download-marks = Baixar as notas
see-results = Resultados completos
not-your-room-here = Esta sala não é sua, então as notas dela não estão no seu painel.

## A student who is not on the class list

asks-to-join = { $name } pede para entrar.
someone-asks-to-join = Alguém pede para entrar.
more-are-asking = Também aguardando: { $count }.
let-in = Deixar entrar
may-be-listed = É { $name }?
let-in-as-listed = Sim, deixar entrar
add-as-new = Não, adicionar à lista
decline = Recusar
ask-let-in-rude = O nome { $name } parece ofensivo. Deixar entrar com ele?

## Work at each student's own pace

tab-grid = Quadro
open-until-ended = Aberta até você encerrar
students-need-codes = Cada estudante entra com o próprio código. Imprima-os em Códigos, na página da turma.
only-while-on = A turma só tem acesso pela mesma rede, com este computador ligado e o quizcast aberto. Para tarefas de casa, peça à escola um servidor quizcast.
hide-names = Ocultar os nomes
grid-student = Estudante
grid-where = Progresso
grid-mark = Nota
grid-percent-right = Percentual de acerto
grid-more-students = Mais estudantes
grid-handed-in-count = { $count ->
    [1] { $count } entregou
   *[other] { $count } entregaram
}
grid-working-count = { $count } fazendo
grid-not-begun-count = { $count } sem começar
grid-working = Fazendo
grid-away = Começou, está offline
grid-not-begun = Não começou
grid-absent = Ausente
grid-stuck = Travou na { $number } há { $minutes } min
grid-attempt = tentativa { $attempt }
grid-has-longer = prazo próprio
grid-right = Certa
grid-wrong = Errada
grid-partly = Acerto parcial
grid-given = Respondida
grid-not-asked = Não conta
grid-on-it = Nesta pergunta
grid-blank = Sem resposta
move-due = Mudar o prazo
open-work-again = Reabrir
end-work = Encerrar agora
ask-end-work = Encerrar agora? Cada tentativa é entregue como está.
days-more = { $days ->
    [1] Mais { $days } dia
   *[other] Mais { $days } dias
}
new-due-time = Novo prazo
save-due = Salvar
no-due-time = Sem prazo
same-as-class = Igual ao da turma
allow-attempt = Permitir outra tentativa
has-another-attempt = { $name } tem mais uma tentativa.
more-for-student = Tempo extra, nome e lugar
