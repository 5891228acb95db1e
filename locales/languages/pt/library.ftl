### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Chave de professor
sign-in = Entrar
signing-in = Entrando…
sign-out = Sair
where-teacher-key-is = Peça uma a quem administra este servidor. Ela é esquecida quando você fecha as abas dele.
upload-too-big = Esse arquivo passa de { $megabytes } MB, o máximo que se pode enviar.

## Rooms and results

your-rooms = Suas salas
results = Resultados
no-results-yet = Cada jogo que você conduzir ficará aqui, e só você poderá ver.
earlier-games = Ver jogos anteriores
room-numbered = Sala { $code }
game-numbered = Jogo { $id }
own-pace = Atividade
still-open = Ainda aberta
make-up-of = Segunda chamada do jogo { $id }
rounds-played = { $rounds ->
    [1] { $rounds } rodada
   *[other] { $rounds } rodadas
}
rounds-played-of = Rodadas: { $rounds } de { $questions }
run-room = Conduzir
room-close = Fechar
ask-close-room = Fechar a sala { $code }? Os resultados são mantidos.
close-the-room = Fechar a sala
download-report = Relatório
download-decimal-comma = CSV com vírgula decimal
game-delete = Apagar
ask-delete-game = Apagar de vez o jogo { $id }, com nomes e respostas?
ask-delete-open-game = { ask-delete-game } Ele ainda está aberto na sala { $code }. A sala será fechada, e a aula acaba para quem estiver nela.
delete-the-game = Apagar o jogo
close-and-delete = Fechar a sala e apagar o jogo

## What a file holds, and a game's settings

check-summary = { questions } para jogar, { $skipped ->
    [1] { $skipped } ignorada
   *[other] { $skipped } ignoradas
}, { $warnings ->
    [1] { $warnings } aviso
   *[other] { $warnings } avisos
}
check-skipped = Ignoradas ({ $count })
check-warnings = Avisos ({ $count })
check-more-notes = mais { $count }
setting-class = Turma
setting-class-example = Ex.: 7º B
setting-order = Ordem
order-ladder = Do fácil ao difícil
order-shuffled = Aleatória
cards-choices = Escolher o verso
cards-typed = Digitar o verso
cards-reversed = Escolher a frente
setting-level = Nível
setting-category = Categoria
setting-shuffle = Embaralhar as opções
choose-file = Escolher arquivo…
open-the-room = Abrir a sala

## Around every screen

tab-quizzes = Quizzes
tab-classes = Turmas
tab-backup = Backup
where-own-key-is = No seu computador não é preciso chave: abra o quizcast e escolha Ensinar.
home-is-closed = O quizcast não está em execução. Abra-o de novo e escolha Ensinar. Esta página continuará de onde parou.
cannot-show = Não é possível mostrar isto
dismiss = Fechar
show-more = Ver mais

## Quizzes

write-a-quiz = Criar um quiz
write-a-quiz-detail = Todo tipo de pergunta, com imagens e fórmulas
import-a-file = Importar arquivo…
import-a-file-detail = Ou solte um aqui: planilha, documento ou exportação
paste-questions = Colar perguntas
paste-questions-detail = De uma lista de exercícios, e-mail ou tabela
no-quiz-found = Nenhum quiz tem essas palavras.
ready-made = Prontos para jogar
play-quiz = Jogar
play-once-more = Jogar de novo
play-again-with = Jogar de novo com { $name }
play-otherwise = Jogar com…
edit-quiz = Editar
copy-quiz = Fazer cópia
copy-of = { $title } (cópia)
export-quiz = Exportar
export-as = Exportar { $title }
format-json = quizcast, com tudo
export-losses = Esse formato não guarda tudo: { $losses }
quiz-deleted = O quiz { $title } foi apagado.
quiz-is-outdated = Você corrigiu o jogo { $id }, mas { $title } ainda tem a resposta antiga nestas perguntas: { $numbers }.
correct-the-quiz = Corrigir o quiz também
leave-the-quiz = Deixar como está
quiz-corrected = { $title } foi corrigido.
open-rooms = Salas abertas ({ $count })
other-rooms = Outras salas abertas ({ $count })
finished-rooms-help = Não é preciso fechar a sala de um jogo encerrado. Os resultados são mantidos de qualquer forma.

