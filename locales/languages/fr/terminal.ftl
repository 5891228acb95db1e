### What a player reads in a terminal. Messages that start with "plain-" are whole lines for a screen reader.
### Keep the letters that stand for keys (y, n, q, r, b), except that "y" may become locale-yes-key.

locale-yes = oui
locale-yes-key = o
locale-keys = ynqr
date-short = { $day }/{ $month }/{ $year }

## Keys, and what they do. These share a line, so keep them short.

key-enter = Entrée
key-esc = Échap
key-tab = Tab
key-spacebar = Espace
do-answer = répondre
do-change = changer
do-send = envoyer
do-tick = cocher
do-place = placer
do-pick-up = prendre
do-put-down = poser
do-match = associer
do-enlarge = agrandir
do-other-pictures = autres images
do-rules = règles
do-back = retour
do-quit = quitter
do-next = suite
do-results = résultats
do-leave = partir
do-keep-playing = continuer
do-join = rejoindre
do-next-field = champ suivant
do-cancel = annuler
do-move = déplacer
do-choose = choisir
do-go-on = continuer
do-back-to-menu = retour au menu
do-start = commencer
do-wait = attendre
do-again = rejouer
do-review = revoir
do-retry = { $count ->
    [one] refaire { $count } question ratée
   *[other] refaire les { $count } ratées
}
do-retry-short = { $count ->
    [one] refaire { $count } ratée
   *[other] refaire { $count } ratées
}
more-below = suite en bas
more-above = suite en haut
more-both = suite

## Getting in

join-a-quiz = Rejoindre un quiz
field-link = Lien
field-address = Adresse
example-like = comme { $example }
example-code = six chiffres
example-seat-code = ou code de place, ou identifiant
example-return-code = ou ton code de retour
what-link = le lien de l’hôte
what-address = l’adresse du lien de l’hôte
what-code = le code de la salle
what-name = ton nom
type-it-first = Tape d’abord { $what }.
plain-type-it = Tape { $what }, { $example }.
bad-address = Ce n’est pas une adresse. Un lien ressemble à { $example }.
bad-port = Le port, après les deux-points, doit être un nombre de 1 à 65535.
unknown-host = Aucun ordinateur nommé { $host } n’a été trouvé. Vérifie l’orthographe du lien.
no-quiz-there = Aucun quiz en cours sur { $address }. Vérifie le lien, et que l’hôte l’a bien lancé.
unreachable = { $address } ne répond pas. Vérifie le lien, et que tu es sur le même Wi-Fi que l’hôte. Un pare-feu bloque peut-être l’accès à son ordinateur.
not-a-room = Quelque chose répond sur { $address }, mais ce n’est pas une salle quizcast. Vérifie le lien.
untrusted = Cet ordinateur ne fait pas confiance à { $address } ({ $why }). Vérifie le lien et l’heure de cet ordinateur, ou demande à la personne qui le gère.
host-silent = L’hôte ne répond plus. Vérifie ton Wi-Fi, puis réessaie.
connection-cut = La connexion coupe sans arrêt. Vérifie le lien et ton Wi-Fi, puis réessaie.

## Over SSH, where a "return code" brings a player back to their seat

ssh-no-commands = Ceci est un quiz, qui n’exécute rien. Connecte-toi sans commande.
ssh-no-such-room = Aucune salle n’a ce code. Il se met avant le @, comme sur l’écran de l’hôte.
return-code = Code de retour
no-such-return-code = Aucune place n’a ce code de retour.
check-return-code = { no-such-return-code } Vérifie-le, ou tape ton nom.
coming-back = Tu reviens ? Tape ton code de retour.
way-back-name = Pour retrouver ta place, reviens sous le nom { $name }.
way-back-computer = Pour retrouver ta place, reconnecte-toi depuis cet ordinateur.
way-back-code = Pour retrouver ta place, reconnecte-toi et tape { $code }.

## Playing

