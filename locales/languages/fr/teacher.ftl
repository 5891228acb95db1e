### What the teacher's pages say: the page that runs a room, and a teacher's own page on a school's server.
### "The console" is the terminal that hosts the room. Its keys, such as k and n, are the same in every language.

## Getting in

host-key = Clé d’hôte
run-the-room = Animer la salle
where-key-is = Appuyez sur k dans la console pour voir la clé, ou un QR code qui la contient.
cannot-run-room = Impossible d’animer cette salle

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = Prof · { $progress }
tab-game = Partie
tab-class = Classe
tab-more = Plus
names-waiting = { $count ->
    [one] { $count } nom en attente
   *[other] { $count } noms en attente
}
key-space = Espace
go-back = Retour
fix-this-question = Corriger cette question
warn-of-key = Quiconque voit la clé peut animer cette salle. Avez-vous vérifié que cet écran n’est pas projeté ?
show-key = Afficher la clé
warn-of-class = Des informations privées sur chaque élève vont s’afficher. Avez-vous vérifié que cet écran n’est pas projeté ?
show-class = Afficher la classe

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = Lancer
ask-start-empty = Personne n’est encore là. Lancer quand même ?
start-anyway = Lancer quand même
act-next = Question suivante
act-final-results = Résultats
act-close-round = Clore la manche
ask-close-paused = La clore pendant la pause ? Les réponses en attente d’envoi seront perdues.
close-it = Clore
act-reveal = Révéler
act-open-vote = Ouvrir le vote
act-vote-again = Discuter et revoter
act-pause = Pause
act-resume = Reprendre
act-add-time = +{ $seconds } s
act-skip = Passer cette question
ask-skip = Passer cette question ? Elle ne comptera pour personne.
skip-it = Passer
act-fix = Corriger une question : changer sa réponse, l’annuler
act-revive-all = Repêcher
act-revive-everyone = Repêcher les élèves hors jeu
ask-revive-all = Tout le monde est hors jeu : continuer met fin à la partie. Repêcher tout le monde ?
all-revived = Tout le monde revient en jeu.
all-revived-later = Tout le monde revient en jeu après cette question.
act-options = Options : équipes, révélation, réponses modifiables
act-lock = Verrouiller la salle
act-unlock = Déverrouiller la salle
act-how-to-join = Accès et dépannage
act-show-key = Afficher la clé d’hôte
act-pick-quiz = Choisir un autre quiz
another-quiz = Autre quiz
act-end = Terminer la partie maintenant
ask-end = Terminer la partie et afficher le podium ?
ask-end-in-question = Terminer la partie ? Cette question ne comptera pas.
end-the-game = Terminer la partie

## More

open-projector = Ouvrir la page du projecteur
projector-language = Langue du projecteur
projector-elsewhere = Sur un autre ordinateur, ouvrez { $link }
use-console-keys = Utiliser les touches de la console
ssh-fingerprint = Répondez yes si ssh affiche cette empreinte :
if-cannot-join = Si quelqu’un n’arrive pas à entrer, vérifiez :
qr-of-teacher-link = QR code du lien prof
scan-to-run = Scannez-le pour animer la salle depuis votre téléphone.
hide-key = Masquer la clé

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = Corriger une question
fix-loading = Chargement des questions…
fix-is-void = Annulée
fix-is-now = Désormais { $letters }
fix-is-changed = Modifiée
fix-question = Question { $number }
fix-poll = Un sondage n’a pas de bonne réponse à changer.
fix-same-as-before = Rien n’a changé.
fix-all-questions = Toutes les questions
fix-what-is-right = Question { $number } : quelle est la bonne réponse ?
fix-right-answers = Bonnes réponses
fix-tick-one = Cochez au moins une réponse, ou annulez la question.
fix-unchanged = Rien n’a changé. Cochez ou décochez une réponse.
fix-save = Enregistrer la réponse
fix-count-again = La rétablir
fix-void = Annuler la question
ask-void = Annuler la question { $number } ? Elle ne comptera pour personne.
void-it = Annuler la question

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = Accepter
reject-answer = Refuser
undo-accept = Annuler
answer-accepted = Acceptée : { $answer }
spoken-near-miss = Une réponse proche, que vous pouvez accepter : { $answer }
all-answers = Toutes les réponses
answers-loading = Chargement des réponses…
answers-waiting = Masquées, à autoriser : { $count }
hidden-answer = Une réponse masquée
answer-is-hidden = masquée
hide-answer = Masquer
show-answer = Autoriser
warn-of-hidden = Les réponses masquées peuvent être grossières ou privées. Avez-vous vérifié que cet écran n’est pas projeté ?
read-hidden = Lire ces réponses

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [one] { $students } élève
   *[other] { $students } élèves
}
find-placeholder = Chercher…
find-label = Chercher un nom, un identifiant ou une équipe
filter-label = Afficher
filter-all = Tout
filter-thinking = En réflexion
filter-away = Hors ligne
filter-out = Hors jeu
filter-late = En retard
filter-flagged = Nom signalé
newest-first = Dernières arrivées
nobody-matches = Personne ne correspond.
class-is-empty = Personne n’est encore là.
column-rank = Rang
column-name = Nom
column-score = Score
column-right = Justes
column-missed = Manquées
column-strikes = Fautes
state-answered = a répondu
state-away = hors ligne
state-thinking = réfléchit
state-silent = sans réponse
state-flagged = nom signalé
state-late = en retard
row-extra-time = temps majoré { $factor }
row-joined = arrivée { $when }
row-tally = { $right ->
    [one] { $right } juste
   *[other] { $right } justes
} · { $missed ->
    [one] { $missed } manquée
   *[other] { $missed } manquées
}
page-previous = Précédente
page-next = Suivante
page-range = { $first }–{ $last } sur { $all }
absent-count = { $count ->
    [one] { $count } absence sur la liste de classe
   *[other] { $count } absences sur la liste de classe
}
mark-all = Tout cocher ({ $count })
mark-student = Cocher { $name }
unmark = Décocher

