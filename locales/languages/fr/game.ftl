### What every screen of a game may say, in a terminal or a browser.
### "The host" is the teacher who runs the room. A "strike" is a mark against a player, as in baseball.

## The language itself. Messages that start with "locale-" are settings.

language-name = Français
locale-direction = ltr
locale-formats = fr
language = Langue

## Counts and places. Other messages include these, and so take their arguments.

points = { $points ->
    [one] { $points } point
   *[other] { $points } points
}
points-short = { $points ->
    [one] { $points } pt
   *[other] { $points } pts
}
questions = { $questions ->
    [one] { $questions } question
   *[other] { $questions } questions
}
strikes = { $strikes ->
    [one] { $strikes } faute
   *[other] { $strikes } fautes
}
stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
seconds = { $seconds ->
    [one] { $seconds } seconde
   *[other] { $seconds } secondes
}
seconds-left = Encore { seconds }
seconds-short = { $seconds } s
percent = { $percent } %
ordinal = { NUMBER($rank, type: "ordinal") ->
    [one] { $rank }er
   *[other] { $rank }e
}
place = { ordinal } rang sur { $players }
more-names = { $count ->
    [one] { $count } autre
   *[other] { $count } autres
}

## Names that a room makes up. Keep what is in square brackets, and translate what follows it.

team-name = { $team ->
    [Otters] Loutres
    [Falcons] Faucons
    [Pandas] Pandas
    [Geckos] Geckos
    [Lynxes] Lynx
    [Herons] Hérons
    [Badgers] Castors
    [Koalas] Koalas
    [Ravens] Corbeaux
    [Turtles] Tortues
    [Yaks] Yaks
    [Squids] Calamars
   *[other] { $team }
}
team-numbered = Équipe { $number }
player-numbered = Élève { $number }

## Getting in

your-name = Ton nom
room-code = Code de la salle
code-is-six-digits = Un code de salle a six chiffres, comme 482913.
connecting = Connexion…
connection-lost = Connexion perdue. Reconnexion…
room-closed = L’hôte a fermé la salle.
no-such-room = Aucune salle n’a ce code. Vérifie-le sur l’écran de l’hôte.
wrong-protocol = Ce serveur utilise le protocole { $ours }, pas { $theirs }. Prends le même quizcast que l’hôte.
room-locked = Cette salle est verrouillée. Demande à l’hôte de la déverrouiller.
room-full = Il n’y a plus de place dans cette salle.
name-blank = Il faut un nom. Écris celui sous lequel on te connaît.
name-too-long = Ce nom est trop long : 24 caractères au plus.
name-many-marks = Ce nom a trop d’accents sur une même lettre.
name-has-digits = Pas de chiffres dans un nom, seulement des lettres.
name-has-emoji = Pas d’émojis dans un nom, seulement des lettres.
name-starts-badly = Un nom doit commencer par une lettre.
name-lone-accent = Dans un nom, un accent doit être sur une lettre.
name-has-symbols = Pas de symboles dans un nom. Utilise lettres, espaces, tirets, apostrophes ou points.
name-has-hidden = Ce nom a des caractères invisibles ou de contrôle. Retape-le sans le coller.
name-not-saved = Ton nom n’a pas pu être enregistré. Réessaie, ou écris-le autrement.
ask-for-seat-code = Si c’est toi, demande un code de place à l’hôte et tape-le ici.
name-taken = Quelqu’un s’appelle déjà { $name } ici. Ajoute une initiale. { ask-for-seat-code }
student-taken = Quelqu’un est déjà là sous ce nom. { ask-for-seat-code }
roster-shared-name = Plusieurs élèves de la liste de classe ont ce nom. Tape ton identifiant.
roster-no-such-name = Ce nom n’est pas sur la liste de classe. Écris le tien comme il y figure.
roster-no-such-student = Ce n’est pas sur la liste de classe. Tape ton nom comme il y figure, ou ton identifiant.
waiting-to-be-let-in = Attends que l’hôte te fasse entrer…
too-many-asking = Trop de demandes à la fois. Réessaie bientôt.
not-let-in = L’hôte n’a pas accepté ta demande. Écris ton nom comme sur la liste de classe.
no-such-token = Aucune place n’a ce jeton dans cette salle. Rejoins-la à nouveau.
seat-moved = L’hôte a transféré ta place sur un autre appareil.
seat-opened-elsewhere = Ta place est ouverte dans une autre fenêtre.
seat-taken-over = Ta place est ouverte dans une autre fenêtre ou sur un autre appareil.
removed = L’hôte t’a fait sortir de cette salle.
cannot-save = Impossible d’enregistrer la partie. Elle reprendra dès que possible.
paused-until-saved = La partie est en pause tant qu’elle ne peut pas être enregistrée.

