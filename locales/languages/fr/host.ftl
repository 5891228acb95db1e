### What the server tells a teacher.

## In a room

wrong-host-key = Ce n’est pas la clé d’hôte de cette salle.
no-game = Aucune partie n’est en cours.
end-game-first = Terminez cette partie avant d’en lancer une autre.
game-is-over = La partie est terminée.
nobody-is-out = Personne n’est hors jeu.
no-closed-round = Aucune manche de cette partie n’est close.
no-open-round = Aucune manche n’est en cours.
already-second-vote = C’est déjà le second vote.
no-timer-to-add-to = Cette manche n’a pas de chrono à prolonger.
time-is-over = Le temps de cette manche est écoulé.
round-not-open = La manche { $round } n’est pas en cours.
round-not-closed = La manche { $round } n’est pas une manche close de cette partie.
reveal-or-vote-again = Le vote est terminé. Révélez la réponse, ou faites revoter la classe.
still-voting = La classe vote encore. Il faut d’abord clore la manche.
no-such-seat = Personne n’occupe la place { $seat }.
nobody-to-remove = Il n’y a personne à retirer.
name-in-use = Quelqu’un s’appelle déjà { $name } ici.
name-already-shown = Ce nom est déjà affiché.
has-no-strikes = { $name } n’a aucune faute.
already-void = Cette question est déjà annulée.
now-void = La question { $number } est annulée. Les scores sont à jour.
now-rekeyed = La réponse à la question { $number } devient { $letters }. Les scores sont à jour.
now-has-new-key = La question { $number } a une nouvelle réponse. Les scores sont à jour.
now-accepted = « { $answer } » est désormais juste à la question { $number }. Les scores sont à jour.
now-not-accepted = Cette réponse n’est plus juste à la question { $number }. Les scores sont à jour.
no-choices-to-rekey = La question { $number } n’a pas de choix correct à modifier.
nothing-to-accept = La question { $number } n’a pas de réponse écrite à noter.
nothing-was-typed = La question { $number } n’est pas à réponse écrite.
time-too-long = Une durée ne peut pas dépasser un jour.
nothing-to-draw = Aucune question n’a ce niveau et cette catégorie. Changez l’un des deux.
teams-on-roster = La liste de classe fixe déjà les équipes : impossible d’en former d’autres.
teams-out-of-range = Une partie peut avoir de 2 à { $most } équipes.
too-many-consoles = Cette salle a déjà { $most } consoles. Fermez-en une d’abord.
change-undone = La dernière modification n’a pas pu être enregistrée et a été annulée : { $why }.
paused-cannot-save = En pause, car la partie ne peut pas être enregistrée : { $why }. Elle reprendra une fois le problème réglé.
room-moved = cette salle n’est plus sur ce serveur

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = ce n’est pas une clé prof de ce serveur. La personne qui le gère peut vous en donner une
upload-too-slow = l’envoi a pris trop de temps. Vérifiez votre connexion et réessayez
upload-too-large = ce serveur accepte { $megabytes } Mo au plus. Mettez moins de questions
not-your-room = aucune de vos salles n’a ce code
too-many-rooms = vous avez atteint le nombre de salles ouvertes permis sur ce serveur ({ $most }). Fermez-en une d’abord
game-gone = il n’y a pas de partie { $game }
game-being-played = la partie { $game } est en cours. Corrigez-la dans sa salle, ou terminez-la d’abord
database-down = le serveur n’a pas accès à sa base de données. Réessayez dans un instant

## Quizzes, classes and backups

no-longer-asking = Cette personne ne demande plus à entrer.
class-has-no-students = La classe { $name } n’a pas d’élèves. Ajoutez-en d’abord.
bad-class-name = Un nom de classe fait de 1 à 100 caractères.
class-name-taken = Vous avez déjà une classe nommée { $name }.
nothing-to-review = La classe { $name } n’a rien à réviser : elle a réussi toutes les questions posées.
quiz-too-long = Un quiz peut avoir { $most } questions au plus. Découpez-le.
quiz-not-ready = Aucune question de ce quiz n’est encore complète.
quiz-gone = Ce quiz n’existe pas.
class-gone = Cette classe n’existe pas.
student-gone = L’élève n’est pas dans cette classe.
not-a-backup = Ce fichier n’est pas une sauvegarde quizcast, ou il est tronqué.
backup-is-newer = Cette sauvegarde vient d’une version plus récente de quizcast. Faites d’abord la mise à jour.
backup-is-damaged = Cette sauvegarde est endommagée à cet endroit : { $part }. Ce qui précède a été restauré.

## Work at each student's own pace

upgrade-for-own-pace = Ce travail se fait à ton rythme. Mets quizcast à jour, ou ouvre le lien dans un navigateur.
only-at-own-pace = Cela ne vaut que pour le travail en autonomie.
not-at-own-pace = Impossible ici : chaque élève avance à son rythme.
due-too-early = L’échéance doit être dans le futur, et après l’ouverture.
minutes-out-of-range = Un essai peut durer de 1 à { $most } minutes.
has-attempt-left = { $name } a encore un essai.
give-time-first = Ce travail est clos pour { $name }. Repoussez d’abord son échéance.
nobody-was-absent = Toute la classe a une note pour cette partie.
make-up-needs-class = Cette partie n’a pas de classe, donc pas d’absences connues. Rattachez-la d’abord à une classe.
make-up-needs-marks = Cette partie n’a pas sa propre colonne dans le carnet de notes.
make-up-too-soon = Ce travail est encore ouvert, ou diffère selon l’élève. Accordez plutôt un délai.
nothing-to-practise = Rien à retravailler pour l’instant. Les questions ratées reviennent ici jusqu’à ce qu’elles soient acquises.
