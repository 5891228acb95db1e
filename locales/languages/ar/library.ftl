### The teacher's home: quizzes, the editor, classes and marks.

## Signing in

teacher-key = مفتاح المعلم
sign-in = تسجيل الدخول
signing-in = يجري تسجيل الدخول…
sign-out = تسجيل الخروج
where-teacher-key-is = يمكنك طلبه من مسؤول الخادم. لا يبقى محفوظا بعد إغلاق علامات تبويبه.
upload-too-big = حجم الملف أكبر من { $megabytes } ميغابايت، وهو أقصى ما يمكن إرساله.

## Rooms and results

your-rooms = غرفك
results = النتائج
no-results-yet = ستظهر هنا كل لعبة من ألعابك، ولن يراها غيرك.
earlier-games = عرض الألعاب الأقدم
room-numbered = الغرفة { $code }
game-numbered = اللعبة { $id }
own-pace = بوتيرة الطالب
still-open = ما زال مفتوحا
make-up-of = تعويض اللعبة { $id }
rounds-played = { $rounds ->
    [zero] لا جولات
    [one] جولة واحدة
    [two] جولتان
    [few] { $rounds } جولات
    [many] { $rounds } جولة
   *[other] { $rounds } جولة
}
rounds-played-of = الجولات: { $rounds } من { $questions }
run-room = إدارة
room-close = إغلاق
ask-close-room = إغلاق الغرفة { $code }؟ ستبقى نتائجها محفوظة.
close-the-room = إغلاق الغرفة
download-report = التقرير
download-decimal-comma = CSV بفاصلة عشرية
game-delete = حذف
ask-delete-game = حذف اللعبة { $id } نهائيا، بما فيها من أسماء وإجابات؟
ask-delete-open-game = { ask-delete-game } ما زالت مفتوحة في الغرفة { $code }. حذفها يغلق الغرفة وينهي الدرس لكل من فيها.
delete-the-game = حذف اللعبة
close-and-delete = إغلاق الغرفة وحذف اللعبة

## What a file holds, and a game's settings

check-summary = الأسئلة الجاهزة: { $questions }، المتخطاة: { $skipped }، التحذيرات: { $warnings }
check-skipped = الأسئلة المتخطاة ({ $count })
check-warnings = التحذيرات ({ $count })
check-more-notes = { $count ->
    [zero] و{ $count } ملاحظة أخرى
    [one] وملاحظة أخرى
    [two] وملاحظتان أخريان
    [few] و{ $count } ملاحظات أخرى
    [many] و{ $count } ملاحظة أخرى
   *[other] و{ $count } ملاحظة أخرى
}
setting-class = الصف
setting-class-example = مثل: السابع ب
setting-order = الترتيب
order-ladder = من السهل إلى الصعب
order-shuffled = عشوائي
cards-choices = اختيار الوجه الخلفي
cards-typed = كتابة الوجه الخلفي
cards-reversed = اختيار الوجه الأمامي
setting-level = المستوى
setting-category = الموضوع
setting-shuffle = خلط الخيارات
choose-file = اختيار ملف…
open-the-room = فتح الغرفة

## Around every screen

tab-quizzes = المسابقات
tab-classes = الصفوف
tab-backup = نسخة احتياطية
where-own-key-is = على حاسوبك لا تحتاج إلى مفتاح: شغل quizcast واختر التدريس.
home-is-closed = quizcast متوقف. شغله من جديد واختر التدريس، وستتابع هذه الصفحة.
cannot-show = تعذر العرض
dismiss = إخفاء
show-more = عرض المزيد

## Quizzes

write-a-quiz = كتابة مسابقة
write-a-quiz-detail = كل أنواع الأسئلة، مع الصور والرياضيات
import-a-file = استيراد ملف…
import-a-file-detail = أو أفلته هنا: جدول بيانات أو مستند أو ملف مصدر
paste-questions = لصق أسئلة
paste-questions-detail = من ورقة عمل أو رسالة أو جدول
no-quiz-found = لا توجد مسابقة فيها هذه الكلمات.
ready-made = جاهزة للعب
play-quiz = لعب
play-once-more = اللعب مجددا
play-again-with = اللعب مجددا مع { $name }
play-otherwise = اللعب مع…
edit-quiz = تحرير
copy-quiz = إنشاء نسخة
copy-of = { $title } (نسخة)
export-quiz = تصدير
export-as = تصدير { $title }
format-json = quizcast، بكل ما فيها
export-losses = هذا التنسيق لا يتسع لكل شيء: { $losses }
quiz-deleted = حذفت { $title }.
quiz-is-outdated = صححت اللعبة { $id }، لكن الإجابة القديمة ما زالت في { $title } لهذه الأسئلة: { $numbers }.
correct-the-quiz = صحّح المسابقة أيضا
leave-the-quiz = اتركها كما هي
quiz-corrected = تم تصحيح { $title }.
open-rooms = الغرف المفتوحة ({ $count })
other-rooms = غرف أخرى مفتوحة ({ $count })
finished-rooms-help = لا حاجة إلى إغلاق غرفة لعبة منتهية. فنتائجها محفوظة في الحالتين.

