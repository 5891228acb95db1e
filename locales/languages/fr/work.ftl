### Work that each student does at their own pace.

## Its terms

practice = Entraînement
work-opens = Ouverture : { $time }
work-due = Échéance : { $time }
work-was-due = Clôture : { $time }
work-minutes = { $minutes ->
    [one] Tu as { $minutes } minute dès que tu commences. Le chrono tourne même si tu pars.
   *[other] Tu as { $minutes } minutes dès que tu commences. Le chrono tourne même si tu pars.
}
work-attempts = { $attempts ->
    [0] Tu as autant d’essais que tu veux.
    [one] Tu as un seul essai.
   *[other] Tu as { $attempts } essais.
}
work-feedback-each = Tu vois le corrigé après chaque question : seule ta première réponse compte.
work-feedback-end = Tu peux passer, revenir et changer tes réponses. Tu auras ta note en rendant ton travail.
work-feedback-due = Tu peux passer, revenir et changer tes réponses. Tu auras ta note après la clôture pour tous.
work-is-saved = Tes réponses sont enregistrées au fur et à mesure.
work-return-code-is = Pour continuer ailleurs, tape ceci au lieu de ton nom :
work-return-code = { work-return-code-is } { $code }
work-use-your-code = Avec ton code, tu peux continuer plus tard, sur n’importe quel appareil.

## Doing it

work-begin = Commencer
work-try-again = Réessayer
work-next = Suivante
work-skip = Passer
work-previous = Question précédente
work-back = Retour
work-all-questions = Toutes les questions. Réponses données :
work-answered = { $answered ->
    [one] { $answered } réponse sur { $of }
   *[other] { $answered } réponses sur { $of }
}
work-all-answered = Tu as répondu à toutes les questions.
work-is-answered = { $number } : réponse donnée
work-is-blank = { $number } : sans réponse
work-saved = Enregistré.
work-saved-changeable = Enregistré. Modifiable jusqu’à la remise.
work-will-be-sent = Pas encore envoyée. Elle partira au retour de la connexion.
work-time-left = Encore { $time }
work-minutes-left = { $minutes ->
    [one] Il reste moins de { $minutes } minute.
   *[other] Il reste moins de { $minutes } minutes.
}
work-stop = Me déconnecter de cet appareil
work-hand-in = Rendre
work-ask-blanks = { $count ->
    [one] { $count } question est sans réponse. Rendre quand même ?
   *[other] { $count } questions sont sans réponse. Rendre quand même ?
}
work-go-to-blank = Revenir y répondre
work-hand-in-anyway = Rendre quand même

## Afterwards

work-handed-in = Rendu
work-your-mark = Ta note : { percent }.
work-counted-mark = Note de l’essai retenu : { percent }.
work-marks-later = Reviens voir ta note quand le travail sera clos pour tous.
work-key-later = Tu verras le corrigé après ton dernier essai.
work-attempts-left = { $attempts ->
    [one] Il te reste { $attempts } essai.
   *[other] Il te reste { $attempts } essais.
}

## What a room refuses

work-not-open = Ce travail n’est pas encore ouvert.
work-closed = Ce travail est clos.
work-not-begun = Tu n’as pas encore commencé.
already-handed-in = Ce travail est déjà rendu.
no-attempts-left = Tu as utilisé tous tes essais.
no-such-question = Il n’y a pas de question { $number }.
nothing-set-for-you = Tu n’as rien à faire ici pour l’instant.
too-many-changes = Impossible d’enregistrer d’autres changements. Tu peux encore rendre ton travail.
