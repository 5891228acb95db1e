### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = La page n’a pas démarré. Recharge-la, et vérifie que JavaScript est activé et le navigateur à jour.
not-started-terminal = Tu peux aussi jouer dans un terminal. Tape ceci, puis donne le lien de cette page :
announcements = Annonces

## Getting in

join-a-game = Rejoindre une partie
join = Rejoindre
joining = Connexion…
code-is-on-screen = Les six chiffres sont sur l’écran de l’hôte.
link-leads-nowhere = Ce lien ne mène à aucune salle. { code-is-six-digits }
spoken-code = Code de la salle { $digits }
another-code = Taper un autre code
continue-as = Continuer en tant que { $name }
someone-elses-name = Ce n’est pas toi ? Ton nom
code-or-id = Si on t’a donné un code ou un identifiant, tape-le.
ask-to-join = Demander à entrer : { $name }
no-room-title = Pas de salle { $code }
try-again = Réessayer
playing-elsewhere = Tu joues ailleurs
play-here = Jouer plutôt ici
join-as-someone-else = Entrer sous un autre nom
not-you = Pas { $name } ? Entre sous un autre nom
left-the-room = Tu as quitté la salle
join-again = Revenir
out-of-date = Cette page n’est plus à jour
reload-to-join = Recharge-la pour entrer.
reload = Recharger
locked-title = La salle est verrouillée
could-not-join = Impossible d’entrer
have-seat-code = J’ai un code de place
seat-gone = Tu n’as plus de place dans cette salle. Rejoins-la à nouveau.
connecting-title = Connexion
loading = Chargement…
cannot-reach = L’hôte ne répond pas. On réessaie…
check-wifi = Vérifie le Wi-Fi, et que quizcast tourne toujours chez l’hôte.

## Playing

rule-tap = Touche un choix ou tape sa lettre.
answer-with-keys = Répondre avec les touches A à F, ou 1 à 6
back-to-game = Retour à la partie
spoken-lobby = Te voilà. { $title } commence au signal de l’hôte.
spoken-question = { question-progress }. { $prompt } { $choices }
spoken-answer = La réponse est { $answers }.
more-choices = Autres choix
minutes-short = { $minutes }min
tag-waiting = Pas encore envoyée
tag-yours = Ta réponse
tag-late = Trop tard
mark-right = Juste
mark-right-answer = Bonne réponse
mark-no-strike = Pas de faute
votes = { $votes ->
    [one] { $votes } vote
   *[other] { $votes } votes
}
votes-at-first = { votes } d’abord, puis

## Scoreboards and the end

row-you = (toi)
row-your-team = (ton équipe)
after-score = { $points ->
    [one] point
   *[other] points
}
after-team-score = points en moyenne
moved-up = Monte de { $places }
moved-down = Descend de { $places }
row-out = Hors jeu
strikes-of-limit = { strikes } sur { $limit }
podium = Podium
question-numbered = Question { $number }
stay-on-page = Reste sur cette page pour la prochaine partie.

## Pictures

a-picture = Une image
picture-late = L’image se charge encore…
enlarge = Agrandir l’image
enlarge-choice = Agrandir l’image { $letter }
enlarged = Image agrandie
zoom-in = Zoom avant
zoom-out = Zoom arrière
close-picture = Fermer l’image
your-code = Ton code élève