## Importing

paste-help = الصق أسئلة مرقمة مع خياراتها وإجاباتها، أو صفوفا من جدول، أو بطاقات. سترى كيف قرئت قبل حفظ أي شيء.
pasted-quiz = أسئلة ملصقة
read-questions = قراءتها
reading-file = تجري قراءة { $name }…
check-the-answers = راجع الإجابات
quiz-title = عنوان المسابقة
right-answer = الإجابة الصحيحة
skipped-can-be-mended = تبقى في المسابقة حيث يمكنك إصلاحها، ولا تطرح قبل ذلك.
discard = تجاهل
keep-and-play = حفظ ولعب
keep-and-edit = حفظ وتحرير
guess-answers = ماذا يذكر الملف إجابة صحيحة لكل سؤال؟
guess-answers-help = يمكن قراءته بأكثر من طريقة. اختر واحدة، ثم راجع العلامات أدناه.
answers-as-text = الإجابة نفسها
answers-as-letter = حرف الخيار
answers-from-1 = رقم الخيار: 1 هو الأول
answers-from-0 = رقم الخيار: 0 هو الأول
answers-1-is-true = 1 للصواب و0 للخطأ
answers-extra = خيار إضافي بجانب الخيارات الخاطئة
guess-cards = هذه بطاقات. كيف تريد طرحها؟
guess-shuffle = الإجابة الصحيحة في الموضع نفسه دائما.
guess-encoding = إن بدت الحروف أدناه مشوهة، فجرب ترميزا آخر.
guess-columns = ماذا في كل عمود؟
column-numbered = العمود { $number }
column-question = السؤال
column-wrong = إجابة خاطئة
column-choices = كل الخيارات
column-ignored = تجاهله

## Setting a game up

who-plays = من سيلعب؟
anyone = كل من لديه الرابط
anyone-plays = لا تدخل الدرجات أي سجل، إلا إذا نقلت اللعبة إلى صف لاحقا.
class-plays = تدخل الدرجات سجله ({ students }). وعلى غيرهم أن يطلبوا منك الدخول.
unfinished-left-out = الأسئلة غير المكتملة لن تطرح: { $count }.
quiz-not-ready-here = لم يكتمل أي سؤال بعد.
fewer-than-asked = طلبت { $count }، والموجود { $available } فقط. وستطرح كلها.

## The editor

kind-single = خيار صحيح واحد
kind-multi = عدة خيارات صحيحة
kind-text = إجابة مكتوبة
kind-number = عدد
kind-order = ترتيب
kind-match = مطابقة
kind-poll = استطلاع
kind-open = سؤال مفتوح
help-single = اكتب الخيارات، وحدد الصحيح منها.
help-multi = اكتب الخيارات، وحدد كل صحيح منها.
help-text = اكتب كل صيغة مقبولة.
help-number = اكتب العدد الصحيح والفارق المسموح، مثل 0.1 أو 5%.
help-order = اكتب العناصر بترتيبها الصحيح. ستظهر للطلاب مخلوطة.
help-match = اكتب كل عنصر وما يطابقه. والمطابق بلا عنصر خيار خاطئ.
help-poll = اكتب الخيارات. لا صحيح بينها ولا درجة عليها.
help-open = يكتب الطلاب ما يشاؤون، ولا درجة عليه.
flaw-skipped = تخطاه الاستيراد. { $why } سيطرح بعد إصلاحه.
flaw-no-prompt = لإكماله، اكتب السؤال.
flaw-few-choices = لإكماله، املأ سطرين على الأقل.
flaw-no-right-choice = لإكماله، حدد الخيار الصحيح.
flaw-no-answer = لإكماله، اكتب الإجابة الصحيحة.
flaw-not-a-number = إحدى الإجابات أو فارقها ليس عددا.
flaw-few-pairs = لإكماله، اكتب زوجين على الأقل، واجعل لكل عنصر ما يطابقه.
unfinished = غير مكتمل
only-unfinished = غير المكتملة فقط ({ $count })
find-question = البحث عن سؤال
add-question = إضافة سؤال
duplicate-question = تكرار السؤال
delete-question = حذف السؤال
move-up = نقل لأعلى: { $what }
move-down = نقل لأسفل: { $what }
question-place = موضعه في المسابقة
question-kind = نوع السؤال
question-points = النقاط
question-seconds = الثواني
usual = المعتاد
explanation = الشرح
unit = الوحدة
tolerance = الفارق
match-case = مراعاة حالة الأحرف
wildcard = الرمز * يعني أي شيء
anonymous = الإجابات بلا أسماء
add-answer = إضافة سطر
choice-lettered = الخيار { $letter }
answer-numbered = الإجابة الصحيحة { $number }
item-numbered = العنصر { $number }
match-numbered = المطابق { $number }
is-right = { $choice } صحيح
add-picture = إضافة صورة: { $field }
describe-picture = ماذا تعرض الصورة
remove-picture = إزالة الصورة
students-view = ما يراه الطلاب
redo = إعادة
saving = يجري الحفظ…
all-saved = محفوظ
kept-in-browser = لم يحفظ بعد. يحتفظ هذا المتصفح بعملك حتى يحفظ.
not-kept = لم يحفظ بعد. لا تغلق علامة التبويب حتى يحفظ.
conflict = عدلت هذه المسابقة في مكان آخر أيضا.
conflict-merged = صارت تلك التعديلات هنا، وتعديلاتك محفوظة.
conflict-copies = حيث عدل السؤال نفسه في المكانين، حفظت النسختان. نسختك رقمها { $numbers }.
conflict-title = كان عنوانها هناك «{ $title }».
editor-help = المفاتيح والرياضيات
key-next-line = الانتقال إلى السطر التالي
key-line-break = سطر جديد داخل النص
key-mark-right = تحديد هذا الخيار صحيحا
key-other-question = الانتقال إلى السؤال السابق أو التالي
key-move-question = نقل هذا السؤال
markup-maths = رياضيات
markup-code = شفرة برمجية
markup-bold = كلمات بخط عريض
pictures-help = أفلت صورة أو الصقها في السؤال أو أحد الخيارات أو الشرح.

