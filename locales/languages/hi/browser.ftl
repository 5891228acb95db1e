### What the student's page says, and what the other pages share with it. Some of it is only read out by screen readers.

## Before the page has started

not-started = पेज चालू नहीं हुआ। रीलोड करें, और देखें कि JavaScript चालू और ब्राउज़र अपडेट है।
not-started-terminal = या टर्मिनल में खेलें। यह लिखें, और इस पेज का लिंक दें:
announcements = सूचनाएँ

## Getting in

join-a-game = गेम जॉइन करें
join = जॉइन करें
joining = जॉइन हो रहा है…
code-is-on-screen = 6 डिजिट का कोड टीचर की स्क्रीन पर है।
link-leads-nowhere = इस लिंक पर रूम नहीं है। { code-is-six-digits }
spoken-code = रूम कोड { $digits }
another-code = दूसरा कोड लिखें
continue-as = { $name } नाम से जारी रखें
someone-elses-name = कोई और? आपका नाम
code-or-id = कोड या आईडी मिली हो तो वही लिखें।
ask-to-join = { $name } नाम से मंज़ूरी माँगें
no-room-title = रूम { $code } नहीं मिला
try-again = फिर कोशिश करें
playing-elsewhere = गेम कहीं और खुला है
play-here = यहाँ खेलें
join-as-someone-else = दूसरे नाम से जॉइन करें
not-you = आप { $name } नहीं? दूसरे नाम से जॉइन करें
left-the-room = आपने रूम छोड़ दिया
join-again = फिर जॉइन करें
out-of-date = यह पेज पुराना है
reload-to-join = रीलोड करके जॉइन करें।
reload = रीलोड
locked-title = रूम लॉक है
could-not-join = जॉइन नहीं हुआ
have-seat-code = मेरे पास सीट कोड है
seat-gone = रूम में आपकी सीट नहीं रही। फिर जॉइन करें।
connecting-title = जुड़ रहा है
loading = लोड हो रहा है…
cannot-reach = होस्ट से संपर्क नहीं। कोशिश जारी…
check-wifi = देखें कि Wi-Fi और होस्ट का quizcast चालू हैं।

## Playing

rule-tap = विकल्प पर टैप करें या उसका अक्षर दबाएँ।
answer-with-keys = A से F या 1 से 6 दबाकर जवाब दें
back-to-game = गेम पर लौटें
spoken-lobby = स्वागत है। होस्ट के तैयार होते ही { $title } की शुरुआत होगी।
spoken-question = { question-progress }। { $prompt } { $choices }
spoken-answer = जवाब है { $answers }।
more-choices = और विकल्प
minutes-short = { $minutes }मि.
tag-waiting = अभी नहीं गया
tag-yours = आपका जवाब
tag-late = देर हो गई
mark-right = सही
mark-right-answer = सही जवाब
mark-no-strike = स्ट्राइक नहीं
votes = { $votes } वोट
votes-at-first = पहले { votes }, फिर

## Scoreboards and the end

row-you = (आप)
row-your-team = (आपकी टीम)
after-score = { $points ->
   *[other] पॉइंट
}
after-team-score = पॉइंट का औसत
moved-up = { $places } ऊपर
moved-down = { $places } नीचे
row-out = आउट
strikes-of-limit = { $limit } में से { strikes }
podium = पोडियम
question-numbered = सवाल { $number }
stay-on-page = अगले गेम के लिए इसी पेज पर रहें।

## Pictures

a-picture = चित्र
picture-late = चित्र लोड हो रहा है…
enlarge = चित्र बड़ा करें
enlarge-choice = चित्र { $letter } बड़ा करें
enlarged = बड़ा चित्र
zoom-in = ज़ूम बढ़ाएँ
zoom-out = ज़ूम घटाएँ
close-picture = चित्र बंद करें
your-code = आपका विद्यार्थी कोड