rule-press = Tape une lettre ou clique dessus.
rule-type = Tape une lettre, puis Entrée.
rule-other-kinds = Les autres types de questions indiquent comment répondre.
advice-multi = Tape une lettre pour la cocher, puis Entrée quand tu as fini.
advice-order = Tape les lettres dans l’ordre, ou prends un élément et déplace-le.
advice-order-holding = Déplace-le avec les flèches, ou clique là où il va.
advice-match = Tape la lettre qui va avec l’élément marqué ▸.
advice-match-done = Tout est associé. Appuie sur Entrée pour envoyer.
advice-typed = Appuie sur Entrée quand tu as fini.
advice-second-vote = Seul ce vote compte. Change ta réponse, ou envoie-la avec Entrée.
order-unmoved = Tu n’as rien déplacé. Appuie encore sur Entrée pour envoyer cet ordre.
match-unfinished = Reste à associer : { $count }. Appuie encore sur Entrée pour envoyer tel quel.
rule-first-answer-alone = Seule ta première réponse compte.
rule-leaving = Une partie quittée avant la fin n’est pas enregistrée.
card-waiting = pas envoyée
card-yours = ta réponse
card-late = trop tard
badge-out = HORS JEU
board-out = hors jeu
level-up = Bravo ! Tu passes au niveau { $level }.
out-still-counts = Hors jeu, mais continue : tes réponses comptent pour ton pourcentage.
out-alone = Faute { $limit } : tu es hors jeu !
no-strikes = Aucune faute
score = Score { $score }
vote-legend = ░ premier vote   ▇ second vote
ticked-rightly = coché, et juste
ticked-wrongly = coché, mais faux
left-unticked = juste, mais pas coché
had-each-in-place = Le bon ordre, et combien ont trouvé chaque position
had-each-pair = Les bonnes paires, et combien ont trouvé chacune
you-put-it = Tu l’as mis au { ordinal } rang
you-chose = Ton choix : { $answer }
half-is-no-strike = La moitié ou plus : pas de faute
press-enter = Appuie sur Entrée pour continuer
press-for-rules = Tape ? pour les règles ou q pour quitter
leave-game = Quitter la partie ?
leave-unsaved = Quitter la partie ? Elle sera perdue.
parting = Merci d’avoir joué, { $name } : { place } avec { points }.

## Playing in plain lines

plain-keys = Tu peux aussi taper r pour répéter, ? pour les règles ou q pour quitter.
plain-welcome = Te voilà, { $name } ! Le quiz est { $title }, en { questions }.
plain-team = Ton équipe : { $team }.
plain-waiting-to-start = L’hôte va lancer la partie.
plain-all-well = Tout est rentré dans l’ordre.
plain-out = Tu es hors jeu, mais tes réponses comptent pour ton pourcentage.
plain-voting-over = Vote terminé. On attend l’hôte.
plain-talk = { talk } L’hôte ouvrira le vote.
plain-not-sent = Réponse { $choice } pas encore envoyée.
plain-answered = Tu as répondu.
plain-answered-changeable = Tu as répondu, et tu peux encore changer.
plain-locked-in = Réponse { $choice } validée.
plain-in-changeable = Réponse { $choice } reçue. Tape une autre lettre pour la changer.
plain-type-letters = Tape { $letters }. { plain-keys }
plain-typed-keys = Ici, tape /r pour répéter, /? pour les règles ou /q pour quitter.
plain-no-typed-question = Aucune question en cours. { plain-typed-keys }
plain-choices = Les choix :
plain-how-multi = Tape les lettres de toutes les bonnes réponses, par exemple A B.
plain-how-order = Tape toutes les lettres dans l’ordre, par exemple { $example }.
plain-how-match = Tape une lettre par élément, dans l’ordre, par exemple { $example }. Un tiret en saute un.
plain-how-text = Tape ta réponse. { plain-typed-keys }
plain-how-number = Tape un nombre. { plain-typed-keys }
plain-how-unit = Tape un nombre, en { $unit }. { plain-typed-keys }
plain-readings = Tape A pour { $one }, B pour { $other }, ou un autre nombre.
plain-response-not-sent = Ta réponse n’est pas encore envoyée.
plain-no-question = Aucune question en cours. { plain-keys }
plain-press-enter = Appuie sur Entrée pour la question suivante.
plain-round-over = Cette manche est finie. { plain-press-enter }
plain-correct = Bonne réponse ! Tu gagnes { points }.
plain-partial = { verdict-partial }. Tu gagnes { points }.
plain-you-answered = Tu as répondu { $answer }
plain-answer-is = La réponse est { $answer }
plain-or = Ou { $answer }
plain-right = Juste : { $answer }
plain-wrong = Faux : { $answer }
plain-score = Score : { points }.
plain-score-and-place = Score : { points }, { place }.
plain-votes = Votes
plain-votes-for = { $votes } pour { $choice }
plain-room = La salle
plain-answers = { $count ->
    [one] { $count } réponse
   *[other] { $count } réponses
}
plain-commonest = Réponses les plus fréquentes
plain-group = { $answer }, { $count } fois
plain-leaders = En tête
plain-row = { ordinal } rang, { $name }, { points }
plain-team-row = { ordinal } rang, { $team }, { $score }
plain-own-team-row = { ordinal } rang, { $team }, ton équipe, { $score }
plain-waiting-next = On attend la question suivante.
plain-waiting-final = On attend les résultats.
plain-finished = { $headline }, avec { points }.
plain-grade = { $name }, tu as { right-of-attended } : { percent }.
plain-overall = Cela fait { percent-of-all }.
plain-stay = Reste pour une autre partie, ou tape q pour quitter.

