### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = Clé prof
sign-in = Se connecter
signing-in = Connexion…
sign-out = Se déconnecter
where-teacher-key-is = La personne qui gère ce serveur peut vous en donner une. La clé est oubliée quand vous fermez les onglets du site.
upload-too-big = Ce fichier dépasse la limite d’envoi de { $megabytes } Mo.

## Rooms and results

your-rooms = Vos salles
results = Résultats
no-results-yet = Chaque partie que vous animez apparaîtra ici, visible de vous uniquement.
earlier-games = Voir les parties précédentes
room-numbered = Salle { $code }
game-numbered = Partie { $id }
own-pace = En autonomie
still-open = En cours
make-up-of = Rattrapage de la partie { $id }
rounds-played = { $rounds ->
    [one] { $rounds } manche
   *[other] { $rounds } manches
}
rounds-played-of = { $rounds ->
    [one] { $rounds } jouée sur { $questions }
   *[other] { $rounds } jouées sur { $questions }
}
run-room = Animer
room-close = Fermer
ask-close-room = Fermer la salle { $code } ? Ses résultats sont conservés.
close-the-room = Fermer la salle
download-report = Rapport
download-decimal-comma = CSV à virgule décimale
game-delete = Supprimer
ask-delete-game = Supprimer définitivement la partie { $id }, avec ses noms et ses réponses ?
ask-delete-open-game = { ask-delete-game } Elle est encore ouverte dans la salle { $code }. Cette salle fermera, ce qui mettra fin à la séance pour tout le monde.
delete-the-game = Supprimer la partie
close-and-delete = Fermer la salle et supprimer la partie

## What a file holds, and a game's settings

check-summary = { questions } à jouer, { $skipped ->
    [one] { $skipped } ignorée
   *[other] { $skipped } ignorées
}, { $warnings ->
    [one] { $warnings } avertissement
   *[other] { $warnings } avertissements
}
check-skipped = Ignorées ({ $count })
check-warnings = Avertissements ({ $count })
check-more-notes = { $count } de plus
setting-class = Classe
setting-class-example = Par exemple 5e B
setting-order = Ordre
order-ladder = Du facile au difficile
order-shuffled = Aléatoire
cards-choices = Choisir le verso
cards-typed = Écrire le verso
cards-reversed = Choisir le recto
setting-level = Niveau
setting-category = Catégorie
setting-shuffle = Mélanger les choix
choose-file = Choisir un fichier…
open-the-room = Ouvrir la salle

## Around every screen

tab-quizzes = Quiz
tab-classes = Classes
tab-backup = Sauvegarde
where-own-key-is = Sur votre ordinateur, pas besoin de clé : lancez quizcast et choisissez Enseigner.
home-is-closed = quizcast est arrêté. Relancez-le et choisissez Enseigner. Cette page reprendra d’elle-même.
cannot-show = Affichage impossible
dismiss = Fermer
show-more = Voir plus

## Quizzes

write-a-quiz = Créer un quiz
write-a-quiz-detail = Tous types de questions, avec images et formules
import-a-file = Importer un fichier…
import-a-file-detail = Ou déposez-le ici : tableur, document ou export
paste-questions = Coller des questions
paste-questions-detail = Depuis une fiche, un e-mail ou un tableau
no-quiz-found = Aucun quiz ne contient ces mots.
ready-made = Prêts à jouer
play-quiz = Jouer
play-once-more = Rejouer
play-again-with = Rejouer avec { $name }
play-otherwise = Jouer avec…
edit-quiz = Modifier
copy-quiz = Dupliquer
copy-of = { $title } (copie)
export-quiz = Exporter
export-as = Exporter { $title }
format-json = quizcast, complet
export-losses = Ce format ne peut pas tout contenir : { $losses }
quiz-deleted = Quiz supprimé : { $title }.
quiz-is-outdated = Vous avez corrigé la partie { $id }, mais { $title } a encore l’ancienne réponse à ces questions : { $numbers }.
correct-the-quiz = Corriger aussi le quiz
leave-the-quiz = Ne rien changer
quiz-corrected = { $title } est corrigé.
open-rooms = Salles ouvertes ({ $count })
other-rooms = Autres salles ouvertes ({ $count })
finished-rooms-help = Il n’est pas nécessaire de fermer la salle d’une partie terminée. Ses résultats sont conservés dans les deux cas.

