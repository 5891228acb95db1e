### Work that each student does at their own pace.

## Its terms

practice = अभ्यास
work-opens = खुलेगा: { $time }
work-due = डेडलाइन: { $time }
work-was-due = बंद हुआ: { $time }
work-minutes = शुरू करने के बाद आपके पास { $minutes } मिनट का समय है। बाहर जाने पर भी घड़ी चलती रहेगी।
work-attempts = { $attempts ->
    [0] जितने चाहें, उतने प्रयास करें।
    [one] आपके पास एक प्रयास है।
   *[other] आपके पास { $attempts } प्रयास हैं।
}
work-feedback-each = हर सवाल के बाद सही जवाब दिखेगा, इसलिए पहला जवाब ही मान्य है।
work-feedback-end = सवाल छोड़ने, पीछे जाने और जवाब बदलने की छूट है। काम जमा करने पर अंक मिलेंगे।
work-feedback-due = सवाल छोड़ने, पीछे जाने और जवाब बदलने की छूट है। यह काम सबके लिए बंद होने पर अंक मिलेंगे।
work-is-saved = हर जवाब साथ-साथ सेव होता है।
work-return-code-is = कहीं और जारी रखने के लिए नाम की जगह यह लिखें:
work-return-code = { work-return-code-is } { $code }
work-use-your-code = अपने कोड से बाद में किसी भी डिवाइस पर जारी रखें।

## Doing it

work-begin = शुरू करें
work-try-again = फिर प्रयास करें
work-next = अगला
work-skip = छोड़ें
work-previous = पिछला सवाल
work-back = वापस
work-all-questions = सभी सवाल। जवाब दिए:
work-answered = { $of } में से { $answered } का जवाब दिया
work-all-answered = हर सवाल का जवाब दे दिया है।
work-is-answered = { $number }: जवाब दिया
work-is-blank = { $number }: जवाब नहीं दिया
work-saved = सेव हो गया।
work-saved-changeable = सेव हो गया। जमा करने तक बदलने की छूट है।
work-will-be-sent = अभी नहीं गया। कनेक्शन आते ही चला जाएगा।
work-time-left = { $time } बाकी
work-minutes-left = { $minutes } मिनट से कम समय बचा है।
work-stop = इस डिवाइस से साइन आउट करें
work-hand-in = जमा करें
work-ask-blanks = { $count ->
    [one] { $count } सवाल का जवाब बाकी है। फिर भी जमा करें?
   *[other] { $count } सवालों के जवाब बाकी हैं। फिर भी जमा करें?
}
work-go-to-blank = लौटकर जवाब दें
work-hand-in-anyway = फिर भी जमा करें

## Afterwards

work-handed-in = जमा हो गया
work-your-mark = आपके अंक: { percent }।
work-counted-mark = गिने जाने वाले प्रयास में { percent } मिले।
work-marks-later = यह काम सबके लिए बंद होने के बाद अपने अंक देखने आएँ।
work-key-later = सही जवाब आखिरी प्रयास के बाद दिखेंगे।
work-attempts-left = { $attempts ->
    [one] आपका { $attempts } प्रयास बाकी है।
   *[other] आपके { $attempts } प्रयास बाकी हैं।
}

## What a room refuses

work-not-open = यह अभी खुला नहीं है।
work-closed = यह बंद हो चुका है।
work-not-begun = आपने अभी शुरू नहीं किया।
already-handed-in = यह जमा हो चुका है।
no-attempts-left = आपके सभी प्रयास हो चुके हैं।
no-such-question = सवाल { $number } मौजूद नहीं है।
nothing-set-for-you = यहाँ आपके लिए कोई काम नहीं है।
too-many-changes = अब और बदलाव सेव नहीं होंगे। काम अब भी जमा हो सकता है।
