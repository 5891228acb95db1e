### The printed report of a game.

report-title = { $title } · quizcast के नतीजे
report-date = { $day } { $month ->
    [1] जनवरी
    [2] फ़रवरी
    [3] मार्च
    [4] अप्रैल
    [5] मई
    [6] जून
    [7] जुलाई
    [8] अगस्त
    [9] सितंबर
    [10] अक्टूबर
    [11] नवंबर
   *[12] दिसंबर
} { $year }, { $time }
report-game = गेम { $game }
report-unfinished = अधूरा
report-students = विद्यार्थी
report-questions = सवाल
report-mean = औसत
report-spread = सही प्रतिशत के हिसाब से विद्यार्थी
report-doubt = सवाल { $number } का तय जवाब गलत हो सकता है।
report-doubt-detail = तय जवाब { $key } है, पर सबसे अच्छा करने वालों ने { $choice } चुना।

## The students. These head narrow columns.

report-rank = रैंक
report-name = नाम
report-score = स्कोर
report-right = सही
report-wrong = गलत
report-timed-out = समय खत्म
report-missed = छूटे
report-absent = गैरहाज़िर
report-percent = प्रतिशत
report-of-attended = हाज़िर में से
report-partial = आंशिक सही
report-unscored = अंक नहीं
report-missed-note = छूटे राउंड वे हैं जिनमें कनेक्शन टूटा या जो जल्दी बंद हुए; गैरहाज़िर वे जो जॉइन करने से पहले हो चुके थे। “हाज़िर में से” में ये दोनों नहीं गिने जाते।
report-never-came = जॉइन नहीं किया
report-team = टीम
report-players = खिलाड़ी
report-mean-score = औसत स्कोर

## Tags beside a student's name

report-out = आउट
report-revived = वापसी
report-late = देर से
report-extra-time = समय { $factor }
report-unlimited-time = समय असीमित
report-flagged = संदिग्ध नाम

## The questions

report-percent-right = { $percent } सही
report-median = माध्यिका { $seconds } से.
report-discrimination = विभेदन { $value }
report-void = रद्द
report-rekeyed = जवाब बदला
report-gain = दूसरे वोट में { $gain } प्रतिशत पॉइंट
report-key-doubted = तय जवाब शायद गलत
report-discrimination-note = विभेदन −1 से 1 तक होता है। 0.2 से ऊपर यानी बाकी सवालों में अच्छा करने वालों ने इसे भी सही किया।

## The kinds of question beyond a single choice. A mark is from 0 to 1.

report-mean-mark = औसत अंक { $mark }
report-anonymous = गुमनाम
report-in-place = पट्टियाँ दिखाती हैं कि हर आइटम कितनों ने सही जगह रखा
report-accepted = स्वीकार:
report-lowest = सबसे कम:
report-middle = माध्यिका:
report-highest = सबसे ज़्यादा:
report-too-low = सही से कम:
report-too-high = सही से ज़्यादा:
report-letters = अक्षर, जैसे गेम में दिखे:
report-response = जवाब
report-mark = अंक

## Every answer. A sign stands before each but the first.

report-every-answer = सभी जवाब
report-sign-right = सही
report-sign-wrong = गलत
report-sign-void = रद्द
report-sign-timed-out = समय खत्म
report-sign-missed = छूटा
report-sign-absent = गैरहाज़िर
report-sign-partial = आंशिक सही
report-sign-answered = जवाब दिया, अंक नहीं
report-sign-unanswered = जवाब नहीं, अंक नहीं