## When a student joined

when-earlier = plus tôt
when-seconds = il y a { $count } s
when-minutes = il y a { $count } min
when-hours = il y a { $count } h

## One student. "They" is that one student, whose gender is not known.

all-students = Toute la classe
student-id = Identifiant { $id }
student-joined = A rejoint la salle { $when }
student-joined-late = A rejoint la salle en retard, { $when }
student-tally = { points-short }, { $right ->
    [one] { $right } juste
   *[other] { $right } justes
}, { $missed ->
    [one] { $missed } manquée
   *[other] { $missed } manquées
}
name-may-be-rude = Ce nom est peut-être grossier : les écrans partagés affichent { $shown }. Autorisez-le, ou changez-le ci-dessous.
allow-name = Autoriser ce nom
name-allowed = Le nom { $name } est autorisé.
new-name = Nouveau nom
rename = Renommer
renamed = Nom changé. L’élève garde sa place et son score.
extra-time = Temps majoré
extra-none = aucun
extra-factor = ×{ $factor }
extra-unlimited = illimité
extra-time-given = Temps majoré : { $factor }, dès la prochaine question.
extra-time-is-private = Aucun écran partagé n’indique qui en bénéficie.
another-factor = Autre coefficient
factor-range = 1 à 10
set-factor = Valider
revive-student = Repêcher
clear-strikes = Effacer ses fautes
student-revived = { $name } est en jeu, sans aucune faute.
student-revived-later = { $name } sera en jeu, sans aucune faute, après cette question.
hand-over = Transférer la place sur un autre appareil
seat-code = Code de place
seat-code-how = Sur le nouvel appareil, ouvrez { $link } et tapez ceci au lieu d’un nom :
seat-code-works-once = Il sert une fois, même si la salle est verrouillée, et déconnecte l’ancien appareil.

## Removing students. Their "marks" are their results.

remove = Retirer
remove-named = Retirer { $name }
remove-players = Retirer { players }
remove-from-room = Retirer de la salle
remove-and-free = Retirer et libérer la place
remove-later = Retirer les arrivées suivantes
ask-remove-named = Retirer { $name } de la salle ?
ask-remove-players = Retirer { players } de la salle ?
ask-remove-and-free = Retirer la personne entrée sous le nom { $name }, et libérer la place ?
ask-remove-later = { $name } a rejoint la salle { $when }. Retirer les arrivées suivantes ({ players }) ?
marks-will-be-lost = Les réponses et les notes correspondantes seront perdues pour cette partie.
marks-are-kept = Les notes sont conservées, sauf si vous les effacez.
erase-marks = Effacer aussi les notes

## A game's options

