### What the server tells a teacher.

## In a room

wrong-host-key = Це не ключ ведучого цієї кімнати.
no-game = Зараз гра не йде.
end-game-first = Завершіть цю гру, перш ніж починати нову.
game-is-over = Гру завершено.
nobody-is-out = Поза грою нікого немає.
no-closed-round = У цій грі ще немає завершених раундів.
no-open-round = Зараз раунд не йде.
already-second-vote = Це вже друге голосування.
no-timer-to-add-to = Цей раунд без таймера, тож часу не додати.
time-is-over = Час цього раунду вийшов.
round-not-open = Раунд { $round } зараз не йде.
round-not-closed = Раунду { $round } немає серед завершених у цій грі.
reveal-or-vote-again = Голоси зібрано. Покажіть відповідь або проведіть друге голосування.
still-voting = Клас іще голосує. Спершу завершіть раунд.
no-such-seat = На місці { $seat } нікого немає.
nobody-to-remove = Немає кого вилучати.
name-in-use = Тут уже є { $name }.
name-already-shown = Це ім’я вже видно.
has-no-strikes = { $name } не має промахів.
already-void = Це питання вже анульовано.
now-void = Питання { $number } анульовано. Бали оновлено.
now-rekeyed = Відповідь на питання { $number } тепер { $letters }. Бали оновлено.
now-has-new-key = Питання { $number } має нову відповідь. Бали оновлено.
now-accepted = У питанні { $number } зараховано відповідь «{ $answer }». Бали оновлено.
now-not-accepted = У питанні { $number } ця відповідь більше не зараховується. Бали оновлено.
no-choices-to-rekey = У питанні { $number } немає правильних варіантів, які можна змінити.
nothing-to-accept = У питанні { $number } немає введених відповідей для оцінювання.
nothing-was-typed = На питання { $number } відповідали не текстом.
time-too-long = Час не може перевищувати добу.
nothing-to-draw = Немає питань такого рівня в такій категорії. Змініть щось одне.
teams-on-roster = Команди вже задано у списку класу, тож поділити інакше не можна.
teams-out-of-range = Команд у грі може бути від 2 до { $most }.
too-many-consoles = У кімнаті вже максимум консолей: { $most }. Спершу закрийте одну.
change-undone = Останню зміну не вдалося зберегти, тож її скасовано: { $why }.
paused-cannot-save = Пауза, бо гра не зберігається: { $why }. Вона продовжиться, щойно це буде виправлено.
room-moved = на цьому сервері кімнати вже немає

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = на цьому сервері немає такого ключа вчителя. Попросіть ключ в адміністратора
upload-too-slow = надсилання тривало задовго. Перевірте з’єднання і спробуйте ще раз
upload-too-large = сервер приймає до { $megabytes } МБ. Зменште кількість питань
not-your-room = у вас немає кімнати з таким кодом
too-many-rooms = у вас уже відкрито максимум кімнат для цього сервера: { $most }. Спершу закрийте одну
game-gone = гри { $game } немає
game-being-played = гра { $game } ще триває. Виправте її в кімнаті або спершу завершіть її там
database-down = база даних сервера зараз недоступна. Спробуйте за мить

## Quizzes, classes and backups

no-longer-asking = Цього запиту на вхід уже немає.
class-has-no-students = У класі «{ $name }» немає учнів. Спершу додайте їх.
bad-class-name = Назва класу має містити від 1 до 100 символів.
class-name-taken = У вас уже є клас «{ $name }».
nothing-to-review = Класу «{ $name }» нічого повторювати: на всі поставлені питання є правильні відповіді.
quiz-too-long = Максимум питань у вікторині: { $most }. Розділіть її.
quiz-not-ready = У цій вікторині ще немає готових питань.
quiz-gone = Такої вікторини немає.
class-gone = Такого класу немає.
student-gone = У цьому класі немає такого учня.
not-a-backup = Це не резервна копія quizcast, або файл неповний.
backup-is-newer = Ця копія з новішої версії quizcast. Спершу оновіть програму.
backup-is-damaged = Копію пошкоджено тут: { $part }. Усе до цього місця відновлено.

## Work at each student's own pace

upgrade-for-own-pace = Цю роботу виконують у власному темпі. Онови quizcast або відкрий посилання в браузері.
only-at-own-pace = Це лише для роботи у власному темпі.
not-at-own-pace = Тут усі працюють у власному темпі, тож це неможливо.
due-too-early = Термін має бути в майбутньому й після відкриття роботи.
minutes-out-of-range = Спроба може тривати від 1 до { $most } хв.
has-attempt-left = { $name } ще має спробу.
give-time-first = { $name }: термін уже минув. Спершу перенесіть його.
nobody-was-absent = Оцінка за цю гру є в усього класу.
make-up-needs-class = Ця гра без класу, тож невідомо, кого не було. Спершу перенесіть її до класу.
make-up-needs-marks = Ця гра не має власного стовпця в журналі.
make-up-too-soon = Ця робота ще відкрита або в кожного своя. Натомість дайте на неї більше часу.
nothing-to-practise = Поки нічого тренувати. Питання з помилками повертаються сюди, доки їх не вивчено.