## Importing

paste-help = Cole perguntas numeradas com opções e respostas, linhas de uma planilha ou cartões de estudo. Você verá como tudo foi lido antes de salvar.
pasted-quiz = Perguntas coladas
read-questions = Ler as perguntas
reading-file = Lendo { $name }…
check-the-answers = Confira as respostas
quiz-title = Título do quiz
right-answer = Resposta certa
skipped-can-be-mended = Elas ficam no quiz, onde você pode corrigi-las. Até lá, não entram no jogo.
discard = Descartar
keep-and-play = Salvar e jogar
keep-and-edit = Salvar e editar
guess-answers = Como o arquivo indica cada resposta certa?
guess-answers-help = Há mais de uma leitura possível. Escolha uma e confira as marcações abaixo.
answers-as-text = A própria resposta
answers-as-letter = A letra da opção
answers-from-1 = O número da opção: 1 é a primeira
answers-from-0 = O número da opção: 0 é a primeira
answers-1-is-true = 1 para verdadeiro e 0 para falso
answers-extra = Mais uma opção, além das erradas
guess-cards = São cartões de estudo. Como devem ser perguntados?
guess-shuffle = A resposta certa está sempre na mesma posição.
guess-encoding = Se as letras abaixo parecerem erradas, tente outra codificação.
guess-columns = O que há em cada coluna?
column-numbered = Coluna { $number }
column-question = Pergunta
column-wrong = Uma resposta errada
column-choices = Todas as opções
column-ignored = Ignorar

## Setting a game up

who-plays = Quem joga?
anyone = Qualquer pessoa com o link
anyone-plays = As notas não vão para nenhum diário, a menos que você mova o jogo para uma turma depois.
class-plays = As notas vão para o diário da turma ({ students }). Outras pessoas precisam pedir para entrar.
unfinished-left-out = Perguntas incompletas que não entram: { $count }.
quiz-not-ready-here = Ainda não há nenhuma pergunta completa.
fewer-than-asked = Você pediu { $count }, mas só há { $available }. O jogo usará tudo o que há.

## The editor

kind-single = Escolha única
kind-multi = Várias certas
kind-text = Resposta digitada
kind-number = Número
kind-order = Ordenar
kind-match = Formar pares
kind-poll = Enquete
kind-open = Pergunta aberta
help-single = Escreva as opções e marque a certa.
help-multi = Escreva as opções e marque todas as certas.
help-text = Escreva cada grafia que vale como certa.
help-number = Escreva o número certo e a margem de erro, como 0.1 ou 5%.
help-order = Escreva os itens na ordem certa. A turma os recebe embaralhados.
help-match = Escreva cada item e seu par. Um par sem item é uma opção errada.
help-poll = Escreva as opções. Nenhuma é a certa, e não vale nota.
help-open = Cada estudante escreve o que quiser, e não vale nota.
flaw-skipped = Ignorada na importação. { $why } Entra no jogo depois de corrigida.
flaw-no-prompt = Para completar, escreva a pergunta.
flaw-few-choices = Para completar, preencha pelo menos duas linhas.
flaw-no-right-choice = Para completar, marque a opção certa.
flaw-no-answer = Para completar, escreva a resposta certa.
flaw-not-a-number = Uma resposta ou sua margem não é um número.
flaw-few-pairs = Para completar, escreva pelo menos dois pares e dê um par a cada item.
unfinished = Incompleta
only-unfinished = Só as incompletas ({ $count })
find-question = Procurar pergunta
add-question = Adicionar pergunta
duplicate-question = Duplicar a pergunta
delete-question = Apagar a pergunta
move-up = Subir: { $what }
move-down = Descer: { $what }
question-place = Posição no quiz
question-kind = Tipo de pergunta
question-points = Pontos
question-seconds = Segundos
usual = Padrão
explanation = Explicação
unit = Unidade
tolerance = Margem
match-case = Diferenciar maiúsculas
wildcard = Um * vale qualquer texto
anonymous = Respostas anônimas
add-answer = Adicionar linha
choice-lettered = Opção { $letter }
answer-numbered = Resposta certa { $number }
item-numbered = Item { $number }
match-numbered = Par { $number }
is-right = { $choice } está certa
add-picture = Adicionar imagem: { $field }
describe-picture = O que a imagem mostra
remove-picture = Remover a imagem
students-view = O que a turma vê
redo = Refazer
saving = Salvando…
all-saved = Salvo
kept-in-browser = Ainda não foi salvo. Até lá, este navegador guarda seu trabalho.
not-kept = Ainda não foi salvo. Até lá, deixe esta aba aberta.
conflict = Este quiz também foi alterado em outro local.
conflict-merged = Essas alterações já estão aqui, e as suas foram mantidas.
conflict-copies = Quando a mesma pergunta mudou nos dois locais, ficam as duas versões. A sua é a de número { $numbers }.
conflict-title = Lá, o título era “{ $title }”.
editor-help = Teclas e fórmulas
key-next-line = Ir para a próxima linha
key-line-break = Quebrar a linha dentro de um texto
key-mark-right = Marcar esta opção como certa
key-other-question = Ir para a pergunta anterior ou seguinte
key-move-question = Mover esta pergunta
markup-maths = Fórmulas
markup-code = Código
markup-bold = Negrito
pictures-help = Solte ou cole uma imagem na pergunta, numa opção ou na explicação.