## Importing

paste-help = Collez des questions numérotées avec leurs choix et leurs réponses, des lignes de tableur ou des cartes mémoire. Vous verrez le résultat avant tout enregistrement.
pasted-quiz = Questions collées
read-questions = Lire les questions
reading-file = Lecture de { $name }…
check-the-answers = Vérifiez les réponses
quiz-title = Titre du quiz
right-answer = Bonne réponse
skipped-can-be-mended = Elles restent dans le quiz, où vous pouvez les corriger. D’ici là, elles ne sont pas jouées.
discard = Abandonner
keep-and-play = Garder et jouer
keep-and-edit = Garder et modifier
guess-answers = Comment le fichier indique-t-il la bonne réponse ?
guess-answers-help = Plusieurs lectures sont possibles. Choisissez-en une et vérifiez les coches ci-dessous.
answers-as-text = La réponse elle-même
answers-as-letter = La lettre du choix
answers-from-1 = Le numéro du choix, à partir de 1
answers-from-0 = Le numéro du choix, à partir de 0
answers-1-is-true = 1 pour vrai et 0 pour faux
answers-extra = Un choix de plus, à côté des mauvais
guess-cards = Ce sont des cartes mémoire. Comment poser les questions ?
guess-shuffle = La bonne réponse est toujours au même endroit.
guess-encoding = Si les lettres ci-dessous s’affichent mal, essayez un autre encodage.
guess-columns = Que contient chaque colonne ?
column-numbered = Colonne { $number }
column-question = Question
column-wrong = Une mauvaise réponse
column-choices = Tous les choix
column-ignored = À ignorer

## Setting a game up

who-plays = Qui joue ?
anyone = Toute personne ayant le lien
anyone-plays = Les notes ne vont dans aucun carnet, sauf si vous rattachez ensuite la partie à une classe.
class-plays = Les notes vont dans le carnet de la classe ({ students }). Toute autre personne doit vous demander l’accès.
unfinished-left-out = Questions incomplètes laissées de côté : { $count }.
quiz-not-ready-here = Aucune question n’est encore complète.
fewer-than-asked = Vous en avez demandé { $count }, mais il n’y en a que { $available }. Tout sera joué.

## The editor

kind-single = Choix unique
kind-multi = Choix multiple
kind-text = Réponse écrite
kind-number = Nombre
kind-order = Mise en ordre
kind-match = Association
kind-poll = Sondage
kind-open = Question ouverte
help-single = Écrivez les choix et indiquez le bon.
help-multi = Écrivez les choix et cochez tous les bons.
help-text = Écrivez chaque orthographe acceptée.
help-number = Écrivez le bon nombre et l’écart toléré, par exemple 0,1 ou 5 %.
help-order = Écrivez les éléments dans le bon ordre. Les élèves les reçoivent mélangés.
help-match = Écrivez chaque élément et sa correspondance. Une correspondance sans élément sert d’intrus.
help-poll = Écrivez les choix. Il n’y a pas de bonne réponse, et rien n’est noté.
help-open = Les élèves écrivent librement, et rien n’est noté.
flaw-skipped = Ignorée à l’import. { $why } Elle sera jouée une fois corrigée.
flaw-no-prompt = Pour la compléter, écrivez la question.
flaw-few-choices = Pour la compléter, remplissez au moins deux lignes.
flaw-no-right-choice = Pour la compléter, indiquez le bon choix.
flaw-no-answer = Pour la compléter, écrivez la bonne réponse.
flaw-not-a-number = Une réponse ou sa marge n’est pas un nombre.
flaw-few-pairs = Pour la compléter, écrivez au moins deux paires, avec une correspondance pour chaque élément.
unfinished = Incomplète
only-unfinished = Incomplètes seulement ({ $count })
find-question = Chercher une question
add-question = Ajouter une question
duplicate-question = Dupliquer la question
delete-question = Supprimer la question
move-up = Monter : { $what }
move-down = Descendre : { $what }
question-place = Position dans le quiz
question-kind = Type de question
question-points = Points
question-seconds = Secondes
usual = Par défaut
explanation = Explication
unit = Unité
tolerance = Marge
match-case = Les majuscules comptent
wildcard = Un * remplace n’importe quoi
anonymous = Réponses anonymes
add-answer = Ajouter une ligne
choice-lettered = Choix { $letter }
answer-numbered = Bonne réponse { $number }
item-numbered = Élément { $number }
match-numbered = Correspondance { $number }
is-right = { $choice } est juste
add-picture = Ajouter une image : { $field }
describe-picture = Ce que montre l’image
remove-picture = Retirer l’image
students-view = Ce que voient les élèves
redo = Rétablir
saving = Enregistrement…
all-saved = Enregistré
kept-in-browser = Pas encore enregistré. Ce navigateur garde votre travail en attendant.
not-kept = Pas encore enregistré. Gardez cet onglet ouvert en attendant.
conflict = Ce quiz a aussi été modifié ailleurs.
conflict-merged = Ces modifications sont intégrées, et les vôtres conservées.
conflict-copies = Pour une question modifiée des deux côtés, les deux versions sont gardées. La vôtre : numéro { $numbers }.
conflict-title = L’autre version s’intitulait « { $title } ».
editor-help = Raccourcis et formules
key-next-line = Passer à la ligne suivante
key-line-break = Aller à la ligne dans un texte
key-mark-right = Indiquer que ce choix est juste
key-other-question = Aller à la question précédente ou suivante
key-move-question = Déplacer cette question
markup-maths = Formules
markup-code = Code
markup-bold = Mots en gras
pictures-help = Déposez ou collez une image sur la question, un choix ou l’explication.