## The menu

tagline = Un quiz pour toute la classe, ou rien que pour toi.
plain-hello = Bienvenue dans quizcast. { tagline }
ask-name = Comment t’appelles-tu ?
plain-enter-goes-back = Pour revenir, appuie juste sur Entrée.
menu-hello = Bonjour, { $name } ! On fait quoi ?
menu-rules-detail = Comment on joue
menu-play = Jouer
menu-play-detail = Un quiz en solo
menu-leaderboard = Palmarès
menu-leaderboard-detail = Les 5 meilleurs scores
menu-host = Animer
menu-host-detail = Lancer un quiz pour une classe
menu-join = Rejoindre
menu-join-detail = Jouer dans une salle
menu-resume = Reprendre
menu-resume-detail = Continuer d’animer { $title }
menu-name = Nom
menu-name-detail = Jouer sous un autre nom
menu-quit = Quitter
which-language = Quelle langue ?
goodbye = Au revoir, { $name } ! Merci d’avoir joué.
list-numbers = un nombre de { $least } à { $most }
list-or-key = { $keys }, ou { $key }
list-press = Tape { $keys }
list-another-digit = Appuie sur Entrée, ou tape un autre chiffre
plain-list-prompt = Tape { $keys }, ou juste Entrée pour { $default }.
plain-list-back = Tape b pour revenir.
plain-not-on-list = Ce n’est pas dans la liste.
press-enter-to-go-back = Appuie sur Entrée pour revenir
guide-questions = Questions
guide-one-right = Un seul bon choix par question. Tape sa lettre, ou 1 à 6 pour A à F.
guide-first-answer = Seule ta première réponse compte. Les autres touches ne coûtent rien.
guide-levels = Facile, Moyen, puis Difficile : 5, 10 et 20 points dans les séries.
guide-strike = Se tromper ou dépasser le temps, c’est une faute.
guide-three-strikes = Une bonne réponse les efface. Trois fautes de suite : tu es hors jeu.
guide-alone = En solo
guide-no-timer = Pas de chrono. Choisis le quiz complet pour jouer sans hors-jeu.
guide-saved = Finis la partie pour garder ton score. Les 5 meilleurs vont au palmarès.
guide-class = En classe
guide-together = Tout le monde reçoit la question en même temps, contre la montre.
guide-out = Hors jeu, continue de répondre : ça compte pour ton pourcentage.
no-scores = Pas encore de score. Finis une partie, et le tien sera celui à battre.
scores-unread = Impossible de lire les scores : { $why }
speed-scoring = bonus de vitesse
top-five = Top 5
plain-top-five = Top 5 pour { $quiz } :
plain-this-game = cette partie