## Classes

your-classes = Suas turmas
why-classes = Com uma turma, cada estudante entra com o próprio nome e todo jogo vai para o diário de notas.
add-a-class = Adicionar turma
class-name = Nome da turma
type-names = Estudantes: digite ou cole um nome por linha
make-class = Criar a turma
import-class-list = Importar lista…
class-list-help = Uma planilha ou uma exportação do sistema da escola.
tab-students = Estudantes
column-id = ID
column-team = Equipe
names-were-read = A lista tem { students }. Confira os nomes e corrija os errados.
list-added = Agora na lista: { $names }.
list-left = Fora da lista, com as notas mantidas: { $names }.
list-same = Ninguém entrou nem saiu.
add-students = Adicione estudantes, um nome por linha
add-them = Adicionar
import-new-list = Importar lista mais nova…
new-list-help = As notas são mantidas. Quem não estiver na lista deixa de aparecer.
student-has-left = { $name } não aparece mais, mas mantém as notas.
who-left = Saíram da turma
who-left-help = Não aparecem no diário, mas mantêm as notas.
bring-back = Trazer de volta
erase-student = Apagar de vez
ask-erase-student = Apagar { $name }? Nome, respostas e notas saem de todos os jogos e não podem ser recuperados.
remove-class = Remover a turma
ask-remove-class = Remover de vez a turma { $name } e seu diário de notas? Os jogos ficam nos seus resultados.
no-such-student = Essa pessoa não está mais aqui.

## The markbook

markbook = Diário de notas
no-marks-yet = Ainda não há notas. Jogue um quiz com esta turma e elas aparecem aqui.
choose-a-quiz = Escolher um quiz
markbook-help = A nota é o percentual sobre todas as perguntas jogadas, então resposta em branco vale zero. “Ausente” é quem não esteve no jogo; esse jogo não entra na média da pessoa.
points-are-for-score = Na nota, todas as perguntas valem o mesmo. Os pontos são para o placar.
was-absent = ausente
not-in-mean = não entra na média
column-mean = Média
column-work = Atividade
column-day = Dia
column-mark = Nota
class-mean = Média da turma
their-mean = Média: { $mean }
history-chart = Uma barra por nota, da mais antiga à mais recente. A linha é a média da turma.
earlier-work = Atividades anteriores
later-work = Atividades seguintes
gradebook-how = Importe esse arquivo nas notas do { $gradebook }. Cada atividade vale 100.
gradebook-needs-ids = O { $gradebook } localiza estudantes pelo ID, que falta para: { $names }. Preencha os IDs em Estudantes e baixe de novo.
what-is-hard = Dificuldades
hard-questions = Perguntas mais difíceis
hard-questions-help = O aproveitamento da turma na última vez que viu cada uma. A revisão usa até { $count }, de preferência as não vistas há mais tempo.
no-hard-questions = Nenhuma. Uma pergunta fica aqui até a turma obter 80% nela.
hard-categories = Categorias
hard-categories-help = O aproveitamento da turma em cada uma, do menor para o maior.
make-review = Criar quiz de revisão
review-title = Revisão para { $name }, { $day }

