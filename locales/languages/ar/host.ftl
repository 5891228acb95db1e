### Arabic. Written by a language model; corrections are welcome.

## In a room

wrong-host-key = هذا ليس مفتاح هذه الغرفة.
no-game = لا توجد لعبة جارية.
end-game-first = يجب إنهاء هذه اللعبة قبل بدء أخرى.
game-is-over = انتهت اللعبة.
nobody-is-out = لا أحد خارج المنافسة.
no-closed-round = لم تنته أي جولة في هذه اللعبة.
no-open-round = لا توجد جولة مفتوحة.
already-second-vote = نحن في التصويت الثاني بالفعل.
no-timer-to-add-to = وقت هذه الجولة مفتوح، فلا يمكن تمديده.
time-is-over = انتهى وقت هذه الجولة.
round-not-open = الجولة { $round } ليست مفتوحة.
round-not-closed = الجولة { $round } ليست من الجولات المنتهية في هذه اللعبة.
reveal-or-vote-again = انتهى التصويت. يمكنك كشف الإجابة أو إعادة التصويت.
still-voting = ما زال التصويت جاريا. يجب إنهاء الجولة أولا.
no-such-seat = لا أحد في المقعد { $seat }.
nobody-to-remove = لا يوجد من يمكن إزالته.
name-in-use = في الغرفة لاعب باسم { $name }.
name-already-shown = هذا الاسم ظاهر بالفعل.
has-no-strikes = لا إنذارات على { $name }.
already-void = هذا السؤال ملغى بالفعل.
now-void = ألغي السؤال { $number }، وتم تحديث النقاط.
now-rekeyed = صارت إجابة السؤال { $number } هي { $letters }، وتم تحديث النقاط.
now-has-new-key = للسؤال { $number } إجابة جديدة. تم تحديث النقاط.
now-accepted = صارت «{ $answer }» إجابة صحيحة للسؤال { $number }. تم تحديث النقاط.
now-not-accepted = لم تعد تلك الإجابة صحيحة للسؤال { $number }. تم تحديث النقاط.
no-choices-to-rekey = ليس للسؤال { $number } خيارات صحيحة يمكن تغييرها.
nothing-to-accept = ليس للسؤال { $number } إجابة مكتوبة تصحح.
nothing-was-typed = الإجابة عن السؤال { $number } لم تكن بالكتابة.
time-too-long = لا يمكن أن تزيد المدة على يوم.
nothing-to-draw = لا يوجد سؤال بهذا المستوى وهذه الفئة معا. غير أحدهما.
teams-on-roster = فرق الطلاب محددة في قائمة الصف، فلا يمكن توزيعهم على غيرها.
teams-out-of-range = عدد الفرق في اللعبة من 2 إلى { $most }.
too-many-consoles = بلغت الغرفة الحد الأقصى للوحات التحكم، وهو { $most }. أغلق إحداها أولا.
change-undone = تعذر حفظ التغيير الأخير، فتم التراجع عنه: { $why }.
paused-cannot-save = توقفت اللعبة لتعذر حفظها: { $why }. ستستمر بعد حل المشكلة.
room-moved = لم تعد الغرفة على هذا الخادم

## On a school's server. The page gives each of these its capital letter and its full stop.

wrong-teacher-key = هذا ليس مفتاح معلم على هذا الخادم. يمكنك طلب مفتاح من مسؤول الخادم
upload-too-slow = استغرق الرفع وقتا طويلا. تأكد من اتصالك وحاول مرة أخرى
upload-too-large = أقصى ما يقبله هذا الخادم { $megabytes } ميغابايت. قلل عدد الأسئلة
not-your-room = ليست لديك غرفة بهذا الرمز
too-many-rooms = بلغت غرفك المفتوحة الحد الأقصى على هذا الخادم، وهو { $most }. أغلق غرفة أولا
game-gone = لا توجد لعبة بالرقم { $game }
game-being-played = اللعبة { $game } جارية الآن. يمكنك تصحيحها في غرفتها، أو إنهاؤها هناك أولا
database-down = يتعذر على الخادم استخدام قاعدة بياناته الآن. حاول بعد قليل

## Quizzes, classes and backups

no-longer-asking = لم يعد هذا الطالب يطلب الانضمام.
class-has-no-students = لا طلاب في { $name }. أضف طلابا أولا.
bad-class-name = اسم الصف من حرف واحد إلى 100 حرف.
class-name-taken = لديك صف باسم { $name }.
nothing-to-review = لا شيء يراجعه { $name }: فقد أصاب في كل سؤال طرح عليه.
quiz-too-long = أقصى عدد لأسئلة المسابقة { $most }. قسمها.
quiz-not-ready = لم يكتمل أي سؤال في هذه المسابقة بعد.
quiz-gone = هذه المسابقة غير موجودة.
class-gone = هذا الصف غير موجود.
student-gone = هذا الطالب ليس في هذا الصف.
not-a-backup = هذا الملف ليس نسخة احتياطية من quizcast، أو أنه ناقص.
backup-is-newer = هذه النسخة من إصدار أحدث من quizcast. حدث البرنامج أولا.
backup-is-damaged = هذه النسخة تالفة عند { $part }. وقد استعيد ما قبله.

## Work at each student's own pace

upgrade-for-own-pace = يُنجز هذا العمل بوتيرتك. حدّث quizcast أو افتح الرابط في متصفح.
only-at-own-pace = هذا للأعمال التي يُنجزها كل طالب بوتيرته فقط.
not-at-own-pace = كل طالب يعمل هنا بوتيرته، لذلك لا يمكن فعل ذلك.
due-too-early = يجب أن يكون موعد التسليم في المستقبل وبعد موعد الفتح.
minutes-out-of-range = مدة المحاولة بالدقائق من 1 إلى { $most }.
has-attempt-left = ما زالت لدى { $name } محاولة.
give-time-first = أُغلق العمل لدى { $name }. غيّر موعد تسليمه أولًا.
nobody-was-absent = لدى كل الصف درجة في تلك اللعبة.
make-up-needs-class = ليس لتلك اللعبة صف، فلا يُعرف من غاب. انقلها إلى صف أولًا.
make-up-needs-marks = ليس لتلك اللعبة عمود خاص في دفتر الدرجات.
make-up-too-soon = ذلك العمل ما زال مفتوحًا أو يختلف بين الطلاب. امنحهم وقتًا أطول بدلًا من ذلك.
nothing-to-practise = لا شيء للتدريب الآن. تعود الأسئلة الخاطئة إلى هنا حتى تُتقن.