## Classes

your-classes = Vos classes
why-classes = Avec une classe, les élèves entrent sous leur vrai nom et chaque partie va dans son carnet de notes.
add-a-class = Ajouter une classe
class-name = Nom de la classe
type-names = Élèves : tapez ou collez un nom par ligne
make-class = Créer la classe
import-class-list = Importer une liste…
class-list-help = Un tableur, ou un export du logiciel de votre établissement.
tab-students = Élèves
column-id = Identifiant
column-team = Équipe
names-were-read = Liste lue : { students }. Vérifiez les noms et corrigez-les au besoin.
list-added = Ajouts : { $names }.
list-left = Ne figurent plus sur la liste (notes conservées) : { $names }.
list-same = Aucun ajout, aucun départ.
add-students = Ajouter des élèves, un nom par ligne
add-them = Ajouter
import-new-list = Importer une liste à jour…
new-list-help = Les élèves gardent leurs notes. Les noms qui n’y figurent pas sont masqués.
student-has-left = { $name } n’apparaît plus, et ses notes sont conservées.
who-left = Ont quitté la classe
who-left-help = Ces élèves n’apparaissent plus dans le carnet de notes, et leurs notes sont conservées.
bring-back = Réintégrer
erase-student = Effacer définitivement
ask-erase-student = Effacer { $name } ? Son nom, ses réponses et ses notes disparaîtront définitivement de toutes les parties.
remove-class = Supprimer la classe
ask-remove-class = Supprimer définitivement { $name } et son carnet de notes ? Ses parties restent dans vos résultats.
no-such-student = L’élève n’est plus ici.

## The markbook

markbook = Carnet de notes
no-marks-yet = Pas encore de notes. Jouez un quiz avec cette classe, et elles apparaîtront ici.
choose-a-quiz = Choisir un quiz
markbook-help = Une note est un pourcentage sur toutes les questions jouées : une réponse vide ne rapporte rien. « Abs. » signifie que l’élève n’a pas joué cette partie, qui ne compte pas dans sa moyenne.
points-are-for-score = Dans une note, toutes les questions comptent autant. Les points servent au classement.
was-absent = abs.
not-in-mean = hors moyenne
column-mean = Moyenne
column-work = Travail
column-day = Date
column-mark = Note
class-mean = Moyenne de classe
their-mean = Moyenne : { $mean }
history-chart = Une barre par note, de la plus ancienne à la plus récente. La ligne indique la moyenne de classe.
earlier-work = Travaux précédents
later-work = Travaux suivants
gradebook-how = Importez ce fichier dans les notes de { $gradebook }. Chaque travail est noté sur 100.
gradebook-needs-ids = { $gradebook } reconnaît les élèves à leur identifiant, qui manque pour : { $names }. Ajoutez-le dans Élèves, puis téléchargez à nouveau.
what-is-hard = Difficultés
hard-questions = Questions les plus difficiles
hard-questions-help = Le taux de réussite de la classe la dernière fois que chacune a été posée. Une révision en reprend jusqu’à { $count }, les moins récentes en priorité.
no-hard-questions = Aucune. Une question reste ici tant que la classe n’y obtient pas 80 %.
hard-categories = Catégories
hard-categories-help = Le taux de réussite de la classe dans chacune, du plus faible au plus élevé.
make-review = Créer un quiz de révision
review-title = Révision pour { $name }, { $day }

