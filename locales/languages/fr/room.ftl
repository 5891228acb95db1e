### What the projector says. The teacher's page shows much of it too.

projector-title = Projecteur · { $progress }
cannot-show-room = Impossible d’afficher cette salle
full-screen = Plein écran
sound-mute = Couper le son
sound-unmute = Activer le son
full-board = Afficher tout le classement
not-connected = Pas de connexion : rien n’a été fait. Réessayez dans un instant.

## The lobby

join-at = Rendez-vous sur
in-a-terminal = Dans un terminal :
or-with-ssh = ou, sans quizcast :
qr-of-link = QR code du lien
locked = Verrouillée
players = { $players ->
    [one] { $players } élève
   *[other] { $players } élèves
}
present-of-roster = Présence : { $players } sur { $roster }
waiting-for-players = On attend les élèves…
more-arrivals = +{ $count ->
    [one] { $count } autre
   *[other] { $count } autres
}
nobody-joined = Personne n’est encore là. À vérifier :
check-network = Ce lien ne marche que sur cet ordinateur. Est-il en réseau ?
check-same-wifi = Tout le monde est-il sur le même Wi-Fi ?
check-firewall = Le pare-feu de l’hôte laisse-t-il passer quizcast ?
check-isolation = Le Wi-Fi isole-t-il les appareils ? Essayez un partage de connexion.
check-other-links = Un autre lien marche-t-il ?

## A round

time-left = Temps restant
answers-can-change = réponses modifiables
answered-count = { $answered ->
    [one] { $answered } réponse sur { $expected }
   *[other] { $answered } réponses sur { $expected }
}
away-count = { $away } hors ligne
first-vote-count = Premier vote : { $right } sur { $all }
nobody-answered = Personne n’a répondu
given-by = donnée { $count } fois
number-line = Les réponses sur un axe de { $from } à { $to }
right-order = Le bon ordre
right-pairs = Les bonnes paires
had-it-right = Justes, sur { $answered }
answers-page = Page { $page } sur { $pages }
earlier-answers = Page précédente
later-answers = Page suivante
some-right = { $right ->
    [one] { $right } bonne réponse sur { $all }
   *[other] { $right } bonnes réponses sur { $all }
}
all-right = { $all ->
    [one] La seule réponse est juste
   *[other] Les { $all } réponses sont justes !
}
went-out = { $count ->
    [one] { $who } est hors jeu
   *[other] { $who } sont hors jeu
}
everyone-out = Tout le monde est hors jeu !
still-in = { $count } sur { $players } encore en jeu

## The end

ended-early = La partie s’est arrêtée avant la fin d’une question.
thanks-for-playing = Merci d’avoir joué !
nobody-scored = Personne n’a marqué
tie = Égalité !
wins = Victoire pour { $name } !
most-missed = Les plus ratées
missed-question = Q{ $number } · { some-right }