## One game

game-name = Nome do jogo
no-class = Nenhuma
counts-in-mean = Entra na média
column-absent = Ausente
column-student = Na turma
choose-student = Quem era?
not-of-class = Ninguém da turma
players-unmatched = Participantes sem correspondência na turma: { $count }. Diga quem é quem, para as notas chegarem ao diário.
never-came = Ausentes neste jogo: { $names }.
missed-means = Perdidas: perguntas sem resposta porque a conexão caiu ou você fechou a rodada antes do tempo.
absent-means = Ausente: perguntas que acabaram antes de a pessoa entrar. Como as perdidas, valem zero na nota.
discrimination = discriminação { $value }
discrimination-means = A discriminação vai de −1 a 1. Acima de 0,2, quem foi bem nas outras perguntas também acertou esta. Abaixo de 0, confira a resposta.
key-may-be-wrong = Quem se saiu melhor escolheu outra resposta. Esta está certa?
game-corrected = A pergunta { $number } foi corrigida neste jogo, e as notas estão atualizadas.

## Backups

save-backup = Salvar tudo
save-backup-help = Um só arquivo com todos os seus quizzes, imagens, turmas e jogos. Ele tem nomes e notas de estudantes: guarde-o em local privado.
download-backup = Baixar backup
restore-backup = Restaurar backup
restore-backup-help = Pode ser de outro computador ou do servidor de uma escola. O conteúdo é adicionado ao que você tem, e nada é substituído.
restoring = Restaurando…
restored = Restaurado. Novos quizzes: { $quizzes }. Novas turmas: { $classes }. Novos jogos: { $games }.

## Setting work

set-work = Passar como atividade
set-it = Publicar
see-grid = Ver o quadro
ask-close-work = Fechar a sala { $code }? Cada tentativa é entregue como está, e a turma deixa de ver as notas.
homework = Tarefa de casa
homework-detail = Prazo de uma semana, com segunda tentativa
a-test = Prova
a-test-detail = Cronometrada, em ordem aleatória, sem notas até você encerrar
practice-detail = Tentativas à vontade, e não entra na média
who-does-it = Quem faz?
class-uses-codes = Cada estudante entra com o próprio código, e as notas vão para o diário.
see-codes = Ver os códigos
setting-opens = Abertura
setting-due = Prazo
setting-minutes = Minutos
setting-attempts = Tentativas
any-number = Sem limite
setting-feedback = Notas e respostas
feedback-each = Após cada pergunta
feedback-end = Ao entregar
feedback-due = Após o encerramento
blank-times = Sem data de abertura, abre agora. Sem prazo, fica aberta até você encerrar.
shuffle-for-each = Embaralhar perguntas e opções para cada estudante
set-make-up = Passar segunda chamada de { $title }
ask-make-up = Passar segunda chamada de { $title } para { $names }? Ela fica aberta até você encerrar.
make-up-help = Clique para passar uma segunda chamada a quem faltou a esse jogo.
own-practice = Treino individual
own-practice-help = Cada estudante recebe até { $count } das perguntas que errou. Se acertar uma, ela volta em dois dias e, depois, em uma semana.
set-own-practice = Passar treino
practice-title = Treino, { $day }

## Students' codes

tab-codes = Códigos
codes-help = O código de cada estudante dá acesso só às próprias tarefas de casa e provas.
print-slips = Imprimir os códigos
slip-help = Seu código do quizcast para { $name }. Não mostre a ninguém.
codes-in-live-games = Pedir os códigos também nos jogos ao vivo
reset-code = Novo código
ask-reset-code = Dar um novo código a { $name }? O antigo deixa de funcionar, e as atividades são mantidas.
