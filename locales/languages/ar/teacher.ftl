### Arabic. Written by a language model; corrections are welcome.

## Getting in

host-key = مفتاح الغرفة
run-the-room = إدارة الغرفة
where-key-is = اضغط k في لوحة التحكم بالطرفية لعرض المفتاح، أو رمز QR يتضمنه.
cannot-run-room = تعذرت إدارة هذه الغرفة

## The page that runs a room. Tabs and buttons share a phone's width, so keep them short.

teacher-title = المعلم | { $progress }
tab-game = اللعبة
tab-class = الصف
tab-more = المزيد
names-waiting = { $count ->
    [zero] لا أسماء للمراجعة
    [one] اسم واحد للمراجعة
    [two] اسمان للمراجعة
    [few] { $count } أسماء للمراجعة
    [many] { $count } اسما للمراجعة
   *[other] { $count } اسم للمراجعة
}
key-space = مسافة
go-back = رجوع
fix-this-question = تصحيح هذا السؤال
warn-of-key = من يرى المفتاح يستطيع إدارة الغرفة. هل هذه الشاشة مفصولة عن جهاز العرض؟
show-key = إظهار المفتاح
warn-of-class = ستظهر معلومات خاصة عن كل طالب. هل هذه الشاشة مفصولة عن جهاز العرض؟
show-class = إظهار الصف

## What a teacher can do. To "revive" a player who is out is to let them back in.

act-start = بدء
ask-start-empty = لم ينضم أحد بعد. هل نبدأ مع ذلك؟
start-anyway = البدء الآن
act-next = السؤال التالي
act-final-results = النتائج النهائية
act-close-round = إنهاء الجولة
ask-close-paused = إنهاء الجولة أثناء التوقف المؤقت؟ ستضيع الإجابات التي تنتظر الإرسال.
close-it = إنهاؤها
act-reveal = كشف الإجابة
act-open-vote = فتح التصويت
act-vote-again = نقاش وتصويت جديد
act-pause = إيقاف مؤقت
act-resume = استئناف
act-add-time = إضافة { $seconds } ث
act-skip = تخطي هذا السؤال
ask-skip = تخطي هذا السؤال؟ لن يحتسب لأحد.
skip-it = تخطي السؤال
act-fix = تصحيح سؤال: تغيير إجابته أو إلغاؤه
act-revive-all = إعادة الجميع
act-revive-everyone = إعادة كل من خرج من المنافسة
ask-revive-all = خرج الجميع من المنافسة، والمتابعة تنهي اللعبة. هل نعيدهم؟
all-revived = عاد الجميع إلى المنافسة.
all-revived-later = يعود الجميع إلى المنافسة بعد هذا السؤال.
act-options = الإعدادات: الفرق، كشف الإجابة، تغيير الإجابات
act-lock = قفل الغرفة
act-unlock = فتح قفل الغرفة
act-how-to-join = طريقة الانضمام وحل مشكلاته
act-show-key = إظهار مفتاح الغرفة
act-pick-quiz = اختيار مسابقة أخرى
another-quiz = مسابقة أخرى
act-end = إنهاء اللعبة الآن
ask-end = إنهاء اللعبة الآن وعرض منصة التتويج؟
ask-end-in-question = إنهاء اللعبة الآن؟ لن يحتسب هذا السؤال.
end-the-game = إنهاء اللعبة

## More

open-projector = فتح شاشة العرض
projector-language = لغة شاشة العرض
projector-elsewhere = على حاسوب آخر، افتح { $link }
use-console-keys = استخدام اختصارات لوحة التحكم
ssh-fingerprint = اكتب yes إذا عرض ssh هذه البصمة:
if-cannot-join = إذا تعذر على أحد الانضمام، فتحقق مما يلي:
qr-of-teacher-link = رمز QR لرابط المعلم
scan-to-run = امسح الرمز لإدارة الغرفة من هاتفك.
hide-key = إخفاء المفتاح

## Fixing a closed question. To "void" it is to make it count for nobody.

