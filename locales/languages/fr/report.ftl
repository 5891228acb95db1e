### The printed report of a game.

report-title = { $title } · résultats quizcast
report-date = { $day ->
    [1] { $day }er
   *[other] { $day }
} { $month ->
    [1] janvier
    [2] février
    [3] mars
    [4] avril
    [5] mai
    [6] juin
    [7] juillet
    [8] août
    [9] septembre
    [10] octobre
    [11] novembre
   *[12] décembre
} { $year }, { $time }
report-game = partie { $game }
report-unfinished = non terminée
report-students = Élèves
report-questions = Questions
report-mean = Moyenne
report-spread = Élèves par taux de réussite
report-doubt = Le corrigé de la question { $number } est peut-être faux.
report-doubt-detail = Il indique { $key }, mais les meilleurs élèves ont choisi { $choice }.

## The students. These head narrow columns.

report-rank = Rang
report-name = Nom
report-score = Score
report-right = Justes
report-wrong = Fausses
report-timed-out = Hors délai
report-missed = Manquées
report-absent = Abs.
report-percent = Réussite
report-of-attended = Hors absences
report-partial = En partie justes
report-unscored = Non notées
report-missed-note = Manquées : manches ratées à cause d’une coupure, ou closes plus tôt. Abs. : manches terminées avant l’arrivée de l’élève. « Hors absences » ne compte ni les unes ni les autres.
report-never-came = N’ont pas participé
report-team = Équipe
report-players = Élèves
report-mean-score = Score moyen

## Tags beside a student's name

report-out = hors jeu
report-revived = de retour en jeu
report-late = en retard
report-extra-time = temps { $factor }
report-unlimited-time = temps illimité
report-flagged = nom signalé

## The questions

report-percent-right = { $percent } de réussite
report-median = médiane { $seconds } s
report-discrimination = discrimination { $value }
report-void = annulée
report-rekeyed = corrigé modifié
report-gain = { $gain } pt de pourcentage au second vote
report-key-doubted = corrigé à vérifier
report-discrimination-note = La discrimination va de −1 à 1. Au-dessus de 0,2, les élèves qui ont réussi ailleurs ont aussi réussi cette question.

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = note moyenne { $mark }
report-anonymous = anonyme
report-in-place = Les barres montrent combien ont bien placé chaque élément
report-accepted = Accepté :
report-lowest = Minimum :
report-middle = Médiane :
report-highest = Maximum :
report-too-low = Trop bas :
report-too-high = Trop haut :
report-letters = Lettres affichées pendant la partie :
report-response = Réponse
report-mark = Note

## Every answer. A sign stands before each but the first.

report-every-answer = Toutes les réponses
report-sign-right = juste
report-sign-wrong = fausse
report-sign-void = annulée
report-sign-timed-out = hors délai
report-sign-missed = manquée
report-sign-absent = absence
report-sign-partial = en partie juste
report-sign-answered = réponse donnée, non notée
report-sign-unanswered = sans réponse, non notée