## The lobby and the rules

you-are-in = Te voilà, { $name } !
your-team = Ton équipe : { $team }
players-here = { $players ->
    [1] Il n’y a que toi pour l’instant
   *[other] { $players } élèves sont là
}
waiting-to-start = L’hôte va lancer la partie…
rules = Règles
how-to-play = Comment jouer
rule-points = Une bonne réponse rapporte les points de la question.
rule-speed = Plus tu réponds vite et juste, plus tu marques.
rule-strike-limit = { $limit ->
    [0] Pas de hors-jeu dans cette partie.
    [1] Une faute et tu es hors jeu.
   *[other] { $limit } fautes de suite et tu es hors jeu.
}
rule-first-answer = Seule ta première réponse compte, sauf si la question permet de la changer.
rule-strike = Erreur ou pas de réponse : une faute. Une bonne réponse efface tes fautes.
rule-out = Hors jeu, ton score se fige, mais tes réponses comptent pour ton pourcentage.
rule-connection = Si ta connexion coupe, tu gardes ta place et tu reviens automatiquement.

## A question. $choice is a letter from A to F, and $letters is such as "A, B or C".

question-progress = Question { $number } sur { $of }
level-easy = Facile
level-medium = Moyen
level-hard = Difficile
worth-with-speed = { points } × vitesse
first-vote = Premier vote
second-vote = Second vote
paused = En pause
paused-with-seconds = En pause · { $seconds } s
no-timer = Sans chrono
time-is-up = Temps écoulé
voting-over-label = Vote terminé
voting-over = Le vote est terminé.
voting-over-waiting = Vote terminé. On attend l’hôte…
host-paused = L’hôte a mis la partie en pause.
talk = Discutes-en avec les autres, puis revote.
talk-first = Discute d’abord. L’hôte ouvrira le vote.
last-answers = On attend les dernières réponses…
answer-prompt = Ta réponse : { $letters } ?
answer-prompt-changeable = { answer-prompt } Tu peux la changer.
press-letters = Appuie sur { $letters }
digit-doubted = { $digit } veut dire { $choice }. Appuie encore, ou tape une lettre.
first-answer-stands = Seule ta première réponse compte : { $choice }
paused-answer-later = En pause. Tu répondras à la reprise.
answer-sending = Envoi de { $choice }…
answer-held-up = En pause. Ta réponse { $choice } partira si l’hôte reprend.
answer-locked-in = Réponse { $choice } validée. On croise les doigts !
answer-in-changeable = Réponse { $choice } reçue. Tu peux encore la changer.
answer-in-overtime = Réponse { $choice } reçue. { last-answers }
answer-in-held = Tu as répondu { $choice }. On attend l’hôte…
answer-too-late = Réponse { $choice } arrivée trop tard.
last-strike = Encore une faute et tu es hors jeu
out-keep-practising = Hors jeu, mais entraîne-toi encore !
round-not-begun = Cette manche n’a pas commencé.
round-over = Trop tard : cette manche est finie.
round-paused = La partie est en pause. Tu répondras à la reprise.
already-answered = Tu as déjà répondu { $choice }, et seule ta première réponse compte.
pick-a-letter = Choisis une lettre de A à { $last }.

## How a round went. A "void" question counts for nobody.

verdict-correct = Bonne réponse !
verdict-wrong = Faux
verdict-missed = Question manquée. Pas de faute.
verdict-void = Question annulée
verdict-over = La manche est finie
verdict-joined = Tu joues dès la prochaine question
answer-lost = L’hôte n’a pas reçu ta réponse { $choice } à temps.
change-lost = L’hôte n’a pas reçu ton nouveau choix { $choice } à temps : tu gardes { $kept }.
your-first-vote = Ton premier vote était { $choice }.
strike-count = Faute { $strikes } sur { $limit }
strikes-cleared = Fautes effacées
just-out = Hors jeu ! Continue : tes réponses comptent encore pour ton pourcentage.
out-and-practising = Hors jeu, à l’entraînement
team-place = { $team } : { ordinal } rang
question-void = Annulée : elle ne compte pour personne.
question-rekeyed = L’hôte a changé la bonne réponse : { $letters }.
scoreboard = Classement
teams = Équipes
waiting-for-host = On attend l’hôte…
next-question-in = Question suivante dans { $seconds } s
final-results-in = Résultats dans { $seconds } s
wait-for-next = Cette manche est finie. Attends la prochaine question.