## Choosing a game to play alone

pick-category = Choisis une catégorie, { $name }.
group-packs = Séries incluses
group-files = Fichiers de ce dossier
group-command-line = Depuis la ligne de commande
another-file = Autre fichier
another-file-detail = Tes propres questions
ask-path = Où est le fichier de questions ?
field-path = Chemin
example-path = tape-le, ou dépose le fichier ici
type-path-first = Tape d’abord le chemin d’un fichier de questions.
about-this-file = À propos de ce fichier
which-part = Quelle section ?
everything = Tout
which-level = Quel niveau ?
whole-ladder = Le parcours complet
every-level = Tous les niveaux
how-many = Combien de questions ?
drawn-afresh = Nouveau tirage à chaque partie
all-questions = Toutes ({ $questions })
strikes-or-full = Trois fautes, ou le quiz complet ?
three-strikes = Trois fautes
out-after = Hors jeu après { $limit ->
    [one] { $limit } faute
   *[other] { $limit } fautes de suite
}
full-quiz = Le quiz complet
full-quiz-detail = Jusqu’à la dernière question
levels-climb = de { $first } à { $last }
levels-mixed = niveaux mélangés
untimed = sans chrono
seconds-each = { seconds } chacune
ready = On y va ? o/n
ready-waiting = Rien ne presse. Tape o quand tu veux.
ready-puzzled = On y va ? Tape o ou n
plain-good-luck = Bonne chance, { $name } !
plain-ready-waiting = Rien ne presse. Tape o quand tu veux, ou b pour revenir.
plain-ready-puzzled = Tape o pour commencer, n pour attendre, b pour revenir ou q pour quitter.

## The end of a game played alone

game-ends = Fin de la partie
plain-game-ends = Fin de la partie. Ton score est de { points }.
plain-left-early = Tu as quitté la partie avant la fin : elle n’est pas enregistrée.
saved = Ton score est enregistré.
saved-with-place = Ton score est enregistré : c’est le { ordinal } de tous les temps.
not-saved = Ton score n’a pas été enregistré : { $why }
practice-not-saved = L’entraînement ne compte pas pour le palmarès.
play-again = Rejouer ? o/n
play-again-puzzled = Rejouer ? Tape o ou n
play-again-or-retry = Rejouer ? Tape o, n ou r
plain-play-again = Tape o pour rejouer ou n pour partir{ $retry }.
plain-or-retry = (ou r pour refaire { $count ->
    [one] la question ratée
   *[other] les { $count } questions ratées
})

picture-undescribed = une image sans description
no-description = sans description

## The teacher's home, and asking to be let in

give-it-again-to-ask = Si tu viens d’arriver dans la classe, retape ce nom pour demander à entrer.
menu-teach = Enseigner
menu-teach-detail = Quiz, classes et notes
home-is-open = Votre espace est ouvert dans votre navigateur. Laissez cette fenêtre ouverte pendant le cours. Si aucun navigateur ne s’est ouvert, suivez le lien ci-dessous.
open-home-again = Le rouvrir
close-home = Le fermer, et arrêter ses salles

## Work at one's own pace

menu-practice-detail = Tes questions ratées
work-quit-unsent = Réponse pas encore enregistrée. Retape q pour quitter sans elle.
do-begin = commencer
do-try-again = réessayer
do-skip = passer
do-go-there = y aller
do-hand-in = rendre
do-all-questions = liste, rendre
plain-work-begin = Appuie sur Entrée pour commencer un essai.
plain-work-keys = Tape juste Entrée pour passer une question, /3 pour aller à la troisième, /l pour voir ce qui reste, /h pour rendre et /q pour t’arrêter là.
plain-work-blanks = Sans réponse : { $numbers }.
plain-work-confirm = { $warning } Tape o pour oui.