fix-title = تصحيح سؤال
fix-loading = يجري تحميل الأسئلة…
fix-is-void = ملغى
fix-is-now = الآن { $letters }
fix-is-changed = معدّل
fix-question = السؤال { $number }
fix-poll = ليس للاستطلاع إجابة صحيحة يمكن تغييرها.
fix-same-as-before = لم يتغير شيء.
fix-all-questions = كل الأسئلة
fix-what-is-right = السؤال { $number }: ما الإجابة الصحيحة؟
fix-right-answers = الإجابات الصحيحة
fix-tick-one = يجب تحديد إجابة واحدة على الأقل، أو إلغاء السؤال.
fix-unchanged = لم يتغير شيء. حدد إجابة أو أزل تحديدها.
fix-save = حفظ الإجابة
fix-count-again = احتسابه من جديد
fix-void = إلغاء السؤال
ask-void = إلغاء السؤال { $number }؟ لن يحتسب لأحد.
void-it = إلغاء السؤال

## Typed answers. To "accept" one is to make it count as right. A hidden one is kept off shared screens.

accept-answer = قبول
reject-answer = رفض
undo-accept = تراجع
answer-accepted = قُبلت: { $answer }
spoken-near-miss = إجابة قريبة يمكن قبولها: { $answer }
all-answers = كل الإجابات
answers-loading = يجري تحميل الإجابات…
answers-waiting = مخفية حتى يُسمح بها: { $count }
hidden-answer = إجابة مخفية
answer-is-hidden = مخفية
hide-answer = إخفاء
show-answer = سماح
warn-of-hidden = قد تكون الإجابات المخفية مسيئة أو خاصة. هل هذه الشاشة مفصولة عن جهاز العرض؟
read-hidden = قراءة المخفية

## The class list. A "roster" is the teacher's list of who may join.

students = { $students ->
    [zero] { $students } طالب
    [one] طالب واحد
    [two] طالبان
    [few] { $students } طلاب
    [many] { $students } طالبا
   *[other] { $students } طالب
}
find-placeholder = بحث…
find-label = البحث باسم أو رقم مدرسي أو فريق
filter-label = عرض
filter-all = الكل
filter-thinking = يفكرون
filter-away = بلا اتصال
filter-out = خارج المنافسة
filter-late = متأخرون
filter-flagged = للمراجعة
newest-first = الأحدث أولا
nobody-matches = لا أحد يطابق البحث.
class-is-empty = لم ينضم أحد بعد.
column-rank = المركز
column-name = الاسم
column-score = النقاط
column-right = صحيحة
column-missed = فائتة
column-strikes = إنذارات
state-answered = تمت الإجابة
state-away = بلا اتصال
state-thinking = تفكير
state-silent = بلا إجابة
state-flagged = للمراجعة
state-late = تأخر
row-extra-time = وقت إضافي { $factor }
row-joined = الانضمام { $when }
row-tally = صحيحة: { $right } | فائتة: { $missed }
page-previous = السابق
page-next = التالي
page-range = { $first }–{ $last } من { $all }
absent-count = الغائبون من قائمة الصف: { $count }
mark-all = تحديد الكل ({ $count })
mark-student = تحديد { $name }
unmark = إزالة التحديد

## When a student joined

when-earlier = في وقت سابق
when-seconds = { $count ->
    [zero] قبل لحظة
    [one] قبل ثانية
    [two] قبل ثانيتين
    [few] قبل { $count } ثوان
    [many] قبل { $count } ثانية
   *[other] قبل { $count } ثانية
}
when-minutes = { $count ->
    [zero] قبل لحظات
    [one] قبل دقيقة
    [two] قبل دقيقتين
    [few] قبل { $count } دقائق
    [many] قبل { $count } دقيقة
   *[other] قبل { $count } دقيقة
}
when-hours = { $count ->
    [zero] قبل قليل
    [one] قبل ساعة
    [two] قبل ساعتين
    [few] قبل { $count } ساعات
    [many] قبل { $count } ساعة
   *[other] قبل { $count } ساعة
}

## One student. "They" is that one student, whose gender is not known.