## Classes

your-classes = صفوفك
why-classes = مع الصف ينضم الطلاب بأسمائهم، وتدخل كل لعبة سجل درجاته.
add-a-class = إضافة صف
class-name = اسم الصف
type-names = الطلاب: اكتب أو الصق اسما في كل سطر
make-class = إنشاء الصف
import-class-list = استيراد قائمة…
class-list-help = جدول بيانات، أو ملف مصدر من نظام مدرستك.
tab-students = الطلاب
column-id = الرقم المدرسي
column-team = الفريق
names-were-read = تمت قراءة: { students }. راجع الأسماء وصحح الخاطئ منها.
list-added = أضيف: { $names }.
list-left = خارج القائمة الآن، ودرجاتهم محفوظة: { $names }.
list-same = لم يضف أحد ولم يغادر أحد.
add-students = إضافة طلاب، اسم في كل سطر
add-them = إضافة
import-new-list = استيراد قائمة أحدث…
new-list-help = يحتفظ الطلاب بدرجاتهم، ويخفى من ليس فيها.
student-has-left = أخفي { $name }، ودرجاته محفوظة.
who-left = غادروا الصف
who-left-help = لا يظهرون في السجل، ودرجاتهم محفوظة.
bring-back = إعادة
erase-student = محو نهائي
ask-erase-student = محو { $name }؟ سيزول الاسم والإجابات والدرجات من كل لعبة، ولا يمكن استرجاعها.
remove-class = إزالة الصف
ask-remove-class = إزالة { $name } وسجله نهائيا؟ ستبقى ألعابه في نتائجك.
no-such-student = هذا الطالب لم يعد هنا.

## The markbook

markbook = سجل الدرجات
no-marks-yet = لا درجات بعد. العب مسابقة مع هذا الصف وستظهر هنا.
choose-a-quiz = اختيار مسابقة
markbook-help = الدرجة نسبة من كل الأسئلة المطروحة، فالإجابة الفارغة لا تكسب شيئا. و«غائب» تعني أن الطالب لم يحضر تلك اللعبة، فلا تدخل في متوسطه.
points-are-for-score = كل الأسئلة متساوية في الدرجة. والنقاط للوحة النتائج فقط.
was-absent = غائب
not-in-mean = خارج المتوسط
column-mean = المتوسط
column-work = العمل
column-day = اليوم
column-mark = الدرجة
class-mean = متوسط الصف
their-mean = المتوسط: { $mean }
history-chart = عمود لكل درجة، من الأقدم إلى الأحدث. والخط العرضي متوسط الصف.
earlier-work = الأعمال الأقدم
later-work = الأعمال الأحدث
gradebook-how = استورد هذا الملف في درجات { $gradebook }. كل عمل من 100.
gradebook-needs-ids = يتعرف { $gradebook } على الطلاب بأرقامهم، وهؤلاء بلا أرقام: { $names }. أضفها في صفحة الطلاب، ثم نزل الملف من جديد.
what-is-hard = مواطن الصعوبة
hard-questions = أصعب الأسئلة
hard-questions-help = نسبة ما كسبه الصف من الدرجات آخر مرة. تأخذ المراجعة حتى { $count }، وتقدم ما طال العهد به.
no-hard-questions = لا شيء. يبقى السؤال هنا حتى يحقق الصف فيه 80%.
hard-categories = الموضوعات
hard-categories-help = نسبة ما كسبه الصف في كل موضوع، من الأدنى.
make-review = إنشاء مسابقة مراجعة
review-title = مراجعة { $name }، { $day }