## One game

game-name = Nom de la partie
no-class = Aucune
counts-in-mean = Compte dans la moyenne
column-absent = Abs.
column-student = Dans la classe
choose-student = Qui était-ce ?
not-of-class = Personne de la classe
players-unmatched = Noms introuvables dans la classe : { $count }. Indiquez de qui il s’agit, pour que chaque note arrive dans le carnet de notes.
never-came = N’ont pas joué cette partie : { $names }.
missed-means = Manquées : questions restées sans réponse parce que la connexion était coupée, ou que vous avez clos la manche plus tôt.
absent-means = Abs. : questions terminées avant l’arrivée de l’élève. Comme les questions manquées, elles ne rapportent rien dans la note.
discrimination = discrimination { $value }
discrimination-means = La discrimination va de −1 à 1. Au-dessus de 0,2, les élèves qui ont réussi les autres questions ont aussi réussi celle-ci. Sous 0, vérifiez sa réponse.
key-may-be-wrong = Les meilleurs élèves s’accordent sur une autre réponse. Le corrigé est-il juste ?
game-corrected = La question { $number } est corrigée dans cette partie, et les notes sont à jour.

## Backups

save-backup = Tout sauvegarder
save-backup-help = Un seul fichier réunit vos quiz, images, classes et parties. Il contient les noms et les notes des élèves : gardez-le en lieu sûr.
download-backup = Télécharger la sauvegarde
restore-backup = Restaurer une sauvegarde
restore-backup-help = Elle peut venir d’un autre ordinateur ou du serveur d’un établissement. Son contenu s’ajoute au vôtre, sans rien remplacer.
restoring = Restauration…
restored = Sauvegarde restaurée. Nouveaux quiz : { $quizzes }. Nouvelles classes : { $classes }. Nouvelles parties : { $games }.

## Setting work

set-work = Donner comme travail
set-it = Donner
see-grid = Voir le suivi
ask-close-work = Fermer la salle { $code } ? Chaque essai est rendu en l’état, et les élèves ne pourront plus voir leurs notes.
homework = Devoir maison
homework-detail = À rendre dans une semaine, avec un second essai
a-test = Évaluation
a-test-detail = Chronométrée, ordre aléatoire, notes après la clôture
practice-detail = Essais illimités, hors moyenne
who-does-it = Pour qui ?
class-uses-codes = Chaque élève se connecte avec son code, et les notes vont dans le carnet de notes.
see-codes = Voir les codes
setting-opens = Ouverture
setting-due = Échéance
setting-minutes = Minutes
setting-attempts = Essais
any-number = Illimités
setting-feedback = Notes et réponses
feedback-each = Après chaque question
feedback-end = Une fois rendu
feedback-due = Après la clôture
blank-times = Sans date d’ouverture, le travail est ouvert tout de suite. Sans échéance, il le reste jusqu’à ce que vous y mettiez fin.
shuffle-for-each = Mélanger les questions et les choix pour chaque élève
set-make-up = Donner un rattrapage pour { $title }
ask-make-up = Donner un rattrapage de { $title } à { $names } ? Il reste ouvert jusqu’à ce que vous le terminiez.
make-up-help = Cliquez dessus pour donner un rattrapage aux élèves qui ont manqué cette partie.
own-practice = Entraînement personnalisé
own-practice-help = Chaque élève retrouve jusqu’à { $count } de ses propres questions ratées. Une question réussie revient deux jours après, puis une semaine après.
set-own-practice = Donner un entraînement
practice-title = Entraînement, { $day }

## Students' codes

tab-codes = Codes
codes-help = Avec son code, l’élève accède à ses devoirs et à ses évaluations, et pas à ceux des autres.
print-slips = Imprimer les étiquettes
slip-help = Ton code quizcast pour { $name }. Garde-le pour toi.
codes-in-live-games = Demander aussi les codes pour les parties en direct
reset-code = Nouveau code
ask-reset-code = Donner un nouveau code à { $name } ? L’ancien ne fonctionnera plus, et son travail est conservé.