all-students = كل الطلاب
student-id = الرقم المدرسي { $id }
student-joined = الانضمام { $when }
student-joined-late = انضمام متأخر، { $when }
student-tally = { points-short }، صحيحة: { $right }، فائتة: { $missed }
name-may-be-rude = قد يكون هذا الاسم غير لائق، لذا تعرض الشاشات المشتركة «{ $shown }» مكانه. يمكنك قبوله أو تغييره أدناه.
allow-name = قبول هذا الاسم
name-allowed = تم قبول الاسم { $name }.
new-name = الاسم الجديد
rename = تغيير الاسم
renamed = تغير الاسم، وبقي المقعد والنقاط.
extra-time = وقت إضافي
extra-none = لا يوجد
extra-factor = ×{ $factor }
extra-unlimited = مفتوح
extra-time-given = الوقت الإضافي: { $factor }، بدءا من السؤال التالي.
extra-time-is-private = لا تكشف الشاشات المشتركة من حصل عليه.
another-factor = معامل آخر
factor-range = من 1 إلى 10
set-factor = تطبيق
revive-student = إعادة إلى المنافسة
clear-strikes = مسح الإنذارات
student-revived = { $name } في المنافسة بلا إنذارات.
student-revived-later = بعد هذا السؤال: { $name } في المنافسة بلا إنذارات.
hand-over = نقل المقعد إلى جهاز آخر
seat-code = رمز المقعد
seat-code-how = على الجهاز الجديد، افتح { $link } واكتب هذا الرمز مكان الاسم:
seat-code-works-once = يعمل الرمز مرة واحدة، حتى في غرفة مقفلة، ويفصل الجهاز القديم.

## Removing students. Their "marks" are their results.

remove = إزالة
remove-named = إزالة { $name }
remove-players = { $players ->
    [zero] إزالة { $players } لاعب
    [one] إزالة لاعب واحد
    [two] إزالة لاعبين اثنين
    [few] إزالة { $players } لاعبين
    [many] إزالة { $players } لاعبا
   *[other] إزالة { $players } لاعب
}
remove-from-room = إزالة من الغرفة
remove-and-free = إزالة وإخلاء المقعد
remove-later = إزالة كل من انضم بعد ذلك
ask-remove-named = إزالة { $name } من الغرفة؟
ask-remove-players = { remove-players } من الغرفة؟
ask-remove-and-free = إزالة من انضم باسم { $name } وإخلاء المقعد؟
ask-remove-later = انضمام { $name } كان { $when }. إزالة كل من انضم بعد ذلك ({ players })؟
marks-will-be-lost = ستضيع إجابات من تتم إزالته ودرجاته في هذه اللعبة.
marks-are-kept = تبقى الدرجات محفوظة، إلا إذا اخترت حذفها.
erase-marks = حذف الدرجات أيضا

## A game's options

options-title = الإعدادات
options-save = حفظ
options-saved = تم حفظ الإعدادات.
teams-count = { $count ->
    [zero] بلا فرق
    [one] فريق واحد
    [two] فريقان
    [few] { $count } فرق
    [many] { $count } فريقا
   *[other] { $count } فريق
}
teams-none = بلا فرق
teams-from-roster = كما في قائمة الصف
teams-help = نقاط الفريق هي متوسط نقاط أعضائه.
teams-help-in-game = { teams-help } وأي تغيير يعيد توزيع الجميع.
option-reveal = كشف الإجابة
reveal-at-close = عند انتهاء الجولة
when-i-say = حين أقرر
reveal-help = تأجيل كشف الإجابة يتيح للصف النقاش والتصويت من جديد.
option-answers = تغيير الإجابة
answers-stand = غير مسموح
answers-changeable = مسموح
answers-help = إذا كان مسموحًا، يبقى السؤال مفتوحًا طوال وقته.
answers-help-in-game = { answers-help } يسري ذلك من السؤال التالي.
option-partial = الإجابات الصحيحة جزئيا
partial-on = تنال جزءا
partial-off = لا تنال شيئا
partial-help = لأسئلة تحديد عدة خيارات والترتيب والمطابقة.

## Setting up a quiz. A "pack" is a set of questions that comes with quizcast.