## One game

game-name = اسم اللعبة
no-class = بلا صف
counts-in-mean = تدخل في المتوسط
column-absent = غياب
column-student = في الصف
choose-student = من هذا؟
not-of-class = ليس منه
players-unmatched = لاعبون لم نجدهم في الصف: { $count }. حدد من يكون كل منهم لتصل درجته إلى السجل.
never-came = لم يحضر هذه اللعبة: { $names }.
missed-means = فائتة: أسئلة لم يجب عنها لانقطاع اتصاله، أو لأنك أنهيت الجولة مبكرا.
absent-means = غياب: أسئلة انتهت قبل انضمامه. وهي كالفائتة لا تضيف إلى الدرجة.
discrimination = معامل التمييز { $value }
discrimination-means = يتراوح معامل التمييز من سالب 1 إلى 1. إذا زاد على 0.2، فمن أجادوا في بقية الأسئلة أصابوا في هذا أيضا. وإذا كان سالبا، فراجع إجابته.
key-may-be-wrong = اتفق أقوى الطلاب على إجابة أخرى. هل هذه صحيحة؟
game-corrected = صحح السؤال { $number } في هذه اللعبة، وحدثت الدرجات.

## Backups

save-backup = حفظ كل شيء
save-backup-help = ملف واحد يضم كل مسابقاتك وصورك وصفوفك وألعابك. فيه أسماء الطلاب ودرجاتهم، فاحفظه في مكان خاص.
download-backup = تنزيل نسخة احتياطية
restore-backup = استعادة نسخة احتياطية
restore-backup-help = يمكن أن تكون من حاسوب آخر أو من خادم مدرسة. يضاف ما فيها إلى ما لديك، ولا يستبدل شيء.
restoring = تجري الاستعادة…
restored = تمت الاستعادة. مسابقات جديدة: { $quizzes }. صفوف جديدة: { $classes }. ألعاب جديدة: { $games }.

## Setting work

set-work = كلّف به
set-it = كلّف
see-grid = اعرض الجدول
ask-close-work = هل تغلق الغرفة { $code }؟ تُسلَّم كل محاولة كما هي، ولن يرى الطلاب درجاتهم بعد ذلك.
homework = واجب
homework-detail = يُسلَّم بعد أسبوع، مع محاولة ثانية
a-test = اختبار
a-test-detail = بوقت محدد وترتيب عشوائي، بلا درجات حتى تنهيه
practice-detail = محاولات بلا حد، وخارج المتوسط
who-does-it = من يُنجزه؟
class-uses-codes = يدخل كل طالب برمزه، وتذهب الدرجات إلى الدفتر.
see-codes = اعرض الرموز
setting-opens = موعد الفتح
setting-due = موعد التسليم
setting-minutes = الدقائق
setting-attempts = المحاولات
any-number = بلا حد
setting-feedback = الدرجات والإجابات
feedback-each = بعد كل سؤال
feedback-end = عند التسليم
feedback-due = بعد الإغلاق
blank-times = بلا موعد فتح يُفتح الآن. وبلا موعد تسليم يبقى مفتوحًا حتى تنهيه.
shuffle-for-each = رتّب الأسئلة والخيارات عشوائيًا لكل طالب
set-make-up = كلّف بتعويض { $title }
ask-make-up = هل تكلّف { $names } بتعويض { $title }؟ يبقى مفتوحا حتى تنهيه.
make-up-help = اضغط عليها لتكليف كل من غاب عن تلك اللعبة بتعويضها.
own-practice = تدريب لكل طالب
own-practice-help = يحصل كل طالب على ما يصل إلى { $count } من الأسئلة التي أخطأ فيها. وما يصيبه يعود بعد يومين ثم بعد أسبوع.
set-own-practice = كلّف بالتدريب
practice-title = تدريب، { $day }

## Students' codes

tab-codes = الرموز
codes-help = يفتح رمز الطالب واجباته واختباراته وحده.
print-slips = اطبع البطاقات
slip-help = رمزك في quizcast للصف { $name }. لا تشاركه مع أحد.
codes-in-live-games = اطلب الرموز في الألعاب المباشرة أيضًا
reset-code = رمز جديد
ask-reset-code = هل تعطي { $name } رمزًا جديدًا؟ يتوقف القديم ويبقى عمله محفوظًا.