## What the host has done to a player

notice-renamed = L’hôte a changé ton nom en { $name }.
notice-points-given = Une correction te donne { points } : tu en as { $score }.
notice-points-taken = Une correction te retire { points } : tu en as { $score }.
notice-back-in = Te revoilà en jeu !
notice-no-strikes = Tes fautes sont effacées.
notice-fewer-strikes = Tu redescends à { strikes }.
notice-more-strikes = Après correction, tu as { strikes }.
notice-team = Ta nouvelle équipe : { $team }.
notice-skipped = L’hôte a passé la question { $number }.

## The end

game-over = Fin de la partie
game-ended = Cette partie est terminée
you-won = Tu as gagné ! { place }
you-finished = Tu finis au { place }
right-of-attended = { $correct ->
    [one] { $correct } bonne réponse
   *[other] { $correct } bonnes réponses
} sur { $attended }
percent-of-all = { percent } sur { $questions ->
    [one] { $questions } question
   *[other] les { $questions } questions
}
final-scores = Classement final
your-answers = Tes réponses
no-answer = Sans réponse
missed = Manquée
stay-for-next = Reste ici pour le prochain quiz.
comment-90 = Excellent travail !
comment-80 = Très bien !
comment-70 = Pas mal du tout. Tu connais l’essentiel.
comment-70-cheeky = Bon, tu as essayé.
comment-60 = Tu es sur la bonne voie. Un peu d’entraînement fera le reste.
comment-60-cheeky = Un peu plus de lecture, un peu moins de téléphone, peut-être ?
comment-low = Tout ce que tu as raté aujourd’hui, tu peux le savoir demain.

## A kind word after each answer. Don't translate these word for word: say something as warm, and keep them all different.

phrase-right-1 = Tout juste.
phrase-right-2 = Celle-là, tu la savais.
phrase-right-3 = Bien joué.
phrase-right-4 = En plein dans le mille.
phrase-right-5 = C’est bien ça.
phrase-right-6 = Bien raisonné.
phrase-right-7 = On ne te la fait pas.
phrase-right-8 = Et une de plus dans la poche.
phrase-right-9 = Tes neurones ont mérité leur goûter.
phrase-right-10 = Impeccable.
phrase-right-11 = Avec toi, ça a l’air facile.
phrase-right-12 = Bien vu.
phrase-right-13 = Chapeau.
phrase-right-14 = Il y en a qui suivent.
phrase-right-15 = Rien à redire.
phrase-right-16 = Clair, net et précis.
phrase-right-17 = Cette question n’avait aucune chance.
phrase-wrong-1 = Pas cette fois.
phrase-wrong-2 = Maintenant, tu le sais.
phrase-wrong-3 = Il y avait un piège.
phrase-wrong-4 = C’est en se trompant qu’on apprend.
phrase-wrong-5 = Ce n’est pas grave.
phrase-wrong-6 = Bien tenté.
phrase-wrong-7 = Tu l’auras la prochaine fois.
phrase-wrong-8 = À noter dans ton cahier.
phrase-wrong-9 = C’était tentant, non ?
phrase-wrong-10 = Même les pros sont passés par là.
phrase-wrong-11 = Ouf, ce n’est qu’un quiz.
phrase-wrong-12 = Garde le moral.
phrase-wrong-13 = Ton cerveau vient de se muscler.
phrase-wrong-14 = Garde ça dans un coin de ta tête.
phrase-wrong-15 = Qui ne tente rien n’a rien.
phrase-wrong-16 = Ça arrive à tout le monde.
phrase-wrong-17 = On respire, et on repart.

## Kinds of question

how-multi = Coche toutes les bonnes réponses
how-text = Écris ta réponse
how-number = Écris un nombre
how-order = Remets dans l’ordre
how-match = Associe chaque élément
how-poll = Fais ton choix. Il n’y a pas de bonne réponse.
how-open = Donne ton avis. Il n’y a pas de bonne réponse.
key-changed = L’hôte a changé la bonne réponse.
type-student-code = Tape le code qu’on t’a donné en classe.