built-in-packs = مجموعات جاهزة
setting-questions = عدد الأسئلة
setting-all = الكل
setting-all-of = الكل ({ $count })
setting-seconds = الثواني لكل سؤال
as-written = كما في الملف
setting-strikes = الإنذارات
setting-board = أسطر لوحة النتائج
setting-auto = الثواني قبل الانتقال
zero-turns-off = القيمة 0 تعني وقتا مفتوحا أو لعبا بلا إنذارات.
strikes-mean = الإجابة الخاطئة أو تركها إنذار. وبهذا العدد متتاليا تتوقف نقاط الطالب، لكن درجته تبقى تحتسب.
setting-speed = نقاط أكثر للإجابة الأسرع
setting-names = السماح بالأرقام والرموز التعبيرية في الأسماء
open-lobby = فتح شاشة الانتظار
seats-are-kept = يحتفظ الجميع بمقاعدهم.

## Calling the teacher's home

locale-full-stop = { "." }
server-unreachable = تعذر الاتصال بالخادم. تأكد من اتصالك وحاول مرة أخرى.
server-unreachable-with-file = { server-unreachable } إن عدلت الملف، فاختره من جديد.
server-answered = رد الخادم بالرمز { $status }. حاول مرة أخرى.
your-quizzes = مسابقاتك

## The teacher's home, from a room

home = الرئيسية
untitled = مسابقة بلا عنوان
find-quiz = البحث عن مسابقة
download-marks = تنزيل الدرجات
see-results = النتائج كاملة
not-your-room-here = هذه الغرفة ليست لك، فدرجاتها ليست في صفحتك.

## A student who is not on the class list

asks-to-join = طلب انضمام من { $name }.
someone-asks-to-join = طالب يطلب الانضمام.
more-are-asking = ينتظر أيضا: { $count }.
let-in = السماح بالدخول
may-be-listed = هل المقصود { $name }؟
let-in-as-listed = نعم، اسمح بالدخول
add-as-new = لا، أضفه طالبا جديدا
decline = رفض
ask-let-in-rude = يبدو الاسم { $name } غير لائق. هل تسمح بالدخول به؟

## Work at each student's own pace

tab-grid = الجدول
open-until-ended = مفتوح حتى تنهيه
students-need-codes = يدخل كل طالب برمزه. اطبع البطاقات من «الرموز» في صفحة الصف.
only-while-on = لا يصل الطلاب إلى هذا إلا والحاسوب يعمل وquizcast مفتوح، ومن الشبكة نفسها. للواجبات المنزلية اطلب من مدرستك تشغيل خادم quizcast.
hide-names = أخفِ الأسماء
grid-student = طالب
grid-where = التقدم
grid-mark = الدرجة
grid-percent-right = نسبة الإجابات الصحيحة
grid-more-students = مزيد من الطلاب
grid-handed-in-count = سلّموا: { $count }
grid-working-count = يعملون: { $count }
grid-not-begun-count = لم يبدؤوا: { $count }
grid-working = يعمل
grid-away = بدأ وهو غير متصل
grid-not-begun = لم يبدأ
grid-absent = غائب
grid-stuck = متوقف عند { $number } منذ { $minutes } د
grid-attempt = المحاولة { $attempt }
grid-has-longer = له موعد خاص
grid-right = صحيحة
grid-wrong = خاطئة
grid-partly = صحيحة جزئيًا
grid-given = مُجاب عنه
grid-not-asked = لا يُحتسب
grid-on-it = عند هذا السؤال
grid-blank = بلا إجابة
move-due = غيّر موعد التسليم
open-work-again = افتحه مجددًا
end-work = أنهِه الآن
ask-end-work = هل تنهيه الآن؟ تُسلَّم كل محاولة كما هي.
days-more = أيام إضافية: { $days }
new-due-time = الموعد الجديد
save-due = احفظ
no-due-time = بلا موعد تسليم
same-as-class = مثل بقية الصف
allow-attempt = اسمح بمحاولة أخرى
has-another-attempt = لدى { $name } محاولة أخرى.
more-for-student = الوقت الإضافي والاسم والمقعد