options-title = Options
options-save = Enregistrer
options-saved = Options enregistrées.
teams-count = { $count ->
    [one] { $count } équipe
   *[other] { $count } équipes
}
teams-none = Sans équipes
teams-from-roster = Selon la liste de classe
teams-help = Le score d’une équipe est la moyenne de ses membres.
teams-help-in-game = { teams-help } Changer ce réglage refait toutes les équipes.
option-reveal = Révéler la réponse
reveal-at-close = En fin de manche
when-i-say = À mon signal
reveal-help = Si vous attendez pour révéler la réponse, la classe peut discuter et revoter.
option-answers = Changer de réponse
answers-stand = Interdit
answers-changeable = Autorisé
answers-help = Si c’est autorisé, la question reste ouverte jusqu’à la fin du temps.
answers-help-in-game = { answers-help } Cela s’applique dès la prochaine question.
option-partial = Réponses en partie justes
partial-on = Une part des points
partial-off = Aucun point
partial-help = Pour les choix multiples, les mises en ordre et les associations.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = Séries incluses
setting-questions = Questions
setting-all = Toutes
setting-all-of = Toutes ({ $count })
setting-seconds = Secondes par question
as-written = Selon le quiz
setting-strikes = Fautes
setting-board = Lignes du classement
setting-auto = Secondes avant la suite
zero-turns-off = 0 désactive le chrono ou les fautes.
strikes-mean = Une réponse fausse ou absente est une faute. Ce nombre de fautes de suite fige le score de l’élève, mais pas sa note.
setting-speed = Répondre vite rapporte plus
setting-names = Chiffres et émojis permis dans les noms
open-lobby = Préparer la partie
seats-are-kept = Tout le monde garde sa place.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = Serveur injoignable. Vérifiez votre connexion et réessayez.
server-unreachable-with-file = { server-unreachable } Si vous avez modifié le fichier, choisissez-le à nouveau.
server-answered = Le serveur a répondu { $status }. Réessayez.
your-quizzes = Vos quiz

## The teacher's home, from a room

home = Mon espace
untitled = Quiz sans titre
find-quiz = Chercher un quiz
download-marks = Télécharger les notes
see-results = Résultats détaillés
not-your-room-here = Cette salle n’est pas à vous : ses notes ne sont pas dans votre espace.

## A student who is not on the class list

asks-to-join = { $name } demande à entrer.
someone-asks-to-join = Quelqu’un demande à entrer.
more-are-asking = Aussi en attente : { $count }.
let-in = Faire entrer
may-be-listed = Est-ce { $name } ?
let-in-as-listed = Oui, faire entrer
add-as-new = Non, ajouter à la liste
decline = Refuser
ask-let-in-rude = Son nom, { $name }, semble grossier. Faire entrer l’élève sous ce nom ?

## Work at each student's own pace

tab-grid = Suivi
open-until-ended = Ouvert jusqu’à nouvel ordre
students-need-codes = Chaque élève se connecte avec son code. Imprimez les étiquettes depuis l’onglet Codes de sa classe.
only-while-on = Les élèves n’y ont accès que depuis le même réseau, quand cet ordinateur est allumé et quizcast lancé. Pour les devoirs maison, demandez à votre établissement d’installer un serveur quizcast.
hide-names = Masquer les noms
grid-student = Élève
grid-where = Avancement
grid-mark = Note
grid-percent-right = Taux de réussite
grid-more-students = Autres élèves
grid-handed-in-count = { $count ->
    [one] { $count } rendu
   *[other] { $count } rendus
}
grid-working-count = { $count } en cours
grid-not-begun-count = { $count ->
    [one] { $count } non commencé
   *[other] { $count } non commencés
}
grid-working = En cours
grid-away = Commencé, hors ligne
grid-not-begun = Non commencé
grid-absent = Absence
grid-stuck = Bloque sur la { $number } depuis { $minutes } min
grid-attempt = essai { $attempt }
grid-has-longer = échéance individuelle
grid-right = Juste
grid-wrong = Faux
grid-partly = En partie juste
grid-given = Réponse donnée
grid-not-asked = Ne compte pas
grid-on-it = Sur cette question
grid-blank = Sans réponse
move-due = Changer l’échéance
open-work-again = Rouvrir
end-work = Terminer maintenant
ask-end-work = Terminer maintenant ? Chaque essai est rendu en l’état.
days-more = { $days ->
    [one] { $days } jour de plus
   *[other] { $days } jours de plus
}
new-due-time = Nouvelle échéance
save-due = Enregistrer
no-due-time = Sans échéance
same-as-class = Comme la classe
allow-attempt = Accorder un autre essai
has-another-attempt = { $name } a un essai de plus.
more-for-student = Temps majoré, nom et place
