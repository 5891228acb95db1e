### Work that each student does at their own pace.

## Its terms

practice = تدريب
work-opens = يُفتح: { $time }
work-due = موعد التسليم: { $time }
work-was-due = أُغلق: { $time }
work-minutes = المدة بالدقائق منذ أن تبدأ: { $minutes }. يستمر الوقت حتى لو خرجت.
work-attempts = { $attempts ->
    [0] يمكنك المحاولة كما تشاء.
    [one] لديك محاولة واحدة.
   *[other] عدد محاولاتك: { $attempts }.
}
work-feedback-each = ترى الإجابة بعد كل سؤال، لذلك تُعتمد إجابتك الأولى.
work-feedback-end = يمكنك التخطي والرجوع وتغيير الإجابات. ترى درجتك عند التسليم.
work-feedback-due = يمكنك التخطي والرجوع وتغيير الإجابات. ترى درجتك بعد إغلاقه للجميع.
work-is-saved = تُحفظ كل إجابة أولًا بأول.
work-return-code-is = للمتابعة على جهاز آخر، اكتب هذا مكان اسمك:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = برمزك يمكنك المتابعة لاحقًا على أي جهاز.

## Doing it

work-begin = ابدأ
work-try-again = حاول مرة أخرى
work-next = التالي
work-skip = تخطَّ
work-previous = السؤال السابق
work-back = رجوع
work-all-questions = كل الأسئلة. المُجاب عنها:
work-answered = أجبت عن { $answered } من { $of }
work-all-answered = أجبت عن كل الأسئلة.
work-is-answered = { $number }: مُجاب عنه
work-is-blank = { $number }: بلا إجابة
work-saved = حُفظت.
work-saved-changeable = حُفظت. يمكنك تغييرها حتى تسلّم.
work-will-be-sent = لم يُرسل بعد. سيُرسل فور عودة الاتصال.
work-time-left = بقي { $time }
work-minutes-left = الدقائق المتبقية أقل من { $minutes }.
work-stop = اخرج من هذا الجهاز
work-hand-in = سلّم
work-ask-blanks = أسئلة بلا إجابة: { $count }. هل تسلّم رغم ذلك؟
work-go-to-blank = ارجع للإجابة
work-hand-in-anyway = سلّم رغم ذلك

## Afterwards

work-handed-in = تم التسليم
work-your-mark = درجتك: { percent }.
work-counted-mark = المحاولة المحتسبة نالت { percent }.
work-marks-later = عُد لترى درجتك بعد إغلاقه للجميع.
work-key-later = سترى الإجابات بعد محاولتك الأخيرة.
work-attempts-left = المحاولات المتبقية: { $attempts }.

## What a room refuses

work-not-open = لم يُفتح بعد.
work-closed = لقد أُغلق.
work-not-begun = لم تبدأ بعد.
already-handed-in = تم تسليمه بالفعل.
no-attempts-left = استنفدت كل محاولاتك.
no-such-question = لا يوجد سؤال { $number }.
nothing-set-for-you = لا شيء مطلوب منك هنا.
too-many-changes = لا يمكن حفظ تغييرات أخرى. ما زال بإمكانك التسليم.
